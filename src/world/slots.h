/* The arrays that have an element for each ball. */
#ifndef BD_WORLD_SLOTS_H
#define BD_WORLD_SLOTS_H

#include "world/state.h"

/* The slot that the next ball gets. */
static inline uint32_t next_slot(const bd_world *world) {
    return world->free_slot != NOTHING ? world->free_slot : (uint32_t)world->bodies.count;
}

/* The calls that return a bool are false if memory runs out, and then nothing has changed. */
bool bd_reserve_slot(bd_world *world);
void bd_take_slot(bd_world *world);
void bd_free_slot(bd_world *world, uint32_t ball);

/* An ideal gas has no spin, and does without the memory for it until this is called. */
bool bd_enable_phases(bd_world *world);

/* Starts every ball's orientation afresh, at the clock. */
bool bd_enable_orientations(bd_world *world);

#endif
