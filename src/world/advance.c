/* The event loop. */
#include "base/error.h"
#include "world/clock.h"
#include "world/events.h"
#include "world/gas.h"
#include "world/layout.h"
#include "world/log.h"
#include "world/predict.h"

/* A contact and the new paths of its two balls. */
#define LONE_IMPACT_EVENTS 3

bd_budget bd_budget_defaults(void) {
    return (bd_budget){.until = INFINITY, .max_collisions = UINT64_MAX, .max_work = UINT64_MAX};
}

static uint64_t capped_sum(uint64_t a, uint64_t b) {
    return b < UINT64_MAX - a ? a + b : UINT64_MAX;
}

static bool is_still(const bd_world *world, uint32_t ball) {
    return vec2_is_zero(world->bodies.items[ball].velocity) &&
           (!world->has_phases || world->phases.items[ball].motion == BD_MOTION_STILL);
}

/* A still ball needs no entry, since whatever moves finds it. */
static void schedule_all(bd_world *world) {
    size_t moving = 0;
    for (uint32_t ball = 0; ball < world->bodies.count; ball++) {
        moving += !is_still(world, ball);
    }
    bd_calendar_reset(&world->calendar, moving, &world->allocator);
    for (uint32_t ball = 0; ball < world->bodies.count; ball++) {
        if (world->bodies.items[ball].place != OUT_OF_PLAY &&
            (world->ball_over_pocket || !is_still(world, ball))) {
            reschedule(world, ball);
        }
    }
    world->scheduled = true;
}

static void schedule_edited(bd_world *world) {
    for (size_t i = 0; i < world->edits.count; i++) {
        const edit *change = &world->edits.items[i];
        const body *self = &world->bodies.items[change->ball];
        if (self->version == change->version && self->place != OUT_OF_PLAY) {
            reschedule(world, change->ball);
        }
    }
}

/* Brings the layout and the calendar up to date. False if memory runs out. */
static bool prepare(bd_world *world) {
    if (world->walls_added) {
        bd_move_epoch(world, world->clock);
    }
    if (!bd_fixtures_file(&world->fixtures, &world->allocator)) {
        return false;
    }
    bool unplanned = world->listed ? world->bodies.count > FEW_BALLS
                                   : !world->scheduled && world->upkeep.added > 0;
    if ((unplanned || bd_layout_is_worn(world)) && !bd_layout_plan(world, false)) {
        return false;
    }
    if (world->scheduled) {
        schedule_edited(world);
    } else {
        schedule_all(world);
    }
    world->edits.count = 0;
    return true;
}

/* In a periodic box, balls that keep step go round for ever and never meet. */
static bool drifts_for_ever(bd_world *world) {
    if (!is_periodic(world) || world->fixtures.all.count > 0) {
        return false;
    }
    /* Starting at a ball that was out of step last time mostly gives the answer at once. */
    const body *bodies = world->bodies.items;
    const body *leader = NULL;
    for (size_t i = 0, ball = world->straggler; i < world->bodies.count; i++) {
        if (bodies[ball].place != OUT_OF_PLAY) {
            leader = leader ? leader : &bodies[ball];
            bd_vec2 drift = vec2_sub(bodies[ball].velocity, leader->velocity);
            if (phase_end(world, (uint32_t)ball) < INFINITY ||
                vec2_l1_norm(drift) > SPEED_NOISE * vec2_l1_norm(leader->velocity)) {
                world->straggler = ball;
                return false;
            }
        }
        ball = ball + 1 < world->bodies.count ? ball + 1 : 0;
    }
    return true;
}

/* Nothing more is due before `until`. */
static bd_stop finish(bd_world *world, double until) {
    if (until < INFINITY) {
        bd_stop_clock_at_reading(world, until);
        return BD_STOP_TIME;
    }
    bd_stop_clock_at_last_change(world);
    for (uint32_t ball = 0; ball < world->bodies.count; ball++) {
        if (!is_still(world, ball)) {
            return BD_STOP_APART;
        }
    }
    return BD_STOP_REST;
}

