/* The usual contact: two balls, or a ball and a wall, that touch nothing else. */
#ifndef BD_WORLD_PAIR_CONTACT_H
#define BD_WORLD_PAIR_CONTACT_H

#include "world/state/world.h"

typedef enum pair_outcome {
    PAIR_DONE,      /* they have bounced, or wait for their forces to be solved */
    PAIR_NOT_ALONE, /* it is not that simple, and nothing has changed */
    PAIR_NO_MEMORY
} pair_outcome;

/* `due` is out of the queue, and the clock's `now` is its time. */
pair_outcome bd_try_pair_contact(bd_world *world, const entry *due);

#endif
