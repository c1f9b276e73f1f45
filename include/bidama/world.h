/* A world of balls, walls and pockets, advanced from contact to contact with no time step.
 *
 * Worlds share nothing, so separate ones may run on separate threads. Calls that take a const world
 * change nothing in it, and may run on several threads at once. */
#ifndef BIDAMA_WORLD_H
#define BIDAMA_WORLD_H

#include <bidama/world/advance.h> /* letting time pass */
#include <bidama/world/balls.h>   /* adding, changing, reading and striking balls */
#include <bidama/world/events.h>  /* what has happened */
#include <bidama/world/queries.h> /* energy, counters, and what is where */
#include <bidama/world/setup.h>   /* physics, limits; creating, cloning and storing a world */
#include <bidama/world/walls.h>   /* walls, pockets and sensors */

#endif