static bd_stop pause_for(bd_world *world, bd_stop reason, double until) {
    bd_stop_clock_at_last_event(world);
    if (world->reading >= until && (reason == BD_STOP_COLLISIONS || world->reading > until)) {
        bd_stop_clock_at_reading(world, until);
        return reason == BD_STOP_COLLISIONS ? BD_STOP_TIME : reason;
    }
    return reason;
}

/* Whether to stop short of the next entry, which may be NULL, and why. */
static bool must_stop(bd_world *world, const bounds *limit, const entry *next, bd_stop *stop) {
    double until = limit->until;
    if (next && next->time > local_time(world, last_reading(limit))) {
        until = last_reading(limit);
        next = NULL;
    }
    if (collision_total(world) >= limit->collisions) {
        bool same_instant = next && limit->collisions > 0 &&
                            next->time <= world->last_change + 0x1p-40 * fabs(world->last_change);
        if (same_instant) {
            return false;
        }
        *stop = pause_for(world, BD_STOP_COLLISIONS, limit->until);
    } else if (is_logging(world) && world->events.count >= world->event_capacity) {
        *stop = pause_for(world, BD_STOP_EVENTS, limit->until);
    } else if (!next || (until == INFINITY && drifts_for_ever(world))) {
        *stop = finish(world, until);
    } else if (world->work >= limit->work) {
        *stop = pause_for(world, BD_STOP_WORK, limit->until);
    } else {
        return false;
    }
    return true;
}

/* False if memory runs out. */
static bool run(bd_world *world, const bounds *limit, bd_stop *stop) {
    if (!prepare(world)) {
        return false;
    }
    for (;;) {
        if (world->scheduled && is_gas(world)) {
            bd_run_gas(world, limit);
        }
        bool outdated = !world->scheduled || world->upkeep.effort > world->upkeep.effort_allowed;
        if (outdated && !prepare(world)) {
            return false;
        }
        const entry *next =
            calendar_peek(&world->calendar, world->bodies.items, world->now, &world->allocator);
        if (world->calendar.failed) {
            return false;
        }
        if (must_stop(world, limit, next, stop)) {
            return true;
        }
        entry due = *next; /* NOLINT(clang-analyzer-core.NullDereference): it stops at NULL */
        calendar_pop(&world->calendar, next);
        if (!log_reserve(world, LONE_IMPACT_EVENTS) || !bd_handle_entry(world, &due)) {
            return false;
        }
    }
}

bd_status bd_world_advance(bd_world *world, const bd_budget *budget, bd_stop *stop,
                           bd_error *error) {
    if (!world || !budget) {
        return BD_FAIL_NULL(error, world ? "budget" : "world");
    }
    if (!(budget->until >= world->reading)) {
        return BD_FAIL(error, BD_INVALID, "until is %.17g, but the clock already reads %.17g",
                       budget->until, world->reading);
    }
    if (budget->until > BD_MAX_TIME && budget->until < INFINITY) {
        return BD_FAIL(error, BD_LIMIT, "until is %g, past the time limit of %g", budget->until,
                       BD_MAX_TIME);
    }
    world->events.count = 0;
    bounds limit = {budget->until, capped_sum(collision_total(world), budget->max_collisions),
                    capped_sum(world->work, budget->max_work)};
    /* With none allowed, there is no instant to finish. */
    limit.collisions = budget->max_collisions == 0 ? 0 : limit.collisions;
    bd_stop reason = BD_STOP_TIME;
    if (!run(world, &limit, &reason)) {
        world->scheduled = false;
        pause_for(world, BD_STOP_WORK, budget->until);
        return BD_FAIL_NO_MEMORY(error);
    }
    if (stop) {
        *stop = reason;
    }
    return BD_OK;
}

bd_status bd_world_advance_to(bd_world *world, double time, bd_stop *stop, bd_error *error) {
    bd_budget budget = bd_budget_defaults();
    budget.until = time;
    return bd_world_advance(world, &budget, stop, error);
}
