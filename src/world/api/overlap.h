/* What is in the way of something that is put down at the world's clock. */
#ifndef BD_WORLD_OVERLAP_H
#define BD_WORLD_OVERLAP_H

#include "world/state/world.h"

/* Of several, each is the one with the lowest index. */
typedef struct obstacles {
    uint32_t ball, wall, pocket; /* a slot and two colliders, or NOTHING */
} obstacles;

/* Of the ball, only its place and radius count. `ignore` is a slot or NOTHING. If `any_will_do`,
 * the search ends at the first wall. */
obstacles bd_find_obstacles(const bd_world *world, const bd_ball *ball, bd_tags tags,
                            uint32_t ignore, bool any_will_do);

/* The lowest ball that a new collider would overlap, or that lies over a new pocket; or NOTHING. */
uint32_t bd_ball_in_the_way(const bd_world *world, const collider *fixed,
                            const bd_wall_extras *extras);

/* BD_OK if no ball or wall is in the way of `subject`, which may be of no kind. */
bd_status bd_refuse_obstacles(const bd_world *world, obstacles found, bd_item subject,
                              bd_error *error);

bd_status bd_refuse_overlap(bd_item subject, bd_item other, bd_error *error);

#endif
