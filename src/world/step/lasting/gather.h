/* Listing an island's balls and contacts for a piece of lasting contact, outward from one ball. */
#ifndef BD_WORLD_GATHER_H
#define BD_WORLD_GATHER_H

#include "world/state/world.h"

/* These are false if memory runs out. */
bool bd_begin_gathering(bd_world *world, uint32_t seed);

/* Adds the contacts of the piece's body at `index`, and the bodies at their other ends. */
bool bd_gather_around(bd_world *world, size_t index);

#endif
