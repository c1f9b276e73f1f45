/* Running a scene for its pictures, and drawing its balls, paths and cue. */
#include "platform/headless/animation.h"

#include "common/scene_looks.h"
#include "look/bounds.h"
#include "render/geometry/mesh.h"
#include "textio/error.h"

#include <stdlib.h>

enum {
    EVENT_BATCH = 4096,
    MAX_PIECES = 1000000,
    ENDLESS_COLLISIONS = 2000, /* a scene still going after this many is taken to have no end */
    CURVE_STEPS = 12,
    MAX_STEPS = 4096
};

typedef struct path_piece {
    size_t ball;
    double seconds;
    bd_vec2 from, velocity, acceleration;
} path_piece;

static bd_ball_state ball_state(const animation *f, size_t index) {
    bd_ball_state state = {0};
    bd_world_get_ball(f->world, index, &state, NULL);
    return state;
}

bd_status animation_open(animation *f, const bd_document *document, bool keeps_paths,
                         bd_error *error) {
    const bd_scene *scene = &document->scene;
    *f = (animation){.document = document,
                     .stage = stage_with_look(scene, table_look_of(document)),
                     .keeps_paths = keeps_paths};
    TRY(bd_document_to_world(document, &f->world, error));
    f->latest = calloc(scene->ball_count + 1, sizeof f->latest[0]);
    f->undrawn = calloc(scene->ball_count + 1, sizeof f->undrawn[0]);
    f->crossings = calloc(scene->sensor_count + 1, sizeof f->crossings[0]);
    if (!f->latest || !f->undrawn || !f->crossings) {
        return FAIL_NO_MEMORY(error);
    }
    for (size_t i = 0; i < scene->ball_count; i++) {
        bd_ball_state state = ball_state(f, i);
        f->latest[i] = (bd_event){.time = scene->def.time,
                                  .type = BD_EVENT_PATH,
                                  .a = i,
                                  .point = state.ball.position,
                                  .velocity = state.ball.velocity,
                                  .acceleration = state.acceleration};
    }
    unsigned what =
        BD_RECORD_CONTACTS | BD_RECORD_ORIENTATION | (keeps_paths ? BD_RECORD_PATHS : 0);
    return bd_world_record(f->world, what, EVENT_BATCH, error);
}

void animation_close(animation *f) {
    bd_world_destroy(f->world);
    free(f->latest);
    free(f->undrawn);
    free(f->crossings);
    render_list_free(&f->pieces);
}

/* How long the fastest ball takes to cross a third of the stage. */
static double time_to_fly_apart(const animation *f, const bd_world *world) {
    double fastest = 0;
    for (size_t i = 0; i < f->document->scene.ball_count; i++) {
        bd_ball_state state = {0};
        bd_world_get_ball(world, i, &state, NULL);
        fastest = fmax(fastest, vec2_length(state.ball.velocity));
    }
    return fastest > 0 ? bounds_diagonal(f->stage.bounds) / 3 / fastest : 0;
}

bd_status animation_find_end(const animation *f, double *end, bd_error *error) {
    bd_world *trial = NULL;
    bd_budget budget = bd_budget_defaults();
    budget.max_collisions = ENDLESS_COLLISIONS;
    budget.max_work = 100 * (ENDLESS_COLLISIONS + f->document->scene.ball_count);
    bd_stop stop = BD_STOP_REST;
    bd_status status = bd_document_to_world(f->document, &trial, error);
    if (status == BD_OK) {
        status = bd_world_advance(trial, &budget, &stop, error);
    }
    if (status == BD_OK && stop != BD_STOP_REST && stop != BD_STOP_APART) {
        status = FAIL(error, BD_INVALID,
                      "the scene does not end soon; say how far to run it with --until");
    }
    if (status == BD_OK) {
        *end = bd_world_time(trial) + (stop == BD_STOP_APART ? time_to_fly_apart(f, trial) : 0);
    }
    bd_world_destroy(trial);
    return status;
}

static path_piece piece_until(const bd_event *start, double time) {
    return (path_piece){(size_t)start->a, time - start->time, start->point, start->velocity,
                        start->acceleration};
}

static bd_vec2 point_along(const path_piece *piece, double t) {
    return vec2_add_scaled(vec2_add_scaled(piece->from, piece->velocity, t), piece->acceleration,
                           t * t / 2);
}

/* Under gravity a ball in a pile starts hundreds of pieces a second. Short ones are joined into a
 * straight piece, once they add up to something that can be seen. */
static void keep_piece(animation *f, path_piece piece) {
    const bd_scene *scene = &f->document->scene;
    double least =
        vec2_is_zero(scene->def.physics.gravity) ? 0 : scene->balls[piece.ball].radius / 4;
    double t = piece.seconds;
    bd_vec2 *undrawn = &f->undrawn[piece.ball];
    if ((vec2_length(piece.velocity) + vec2_length(piece.acceleration) * t / 2) * t < least) {
        bd_vec2 end = point_along(&piece, t);
        *undrawn = vec2_add(*undrawn, vec2_sub(end, piece.from));
        if (vec2_length(*undrawn) < least) {
            return;
        }
        piece = (path_piece){piece.ball, 1, vec2_sub(end, *undrawn), *undrawn, {0, 0}};
    }
    *undrawn = vec2(0, 0);
    LIST_ADD(&f->pieces, piece);
}

