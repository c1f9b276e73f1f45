/* What makes a wall of rubber differ from a hard one: it gives back less of a faster impact, and it
 * stretches sideways and springs back. With both of a bd_cushion's fields 0, neither happens. */
#ifndef BD_PHYSICS_CONTACTS_CUSHION_H
#define BD_PHYSICS_CONTACTS_CUSHION_H

#include "math/vec.h"

#include <bidama/world.h>

/* `restitution` is the wall's, which holds for the slowest impacts. */
static inline double cushion_restitution(bd_cushion cushion, double restitution, double closing) {
    if (cushion.half_speed == 0) {
        return restitution;
    }
    double ratio = closing / cushion.half_speed;
    return restitution / (1 + ratio * ratio);
}

/* The change of slip that friction works toward: all of it ended, and the part that runs along the
 * wall turned back by a share. No part is more than doubled, so no share of it adds energy. */
static inline bd_vec3 slip_to_undo(bd_cushion cushion, bd_vec3 slip, bd_vec2 normal) {
    bd_vec3 along = vec3_flat(vec2_left(normal));
    return vec3_add_scaled(slip, along, cushion.sideways_restitution * vec3_dot(slip, along));
}

#endif
