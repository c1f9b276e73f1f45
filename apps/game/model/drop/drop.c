/* What a board is, when a shot on it has won, and when it is over. */
#include "drop.h"

#include "model/deadline.h"
#include "model/editor.h"

#define STILL_RADII 0.02 /* a marble that moves less in a step has stopped */
#define STILL_SECONDS 0.6
#define LINGER 0.5 /* seconds in which a marble drops out of sight */

enum {
    MOST_WORK = 100000 /* of one shot; a level's takes a few thousand */
};

bool drop_accepts(const bd_scene *scene) {
    bd_vec2 gravity = scene->def.physics.gravity;
    return gravity.x == 0 && gravity.y < 0 && editor_has_room_for(scene) &&
           scene->ball_count <= DROP_MOST_MARBLES && scene->sensor_count <= DROP_MOST_TARGETS &&
           scene->balls[0].pocket == BD_IN_PLAY;
}

bool drop_set_board(table *t, const bd_scene *scene, int ramps) {
    t->stage = LOOK_BOARD;
    t->bounds = stage_with_look(scene, t->stage).bounds;
    if (!table_set_scene(t, scene, NULL)) {
        return false;
    }
    for (size_t i = 0; i < scene->ball_count; i++) {
        t->looks[i] = drop_marble_look(i);
    }
    /* Rounded, since the arc tangent differs between platforms in its last bits. */
    bd_vec2 launch = t->scene.balls[0].velocity;
    t->aim = bd_strike_defaults();
    t->aim.cue_speed = round(100 * vec2_length(launch)) / 100;
    t->aim.direction = drop_has_launcher(t)
                           ? fmod(round(100 * bearing(vec2(0, 0), launch)) + 36000, 36000) / 100
                           : DROP_DOWN;
    t->board = (drop_board){.ramps = (int)clamp(ramps, 0, DROP_MOST_RAMPS),
                            .fixed_walls = (int)t->scene.wall_count};
    table_stop(t);
    return true;
}

bool drop_clear_ramps(table *t) {
    bool ok = true;
    while (ok && drop_ramps_placed(t) > 0) {
        ok = table_remove(t, BD_ITEM_WALL, t->scene.wall_count - 1);
    }
    t->board.has_result = false;
    return ok;
}

bd_vec2 drop_snap(const table *t, bd_vec2 point) {
    point = vec2(round(point.x / DROP_GRID) * DROP_GRID, round(point.y / DROP_GRID) * DROP_GRID);
    return bounds_clamp(t->bounds, vec2_add(point, vec2(0, 0))); /* with no negative zero */
}

void drop_see(drop_result *result, const bd_event *event) {
    if (event->type == BD_EVENT_SENSOR && event->b < DROP_MOST_TARGETS) {
        result->lit |= 1U << event->b;
    }
    result->in_cup = result->in_cup || event->type == BD_EVENT_POCKET;
}

bool drop_is_won(const bd_scene *scene, drop_result result) {
    return scene->sensor_count + scene->pocket_count > 0 &&
           result.lit == (1U << scene->sensor_count) - 1 &&
           (result.in_cup || scene->pocket_count == 0);
}

static void note_nearness(const bd_scene *scene, bd_vec2 at, drop_run *run) {
    for (size_t i = 0; i < scene->sensor_count; i++) {
        const bd_sensor *target = &scene->sensors[i];
        bd_vec2 center = target->radius > 0 ? target->center : target->points[0];
        run->nearest[i] = fmin(run->nearest[i], vec2_distance(at, center));
    }
    double *cup = &run->nearest[scene->sensor_count];
    for (size_t i = 0; i < scene->pocket_count; i++) {
        *cup = fmin(*cup, vec2_distance(at, scene->pockets[i].center));
    }
}

/* Returns whether any marble on the board has moved from where it `was`. */
static bool look_at_marbles(const table *t, const bd_world *world, bd_vec2 *was, drop_run *run) {
    bool moving = false;
    for (size_t i = 0; i < t->scene.ball_count; i++) {
        bd_ball_state state = {0};
        bd_world_get_ball(world, i, &state, NULL);
        const bd_ball *ball = &state.ball;
        if (ball->pocket == BD_IN_PLAY && ball->position.y > t->bounds.min.y) {
            moving = moving || vec2_distance(was[i], ball->position) > STILL_RADII * ball->radius;
            note_nearness(&t->scene, ball->position, run);
            if (i == 0) {
                run->path[run->path_length++] = ball->position;
            }
        }
        was[i] = ball->position;
    }
    return moving;
}

/* Until when a wall may still come and push a marble that lies still. */
static double walls_move_until(const bd_scene *scene) {
    double until = 0;
    for (size_t i = 0; i < scene->wall_count; i++) {
        const bd_wall_extras *extras = scene->walls[i].extras;
        if (extras && !vec2_is_zero(extras->velocity)) {
            until = fmax(until, extras->duration > 0 ? extras->duration : DROP_LONGEST / 2);
        }
    }
    return until;
}

bool drop_play(const table *t, bd_world *world, drop_run *run) {
    *run = (drop_run){0};
    for (size_t i = 0; i < COUNT_OF(run->nearest); i++) {
        run->nearest[i] = INFINITY;
    }
    if (bd_world_record(world, BD_RECORD_CONTACTS, EVENT_ROOM, NULL) != BD_OK) {
        return false;
    }
    bd_vec2 was[DROP_MOST_MARBLES] = {{0}};
    double last_motion = 0;
    double walls_stop = walls_move_until(&t->scene);
    for (int step = 1, slices = 0; step <= DROP_MOST_STEPS && slices * WORK_SLICE < MOST_WORK;) {
        bool arrived = advance_slice(world, (double)step / DROP_STEPS_A_SECOND) == BD_STOP_TIME;
        bd_events events = bd_world_events(world);
        for (size_t i = 0; i < events.count; i++) {
            drop_see(&run->result, &events.items[i]);
        }
        if (!arrived) {
            slices++;
            continue;
        }
        run->end = (double)step++ / DROP_STEPS_A_SECOND;
        size_t seen = run->path_length;
        last_motion = look_at_marbles(t, world, was, run) ? run->end : last_motion;
        if (drop_is_won(&t->scene, run->result)) {
            run->end = fmin(run->end + LINGER, DROP_LONGEST);
            break;
        }
        bool may_be_pushed =
            run->end < walls_stop && (run->path_length > seen || t->scene.ball_count > 1);
        if (run->end - last_motion > STILL_SECONDS && !may_be_pushed) {
            break;
        }
    }
    return true;
}

double drop_shot_length(const table *shot) {
    bd_world *world = NULL;
    drop_run run;
    bool ran =
        bd_scene_to_world(&shot->scene, &world, NULL) == BD_OK && drop_play(shot, world, &run);
    bd_world_destroy(world);
    return ran ? run.end : DROP_LONGEST;
}
