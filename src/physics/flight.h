/* A ball above the cloth: how it falls, and how it meets the slate. */
#ifndef BD_PHYSICS_FLIGHT_H
#define BD_PHYSICS_FLIGHT_H

#include "physics/motion.h"

/* A height at constant acceleration. */
typedef struct rise {
    double height, climb, acceleration;
} rise;

static inline rise rise_after(rise start, double elapsed) {
    return (rise){start.height + (start.climb + start.acceleration * (elapsed / 2)) * elapsed,
                  start.climb + start.acceleration * elapsed, start.acceleration};
}

static inline bool is_in_the_air(bd_vertical ball) {
    return ball.height > 0 || ball.climb > 0;
}

/* How far apart, as seen from above, two balls touch whose centers differ so much in height. */
static inline double level_reach(double reach, double height) {
    return height == 0 ? reach : sqrt((reach - height) * (reach + height));
}

/* `climb`, or 0 if the hop from the cloth would be too low to count. */
static inline double unless_too_low(const bd_physics *physics, double climb, double radius) {
    double lowest = max_of(physics->slate.min_hop, LOWEST_HOP * radius);
    return climb * climb < 2 * physics->cloth.gravity * lowest ? 0 : climb;
}

/* A ball on the cloth, going down at `speed`, lands. Returns its climb afterward. */
double bd_land_on_slate(const bd_physics *physics, double speed, double radius, bd_vec2 *velocity,
                        bd_vec3 *spin);

/* The phase of a ball in the air, which ends when it lands. */
phase bd_flying_phase(const bd_cloth *cloth, bd_vertical start, bd_vec3 spin, double now);

#endif
