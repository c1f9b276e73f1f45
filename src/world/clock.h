/* The world's clock, and the epoch from which its times count. */
#ifndef BD_WORLD_CLOCK_H
#define BD_WORLD_CLOCK_H

#include "world/state.h"

static inline double local_time(const bd_world *world, double reading) {
    return (reading - world->epoch) - world->epoch_rest;
}

/* Whether a time is too coarse for a contact between balls of this speed and size. A new epoch
 * visits every ball, so it also has to be worth that, unless the need is pressing. */
static inline bool is_time_coarse(const bd_world *world, double time, double speed, double radius) {
    double radii = time * speed;
    return radii > 0x1p16 * radius &&
           (radii > 0x1p26 * radius ||
            collision_total(world) - world->epoch_collisions >= world->bodies.count / 4);
}

/* Moves the epoch to `time`, which is from the last change up to the next event, and stores every
 * ball as of then. The layout and the calendar have to be made again. */
void bd_move_epoch(bd_world *world, double time);

/* Before the caller changes a ball or adds a wall: what follows starts at the clock. */
void bd_begin_edit(bd_world *world);

void bd_stop_clock_at_reading(bd_world *world, double reading);
void bd_stop_clock_at_last_event(bd_world *world);
void bd_stop_clock_at_last_change(bd_world *world);

#endif
