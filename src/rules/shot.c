/* Watching a shot: from the engine's events to the facts that the rules ask about. */
#include "math/vec.h"
#include "rules/referee.h"

enum {
    MAX_EVENTS = 1000000,
    MAX_WORK_A_CALL = 20000000
};

static bd_ball_set balls_touching(const bd_scene *scene, int ball) {
    const bd_ball *own = &scene->balls[ball];
    bd_ball_set set = 0;
    for (int i = 0; i < (int)scene->ball_count; i++) {
        bd_vec2 offset = vec2_sub(scene->balls[i].position, own->position);
        double reach = (own->radius + scene->balls[i].radius) * (1 + CLEARANCE) / 2;
        set |= vec2_dot(offset, offset) < reach * reach ? just(i) : 0;
    }
    return set & balls_in_play(scene) & ~just(ball);
}

bd_shot bd_shot_begin(const bd_match *match, const bd_scene *scene) {
    int cue_ball = bd_match_cue_ball(match);
    bd_shot shot = {
        .cue_ball = cue_ball,
        .targets = bd_match_targets(match, scene),
        .in_play = balls_in_play(scene),
        .in_kitchen = bd_kitchen_balls(match, scene),
        .touching = balls_touching(scene, cue_ball),
        .head_string = bd_match_head_string(match),
        .cue_radius = scene->balls[cue_ball].radius,
        .first_hit = BD_NOBODY,
        .first_pocketed = BD_NOBODY,
        .last_rail_time = -INFINITY,
    };
    for (size_t i = 0; i < scene->ball_count; i++) {
        shot.lies[i] = scene->balls[i].position;
    }
    return shot;
}

/* In the air a path is straight as seen from above, so one that cuts a ball has passed over it. */
static void see_approach(bd_shot *shot, const bd_event *event) {
    bool lands = event->type == BD_EVENT_SLATE;
    bool is_contact = event->type == BD_EVENT_BALL || event->type == BD_EVENT_WALL;
    int hit =
        event->type != BD_EVENT_BALL ? BD_NOBODY : (int)(event->a + event->b) - shot->cue_ball;
    double toward_cue_ball = (int)event->a == shot->cue_ball ? -shot->cue_radius : shot->cue_radius;
    bd_vec2 from = shot->lies[shot->cue_ball];
    bd_vec2 to =
        is_contact ? vec2_add_scaled(event->point, event->normal, toward_cue_ball) : event->point;
    bool is_high = hit != BD_NOBODY && vec2_dot(event->normal, event->normal) < 1 - 1e-9;
    if (lands || is_high || shot->is_aloft) {
        for (bd_ball_set rest = shot->in_play & ~just(shot->cue_ball); rest; rest &= rest - 1) {
            shot->jumped |= lowest_of(rest) != hit &&
                            vec2_distance_to_segment(shot->lies[lowest_of(rest)], from, to) <
                                2 * shot->cue_radius / CLEARANCE;
        }
    }
    shot->lies[shot->cue_ball] = to;
    shot->is_aloft = lands && event->vertical.climb > 0;
}

/* Where two things happen at one instant, the player has the benefit of the doubt. */
static void see_cue_ball_hit(bd_shot *shot, const bd_event *event, int ball) {
    if (shot->first_hit == BD_NOBODY) {
        shot->first_hit = ball;
        shot->first_hit_time = event->time;
        shot->rail_after_hit = shot->last_rail_time == event->time;
        bd_vec2 center = vec2_add_scaled(event->point, event->normal, -shot->cue_radius);
        shot->left_kitchen |= center.y >= shot->head_string;
    } else if (event->time == shot->first_hit_time && !has(shot->targets, shot->first_hit)) {
        shot->first_hit = ball;
    }
    shot->first_hits |= event->time == shot->first_hit_time ? just(ball) : 0;
    shot->hit |= just(ball);
}

/* A ball that spin presses to a cushion touches it many times in one visit. */
static bool is_same_visit(const bd_shot *shot, const bd_event *event) {
    const bd_event *last = &shot->last_cushion;
    return shot->cushions > 0 && last->b == event->b && last->segment == event->segment &&
           vec2_distance(last->point, event->point) < 2 * shot->cue_radius;
}

