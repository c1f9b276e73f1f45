/* Setting an island's balls on the piece that has been solved for them. */
#ifndef BD_WORLD_COMMIT_H
#define BD_WORLD_COMMIT_H

#include "world/state/world.h"

/* The caller predicts for them. False, with the balls as they were, if memory runs out. */
bool bd_commit_piece(bd_world *world);

#endif
