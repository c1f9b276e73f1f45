/* The cloth's phases, sliding, rolling and spinning, and how a ball turns in them. */
#include "physics/motion.h"

#include "math/elementary.h"

/* Slows `speed` along its own direction. The phase lasts until `share` of it is gone. */
static phase braking(bd_motion motion, bd_vec2 speed, double deceleration, double share,
                     bd_vec3 spin, double now) {
    if (deceleration == 0) {
        return (phase){{0, 0}, INFINITY, spin, motion};
    }
    double length = vec2_length(speed);
    return (phase){vec2_scale(speed, -deceleration / length), now + share * length / deceleration,
                   spin, motion};
}

static phase without_slip(const bd_cloth *cloth, bd_vec2 *velocity, double spin_z, double radius,
                          double now) {
    if (vec2_l1_norm(*velocity) > SMALLEST_SPEED) {
        return braking(BD_MOTION_ROLLING, *velocity, cloth->roll * cloth->gravity, 1,
                       rolling_spin(*velocity, spin_z, radius), now);
    }
    *velocity = vec2(0, 0);
    if (spin_z == 0) {
        return PHASE_AT_REST;
    }
    double end = cloth->spin_decay > 0 ? now + fabs(spin_z) / cloth->spin_decay : INFINITY;
    return (phase){{0, 0}, end, {0, 0, spin_z}, BD_MOTION_SPINNING};
}

phase bd_begin_phase(const bd_physics *physics, bd_vec2 *velocity, bd_vec3 spin, double radius,
                     double now) {
    if (!physics->has_cloth) {
        return (phase){physics->gravity, INFINITY, spin,
                       motion_without_cloth(*velocity, physics->gravity, spin)};
    }
    const bd_cloth *cloth = &physics->cloth;
    bd_vec2 slip = unless_cancelled(cloth_slip(*velocity, spin, radius), vec2_l1_norm(*velocity));
    if (vec2_l1_norm(slip) > SMALLEST_SPEED) {
        return braking(BD_MOTION_SLIDING, slip, cloth->slide * cloth->gravity, 2.0 / 7, spin, now);
    }
    return without_slip(cloth, velocity, spin.z, radius, now);
}

static double decayed_spin(const bd_cloth *cloth, double spin_z, double elapsed) {
    double left = fabs(spin_z) - cloth->spin_decay * elapsed;
    return left > 0 ? copysign(left, spin_z) : 0;
}

phase bd_next_phase(const bd_cloth *cloth, const phase *old, bd_vec2 *velocity, double radius,
                    double elapsed, double now) {
    bd_vec2 next = {0, 0};
    if (old->motion == BD_MOTION_SLIDING) {
        next = vec2_add_scaled(*velocity, cloth_slip(*velocity, old->spin, radius), -2.0 / 7);
    }
    *velocity = unless_cancelled(next, vec2_l1_norm(*velocity));
    bool spun_out = old->motion == BD_MOTION_SPINNING;
    double spin_z = spun_out ? 0 : decayed_spin(cloth, old->spin.z, elapsed);
    return without_slip(cloth, velocity, spin_z, radius, now);
}

bd_vec3 bd_spin_after(const bd_cloth *cloth, const phase *current, double radius, double elapsed) {
    if (!cloth || elapsed == 0 || current->motion == BD_MOTION_FLYING) {
        return current->spin;
    }
    double gearing = current->motion == BD_MOTION_SLIDING ? -2.5 : 1;
    bd_vec2 flat = vec2_add_scaled(vec3_xy(current->spin), vec2_left(current->acceleration),
                                   gearing * elapsed / radius);
    return vec3(flat.x, flat.y, decayed_spin(cloth, current->spin.z, elapsed));
}

bd_quat bd_turned(bd_quat start, bd_vec3 axis) {
    double angle = vec3_length(axis);
    if (!(angle > 0 && angle < INFINITY)) {
        return start;
    }
    bd_vec2 half = bd_direction(angle * (90 / BD_PI));
    bd_vec3 by = vec3_scale(axis, half.y / angle);
    bd_vec3 old = vec3(start.x, start.y, start.z);
    bd_vec3 v = vec3_add_scaled(vec3_add_scaled(vec3_cross(by, old), old, half.x), by, start.w);
    double w = half.x * start.w - vec3_dot(by, old);
    double norm = sqrt(vec3_dot(v, v) + w * w);
    return (bd_quat){v.x / norm, v.y / norm, v.z / norm, w / norm};
}

bd_quat bd_turn_after(const bd_cloth *cloth, const phase *current, double radius, bd_quat start,
                      double elapsed, double duration) {
    if (!cloth || current->motion == BD_MOTION_FLYING) {
        return bd_turned(start, vec3_scale(current->spin, elapsed));
    }
    /* A turn about a moving axis has no closed form, so take Magnus steps. Their length does not
     * depend on `elapsed`, which keeps the result continuous in time. */
    if (!(duration < INFINITY)) {
        duration = cloth->spin_decay > 0 ? fabs(current->spin.z) / cloth->spin_decay : 0;
    }
    bd_vec3 from = current->spin;
    double fastest =
        max_of(vec3_length(from), vec3_length(bd_spin_after(cloth, current, radius, duration)));
    double step = max_of(0.25 / fastest, duration / 1024);
    for (double t = 0; t < elapsed;) {
        bool fixed_axis = t >= duration || current->motion == BD_MOTION_SPINNING ||
                          (current->motion == BD_MOTION_ROLLING && from.z == 0);
        double next = fixed_axis ? elapsed : min_of(t + step, elapsed);
        double h = next - t;
        bd_vec3 to = bd_spin_after(cloth, current, radius, next);
        bd_vec3 axis = vec3_scale(vec3_add(from, to), h / 2);
        if (!fixed_axis) {
            axis = vec3_add_scaled(axis, vec3_cross(to, from), h * h / 12);
        }
        start = bd_turned(start, axis);
        from = to;
        t = next;
    }
    return start;
}
