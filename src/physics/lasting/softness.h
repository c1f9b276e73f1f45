/* When a contact lasts, and how roughly an island of such contacts is solved. */
#ifndef BD_PHYSICS_SOFTNESS_H
#define BD_PHYSICS_SOFTNESS_H

#include "physics/motion.h"

/* The acceleration with which a world can press balls together. */
static inline double pressing_scale(const bd_physics *physics) {
    const bd_cloth *cloth = &physics->cloth;
    return physics->has_cloth ? cloth->gravity * max_of(cloth->slide, cloth->roll)
                              : vec2_length(physics->gravity);
}

/* Likewise while any wall moves, which can press a ball much harder, on that wall and on others: as
 * hard as it accelerates now. */
static inline double squeezing_scale(double scale, bool walls_move, bd_vec2 acceleration) {
    return walls_move ? max_of(scale, vec2_l1_norm(acceleration)) : scale;
}

/* The gap, in radii, that the contacts keep in an island whose loaded contacts could
 * link that many balls. */
static inline double skin_for(const bd_physics *physics, size_t linked) {
    double excess = max_of((double)linked * (double)linked - EXACT_ISLAND * EXACT_ISLAND, 0);
    return min_of(SKIN_PER_BALL_SQUARED * excess, THICKEST_SKIN) *
           min_of((1 - physics->ball_restitution) / FULL_SKIN_LOSS, 1);
}

/* The height, in radii, of the highest bounce that is not played out. */
static inline double landing_height(double restitution, double skin) {
    double thickness = skin / THICKEST_SKIN;
    return LANDING_HEIGHT * (1 - restitution) + 2 * skin + ABSORBED_HEIGHT * thickness * thickness;
}

/* Whether a closing speed is no more than that of a fall through `height`. */
static inline bool is_gentle(double closing, double acceleration, double height) {
    return closing <= 0 || closing * closing <= 2 * acceleration * height;
}

#endif
