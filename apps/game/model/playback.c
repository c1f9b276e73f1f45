/* Running a shot ahead of the clock, and showing it at the clock's pace. */
#include "playback.h"

#include <stdlib.h>
#include <string.h>

#define LINGER 0.4        /* seconds after all is still, in which a last ball drops out of sight */
#define STRAY_SECONDS 1.5 /* in which a ball that leaves the table is gone */
#define LOOK_AHEAD 120    /* seconds */

void playback_close(playback *p) {
    table_free(&p->table);
    bd_world_destroy(p->start);
    bd_world_destroy(p->shown);
    bd_world_destroy(p->scout);
    free(p->stories);
    free(p->first_touches);
    *p = (playback){0};
}

/* A scene may be in any units. One that would flash by or seem frozen gets another pace. */
static void choose_tempo(playback *p) {
    double fastest = 0;
    double radius = 0;
    for (size_t i = 0; i < p->table.scene.ball_count; i++) {
        bd_ball_state state;
        if (bd_world_get_ball(p->start, i, &state, NULL) == BD_OK &&
            vec2_length(state.ball.velocity) > fastest) {
            fastest = vec2_length(state.ball.velocity);
            radius = state.ball.radius;
        }
    }
    double fall = sqrt(2 * vec2_length(p->table.scene.def.physics.gravity) *
                       bounds_diagonal(p->table.bounds));
    if (fall > fastest && p->table.scene.ball_count > 0) {
        fastest = fall;
        radius = p->table.scene.balls[0].radius;
    }
    p->fastest = fastest;
    p->tempo = 1;
    if (fastest == 0) {
        return;
    }
    p->crossing = fmin(bounds_diagonal(p->table.bounds) / fastest, BD_MAX_TIME / 1e6);
    stage_floor ground = table_traits(&p->table)->floor;
    bool has_any_units = ground == FLOOR_PALE || ground == FLOOR_PANEL;
    if (has_any_units && p->crossing < 0.1) {
        p->tempo = p->crossing;
    } else if (has_any_units && radius / fastest > 10) {
        p->tempo = fmin(radius / fastest, p->crossing);
    }
}

/* Balls can leave the table. They then roll on for long, out of sight, and are not waited for. */
static bool has_strays(const playback *p) {
    return p->table.scene.def.physics.has_slate && table_traits(&p->table)->has_rails;
}

static bool is_in_sight(const playback *p, bd_vec2 point) {
    render_stage stage = table_stage(&p->table);
    return !has_strays(p) || bounds_contain(stage_extent(&stage), point);
}

static bool make_worlds(playback *p, bd_error *error) {
    unsigned record = BD_RECORD_CONTACTS | BD_RECORD_ORIENTATION;
    /* A first advance plans every ball's future. Done here, it is not done again on each rewind. */
    bd_budget no_work = bd_budget_defaults();
    no_work.until = 0;
    no_work.max_work = 0;
    return bd_scene_to_world(&p->table.scene, &p->start, error) == BD_OK &&
           bd_world_record(p->start, record, EVENT_ROOM, error) == BD_OK &&
           bd_world_advance(p->start, &no_work, NULL, error) == BD_OK &&
           bd_world_clone(p->start, &p->shown, error) == BD_OK &&
           bd_world_clone(p->start, &p->scout, error) == BD_OK &&
           (!has_strays(p) ||
            bd_world_record(p->scout, record | BD_RECORD_PATHS, EVENT_ROOM, error) == BD_OK);
}

