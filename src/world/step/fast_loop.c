/* The hot loop of a gas, with the prefetching that a large one needs. */
#include "world/step/fast_loop.h"

#include "physics/contacts/impact.h"
#include "world/state/epoch.h"
#include "world/step/contacts/island.h"
#include "world/step/predict/predict.h"

enum {
    /* A world of fewer balls stays in the cache. */
    BALLS_BEYOND_CACHE = 32768,
    /* How many entries ahead to fetch a ball, then its cells, then the balls in those. */
    BALL_LEAD = 12,
    CELL_LEAD = 8,
    NEIGHBOR_LEAD = 3
};

/* gcc takes a function that only prefetches for one with no effect, and drops the call. */
#define FETCHER __attribute__((always_inline)) static inline void

static inline bool has_plain_neighbors(const cell_grid *grid, const body *ball) {
    return is_in_grid(ball) && !is_at_edge(grid, ball->place);
}

FETCHER fetch_cells(const cell_grid *grid, const body *ball) {
    for (size_t row = 0; row < 3 && has_plain_neighbors(grid, ball); row++) {
        __builtin_prefetch(&first_around(grid, ball->place)[row * grid->stride]);
        __builtin_prefetch(&first_around(grid, ball->place)[row * grid->stride + 2]);
    }
}

FETCHER fetch_neighbors(const cell_grid *grid, const body *bodies, uint32_t ball) {
    if (has_plain_neighbors(grid, &bodies[ball])) {
        const cell *first = first_around(grid, bodies[ball].place);
        for (size_t i = 0; i < 9; i++) {
            const cell *home = &first[i / 3 * grid->stride + i % 3];
            for (int slot = 0; slot < 2; slot++) {
                /* An empty slot becomes ball 0, with no branch to mispredict. */
                uint32_t other = home->slots[slot];
                __builtin_prefetch(&bodies[other & ((other >> 31) - 1)]);
            }
        }
    }
}

static inline uint32_t partner_of(const entry *due) {
    return entry_kind_of(due) == DUE_BALL ? due->other : entry_ball(due);
}

/* The sorted bucket tells which memory the coming events will wait for. */
FETCHER fetch_ahead(const bd_world *world, size_t cursor) {
    const event_queue *queue = &world->schedule.queue;
    if (cursor + BALL_LEAD >= queue->sorted.count) {
        return;
    }
    const entry *coming = &queue->sorted.items[cursor];
    const body *bodies = world->balls.bodies.items;
    __builtin_prefetch(&bodies[entry_ball(&coming[BALL_LEAD])]);
    __builtin_prefetch(&bodies[partner_of(&coming[BALL_LEAD])]);
    fetch_cells(&world->broadphase.grid, &bodies[entry_ball(&coming[CELL_LEAD])]);
    fetch_cells(&world->broadphase.grid, &bodies[partner_of(&coming[CELL_LEAD])]);
    fetch_neighbors(&world->broadphase.grid, bodies, entry_ball(&coming[NEIGHBOR_LEAD]));
    fetch_neighbors(&world->broadphase.grid, bodies, partner_of(&coming[NEIGHBOR_LEAD]));
}

/* predict, for a ball in the grid. `is_bare` is for a world with no walls, tags or tree. */
static inline prediction predict_in_gas(bd_world *world, uint32_t ball, bool is_bare) {
    prediction next = world->broadphase.kernels.scan(&world->broadphase.grid, &world->balls, ball,
                                                     NOTHING, world->clock.now);
    return is_bare && !next.incomplete ? next : complete_scan(world, ball, NO_HIT, next);
}

/* `before` are the two balls as they were stored, and `after` is the first as it is now. */
static void sum_pressure(recorder *log, const body before[2], const body *after, double now) {
    for (const body *ball = before; ball < before + 2; ball++) {
        double length = now - max_of(ball->time, log->pressure_since);
        log->pressure.kinetic_integral +=
            ball->mass / 2 * length * vec2_dot(ball->velocity, ball->velocity);
    }
    log->pressure.virial += after->mass * vec2_distance(before->velocity, after->velocity) *
                            (before[0].radius + before[1].radius);
}

