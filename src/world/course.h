/* Starting a new piece of a ball's path at the world's `now`. */
#ifndef BD_WORLD_COURSE_H
#define BD_WORLD_COURSE_H

#include "world/state.h"

/* Stores the ball's state as of `time`, on the same path. */
void bd_catch_up(bd_world *world, uint32_t ball, double time);

/* Sends it off from where it is. The caller changes its version, and predicts for it. */
void bd_set_course(bd_world *world, uint32_t ball, bd_vec2 velocity, bd_vec3 spin);

/* Likewise, for a ball whose phase has run out. */
void bd_end_phase(bd_world *world, uint32_t ball);

/* Likewise. It leaves the grid or the tree. */
void bd_drop_into_pocket(bd_world *world, uint32_t ball, uint32_t pocket);

bd_quat bd_orientation_at(const bd_world *world, uint32_t ball, double time);

/* Changes its version, and keeps its count of lasting contact. */
static inline void outdate_keeping_streak(bd_world *world, uint32_t ball) {
    tag *label = &world->tags.items[ball];
    label->streak_version += label->streak_version == world->bodies.items[ball].version;
    world->bodies.items[ball].version++;
}

#endif
