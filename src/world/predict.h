/* Finding a ball's next event, and putting it in the calendar.
 *
 * A time of impact is worked out from the two stored states alone. So it does not depend on when it
 * was asked for, nor on the layout, and both balls get the same. */
#ifndef BD_WORLD_PREDICT_H
#define BD_WORLD_PREDICT_H

#include "world/state.h"

/* What a ball has just hit, and so may touch without being crowded. Either may be NOTHING. */
typedef struct last_hit {
    uint32_t ball, fixture;
} last_hit;

#define NO_HIT ((last_hit){NOTHING, NOTHING})

/* For any ball. It is exact about things that touch, which the scan leaves to the next round. */
prediction bd_predict_carefully(bd_world *world, uint32_t ball, last_hit hit);

/* Adds the fixtures and the tree to what the scan found. */
prediction bd_predict_beyond_grid(bd_world *world, uint32_t ball, last_hit hit, prediction scanned);

static inline prediction predict(bd_world *world, uint32_t ball, last_hit hit) {
    const body *bodies = world->bodies.items;
    if (!is_in_grid(&bodies[ball]) || world->physics.has_cloth) {
        return bd_predict_carefully(world, ball, hit);
    }
    prediction next = world->scan(&world->grid, bodies, ball, hit.ball, world->now);
    if (next.incomplete) {
        return bd_predict_carefully(world, ball, hit);
    }
    if (world->fixtures.all.count + world->tree.ball_count > 0) {
        return bd_predict_beyond_grid(world, ball, hit, next);
    }
    return next;
}

static inline void schedule(bd_world *world, uint32_t ball, prediction next) {
    if (!(next.time < HORIZON)) {
        return;
    }
    const body *bodies = world->bodies.items;
    uint32_t partner = next.kind == DUE_BALL ? next.other : ball;
    entry due = {max_of(next.time, world->now), ball << KIND_BITS | next.kind, bodies[ball].version,
                 next.other, bodies[partner].version};
    calendar_file(&world->calendar, &due, &world->allocator);
}

static inline void reschedule(bd_world *world, uint32_t ball) {
    schedule(world, ball, predict(world, ball, NO_HIT));
}

#endif
