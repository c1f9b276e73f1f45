/* Ending a cascade of impacts that would never end: inelastic collapse, and wedging. */
#ifndef BD_PHYSICS_SETTLE_H
#define BD_PHYSICS_SETTLE_H

#include "physics/contacts/contact.h"

/* Whether the balls could move so that every contact opens. If so, elastic ones do get free. It
 * uses up the bodies' velocities and masses. */
bool bd_has_room(const island *group, uint64_t *work);

/* Leaves no contact closing, and adds no energy. False if a vast island defeats it. */
bool bd_settle(const island *group, uint64_t *work);

/* The last resort: the balls move as one, or stop if a wall or the cloth takes part. */
void bd_freeze(const island *group, bool on_cloth);

#endif
