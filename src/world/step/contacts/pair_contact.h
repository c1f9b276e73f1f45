/* The usual contact: two balls, or a ball and a wall, that touch nothing else. */
#ifndef BD_WORLD_PAIR_CONTACT_H
#define BD_WORLD_PAIR_CONTACT_H

#include "world/state/world.h"

/* `due` is out of the queue, and the clock's `now` is its time. Returns false, with nothing
 * changed, if it is not that simple. */
bool bd_try_pair_contact(bd_world *world, const entry *due);

#endif
