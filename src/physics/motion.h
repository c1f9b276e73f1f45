/* How a ball moves between contacts: in phases of constant acceleration. */
#ifndef BD_PHYSICS_MOTION_H
#define BD_PHYSICS_MOTION_H

#include "math/vec.h"
#include "physics/tolerances.h"

#include <bidama/world.h>

#define NO_TURN ((bd_quat){0, 0, 0, 1})

/* A point at constant acceleration. */
typedef struct path {
    bd_vec2 position, velocity, acceleration;
} path;

/* A stretch of constant acceleration, such as sliding or rolling, and the spin at its start. */
typedef struct phase {
    bd_vec2 acceleration;
    double end; /* a time, or INFINITY */
    bd_vec3 spin;
    bd_motion motion;
} phase;

static inline bd_vec2 path_position(const path *start, double elapsed) {
    bd_vec2 mean_velocity = vec2_add_scaled(start->velocity, start->acceleration, elapsed / 2);
    return vec2_add_scaled(start->position, mean_velocity, elapsed);
}

static inline path path_after(const path *start, double elapsed) {
    return (path){path_position(start, elapsed),
                  vec2_add_scaled(start->velocity, start->acceleration, elapsed),
                  start->acceleration};
}

/* `velocity`, or exactly zero if it is only what rounding left of speeds of the given size. */
static inline bd_vec2 unless_cancelled(bd_vec2 velocity, double size) {
    return vec2_l1_norm(velocity) > CANCELLED_SPEED * size ? velocity : vec2(0, 0);
}

/* The velocity of the point that touches the cloth. */
static inline bd_vec2 cloth_slip(bd_vec2 velocity, bd_vec3 spin, double radius) {
    return vec2_add_scaled(velocity, vec2_left(vec3_xy(spin)), radius);
}

static inline bd_vec3 rolling_spin(bd_vec2 velocity, double spin_z, double radius) {
    return vec3(-velocity.y / radius, velocity.x / radius, spin_z);
}

#define PHASE_AT_REST ((phase){.end = INFINITY, .motion = BD_MOTION_STILL})

static inline bd_motion motion_without_cloth(bd_vec2 velocity, bd_vec2 acceleration, bd_vec3 spin) {
    bd_motion in_place = vec3_is_zero(spin) ? BD_MOTION_STILL : BD_MOTION_SPINNING;
    return vec2_is_zero(velocity) && vec2_is_zero(acceleration) ? in_place : BD_MOTION_SLIDING;
}

static inline double kinetic_energy(bd_vec2 velocity, bd_vec3 spin, double radius, double mass) {
    bd_vec3 surface = vec3_scale(spin, radius);
    return mass * (vec2_dot(velocity, velocity) / 2 + vec3_dot(surface, surface) / 5);
}

/* The phase of a ball that touches nothing, from `now`. It clears a velocity too small to compute
 * with. */
phase bd_begin_phase(const bd_physics *physics, bd_vec2 *velocity, bd_vec3 spin, double radius,
                     double now);

/* The phase that follows one that has run out. `velocity` goes from its value at the start of
 * the old phase, `elapsed` ago, to that at the start of the new one. */
phase bd_next_phase(const bd_cloth *cloth, const phase *old, bd_vec2 *velocity, double radius,
                    double elapsed, double now);

bd_vec3 bd_spin_after(const bd_cloth *cloth, const phase *current, double radius, double elapsed);

/* `start`, and then a turn about `axis` by its length in radians. */
bd_quat bd_turned(bd_quat start, bd_vec3 axis);

/* An orientation at the start of a phase, carried `elapsed` into it. `duration` is the phase's. */
bd_quat bd_turn_after(const bd_cloth *cloth, const phase *current, double radius, bd_quat start,
                      double elapsed, double duration);

#endif
