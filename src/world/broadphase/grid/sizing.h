/* Laying a grid over the balls. */
#ifndef BD_WORLD_SIZING_H
#define BD_WORLD_SIZING_H

#include "world/broadphase/grid/grid.h"

/* Sizes the grid for the `in_play` balls as they are at `now`, and files those that it fits, which
 * may be none. `growing` leaves room around them for more. False if memory runs out. */
bool bd_grid_build(cell_grid *grid, body_set *balls, double now, size_t in_play, bool growing,
                   const bd_allocator *allocator);

#endif
