/* A ball in the air that leans on another, or on the top of a wall. The forces of lasting contact
 * are solved in the plane only, so it slides off in hops too low to see, which lose no energy. */
#ifndef BD_PHYSICS_HOP_H
#define BD_PHYSICS_HOP_H

#include "physics/contacts/contact.h"

/* Parts the island's one contact. */
void bd_hop(const bd_physics *physics, const island *pair);

#endif
