/* The event loop: take the earliest entry from the queue, and act on it. */
#include "world/step/loop.h"

#include "world/state/epoch.h"
#include "world/state/events.h"
#include "world/state/items.h"
#include "world/step/dispatch.h"
#include "world/step/fast_loop.h"
#include "world/step/lasting/solve.h"
#include "world/step/predict/predict.h"

/* The events of a contact and of the new trajectories of its two balls. */
#define PAIR_CONTACT_EVENTS 3

/* The contacts of an instant finish together, but some instants have millions. */
#define MOST_EXTRA_COLLISIONS 100000

static bool is_still(const bd_world *world, uint32_t ball) {
    return vec2_is_zero(body_of(world, ball)->velocity) &&
           (!world->balls.has_phases ||
            world->balls.phases.items[ball].motion == BD_MOTION_STILL) &&
           phase_end(world, ball) == INFINITY;
}

/* A still ball needs no entry, since a ball that moves finds it. A wall does not. */
static void schedule_all(bd_world *world) {
    if (world->lasting.stage == LASTING_PREDICT) {
        bd_abandon_solve(world);
    }
    size_t moving = 0;
    for (uint32_t ball = 0; ball < slot_count(world); ball++) {
        moving += !is_still(world, ball);
    }
    bd_queue_reset(&world->schedule.queue, moving, &world->allocator);
    bool all = world->schedule.ball_over_pocket || world->walls.moving.count > 0;
    for (uint32_t ball = 0; ball < slot_count(world); ball++) {
        if (body_of(world, ball)->place != OUT_OF_PLAY && (all || !is_still(world, ball))) {
            reschedule(world, ball);
        }
    }
    world->schedule.is_valid = true;
}

static void schedule_edited(bd_world *world) {
    for (size_t i = 0; i < world->schedule.edits.count; i++) {
        const edit *change = &world->schedule.edits.items[i];
        const body *self = body_of(world, change->ball);
        if (self->version == change->version && self->place != OUT_OF_PLAY) {
            reschedule(world, change->ball);
        }
    }
}

/* Brings the partition and the event queue up to date. False if memory runs out. */
static bool prepare(bd_world *world) {
    if (!bd_wall_index_file(&world->walls, &world->allocator)) {
        return false;
    }
    bool unbuilt = world->broadphase.brute_force
                       ? slot_count(world) > FEW_BALLS
                       : !world->schedule.is_valid && world->broadphase.upkeep.added > 0;
    if ((unbuilt ||
         bd_partition_is_worn(&world->broadphase, &world->balls, collision_total(world))) &&
        !rebuild_partition(world, false)) {
        return false;
    }
    bd_wall_cache_prepare(&world->broadphase.nearby_walls, &world->broadphase.grid, &world->walls,
                          &world->allocator);
    if (world->schedule.is_valid) {
        schedule_edited(world);
    } else {
        schedule_all(world);
    }
    world->schedule.edits.count = world->schedule.item_edits = 0;
    return true;
}

/* In a periodic box, balls that keep step go round for ever and never meet. */
static bool drifts_for_ever(bd_world *world) {
    if (!is_periodic(world->period) || world->walls.colliders.count > 0) {
        return false;
    }
    /* Starting at a ball that was out of step last time mostly gives the answer at once. */
    const body *bodies = world->balls.bodies.items;
    const body *leader = NULL;
    for (size_t i = 0, ball = world->schedule.straggler; i < slot_count(world); i++) {
        if (bodies[ball].place != OUT_OF_PLAY) {
            leader = leader ? leader : &bodies[ball];
            bd_vec2 drift = vec2_sub(bodies[ball].velocity, leader->velocity);
            if (phase_end(world, (uint32_t)ball) < INFINITY ||
                vec2_l1_norm(drift) > SPEED_NOISE * vec2_l1_norm(leader->velocity)) {
                world->schedule.straggler = ball;
                return false;
            }
        }
        ball = ball + 1 < slot_count(world) ? ball + 1 : 0;
    }
    return true;
}

/* Nothing more is due before `until`. */
static bd_stop finish(bd_world *world, double until) {
    if (until < INFINITY) {
        clock_show_reading(&world->clock, until);
        return BD_STOP_TIME;
    }
    bd_show_last_change(world);
    for (uint32_t ball = 0; ball < slot_count(world); ball++) {
        if (!is_still(world, ball)) {
            return BD_STOP_APART;
        }
    }
    return world->walls.moving.count > 0 ? BD_STOP_APART : BD_STOP_REST;
}

static bd_stop pause_for(bd_world *world, bd_stop reason, double until) {
    clock_show_time(&world->clock, world->clock.now);
    if (world->clock.reading >= until &&
        (reason == BD_STOP_COLLISIONS || world->clock.reading > until)) {
        clock_show_reading(&world->clock, until);
        return reason == BD_STOP_COLLISIONS ? BD_STOP_TIME : reason;
    }
    return reason;
}

