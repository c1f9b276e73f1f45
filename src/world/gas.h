/* The event loop's short cut for smooth balls in the grid. It gives the bits of the full one. */
#ifndef BD_WORLD_GAS_H
#define BD_WORLD_GAS_H

#include "world/state.h"

/* Totals that a run must not pass. */
typedef struct bounds {
    double until; /* a reading of the clock */
    uint64_t collisions, work;
} bounds;

static inline double last_reading(const bounds *limit) {
    return min_of(limit->until, BD_MAX_TIME);
}

static inline bool is_gas(const bd_world *world) {
    return !world->has_phases && world->recording == 0 && world->grid.cells.count > 0;
}

/* Handles entries for as long as they are lone impacts of two balls, crossings from cell to cell or
 * outdated, and within the bounds. The first other one stays in the calendar. */
void bd_run_gas(bd_world *world, const bounds *limit);

#endif
