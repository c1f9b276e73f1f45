/* The events that the caller asked to have recorded. They happen at the world's `now`. */
#ifndef BD_WORLD_LOG_H
#define BD_WORLD_LOG_H

#include "world/state.h"

static inline bool is_logging(const bd_world *world) {
    return (world->recording & (BD_RECORD_CONTACTS | BD_RECORD_PATHS)) != 0;
}

/* The calls below rely on this room. */
static inline bool log_reserve(bd_world *world, size_t count) {
    return !is_logging(world) || ARRAY_RESERVE_MORE(world->events, count, &world->allocator);
}

/* Counts the contacts that took an impulse as collisions, and records them. */
void bd_log_contacts(bd_world *world, const cluster *group);

void bd_log_path(bd_world *world, uint32_t ball);

/* Before the ball is stopped. */
void bd_log_pocket(bd_world *world, uint32_t ball, uint32_t pocket);

/* Orders the events from `first` on, all of one round, by type and by what took part. */
void bd_log_sort(bd_world *world, size_t first);

#endif