/* Whether to stop short of the next thing to do, whose time is INFINITY if there is none, and why.
 */
static bool must_stop(bd_world *world, const run_limits *limit, double next, bd_stop *stop) {
    double until = limit->until;
    if (next < INFINITY && next > local_time(&world->clock, last_reading(limit))) {
        until = last_reading(limit);
        next = INFINITY;
    }
    if (world->recorder.stop != BD_STOP_TIME) {
        *stop = pause_for(world, world->recorder.stop, limit->until);
    } else if (collision_total(world) >= limit->collisions) {
        bool same_instant =
            limit->collisions > 0 &&
            collision_total(world) - limit->collisions <
                MOST_EXTRA_COLLISIONS + 16 * slot_count(world) &&
            next <= world->clock.last_change + 0x1p-40 * fabs(world->clock.last_change);
        if (same_instant) {
            return false;
        }
        *stop = pause_for(world, BD_STOP_COLLISIONS, limit->until);
    } else if (world->recorder.flags && world->recorder.events.count >= world->recorder.capacity) {
        *stop = pause_for(world, BD_STOP_EVENTS, limit->until);
    } else if (next == INFINITY || (until == INFINITY && drifts_for_ever(world))) {
        *stop = finish(world, until);
    } else if (world->work >= limit->work) {
        *stop = pause_for(world, BD_STOP_WORK, limit->until);
    } else {
        return false;
    }
    return true;
}

typedef enum task_kind {
    TASK_ENTRY,
    TASK_SOLVE,
    TASK_STOP_WALLS
} task_kind;

typedef struct task {
    task_kind kind;
    double time; /* INFINITY if there is nothing to do */
} task;

/* `next` is the queue's first entry, or NULL. */
static inline task next_task(bd_world *world, const entry *next) {
    task first = {TASK_ENTRY, next ? next->time : INFINITY};
    if (is_solve_next(world, next)) {
        first = (task){TASK_SOLVE, world->clock.now};
    }
    bool stops = world->items.next_stop <= min_of(first.time, HORIZON) &&
                 world->lasting.stage == LASTING_IDLE;
    return stops ? (task){TASK_STOP_WALLS, world->items.next_stop} : first;
}

/* In a large world, a coming entry's spins would otherwise be waited for. */
__attribute__((always_inline)) static inline void fetch_phases_ahead(const bd_world *world) {
    const event_queue *queue = &world->schedule.queue;
    if (world->balls.has_phases && queue->cursor + 2 < queue->sorted.count) {
        const entry *coming = &queue->sorted.items[queue->cursor + 2];
        uint32_t other = entry_kind_of(coming) == DUE_BALL ? coming->other : entry_ball(coming);
        __builtin_prefetch(&world->balls.phases.items[entry_ball(coming)].spin);
        __builtin_prefetch(&world->balls.phases.items[other].spin);
        __builtin_prefetch(body_of(world, other));
    }
}

/* These two are false if memory runs out. */
static inline bool carry_out(bd_world *world, task_kind kind, const entry *next) {
    if (kind == TASK_SOLVE) {
        return bd_continue_solve(world);
    }
    if (kind == TASK_STOP_WALLS) {
        return bd_stop_walls(world) && prepare(world);
    }
    entry due = *next;
    queue_pop(&world->schedule.queue, next);
    fetch_phases_ahead(world);
    return reserve_events(world, PAIR_CONTACT_EVENTS) && bd_dispatch(world, &due);
}

static bool run(bd_world *world, const run_limits *limit, bd_stop *stop) {
    if (!prepare(world)) {
        return false;
    }
    for (;;) {
        if (world->schedule.is_valid && fits_fast_loop(world)) {
            bd_run_fast_loop(world, limit);
        }
        bool outdated = !world->schedule.is_valid || world->schedule.edits.count > 0 ||
                        world->broadphase.upkeep.effort > world->broadphase.upkeep.effort_allowed;
        if (outdated && !prepare(world)) {
            return false;
        }
        const entry *next = queue_peek(&world->schedule.queue, world->balls.bodies.items,
                                       world->clock.now, &world->allocator);
        if (world->schedule.queue.failed) {
            return false;
        }
        task due = next_task(world, next);
        if (must_stop(world, limit, due.time, stop)) {
            return true;
        }
        if (!carry_out(world, due.kind, next)) {
            return false;
        }
    }
}

bool bd_run(bd_world *world, const run_limits *limit, bd_stop *stop) {
    world->recorder.stop = BD_STOP_TIME;
    bool done = run(world, limit, stop);
    if (!done) {
        world->schedule.is_valid = false;
        pause_for(world, BD_STOP_WORK, limit->until);
    }
    bd_show_moving_walls(world);
    return done;
}
