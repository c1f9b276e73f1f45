/* The keys of a scene file's balls, walls, pockets, physics and strike. */
#include "formats/scene/parts.h"

#include <bidama/io.h>

#include <float.h>
#include <stdlib.h>

#define TEXT_OF(value) #value
#define TEXT(macro) TEXT_OF(macro)
#define WITHIN(limit)                                                                              \
    { -(limit), limit, .is_limit = true, .words = "within the limit of " TEXT(limit) " either way" }
#define UP_TO(limit)                                                                               \
    { 0, limit, .is_limit = true, .words = "from 0 to the limit of " TEXT(limit) }

const bd_range bd_size_range = {BD_MIN_SIZE, BD_MAX_SIZE, .is_limit = true,
                                .words = "positive, within the limits of 1e-30 and 1e30"};
const bd_range bd_time_range = WITHIN(BD_MAX_TIME);
const bd_range bd_side_range = {0, BD_MAX_COORDINATE, .above = true, .is_limit = true,
                                .words = "positive, up to the limit of " TEXT(BD_MAX_COORDINATE)};

static const bd_range coordinate = WITHIN(BD_MAX_COORDINATE);
static const bd_range speed = WITHIN(BD_MAX_SPEED);
static const bd_range cue_speed = UP_TO(BD_MAX_SPEED);
static const bd_range coefficient = UP_TO(BD_MAX_SIZE);
static const bd_range rate = UP_TO(BD_MAX_RATE);
static const bd_range acceleration = WITHIN(BD_MAX_GRAVITY);
static const bd_range finite = {-DBL_MAX, DBL_MAX, .words = "small enough for a double"};
static const bd_range fraction = {0, 1, .words = "from 0 to 1"};
static const bd_range height = {0, 2, .above = true, .below = true, .words = "above 0 and below 2"};
static const bd_range offset = {-1, 1, .above = true, .below = true, .words = "between -1 and 1"};
static const bd_range elevation = {0, 90, .below = true, .words = "from 0 to below 90"};
static const bd_range item_index = {0, INT32_MAX, .whole = true, .words = "an index: 0, 1, 2, ..."};

/* ---- Balls ---- */

typedef struct ball_fields {
    bd_ball ball;
    bd_label label;
    double pocket;
} ball_fields;

static bd_status read_ball_number(bd_reader *reader, void *target) {
    bd_label *label = target;
    label->has_number = true;
    return bd_read_number(reader, &label->number);
}

static bd_status add_ball(bd_reader *reader, bd_document *document, ball_fields *parsed) {
    static const bd_field fields[] = {
        {"position", bd_read_vec2, offsetof(ball_fields, ball.position), &coordinate, true},
        {"velocity", bd_read_vec2, offsetof(ball_fields, ball.velocity), &speed, false},
        {"spin", bd_read_vec3, offsetof(ball_fields, ball.spin), &finite, false},
        {"radius", bd_read_number, offsetof(ball_fields, ball.radius), &bd_size_range, false},
        {"mass", bd_read_number, offsetof(ball_fields, ball.mass), &bd_size_range, false},
        {"pocketed", bd_read_number, offsetof(ball_fields, pocket), &item_index, false},
        {"name", bd_read_text, offsetof(ball_fields, label.name), NULL, false},
        {"number", read_ball_number, offsetof(ball_fields, label), &finite, false},
        {"color", bd_read_text, offsetof(ball_fields, label.color), NULL, false},
        {0},
    };
    size_t index = document->scene.ball_count;
    if (index == BD_MAX_BALLS) {
        return FAIL(reader->error, BD_LIMIT, "the limit is %d balls", BD_MAX_BALLS);
    }
    TRY(bd_read_object(reader, fields, parsed, NULL));
    parsed->ball.pocket = (int32_t)parsed->pocket;
    TRY(bd_scene_add_ball(&document->scene, &parsed->ball, reader->error));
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

/* ---- Walls and pockets ---- */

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
    parsed->wall.extras = &parsed->extras;
    return BD_OK;
}

static bd_status add_wall(bd_reader *reader, bd_scene *scene, wall_fields *parsed) {
    enum {
        POINTS = 1,
        CLOSED = 2,
        CENTER = 4,
        RADIUS = 8,
        ARC = 16
    };
    static const bd_field fields[] = {
        {"points", read_points, offsetof(wall_fields, points), &coordinate, false},
        {"closed", bd_read_flag, offsetof(wall_fields, wall.closed), NULL, false},
        {"center", bd_read_vec2, offsetof(wall_fields, wall.center), &coordinate, false},
        {"radius", bd_read_number, offsetof(wall_fields, wall.radius), &bd_size_range, false},
        {"arc", read_arc, 0, &finite, false},
        {"restitution", bd_read_number, offsetof(wall_fields, wall.restitution), &fraction, false},
        {"friction", bd_read_number, offsetof(wall_fields, wall.friction), &coefficient, false},
        {0},
    };
    bd_place start = reader->token.place;
    unsigned given = 0;
    TRY(bd_read_object(reader, fields, parsed, &given));
    unsigned shape = given & (POINTS | CLOSED | CENTER | RADIUS | ARC);
    if ((shape | CLOSED) != (POINTS | CLOSED) && (shape | ARC) != (CENTER | RADIUS | ARC)) {
        return BD_REFUSE(reader, start,
                         "must be a polyline, with \"points\" and perhaps \"closed\", or a post, "
                         "with \"center\" and \"radius\", or an arc, with those two and \"arc\"");
    }
    parsed->wall.points = (const bd_vec2 *)(void *)parsed->points.text;
    parsed->wall.point_count = parsed->points.size / sizeof(bd_vec2);
    if (shape & POINTS && parsed->wall.point_count < 2) {
        return BD_REFUSE(reader, start, "needs at least 2 points");
    }
    return bd_scene_add_wall(scene, &parsed->wall, reader->error);
}

