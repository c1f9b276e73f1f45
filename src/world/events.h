/* What each kind of calendar entry does when it comes due. */
#ifndef BD_WORLD_EVENTS_H
#define BD_WORLD_EVENTS_H

#include "world/state.h"

/* The entry is out of the calendar, and the log has room for the events of a lone impact. False if
 * memory runs out, with the balls in a true state. */
bool bd_handle_entry(bd_world *world, const entry *due);

#endif
