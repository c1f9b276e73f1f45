/* The event loop's short cut for a gas: smooth balls in the grid. It gives the same bits. */
#ifndef BD_WORLD_FAST_LOOP_H
#define BD_WORLD_FAST_LOOP_H

#include "world/state/world.h"

/* Totals that a run must not pass. */
typedef struct run_limits {
    double until; /* a reading of the clock */
    uint64_t collisions, work;
} run_limits;

static inline double last_reading(const run_limits *limit) {
    return min_of(limit->until, BD_MAX_TIME);
}

static inline bool fits_fast_loop(const bd_world *world) {
    const unsigned supported = FEATURE_WALLS;
    return (features_in_use(world) & ~supported) == 0 && world->broadphase.grid.cells.count > 0;
}

/* Handles entries for as long as they are impacts of two balls alone, crossings from cell to cell
 * or outdated, and within the bounds. The first other one stays in the event queue. */
void bd_run_fast_loop(bd_world *world, const run_limits *limit);

#endif