static void follow_event(animation *f, const bd_event *event) {
    if (event->type == BD_EVENT_SENSOR) {
        f->crossings[event->b]++;
    }
    if (event->type != BD_EVENT_PATH && event->type != BD_EVENT_POCKET) {
        return;
    }
    bd_event *latest = &f->latest[event->a];
    if (latest->type == BD_EVENT_POCKET) {
        return;
    }
    if (f->keeps_paths && event->time > latest->time) {
        keep_piece(f, piece_until(latest, event->time));
    }
    *latest = *event;
}

bd_status animation_advance(animation *f, double time, bd_error *error) {
    bd_stop stop = BD_STOP_EVENTS;
    while (stop == BD_STOP_EVENTS) {
        TRY(bd_world_advance_to(f->world, time, &stop, error));
        bd_events events = bd_world_events(f->world);
        for (size_t i = 0; i < events.count; i++) {
            follow_event(f, &events.items[i]);
        }
        if (f->pieces.count > MAX_PIECES || f->pieces.failed) {
            return FAIL(error, BD_LIMIT,
                        "the paths have over a million pieces; give an earlier --until, or leave "
                        "out --paths");
        }
    }
    return BD_OK;
}

static render_look look_of(const animation *f, size_t index) {
    bd_label label = bd_document_label(f->document, index);
    return stage_labeled_look(&f->stage, index, label.color, label.has_number ? label.number : NAN);
}

static void draw_piece(const animation *f, renderer *r, const path_piece *piece) {
    render_line line = {look_of(f, piece->ball).color, 1.75, 0, 0};
    if (traits_of_stage(&f->stage)->floor == FLOOR_PANEL) {
        line.color = color_mixed(line.color, render_rgb(0xffffff), 0.35);
    }
    line.color.a = 0.85F;
    if (traits_of_stage(&f->stage)->has_rails && f->document->scene.def.physics.has_slate &&
        !bounds_contain(stage_extent(&f->stage), piece->from)) {
        return; /* it has left the table */
    }
    bd_vec2 period = f->document->scene.def.period;
    /* Under gravity a ball can also go straight up and come back. */
    bool is_falling =
        !vec2_is_zero(f->document->scene.def.physics.gravity) && !vec2_is_zero(piece->acceleration);
    double steps =
        is_falling || vec2_cross(piece->velocity, piece->acceleration) != 0 ? CURVE_STEPS : 1;
    if (period.x > 0) {
        /* Short steps, each moved into the box, so that little sticks out of it. */
        double length = vec2_distance(piece->from, point_along(piece, piece->seconds));
        steps = clamp(ceil(100 * length / fmin(period.x, period.y)), steps, MAX_STEPS);
    }
    for (int i = 0; i < (int)steps; i++) {
        bd_vec2 ends[] = {point_along(piece, piece->seconds * i / steps),
                          point_along(piece, piece->seconds * (i + 1) / steps)};
        if (period.x > 0) {
            bd_vec2 middle = vec2_midpoint(ends[0], ends[1]);
            bd_vec2 wrap = {floor(middle.x / period.x) * period.x,
                            floor(middle.y / period.y) * period.y};
            ends[0] = vec2_sub(ends[0], wrap);
            ends[1] = vec2_sub(ends[1], wrap);
        }
        draw_path(r, ends, 2, line);
    }
}

static void draw_one_ball(const animation *f, renderer *r, size_t index) {
    const bd_event *latest = &f->latest[index];
    double now = bd_world_time(f->world);
    bd_ball_state state = ball_state(f, index);
    render_ball ball = {vec3_at(state.ball.position, state.ball.radius + state.ball.height),
                        state.ball.radius, state.orientation, look_of(f, index)};
    if (state.ball.pocket == BD_IN_PLAY) {
        if (stage_follow_stray(&f->stage, &ball)) {
            draw_ball(r, &ball);
        }
        if (f->keeps_paths) {
            path_piece piece = piece_until(latest, now);
            draw_piece(f, r, &piece);
        }
    } else if (latest->type == BD_EVENT_POCKET &&
               look_drop_ball(&ball, &f->document->scene.pockets[latest->b], latest->velocity,
                              now - latest->time)) {
        draw_ball(r, &ball);
    }
}

void animation_draw(const animation *f, renderer *r) {
    const bd_scene *scene = &f->document->scene;
    const path_piece *pieces = f->pieces.items;
    for (size_t i = 0; i < f->pieces.count; i++) {
        draw_piece(f, r, &pieces[i]);
    }
    draw_moving_walls(r, scene, f->world);
    for (size_t i = 0; i < scene->sensor_count; i++) {
        draw_sensor(r, &scene->sensors[i], f->crossings[i] > 0);
    }
    for (size_t i = 0; i < scene->ball_count; i++) {
        draw_one_ball(f, r, i);
    }
    if (scene->has_strike && traits_of_stage(&f->stage)->has_rails &&
        bd_world_time(f->world) == scene->def.time) {
        const bd_strike *strike = &scene->strike;
        const bd_ball *ball = &scene->balls[strike->ball];
        draw_cue(r, &(render_cue){vec3_at(ball->position, ball->radius), ball->radius,
                                  strike->direction, strike->elevation, strike->side, strike->top,
                                  ball->radius, 1});
    }
}

bd_bounds animation_include_balls(const animation *f, bd_bounds bounds) {
    for (size_t i = 0; i < f->document->scene.ball_count; i++) {
        bd_ball ball = ball_state(f, i).ball;
        if (ball.pocket == BD_IN_PLAY) {
            bounds = bounds_with_disc(bounds, ball.position, 2 * ball.radius);
        }
    }
    return bounds;
}