bool playback_open(playback *p, const table *shot, double until, bool refereed, bd_error *error) {
    playback fresh = {
        .table = table_empty(), .until = until, .speed = 1, .hurry = 1, .has_referee = refereed};
    *error = OUT_OF_MEMORY;
    fresh.stories = calloc(shot->scene.ball_count + 1, sizeof *fresh.stories);
    fresh.first_touches = calloc(shot->scene.ball_count + 1, sizeof *fresh.first_touches);
    if (!fresh.stories || !fresh.first_touches || !table_copy(&fresh.table, shot) ||
        !make_worlds(&fresh, error)) {
        playback_close(&fresh);
        return false;
    }
    for (size_t i = 0; i < shot->scene.ball_count; i++) {
        fresh.first_touches[i] = INFINITY;
    }
    if (refereed) {
        fresh.referee = bd_shot_begin(&shot->match, &shot->scene);
    }
    fresh.action = (bd_bounds){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    fresh.release_unheard = true;
    choose_tempo(&fresh);
    playback_close(p);
    *p = fresh;
    return true;
}

static void note_end(playback *p) {
    p->scouted = true;
    p->end = bd_world_time(p->scout);
    p->hash = bd_world_hash(p->scout);
    for (size_t i = 0; i < p->table.scene.ball_count; i++) {
        bd_vec2 start = p->table.scene.balls[i].position;
        bd_ball_state state;
        if (bd_world_get_ball(p->scout, i, &state, NULL) == BD_OK &&
            (i == p->table.aim.ball || vec2_distance(start, state.ball.position) > 0)) {
            p->action = bounds_with_disc(p->action, start, 0);
            if (is_in_sight(p, state.ball.position)) {
                p->action = bounds_with_disc(p->action, state.ball.position, 0);
            } else {
                p->end = fmin(p->end, p->last_in_sight + STRAY_SECONDS * p->tempo);
            }
        }
    }
}

static void foresee(playback *p, const bd_event *event) {
    if (is_in_sight(p, event->point)) {
        p->action = bounds_with_disc(p->action, event->point, 0);
        p->last_in_sight = event->time;
    }
    if (event->type == BD_EVENT_BALL) {
        p->first_touches[event->a] = fmin(p->first_touches[event->a], event->time);
        p->first_touches[event->b] = fmin(p->first_touches[event->b], event->time);
    }
}

void playback_scout(playback *p, deadline limit) {
    while (!p->scouted && bd_world_time(p->scout) <= p->clock + LOOK_AHEAD * p->tempo) {
        bd_stop stop = advance_slice(p->scout, p->until);
        bd_events events = bd_world_events(p->scout);
        for (size_t i = 0; i < events.count; i++) {
            foresee(p, &events.items[i]);
        }
        if (p->has_referee) {
            bd_shot_see(&p->referee, events);
        }
        if (stop == BD_STOP_APART) {
            /* Long enough to see the balls part. */
            p->until = bd_world_time(p->scout) + fmin(p->crossing, 5 * p->tempo);
        } else if (stop == BD_STOP_REST || stop == BD_STOP_TIME) {
            note_end(p);
        } else if (deadline_passed(limit)) {
            return;
        }
    }
}

static double last_moment(const playback *p) {
    if (!p->scouted) {
        return p->until;
    }
    return isinf(p->until) ? p->end + LINGER * p->tempo : p->end;
}

static void touch(playback *p, uint64_t ball) {
    p->touched += ball > 0 && !p->stories[ball].touched;
    p->stories[ball].touched = true;
}

static void remember(playback *p, const bd_event *event) {
    drop_see(&p->result, event);
    if (event->type == BD_EVENT_BALL) {
        touch(p, event->a);
        touch(p, event->b);
    } else if (event->type == BD_EVENT_POCKET) {
        ball_story *story = &p->stories[event->a];
        story->dropped = true;
        story->drop_time = event->time;
        story->drop_velocity = event->velocity;
    }
}

void playback_run(playback *p, double seconds, deadline limit, playback_listener *hear,
                  void *context) {
    if (p->release_unheard) {
        p->release_unheard = false;
        hear(context, NULL, 0);
    }
    double from = p->clock;
    double rate = p->speed * p->hurry * p->tempo;
    if (!p->paused && !p->seeking) {
        p->clock += seconds * rate;
    }
    p->clock = fmin(p->clock, last_moment(p));
    double goal = fmax(p->clock, bd_world_time(p->shown));
    bool arrived = false;
    do {
        arrived = advance_slice(p->shown, goal) == BD_STOP_TIME;
        bd_events events = bd_world_events(p->shown);
        for (size_t i = 0; i < events.count; i++) {
            remember(p, &events.items[i]);
            if (!p->seeking) {
                hear(context, &events.items[i], fmax(0, (events.items[i].time - from) / rate));
            }
        }
    } while (!arrived && !deadline_passed(limit));
    p->lagging = !arrived;
    if (arrived) {
        p->seeking = false;
    } else if (!p->seeking) {
        p->clock = bd_world_time(p->shown);
    }
    p->furthest = fmax(p->furthest, p->clock);
}

void playback_seek(playback *p, double time) {
    time = clamp(time, 0, p->scouted ? last_moment(p) : p->furthest);
    if (time < bd_world_time(p->shown)) {
        if (bd_world_clone(p->start, &p->shown, NULL) != BD_OK) {
            return;
        }
        memset(p->stories, 0, p->table.scene.ball_count * sizeof *p->stories);
        p->touched = 0;
        p->result = (drop_result){0};
    }
    p->clock = time;
    p->seeking = time > 0;
}

void playback_resume(playback *p, double time, double speed, bool paused) {
    p->furthest = fmax(p->furthest, time);
    playback_seek(p, time);
    p->speed = speed;
    p->hurry = 1;
    p->paused = paused;
    p->release_unheard = time == 0 && !paused;
}

double playback_length(const playback *p) {
    return p->scouted ? last_moment(p) : p->furthest;
}

bool playback_is_over(const playback *p) {
    return p->scouted && !p->seeking && p->clock >= last_moment(p);
}

bool playback_ball(const playback *p, size_t index, render_ball *ball) {
    bd_ball_state state;
    if (bd_world_get_ball(p->shown, index, &state, NULL) != BD_OK) {
        return false;
    }
    *ball = table_dress_ball(&p->table, index, &state);
    if (state.ball.pocket == BD_IN_PLAY) {
        render_stage stage = table_stage(&p->table);
        return stage_follow_stray(&stage, ball);
    }
    const ball_story *story = &p->stories[index];
    double seconds = (bd_world_time(p->shown) - story->drop_time) / p->tempo;
    return story->dropped && look_drop_ball(ball, &p->table.scene.pockets[state.ball.pocket],
                                            story->drop_velocity, seconds);
}
