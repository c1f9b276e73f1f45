/* The event loop. */
#ifndef BD_WORLD_LOOP_H
#define BD_WORLD_LOOP_H

#include "world/step/fast_loop.h"

/* Runs until a limit or the end, and leaves the clock there. False if memory runs out, with the
 * world whole at some time on the way. */
bool bd_run(bd_world *world, const run_limits *limit, bd_stop *stop);

#endif
