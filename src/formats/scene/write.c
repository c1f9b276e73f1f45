/* Writing a scene file. */
#include "formats/scene/notes.h"
#include "textio/escape.h"

#include <math.h>

#define POINTS_PER_LINE 4

typedef struct writer {
    bd_output *output;
    bool one_line;
    bool opened;     /* a list or an object has just begun, so no comma is due */
    bool non_finite; /* a number was met that JSON cannot hold */
} writer;

static void open_with(writer *writer, char bracket) {
    bd_put_char(writer->output, bracket);
    writer->opened = true;
}

static void close_with(writer *writer, char bracket) {
    bd_put_char(writer->output, bracket);
    writer->opened = false;
}

static void break_line(writer *writer, size_t level) {
    if (!writer->one_line) {
        bd_put_bytes(writer->output, "\n      ", 1 + 2 * level);
    }
}

/* Starts an item: on a new line at this level of indentation, or with level 0 on the same line. */
static void next_item(writer *writer, size_t level) {
    if (!writer->opened) {
        bd_put(writer->output, level == 0 || writer->one_line ? ", " : ",");
    }
    if (level > 0) {
        break_line(writer, level);
    }
    writer->opened = false;
}

static void put_key(writer *writer, size_t level, const char *key) {
    next_item(writer, level);
    bd_put_char(writer->output, '"');
    bd_put(writer->output, key);
    bd_put(writer->output, "\": ");
}

static void put_value(writer *writer, double value) {
    writer->non_finite |= !isfinite(value);
    bd_put_number(writer->output, value);
}

static void put_list(writer *writer, const double *values, size_t count) {
    open_with(writer, '[');
    for (size_t i = 0; i < count; i++) {
        next_item(writer, 0);
        put_value(writer, values[i]);
    }
    close_with(writer, ']');
}

static void put_number(writer *writer, size_t level, const char *key, double value) {
    put_key(writer, level, key);
    put_value(writer, value);
}

static void put_unless(writer *writer, const char *key, double value, double left_out) {
    if (value != left_out) {
        put_number(writer, 0, key, value);
    }
}

static void put_vec2(writer *writer, size_t level, const char *key, bd_vec2 vector) {
    put_key(writer, level, key);
    put_list(writer, (double[]){vector.x, vector.y}, 2);
}

static void put_text(writer *writer, size_t level, const char *key, const char *text) {
    if (text) {
        put_key(writer, level, key);
        bd_put_json_string(writer->output, text, strlen(text));
    }
}

/* A top-level list or object with an item on each line. */
static void open_block(writer *writer, const char *key, char bracket) {
    put_key(writer, 1, key);
    open_with(writer, bracket);
}

static void close_block(writer *writer, char bracket) {
    if (!writer->opened) {
        break_line(writer, 1);
    }
    close_with(writer, bracket);
}

static void put_notes(writer *writer, const bd_notes *notes) {
    if (!notes || !notes->has_meta) {
        return;
    }
    open_block(writer, "meta", '{');
    for (size_t i = 0; i < notes->meta_count; i++) {
        next_item(writer, 0);
        bd_put(writer->output, notes->meta[i].json);
    }
    close_with(writer, '}');
}

/* The radius and the mass that all the balls share, each 0 if they differ in it. */
static bd_ball shared_by_all(const bd_scene *scene) {
    bd_ball shared = scene->ball_count > 0 ? scene->balls[0] : (bd_ball){0};
    for (size_t i = 1; i < scene->ball_count; i++) {
        shared.radius = scene->balls[i].radius == shared.radius ? shared.radius : 0;
        shared.mass = scene->balls[i].mass == shared.mass ? shared.mass : 0;
    }
    return shared;
}

static void put_tags(writer *writer, bd_tags tags) {
    put_unless(writer, "layer", tags.layer, 0);
    if (tags.ignores != 0) {
        double layers[32];
        size_t count = 0;
        for (unsigned layer = 0; layer < 32; layer++) {
            layers[count] = layer;
            count += tags.ignores >> layer & 1;
        }
        put_key(writer, 0, "ignores");
        put_list(writer, layers, count);
    }
    if (tags.user != 0) {
        put_key(writer, 0, "user");
        bd_put_count(writer->output, tags.user);
    }
}