static void see_cushion(bd_shot *shot, const bd_event *event) {
    shot->last_rail_time = event->time;
    shot->rail_after_hit |= shot->first_hit != BD_NOBODY;
    if ((int)event->a != shot->cue_ball) {
        shot->on_rail |= just((int)event->a);
        return;
    }
    if (shot->first_hit == BD_NOBODY && event->point.y >= shot->head_string) {
        shot->left_kitchen = true;
    }
    if (count_balls(shot->hit) < 2) {
        shot->cushions += is_same_visit(shot, event) ? 0 : 1;
        shot->last_cushion = *event;
    }
}

static void see_pocket(bd_shot *shot, int ball) {
    shot->pocketed |= just(ball);
    if (ball != shot->cue_ball && shot->first_pocketed == BD_NOBODY) {
        shot->first_pocketed = ball;
    }
}

void bd_shot_see(bd_shot *shot, bd_events events) {
    for (size_t i = 0; i < events.count; i++) {
        const bd_event *event = &events.items[i];
        int ball = (int)event->a;
        bool is_of_cue_ball = ball == shot->cue_ball ||
                              (event->type == BD_EVENT_BALL && (int)event->b == shot->cue_ball);
        if (is_of_cue_ball && shot->first_hit == BD_NOBODY && event->type != BD_EVENT_PATH) {
            see_approach(shot, event);
        }
        if (event->type == BD_EVENT_WALL) {
            see_cushion(shot, event);
        } else if (event->type == BD_EVENT_POCKET) {
            see_pocket(shot, ball);
        } else if (event->type == BD_EVENT_BALL && ball == shot->cue_ball) {
            see_cue_ball_hit(shot, event, (int)event->b);
        } else if (event->type == BD_EVENT_BALL && (int)event->b == shot->cue_ball) {
            see_cue_ball_hit(shot, event, ball);
        }
    }
}

bd_status bd_shot_world(const bd_scene *scene, bd_world **world, bd_error *error) {
    bd_scene still = *scene;
    still.has_strike = false;
    bd_world *made = NULL;
    BD_TRY(bd_scene_to_world(&still, &made, error));
    bd_status status = bd_world_record(made, BD_RECORD_CONTACTS, EVENTS_AT_A_TIME, error);
    if (status != BD_OK) {
        bd_world_destroy(made);
        return status;
    }
    *world = made;
    return BD_OK;
}

bd_status bd_run_to_rest(bd_world *world, bd_shot *shot, const bd_watcher *watcher,
                         bd_error *error) {
    bd_budget budget = bd_budget_defaults();
    budget.max_work = shot && shot->max_work ? shot->max_work : MAX_WORK_A_CALL;
    bd_stop stop = BD_STOP_EVENTS;
    for (size_t seen = 0; stop == BD_STOP_EVENTS && seen < MAX_EVENTS;) {
        BD_TRY(bd_world_advance(world, &budget, &stop, error));
        bd_events events = bd_world_events(world);
        seen += events.count;
        if (shot) {
            bd_shot_see(shot, events);
        }
        if (watcher) {
            watcher->see(watcher->context, events);
        }
    }
    return stop == BD_STOP_REST || stop == BD_STOP_APART
               ? BD_OK
               : BD_FAIL(error, BD_LIMIT, "the shot does not come to rest");
}

bd_status bd_shot_run(bd_shot *shot, bd_world *world, const bd_watcher *watcher, bd_scene *scene,
                      bd_error *error) {
    BD_TRY(bd_run_to_rest(world, shot, watcher, error));
    for (size_t ball = 0; ball < scene->ball_count; ball++) {
        bd_ball_state state;
        BD_TRY(bd_world_get_ball(world, ball, &state, error));
        scene->balls[ball] = state.ball;
    }
    scene->def.time = bd_world_time(world);
    scene->has_strike = false;
    return BD_OK;
}
