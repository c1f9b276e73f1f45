/* A piece ends before a contact turns too far, or a slip turns or stops. */
#include "physics/lasting/timing.h"

#include "math/roots.h"

/* When the first of some slips stops, and how long the quickest takes to turn by a radian. */
typedef struct slip_times {
    double stop, turn;
    double least; /* a slip up to this does not count */
} slip_times;

static void follow_slip(bd_vec2 slip, bd_vec2 rate, slip_times *times) {
    if (vec2_l1_norm(slip) <= times->least) {
        return;
    }
    double square = vec2_dot(slip, slip);
    double slowing = -vec2_dot(slip, rate);
    times->stop = min_of(times->stop, slowing > 0 ? square / slowing : INFINITY);
    times->turn = min_of(times->turn, square / fabs(vec2_cross(slip, rate)));
}

/* A contact that grips may still show a slip: what its turning or the solver left over from the
 * last piece. That counts only `strictly`. */
static slip_times follow_slips(const piece *step, const bd_physics *physics, bool strictly) {
    slip_times times = {INFINITY, INFINITY, strictly ? still_speed(step) : least_slip(step)};
    for (size_t k = 0; k < step->contacts.count; k++) {
        const piece_contact *touch = &step->contacts.items[k];
        if (!has_friction(touch) || (touch->grips && !strictly)) {
            continue;
        }
        bd_vec2 rate = slip_between(&step->bodies.items[touch->a].rate,
                                    &far_body(step, touch)->rate, touch->normal);
        follow_slip(contact_slip(step, touch), rate, &times);
        /* Friction that depends on the slip's speed changes as a turning one does. */
        if (touch->b != ON_WALL && physics->ball_friction.extra > 0) {
            times.turn = min_of(times.turn, 1 / (physics->ball_friction.decay * vec2_length(rate)));
        }
    }
    for (size_t i = 0; physics->has_cloth && i < step->bodies.count; i++) {
        const piece_body *ball = &step->bodies.items[i];
        if (!ball->loaded) {
            continue;
        }
        follow_slip(slip_on_cloth(&ball->motion), slip_on_cloth(&ball->rate), &times);
        if (!slides_on_cloth(step, ball)) {
            follow_slip(ball->motion.linear, ball->rate.linear, &times);
        }
        follow_slip(vec2(ball->motion.rim.z, 0), vec2(ball->rate.rim.z, 0), &times);
    }
    return times;
}

/* The time in which a contact's bodies travel `distance` past each other, at the most. */
static double time_to_travel(const piece *step, const piece_contact *touch, double distance) {
    double speed = vec2_l1_norm(contact_velocity(step, touch));
    double acceleration = vec2_l1_norm(contact_acceleration(step, touch));
    return bd_quadratic_descent(distance, -speed, -acceleration / 2);
}

/* Shortens `length` until a parabola whose ends are on the contact's curve stays near it. */
static double length_on_curve(const piece *step, const piece_contact *touch, double length) {
    bd_vec2 velocity = contact_velocity(step, touch);
    bd_vec2 acceleration = contact_acceleration(step, touch);
    double curvature = fabs(touch->curvature);
    double swing = curvature * vec2_dot(velocity, velocity);
    double cubic = 2.0 / 27 * fabs(vec2_dot(velocity, acceleration));
    double quartic = max_of(vec2_dot(acceleration, acceleration), swing * swing) / 32;
    double allowed = (MOST_SINK + step->skin) / 4 * touch->radius / curvature;
    if (step->skin == 0) {
        length = min_of(length, time_to_travel(step, touch, CONTACT_TURN / curvature));
    }
    while (length * length * length * (cubic + quartic * length) > allowed) {
        length *= 0.875;
    }
    return length;
}

static bool is_alone_on_flat_walls(const piece *step) {
    bool is_so = step->bodies.count == 1;
    for (size_t k = 0; is_so && k < step->contacts.count; k++) {
        is_so = step->contacts.items[k].curvature == 0;
    }
    return is_so && !step->driven;
}

double bd_piece_length(const piece *step, const bd_physics *physics) {
    /* With nothing to press the balls together, no force will be found, in any length of time. */
    if (step->scale == 0) {
        return HORIZON;
    }
    double length = longest_piece(step->radius, step->scale);
    double shortest = shortest_piece(step);
    if (step->skin == 0 && !step->follows) {
        length = shortest;
    } else if (step->skin == 0) {
        slip_times times = follow_slips(step, physics, false);
        bool is_lone = physics->has_cloth && is_alone_on_flat_walls(step);
        double unit = sqrt(step->radius / step->scale);
        /* The error grows with the piece's length, and with the angle turned in it. */
        double turning = sqrt((is_lone ? LONE_SLIP_ERROR : SLIP_ERROR) * unit * times.turn);
        length = clamp(min_of(times.stop, turning), is_lone ? SHORTEST_LONE_PIECE * unit : shortest,
                       length);
    }
    for (size_t k = 0; k < step->contacts.count; k++) {
        if (step->contacts.items[k].curvature < 0 ||
            (step->contacts.items[k].curvature > 0 && step->skin == 0)) {
            length = length_on_curve(step, &step->contacts.items[k], length);
        }
    }
    return length;
}

static bool is_changing(const piece *step) {
    for (size_t i = 0; i < step->bodies.count; i++) {
        const piece_body *ball = &step->bodies.items[i];
        if (ball->held && twist_dot(&ball->rate, &ball->rate) > 0) {
            return true;
        }
    }
    return false;
}

double bd_piece_steady_time(const piece *step, const bd_physics *physics) {
    slip_times times = follow_slips(step, physics, true);
    double time = min_of(times.stop, STEADY_TURN * times.turn);
    for (size_t k = 0; k < step->contacts.count; k++) {
        const piece_contact *touch = &step->contacts.items[k];
        if (touch->force.x == 0) {
            time = touch->impulse > 0 ? 0 : time;
            continue;
        }
        double closing = vec2_dot(contact_velocity(step, touch), touch->normal);
        double pressing = vec2_dot(contact_acceleration(step, touch), touch->normal);
        time = min_of(time, bd_quadratic_descent(STEADY_TURN * touch->radius, -fabs(closing),
                                                 -fabs(pressing) / 2));
        if (touch->curvature != 0) {
            time = min_of(time, time_to_travel(step, touch, STEADY_TURN / fabs(touch->curvature)));
        }
    }
    /* The cloth brings every change to an end. One that would have none is the solver's error. */
    return time == INFINITY && physics->has_cloth && is_changing(step) ? 0 : time;
}
