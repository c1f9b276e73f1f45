/* Contact that bouncing would never finish: collapse, pressing and wedging. */
#ifndef BD_PHYSICS_LASTING_H
#define BD_PHYSICS_LASTING_H

#include "physics/contacts/contact.h"

/* Each gives up more than the one before, and is for when that one made no headway. */
typedef enum remedy {
    REMEDY_YIELD,    /* stop all closing; on cloth, hop off where pressed */
    REMEDY_PART_ALL, /* on cloth, hop off everywhere */
    REMEDY_ROLL,     /* on cloth, lose the spin that cannot be used */
    REMEDY_FREEZE    /* move as one, or stop if a wall or the cloth takes part */
} remedy;

/* The parting speed that a contact needs against the cloth's push; 0 if it is not pressed. */
double bd_hop_speed(const bd_cloth *cloth, const contact_body *bodies, const contact *touch);

/* Leaves no contact of the island closing, and adds no energy. `cloth` may be NULL. */
void bd_settle(const bd_cloth *cloth, const island *group, remedy cure, uint64_t *work);

#endif
