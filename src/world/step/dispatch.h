/* What each kind of queue entry does when it comes due. */
#ifndef BD_WORLD_DISPATCH_H
#define BD_WORLD_DISPATCH_H

#include "world/state/world.h"

/* The entry is out of the event queue, and the recorder has room for the events of a pair contact.
 * False if memory runs out, with the balls in a true state. */
bool bd_dispatch(bd_world *world, const entry *due);

#endif