bd_status bd_read_wall(bd_reader *reader, void *target) {
    wall_fields parsed = {.wall = bd_wall_defaults()};
    bd_status status = add_wall(reader, &((bd_document *)target)->scene, &parsed);
    bd_output_discard(&parsed.points);
    return status;
}

bd_status bd_read_pocket(bd_reader *reader, void *target) {
    static const bd_field fields[] = {
        {"center", bd_read_vec2, offsetof(bd_pocket, center), &coordinate, true},
        {"radius", bd_read_number, offsetof(bd_pocket, radius), &bd_size_range, true},
        {0},
    };
    bd_pocket pocket = {0};
    TRY(bd_read_object(reader, fields, &pocket, NULL));
    bd_scene *scene = &((bd_document *)target)->scene;
    return bd_scene_add_pocket(scene, pocket.center, pocket.radius, reader->error);
}

/* ---- Physics and the strike ---- */

static bd_status read_friction(bd_reader *reader, void *target) {
    static const bd_field fields[] = {
        {"base", bd_read_number, offsetof(bd_friction, base), &coefficient, false},
        {"extra", bd_read_number, offsetof(bd_friction, extra), &coefficient, false},
        {"decay", bd_read_number, offsetof(bd_friction, decay), &rate, false},
        {0},
    };
    if (reader->token.type == BD_TOKEN_OBJECT) {
        return bd_read_object(reader, fields, target, NULL);
    }
    return bd_read_number(reader, &((bd_friction *)target)->base);
}

static bd_status read_cloth(bd_reader *reader, void *target) {
    static const bd_field fields[] = {
        {"slide", bd_read_number, offsetof(bd_cloth, slide), &coefficient, false},
        {"roll", bd_read_number, offsetof(bd_cloth, roll), &coefficient, false},
        {"spin_decay", bd_read_number, offsetof(bd_cloth, spin_decay), &rate, false},
        {"gravity", bd_read_number, offsetof(bd_cloth, gravity), &rate, false},
        {0},
    };
    bd_physics *physics = target;
    physics->has_cloth = true;
    return bd_read_object(reader, fields, &physics->cloth, NULL);
}

static bd_status read_cushion(bd_reader *reader, void *target) {
    static const bd_field fields[] = {
        {"half_speed", bd_read_number, offsetof(bd_cushion, half_speed), &cue_speed, false},
        {"sideways_restitution", bd_read_number, offsetof(bd_cushion, sideways_restitution),
         &fraction, false},
        {0},
    };
    return bd_read_object(reader, fields, target, NULL);
}

bd_status bd_read_physics(bd_reader *reader, void *target) {
#define FIELD(name, read, range)                                                                   \
    { #name, read, offsetof(bd_physics, name), range, false }
    static const bd_field fields[] = {
        {"cloth", read_cloth, 0, NULL, false},
        FIELD(gravity, bd_read_vec2, &acceleration),
        FIELD(ball_restitution, bd_read_number, &fraction),
        FIELD(wall_restitution, bd_read_number, &fraction),
        FIELD(ball_friction, read_friction, &coefficient),
        FIELD(wall_friction, bd_read_number, &coefficient),
        FIELD(cushion_height, bd_read_number, &height),
        FIELD(cushion, read_cushion, NULL),
        {0},
    };
#undef FIELD
    const unsigned cloth_and_gravity = 1 | 2;
    bd_place start = reader->token.place;
    unsigned given = 0;
    TRY(bd_read_object(reader, fields, target, &given));
    if ((given & cloth_and_gravity) == cloth_and_gravity) {
        return BD_REFUSE(reader, start,
                         "has both \"gravity\", which is for an upright board, and \"cloth\", "
                         "which is for a level table; keep one");
    }
    return BD_OK;
}

static bd_status read_ball_index(bd_reader *reader, void *target) {
    double index = 0;
    TRY(bd_read_number(reader, &index));
    *(bd_ball_id *)target = (bd_ball_id)index;
    return BD_OK;
}

bd_status bd_read_strike(bd_reader *reader, void *target) {
    static const bd_field fields[] = {
        {"ball", read_ball_index, offsetof(bd_strike, ball), &item_index, false},
        {"cue_speed", bd_read_number, offsetof(bd_strike, cue_speed), &cue_speed, true},
        {"direction", bd_read_number, offsetof(bd_strike, direction), &finite, true},
        {"side", bd_read_number, offsetof(bd_strike, side), &offset, false},
        {"top", bd_read_number, offsetof(bd_strike, top), &offset, false},
        {"elevation", bd_read_number, offsetof(bd_strike, elevation), &elevation, false},
        {"cue_mass", bd_read_number, offsetof(bd_strike, cue_mass), &bd_size_range, false},
        {"end_mass", bd_read_number, offsetof(bd_strike, end_mass), &bd_size_range, false},
        {0},
    };
    bd_place start = reader->token.place;
    bd_strike *strike = target;
    TRY(bd_read_object(reader, fields, strike, NULL));
    if (strike->side * strike->side + strike->top * strike->top >= 1) {
        return BD_REFUSE(reader, start, "misses the ball: side^2 + top^2 must be below 1");
    }
    return BD_OK;
}
