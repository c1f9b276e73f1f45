/* Landing on the slate, and the time that a ball spends in the air. */
#include "physics/flight.h"

#include "math/roots.h"

double bd_land_on_slate(const bd_physics *physics, double speed, double radius, bd_vec2 *velocity,
                        bd_vec3 *spin) {
    double restitution = physics->slate.restitution;
    bd_vec2 slip = cloth_slip(*velocity, *spin, radius);
    double slip_speed = vec2_length(slip);
    if (slip_speed > 0) {
        double most = physics->cloth.slide * (1 + restitution) * speed;
        bd_vec2 grip = vec2_scale(slip, -min_of(most / slip_speed, 2.0 / 7));
        *velocity = unless_cancelled(vec2_add(*velocity, grip), vec2_l1_norm(*velocity));
        *spin = vec3_add_scaled(*spin, vec3_flat(vec2_left(grip)), -2.5 / radius);
    }
    return unless_too_low(physics, restitution * speed, radius);
}

phase bd_flying_phase(const bd_cloth *cloth, bd_vertical start, bd_vec3 spin, double now) {
    double duration = bd_quadratic_descent(start.height, start.climb, -cloth->gravity / 2);
    return (phase){{0, 0}, now + duration, spin, BD_MOTION_FLYING};
}
