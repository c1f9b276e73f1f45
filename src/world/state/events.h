/* The events that the caller asked to have recorded. They happen at the clock's `now`. */
#ifndef BD_WORLD_EVENTS_H
#define BD_WORLD_EVENTS_H

#include "world/state/world.h"

/* The calls below rely on this room. There is one more, for a crush. */
static inline bool reserve_events(bd_world *world, size_t count) {
    return !(records_events(world) || world->walls.moving.count > 0) ||
           ARRAY_RESERVE_MORE(world->recorder.events, count + 1, &world->allocator);
}

/* Counts a contact as a collision, and records it. */
void bd_record_contact(bd_world *world, const contact_body *bodies, const contact *touch);

/* The same for each that took an impulse. */
void bd_record_contacts(bd_world *world, const island *group);

void bd_record_path(bd_world *world, uint32_t ball);

/* After the ball has come down at `speed`. */
void bd_record_landing(bd_world *world, uint32_t ball, double speed);

/* A ball's center enters a pocket, which is yet to stop it, or crosses a sensor to `side`. */
void bd_record_passage(bd_world *world, uint32_t ball, const collider *fixed, int side);

/* Only the first of an advance is recorded, since it ends the advance. */
void bd_record_crush(bd_world *world, uint32_t ball, uint32_t wall_collider, bd_vec2 normal);

/* Orders the events from `first` on, all of one round, by type and by what took part. */
void bd_record_sort(bd_world *world, size_t first);

#endif
