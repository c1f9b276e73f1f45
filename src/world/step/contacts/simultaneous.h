/* Resolving all the contacts of an instant together, by Generalized Reflections. */
#ifndef BD_WORLD_SIMULTANEOUS_H
#define BD_WORLD_SIMULTANEOUS_H

#include "world/state/world.h"

/* `due` is out of the queue, and the clock's `now` is its time. This is one round: contacts that
 * close as a result come due at once, and are the next. False if memory runs out: the balls are in
 * a true state then, but the event queue has to be made again. */
bool bd_resolve_simultaneous(bd_world *world, const entry *due);

#endif