static void put_ball(writer *writer, const bd_document *document, size_t index,
                     const bd_ball *shared) {
    const bd_ball *ball = &document->scene.balls[index];
    bd_label label = bd_document_label(document, index);
    next_item(writer, 2);
    open_with(writer, '{');
    put_text(writer, 0, "name", label.name);
    if (label.has_number) {
        put_number(writer, 0, "number", label.number);
    }
    put_text(writer, 0, "color", label.color);
    put_vec2(writer, 0, "position", ball->position);
    put_vec2(writer, 0, "velocity", ball->velocity);
    if (ball->spin.x != 0 || ball->spin.y != 0 || ball->spin.z != 0) {
        put_key(writer, 0, "spin");
        put_list(writer, (double[]){ball->spin.x, ball->spin.y, ball->spin.z}, 3);
    }
    put_unless(writer, "height", ball->height, 0);
    put_unless(writer, "climb", ball->climb, 0);
    if (shared->radius == 0) {
        put_number(writer, 0, "radius", ball->radius);
    }
    if (shared->mass == 0) {
        put_number(writer, 0, "mass", ball->mass);
    }
    put_unless(writer, "pocketed", ball->pocket, BD_IN_PLAY);
    if (document->scene.ball_tags) {
        put_tags(writer, document->scene.ball_tags[index]);
    }
    close_with(writer, '}');
}

static void put_balls(writer *writer, const bd_document *document) {
    const bd_scene *scene = &document->scene;
    bd_ball shared = shared_by_all(scene);
    if (shared.radius != 0 || shared.mass != 0) {
        open_block(writer, "defaults", '{');
        put_unless(writer, "radius", shared.radius, 0);
        put_unless(writer, "mass", shared.mass, 0);
        close_with(writer, '}');
    }
    open_block(writer, "balls", '[');
    for (size_t i = 0; i < scene->ball_count && !writer->output->failure; i++) {
        put_ball(writer, document, i, &shared);
    }
    close_block(writer, ']');
}

static void put_circle(writer *writer, bd_vec2 center, double radius) {
    put_vec2(writer, 0, "center", center);
    put_number(writer, 0, "radius", radius);
}

static void put_polyline(writer *writer, const bd_vec2 *points, size_t count, bool closed) {
    put_key(writer, 0, "points");
    open_with(writer, '[');
    for (size_t i = 0; i < count; i++) {
        next_item(writer, i > 0 && i % POINTS_PER_LINE == 0 ? 3 : 0);
        put_list(writer, (double[]){points[i].x, points[i].y}, 2);
    }
    close_with(writer, ']');
    if (closed) {
        put_key(writer, 0, "closed");
        bd_put(writer->output, "true");
    }
}

static void put_extras(writer *writer, const bd_wall_extras *extras) {
    if (extras->arc_from != 0 || extras->arc_to != 0) {
        put_vec2(writer, 0, "arc", (bd_vec2){extras->arc_from, extras->arc_to});
    }
    if (extras->velocity.x != 0 || extras->velocity.y != 0) {
        put_vec2(writer, 0, "velocity", extras->velocity);
    }
    put_unless(writer, "duration", extras->duration, 0);
    put_unless(writer, "kick", extras->kick, 0);
    put_unless(writer, "height", extras->height, 0);
    put_tags(writer, extras->tags);
}

static void put_wall(writer *writer, const bd_scene *scene, size_t index) {
    const bd_wall *wall = &scene->walls[index];
    if (wall->radius > 0) {
        put_circle(writer, wall->center, wall->radius);
    } else {
        put_polyline(writer, wall->points, wall->point_count, wall->closed);
    }
    if (wall->extras) {
        put_extras(writer, wall->extras);
    }
    put_unless(writer, "restitution", wall->restitution, BD_AUTO);
    put_unless(writer, "friction", wall->friction, BD_AUTO);
}

static void put_pocket(writer *writer, const bd_scene *scene, size_t index) {
    const bd_pocket *pocket = &scene->pockets[index];
    put_circle(writer, pocket->center, pocket->radius);
    put_unless(writer, "max_speed", pocket->max_speed, 0);
    put_tags(writer, (bd_tags){.user = pocket->user});
}

static void put_sensor(writer *writer, const bd_scene *scene, size_t index) {
    const bd_sensor *sensor = &scene->sensors[index];
    if (sensor->radius > 0) {
        put_circle(writer, sensor->center, sensor->radius);
    } else {
        put_polyline(writer, sensor->points, sensor->point_count, sensor->closed);
    }
    put_tags(writer, sensor->tags);
}

/* A list with no items is left out. */
static void put_items(writer *writer, const char *key, const bd_scene *scene, size_t count,
                      void (*put_item)(struct writer *, const bd_scene *, size_t)) {
    if (count == 0) {
        return;
    }
    open_block(writer, key, '[');
    for (size_t i = 0; i < count; i++) {
        next_item(writer, 2);
        open_with(writer, '{');
        put_item(writer, scene, i);
        close_with(writer, '}');
    }
    close_block(writer, ']');
}

static void put_friction(writer *writer, bd_friction friction) {
    put_key(writer, 2, "ball_friction");
    if (friction.extra == 0 && friction.decay == 0) {
        put_value(writer, friction.base);
        return;
    }
    open_with(writer, '{');
    put_number(writer, 0, "base", friction.base);
    put_number(writer, 0, "extra", friction.extra);
    put_number(writer, 0, "decay", friction.decay);
    close_with(writer, '}');
}

