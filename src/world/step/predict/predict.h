/* Finding a ball's next event, and putting it in the event queue.
 *
 * A time of impact is worked out from the two stored states alone. So it does not depend on when it
 * was asked for, nor on the partition, and both balls get the same. */
#ifndef BD_WORLD_PREDICT_H
#define BD_WORLD_PREDICT_H

#include "world/step/predict/predictor.h"

/* For any ball. Unlike the grid's scan, it tells a touch that closes from one that is rounding. */
prediction bd_predict_general(bd_world *world, uint32_t ball, last_hit hit);

/* Adds the colliders and the tree to what the scan found. */
prediction bd_predict_beyond_grid(bd_world *world, uint32_t ball, last_hit hit, prediction scanned);

/* Makes up for what the grid's scan does not know. */
static inline prediction complete_scan(bd_world *world, uint32_t ball, last_hit hit,
                                       prediction next) {
    if (next.incomplete || (world->balls.has_tags && next.kind == DUE_BALL &&
                            next.time < INFINITY && passes_ball(world, ball, next.other))) {
        return bd_predict_general(world, ball, hit);
    }
    if (world->walls.colliders.count + world->broadphase.tree.ball_count > 0) {
        return bd_predict_beyond_grid(world, ball, hit, next);
    }
    return next;
}

static inline prediction predict(bd_world *world, uint32_t ball, last_hit hit) {
    if (!is_in_grid(body_of(world, ball)) || world->balls.accelerates) {
        return bd_predict_general(world, ball, hit);
    }
    return complete_scan(world, ball, hit,
                         world->broadphase.kernels.scan(&world->broadphase.grid, &world->balls,
                                                        ball, hit.ball, world->clock.now));
}

static inline void schedule(bd_world *world, uint32_t ball, prediction next) {
    if (!(next.time < HORIZON)) {
        return;
    }
    const body *bodies = world->balls.bodies.items;
    /* A branch here would be mispredicted at the very end of a scan, where that costs most. */
    uint32_t partner = ball ^ ((ball ^ next.other) & -(uint32_t)(next.kind == DUE_BALL));
    entry due = {max_of(next.time, world->clock.now), ball << KIND_BITS | next.kind,
                 bodies[ball].version, next.other, bodies[partner].version};
    if (next.kind == DUE_COLLIDER) {
        due.other_version = collider_of(world, next.other)->version;
    }
    queue_push(&world->schedule.queue, &due, &world->allocator);
}

static inline void reschedule(bd_world *world, uint32_t ball) {
    schedule(world, ball, predict(world, ball, NO_HIT));
}

#endif
