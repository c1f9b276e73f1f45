/* The impulses, none negative, that just keep every contact of an island from closing. */
#ifndef BD_PHYSICS_PROJECTION_H
#define BD_PHYSICS_PROJECTION_H

#include "physics/contacts/contact.h"

/* Changes the velocities so that each contact opens at its `parting` speed or faster, and sets the
 * impulses. The old velocities are left in `saved_velocity`. Returns false if it did not get
 * there, as when there is no room to part. Adds its effort, in events, to `work`. */
bool bd_project_velocities(const island *group, uint64_t *work);

#endif
