/* Judging what the caller gives. Each message names the field, as a scene file spells it. */
#ifndef BD_WORLD_VALIDATE_H
#define BD_WORLD_VALIDATE_H

#include "world/state/world.h"

static inline bool is_arc(const bd_wall *wall) {
    return wall->extras && (wall->extras->arc_from != 0 || wall->extras->arc_to != 0);
}

bd_status bd_validate_def(const bd_world_def *def, bd_error *error);

/* All but its position. */
bd_status bd_validate_motion(const bd_world *world, const bd_ball *ball, bd_error *error);

bd_status bd_validate_ball(const bd_world *world, const bd_ball *ball, bd_error *error);
bd_status bd_validate_strike(const bd_strike *strike, bd_error *error);
bd_status bd_validate_wall(const bd_world *world, const bd_wall *wall, bd_error *error);
bd_status bd_validate_circle(const bd_world *world, bd_vec2 center, double radius, bd_error *error);
bd_status bd_validate_probe(const bd_world *world, bd_probe probe, bd_error *error);

/* Gives the slot of a ball that exists. */
bd_status bd_find_ball(const bd_world *world, bd_ball_id id, uint32_t *ball, bd_error *error);

#endif
