/* The events that the caller asked to have recorded. They happen at the clock's `now`. */
#ifndef BD_WORLD_EVENTS_H
#define BD_WORLD_EVENTS_H

#include "world/state/world.h"

static inline bool records_events(const bd_world *world) {
    return world->recorder.flags != 0;
}

/* The calls below rely on this room. */
static inline bool reserve_events(bd_world *world, size_t count) {
    return !records_events(world) ||
           ARRAY_RESERVE_MORE(world->recorder.events, count, &world->allocator);
}

/* Counts a contact as a collision, and records it. */
void bd_record_contact(bd_world *world, const contact_body *bodies, const contact *touch);

/* The same for each that took an impulse. */
void bd_record_contacts(bd_world *world, const island *group);

void bd_record_path(bd_world *world, uint32_t ball);

/* Before the ball is stopped. */
void bd_record_pocket(bd_world *world, uint32_t ball, uint32_t pocket);

/* Orders the events from `first` on, all of one round, by type and by what took part. */
void bd_record_sort(bd_world *world, size_t first);

#endif
