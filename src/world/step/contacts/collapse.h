/* Telling inelastic collapse from a run of ordinary impacts, by a score that each ball carries. */
#ifndef BD_WORLD_COLLAPSE_H
#define BD_WORLD_COLLAPSE_H

#include "world/state/world.h"

/* For an island of closing contacts: hit has followed hit, with no room between, for too long. */
bool bd_is_collapsing(const bd_world *world, const island *group);

/* These come before the balls' trajectories and versions change. */
void bd_count_bounce(bd_world *world, const island *group);
void bd_count_stall(bd_world *world, uint32_t ball);

/* The most times that a ball of the island has been settled, or tried in vain, at this instant. */
int bd_stalls(const bd_world *world, const island *group);

#endif
