/* The keys of a scene file's balls, walls, pockets and sensors. */
#include "formats/scene/parts.h"
#include "formats/scene/ranges.h"

#include <bidama/io.h>

#include <errno.h>
#include <stdlib.h>

/* ---- Tags ---- */

/* A double would lose the last bits of a pointer or a hash, so plain digits are read as such. */
static bd_status read_user(bd_reader *reader, void *target) {
    static const bd_range exact = {0, 0x1p53, .whole = true,
                                   .words =
                                       "a whole number below 2^64, and above 2^53 in plain digits"};
    const bd_token *token = &reader->token;
    if (token->type == BD_TOKEN_NUMBER && strspn(token->text, "0123456789") == token->size) {
        errno = 0;
        *(uint64_t *)target = strtoull(token->text, NULL, 10);
        if (errno == 0) {
            return BD_OK;
        }
    }
    double value = 0;
    reader->range = &exact;
    TRY(bd_read_number(reader, &value));
    *(uint64_t *)target = (uint64_t)value;
    return BD_OK;
}

static bd_status read_layer(bd_reader *reader, void *target) {
    double layer = 0;
    TRY(bd_read_number(reader, &layer));
    *(uint32_t *)target = (uint32_t)layer;
    return BD_OK;
}

static bd_status read_ignored_layer(bd_reader *reader, void *target) {
    uint32_t layer = 0;
    TRY(read_layer(reader, &layer));
    *(uint32_t *)target |= 1U << layer;
    return BD_OK;
}

static bd_status read_ignores(bd_reader *reader, void *target) {
    return bd_read_list(reader, read_ignored_layer, target);
}

/* The fields for a bd_tags at this offset. */
/* clang-format off */
#define TAG_FIELDS(at) \
    {"layer", read_layer, (at) + offsetof(bd_tags, layer), &layer_range, false}, \
    {"ignores", read_ignores, (at) + offsetof(bd_tags, ignores), &layer_range, false}, \
    {"user", read_user, (at) + offsetof(bd_tags, user), NULL, false}
/* clang-format on */

/* ---- Balls ---- */

typedef struct ball_fields {
    bd_ball ball;
    bd_label label;
    bd_tags tags;
    double pocket;
} ball_fields;

static bd_status read_ball_number(bd_reader *reader, void *target) {
    bd_label *label = target;
    label->has_number = true;
    return bd_read_number(reader, &label->number);
}

static bd_status add_ball(bd_reader *reader, bd_document *document, ball_fields *parsed) {
    static const bd_field fields[] = {
        {"position", bd_read_vec2, offsetof(ball_fields, ball.position), &coordinate_range, true},
        {"velocity", bd_read_vec2, offsetof(ball_fields, ball.velocity), &speed_range, false},
        {"spin", bd_read_vec3, offsetof(ball_fields, ball.spin), &finite_range, false},
        {"radius", bd_read_number, offsetof(ball_fields, ball.radius), &size_range, false},
        {"mass", bd_read_number, offsetof(ball_fields, ball.mass), &size_range, false},
        {"pocketed", bd_read_number, offsetof(ball_fields, pocket), &item_index_range, false},
        {"name", bd_read_text, offsetof(ball_fields, label.name), NULL, false},
        {"number", read_ball_number, offsetof(ball_fields, label), &finite_range, false},
        {"color", bd_read_text, offsetof(ball_fields, label.color), NULL, false},
        {"height", bd_read_number, offsetof(ball_fields, ball.height), &length_range, false},
        {"climb", bd_read_number, offsetof(ball_fields, ball.climb), &speed_range, false},
        TAG_FIELDS(offsetof(ball_fields, tags)),
        {0},
    };
    size_t index = document->scene.ball_count;
    if (index == BD_MAX_BALLS) {
        return FAIL(reader->error, BD_LIMIT, "the limit is %d balls", BD_MAX_BALLS);
    }
    TRY(bd_read_object(reader, fields, parsed, NULL));
    parsed->ball.pocket = (int32_t)parsed->pocket;
    TRY(bd_scene_add_ball(&document->scene, &parsed->ball, reader->error));
    TRY(bd_scene_set_tags(&document->scene, index, parsed->tags, reader->error));
    const bd_label *label = &parsed->label;
    if (label->name || label->color || label->has_number) {
        return bd_document_set_label(document, index, label, reader->error);
    }
    return BD_OK;
}

bd_status bd_read_ball(bd_reader *reader, void *target) {
    ball_fields parsed = {.ball = bd_ball_defaults(), .pocket = BD_IN_PLAY};
    parsed.ball.radius = parsed.ball.mass = 0;
    bd_status status = add_ball(reader, target, &parsed);
    free((void *)parsed.label.name);
    free((void *)parsed.label.color);
    return status;
}

/* ---- Walls, sensors and pockets ---- */

/* A sensor is read as a wall with fewer keys. */
typedef struct wall_fields {
    bd_wall wall;
    bd_wall_extras extras;
    bd_output points; /* as bytes */
} wall_fields;

static bd_status read_point(bd_reader *reader, void *target) {
    bd_output *points = target;
    bd_vec2 point;
    if (points->size / sizeof point > BD_MAX_SEGMENTS) {
        return FAIL(reader->error, BD_LIMIT, "the limit is %d wall segments", BD_MAX_SEGMENTS);
    }
    TRY(bd_read_vec2(reader, &point));
    bd_put_bytes(points, (const char *)&point, sizeof point);
    return points->failure ? FAIL_NO_MEMORY(reader->error) : BD_OK;
}

static bd_status read_points(bd_reader *reader, void *target) {
    return bd_read_list(reader, read_point, target);
}

