/* Solving the forces of the balls that are due, an island at a time and in short steps. */
#ifndef BD_WORLD_SOLVE_H
#define BD_WORLD_SOLVE_H

#include "world/state/holding.h"

/* Whether that comes before `next`, the queue's first entry or NULL. Impacts at this instant go
 * first, since each would disturb the result. */
static inline bool is_solve_next(bd_world *world, const entry *next) {
    return world->lasting.stage != LASTING_IDLE ||
           (world->lasting.first_queued != NOTHING && !(next && next->time <= world->clock.now) &&
            bd_next_due(world) != NOTHING);
}

/* Takes one step. False if memory runs out, and then the island is left due. */
bool bd_continue_solve(bd_world *world);

#endif