static void put_physics(writer *writer, const bd_physics *physics) {
    open_block(writer, "physics", '{');
    put_number(writer, 2, "ball_restitution", physics->ball_restitution);
    put_number(writer, 2, "wall_restitution", physics->wall_restitution);
    put_friction(writer, physics->ball_friction);
    put_number(writer, 2, "wall_friction", physics->wall_friction);
    put_number(writer, 2, "cushion_height", physics->cushion_height);
    if (physics->cushion.half_speed != 0 || physics->cushion.sideways_restitution != 0) {
        put_key(writer, 2, "cushion");
        open_with(writer, '{');
        put_number(writer, 0, "half_speed", physics->cushion.half_speed);
        put_number(writer, 0, "sideways_restitution", physics->cushion.sideways_restitution);
        close_with(writer, '}');
    }
    if (physics->gravity.x != 0 || physics->gravity.y != 0) {
        put_vec2(writer, 2, "gravity", physics->gravity);
    }
    if (physics->has_cloth) {
        put_key(writer, 2, "cloth");
        open_with(writer, '{');
        put_number(writer, 0, "slide", physics->cloth.slide);
        put_number(writer, 0, "roll", physics->cloth.roll);
        put_number(writer, 0, "spin_decay", physics->cloth.spin_decay);
        put_number(writer, 0, "gravity", physics->cloth.gravity);
        close_with(writer, '}');
    }
    if (physics->has_slate) {
        put_key(writer, 2, "slate");
        open_with(writer, '{');
        put_number(writer, 0, "restitution", physics->slate.restitution);
        put_number(writer, 0, "min_hop", physics->slate.min_hop);
        close_with(writer, '}');
    }
    close_block(writer, '}');
}

static void put_strike(writer *writer, const bd_strike *strike) {
    open_block(writer, "strike", '{');
    put_number(writer, 0, "ball", (double)strike->ball);
    put_number(writer, 0, "cue_speed", strike->cue_speed);
    put_number(writer, 0, "direction", strike->direction);
    put_number(writer, 0, "side", strike->side);
    put_number(writer, 0, "top", strike->top);
    put_number(writer, 0, "elevation", strike->elevation);
    put_unless(writer, "cue_mass", strike->cue_mass, BD_AUTO);
    put_unless(writer, "end_mass", strike->end_mass, BD_AUTO);
    close_with(writer, '}');
}

static bd_status put_document(bd_output *output, const bd_document *document, unsigned style,
                              bd_error *error) {
    const bd_scene *scene = &document->scene;
    writer writer = {.output = output, .one_line = style & BD_WRITE_ONE_LINE};
    open_with(&writer, '{');
    put_text(&writer, 1, "$schema", document->notes ? document->notes->schema : NULL);
    put_number(&writer, 1, "bidama", BD_FORMAT_VERSION);
    put_notes(&writer, document->notes);
    put_number(&writer, 1, "time", scene->def.time);
    if (scene->def.period.x != 0 || scene->def.period.y != 0) {
        put_vec2(&writer, 1, "periodic", scene->def.period);
    }
    put_balls(&writer, document);
    put_items(&writer, "walls", scene, scene->wall_count, put_wall);
    put_items(&writer, "pockets", scene, scene->pocket_count, put_pocket);
    put_items(&writer, "sensors", scene, scene->sensor_count, put_sensor);
    put_physics(&writer, &scene->def.physics);
    if (scene->has_strike) {
        put_strike(&writer, &scene->strike);
    }
    if (!(style & BD_WRITE_UNCLOSED)) {
        break_line(&writer, 0);
        bd_put(output, "}\n");
    }
    if (writer.non_finite) {
        bd_output_discard(output);
        return FAIL(error, BD_INVALID, "the scene holds a NaN or an infinity, which JSON cannot");
    }
    return BD_OK;
}

bd_status bd_document_write(const bd_document *document, unsigned style, bd_text_sink *sink,
                            void *context, bd_error *error) {
    if (!document || !sink) {
        return FAIL_NULL(error, document ? "sink" : "document");
    }
    bd_output output = {.sink = sink, .context = context};
    TRY(put_document(&output, document, style, error));
    return bd_output_close(&output, error);
}

bd_status bd_document_save(const bd_document *document, const char *path, bd_error *error) {
    if (!document || !path) {
        return FAIL_NULL(error, document ? "path" : "document");
    }
    bd_output output;
    TRY(bd_output_open(&output, path, error));
    TRY(put_document(&output, document, 0, error));
    return bd_output_close(&output, error);
}

bd_status bd_document_append(const bd_document *document, const char *path, bd_error *error) {
    if (!document || !path) {
        return FAIL_NULL(error, document ? "path" : "document");
    }
    bd_output line = {0};
    TRY(put_document(&line, document, BD_WRITE_ONE_LINE, error));
    if (line.failure) {
        return bd_output_close(&line, error);
    }
    bd_status status = bd_append_line(path, line.text, line.size, error);
    bd_output_discard(&line);
    return status;
}
