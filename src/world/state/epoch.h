/* Starting the engine's times from zero again, before they grow too coarse. */
#ifndef BD_WORLD_EPOCH_H
#define BD_WORLD_EPOCH_H

#include "world/state/world.h"

/* Whether a time is too coarse for a contact between balls of this speed and size. */
static inline bool is_time_coarse(const bd_world *world, double time, double speed, double radius) {
    double radii = time * speed;
    return radii > RADII_TO_NEW_EPOCH * radius &&
           (radii > RADII_TO_URGENT_EPOCH * radius ||
            collision_total(world) - world->clock.epoch_collisions >= slot_count(world) / 4);
}

/* Moves the epoch to `time`, which is from the last change up to the next event, and stores every
 * ball as of then. The partition and the event queue have to be built again. */
void bd_move_epoch(bd_world *world, double time);

/* For a run that has ended: shows the time at which a ball's motion last changed. */
void bd_show_last_change(bd_world *world);

#endif