static bd_status read_arc(bd_reader *reader, void *target) {
    wall_fields *parsed = target;
    bd_place start = reader->token.place;
    bd_vec2 angles;
    TRY(bd_read_vec2(reader, &angles));
    /* The sum may round below a full turn that was typed exactly. */
    if (!(angles.x < angles.y && angles.y <= (angles.x + 360) + 1e-12)) {
        return BD_REFUSE(reader, start,
                         "must run counter-clockwise: to a larger angle, by at most 360 degrees");
    }
    parsed->extras.arc_from = angles.x;
    parsed->extras.arc_to = angles.y;
    return BD_OK;
}

/* The first fields of a wall or a sensor, and their bits in what bd_read_object gives. */
/* clang-format off */
#define SHAPE_FIELDS \
    {"points", read_points, offsetof(wall_fields, points), &coordinate_range, false}, \
    {"closed", bd_read_flag, offsetof(wall_fields, wall.closed), NULL, false}, \
    {"center", bd_read_vec2, offsetof(wall_fields, wall.center), &coordinate_range, false}, \
    {"radius", bd_read_number, offsetof(wall_fields, wall.radius), &size_range, false}
/* clang-format on */

enum {
    POINTS = 1,
    CLOSED = 2,
    CENTER = 4,
    RADIUS = 8
};

/* `circles` describes the other shapes that it may have. */
static bd_status read_shape(bd_reader *reader, const bd_field *fields, const char *circles,
                            wall_fields *parsed) {
    bd_place start = reader->token.place;
    unsigned given = 0;
    TRY(bd_read_object(reader, fields, parsed, &given));
    unsigned shape = given & (POINTS | CLOSED | CENTER | RADIUS);
    bool is_polyline =
        (shape | CLOSED) == (POINTS | CLOSED) && parsed->extras.arc_from == parsed->extras.arc_to;
    if (!is_polyline && shape != (CENTER | RADIUS)) {
        return BD_REFUSE(reader, start,
                         "must be a polyline, with \"points\" and perhaps \"closed\", or %s",
                         circles);
    }
    parsed->wall.points = (const bd_vec2 *)(void *)parsed->points.text;
    parsed->wall.point_count = parsed->points.size / sizeof(bd_vec2);
    if (is_polyline && parsed->wall.point_count < 2) {
        return BD_REFUSE(reader, start, "needs at least 2 points");
    }
    return BD_OK;
}

static bool has_extras(const bd_wall_extras *extras) {
    bd_tags tags = extras->tags;
    return extras->arc_from < extras->arc_to || extras->velocity.x != 0 ||
           extras->velocity.y != 0 || extras->duration != 0 || extras->kick != 0 ||
           extras->height != 0 || tags.user != 0 || tags.layer != 0 || tags.ignores != 0;
}

bd_status bd_read_wall(bd_reader *reader, void *target) {
    static const bd_field fields[] = {
        SHAPE_FIELDS,
        {"arc", read_arc, 0, &finite_range, false},
        {"restitution", bd_read_number, offsetof(wall_fields, wall.restitution), &fraction_range,
         false},
        {"friction", bd_read_number, offsetof(wall_fields, wall.friction), &coefficient_range,
         false},
        {"velocity", bd_read_vec2, offsetof(wall_fields, extras.velocity), &speed_range, false},
        {"duration", bd_read_number, offsetof(wall_fields, extras.duration), &duration_range,
         false},
        {"kick", bd_read_number, offsetof(wall_fields, extras.kick), &forward_speed_range, false},
        {"height", bd_read_number, offsetof(wall_fields, extras.height), &extent_range, false},
        TAG_FIELDS(offsetof(wall_fields, extras.tags)),
        {0},
    };
    wall_fields parsed = {.wall = bd_wall_defaults()};
    bd_status status = read_shape(
        reader, fields,
        "a post, with \"center\" and \"radius\", or an arc, with those two and \"arc\"", &parsed);
    if (status == BD_OK) {
        parsed.wall.extras = has_extras(&parsed.extras) ? &parsed.extras : NULL;
        status = bd_scene_add_wall(&((bd_document *)target)->scene, &parsed.wall, reader->error);
    }
    bd_output_discard(&parsed.points);
    return status;
}

bd_status bd_read_sensor(bd_reader *reader, void *target) {
    static const bd_field fields[] = {
        SHAPE_FIELDS, TAG_FIELDS(offsetof(wall_fields, extras.tags)), {0}};
    wall_fields parsed = {.wall = bd_wall_defaults()};
    bd_status status =
        read_shape(reader, fields, "a circle, with \"center\" and \"radius\"", &parsed);
    if (status == BD_OK) {
        const bd_wall *shape = &parsed.wall;
        bd_sensor sensor = {shape->points, shape->point_count, shape->closed,
                            shape->center, shape->radius,      .tags = parsed.extras.tags};
        status = bd_scene_add_sensor(&((bd_document *)target)->scene, &sensor, reader->error);
    }
    bd_output_discard(&parsed.points);
    return status;
}

bd_status bd_read_pocket(bd_reader *reader, void *target) {
    static const bd_field fields[] = {
        {"center", bd_read_vec2, offsetof(bd_pocket, center), &coordinate_range, true},
        {"radius", bd_read_number, offsetof(bd_pocket, radius), &size_range, true},
        {"max_speed", bd_read_number, offsetof(bd_pocket, max_speed), &speed_limit_range, false},
        {"user", read_user, offsetof(bd_pocket, user), NULL, false},
        {0},
    };
    bd_pocket pocket = {0};
    TRY(bd_read_object(reader, fields, &pocket, NULL));
    bd_scene *scene = &((bd_document *)target)->scene;
    TRY(bd_scene_add_pocket(scene, pocket.center, pocket.radius, reader->error));
    scene->pockets[scene->pocket_count - 1] = pocket;
    return BD_OK;
}