/* bd_try_pair_contact, without the spin, the walls and the recorder. */
static inline bool collide(bd_world *world, uint32_t first, uint32_t second, bool is_bare,
                           prediction next[2]) {
    body *a = body_of(world, first);
    body *b = body_of(world, second);
    double now = world->clock.now;
    bd_vec2 at_a = vec2_add_scaled(a->position, a->velocity, now - a->time);
    bd_vec2 at_b = vec2_add_scaled(b->position, b->velocity, now - b->time);
    bd_vec2 offset = nearest_offset(world->period, vec2_sub(at_b, at_a));
    bd_vec2 velocity = vec2_sub(b->velocity, a->velocity);
    double speed = vec2_l1_norm(a->velocity) + vec2_l1_norm(b->velocity);
    double reach = a->radius + b->radius;
    double smaller = min_of(a->radius, b->radius);
    double restitution = world->physics.ball_restitution;

    /* Twice the margin, so that whatever might be inelastic collapse is left to the full loop. */
    double travel = (now - min_of(a->time, b->time)) * -vec2_dot(offset, velocity);
    bool roomy =
        travel > 2 * COLLAPSE_TRAVEL * COLLAPSE_MARGIN(restitution, false) * smaller * reach;
    if (!is_in_grid(b) || !roomy || !is_closing(offset, velocity, reach, speed) ||
        is_time_coarse(world, now, speed, smaller)) {
        return false;
    }

    body saved[2] = {*a, *b};
    bounce_smooth(offset, restitution, a->mass, b->mass, &a->velocity, &b->velocity);
    a->position = at_a;
    b->position = at_b;
    a->time = b->time = now;
    world->broadphase.kernels.scan_pair(&world->broadphase.grid, &world->balls, first, second,
                                        next);
    if (!is_bare || next[0].incomplete || next[1].incomplete) {
        next[0] = complete_scan(world, first, (last_hit){second, NOTHING}, next[0]);
        next[1] = complete_scan(world, second, (last_hit){first, NOTHING}, next[1]);
    }
    if (next[0].touches_more || next[1].touches_more) {
        *a = saved[0];
        *b = saved[1];
        return false;
    }
    if (world->recorder.sums_pressure) {
        sum_pressure(&world->recorder, saved, a, now);
    }
    a->version++;
    b->version++;
    world->recorder.collisions.ball++;
    world->clock.last_change = now;
    return true;
}

static inline bool step_to_next_cell(bd_world *world, uint32_t ball, entry_kind side) {
    cell_grid *grid = &world->broadphase.grid;
    cell_spot next = spot_beside(spot_of(grid, world->balls.bodies.items, ball), side);
    if (!is_inside(grid, next)) {
        return false;
    }
    bd_grid_move(grid, &world->balls, ball, next);
    world->broadphase.upkeep.crossings++;
    world->broadphase.upkeep.effort++;
    return true;
}

void bd_run_fast_loop(bd_world *world, const run_limits *limit) {
    event_queue *queue = &world->schedule.queue;
    const body *bodies = world->balls.bodies.items;
    const double until = local_time(&world->clock, last_reading(limit));
    const bool large = slot_count(world) > BALLS_BEYOND_CACHE;
    const bool is_bare = world->walls.colliders.count + world->broadphase.tree.ball_count == 0 &&
                         !world->balls.has_tags;
    size_t fetched = 0;
    while (collision_total(world) < limit->collisions && world->work < limit->work &&
           world->broadphase.upkeep.effort <= world->broadphase.upkeep.effort_allowed) {
        const entry *first = queue_peek(queue, bodies, world->clock.now, &world->allocator);
        if (!first || first->time > until || !is_in_grid(&bodies[entry_ball(first)])) {
            return;
        }
        if (large) {
            /* The cursor jumps over outdated entries, and back at each new bucket. */
            fetched = queue->cursor - fetched < BALL_LEAD ? fetched : queue->cursor;
            while (fetched < queue->cursor) {
                fetch_ahead(world, ++fetched);
            }
        }
        world->clock.now = first->time;
        uint32_t ball = entry_ball(first);
        uint32_t other = first->other;
        entry_kind kind = entry_kind_of(first);
        if (kind == DUE_BALL && bodies[other].version == first->other_version) {
            prediction next[2];
            if (!collide(world, ball, other, is_bare, next)) {
                return;
            }
            queue_pop(queue, first);
            schedule(world, ball, next[0]);
            schedule(world, other, next[1]);
        } else if (kind == DUE_BALL || (kind < DUE_BALL && step_to_next_cell(world, ball, kind))) {
            queue_pop(queue, first);
            schedule(world, ball, predict_in_gas(world, ball, is_bare));
        } else {
            return;
        }
        world->work++;
    }
}
