/* A ball in the air that leans on something hops off it, or in the end comes to rest there. */
#ifndef BD_WORLD_PERCH_H
#define BD_WORLD_PERCH_H

#include "world/state/world.h"

/* For one contact that has come due, and is pressed gently. False if memory runs out. */
bool bd_lean_in_the_air(bd_world *world, const island *pair);

#endif
