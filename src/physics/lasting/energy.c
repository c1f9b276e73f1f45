/* The energy of a piece, as a polynomial in time and in a factor on all of its speeds. */
#include "physics/lasting/energy.h"

#include "math/roots.h"
#include "physics/lasting/timing.h"

double bd_piece_kinetic_energy(const piece *step) {
    double sum = 0;
    for (size_t i = 0; i < step->bodies.count; i++) {
        const piece_body *ball = &step->bodies.items[i];
        sum += ball->mass / 2 * twist_dot(&ball->motion, &ball->motion);
    }
    return sum;
}

/* On cloth, friction pays for whatever wavers. */
static double credit_height(const piece *step, const bd_physics *physics) {
    if (physics->has_cloth) {
        return 0;
    }
    for (size_t k = 0; step->skin == 0 && k < step->contacts.count; k++) {
        if (step->contacts.items[k].curvature != 0) {
            return CREDIT_HEIGHT_ON_CURVE;
        }
    }
    return CREDIT_HEIGHT;
}

/* What would lift every ball by its radius. */
static double lifting_energy(const piece *step) {
    double lift = 0;
    for (size_t i = 0; i < step->bodies.count; i++) {
        lift += step->scale * step->bodies.items[i].mass * step->bodies.items[i].radius;
    }
    return lift;
}

double bd_piece_credit_share(piece *step, const bd_physics *physics) {
    double lift = lifting_energy(step);
    double share = min_of(step->credit / (lift * step->skin), 1);
    if (!step->lossless || !step->is_owed) {
        step->credit = min_of(step->credit, lift * credit_height(step, physics));
    }
    return share;
}

void bd_piece_restore_energy(piece *step) {
    /* What is too much for balls that hardly move stays as credit. */
    double ratio = (step->kinetic + step->credit) / bd_piece_kinetic_energy(step);
    double factor = ratio > 1 ? sqrt(min_of(ratio, 1 + MOST_RESTORED_ENERGY)) : 1;
    for (size_t i = 0; i < step->bodies.count; i++) {
        bd_vec2 *velocity = &step->bodies.items[i].motion.linear;
        *velocity = vec2_scale(*velocity, factor);
    }
}

typedef struct energy_terms {
    energy_excess kinetic, potential; /* the second from the start */
} energy_terms;

/* The kinetic energy of the held balls alone. */
static energy_excess held_energy(const piece *step) {
    energy_excess kinetic = {{0}};
    for (size_t i = 0; i < step->bodies.count; i++) {
        const piece_body *ball = &step->bodies.items[i];
        if (ball->held) {
            kinetic.c[0] += ball->mass / 2 * twist_dot(&ball->motion, &ball->motion);
            kinetic.c[1] += ball->mass * twist_dot(&ball->motion, &ball->rate);
            kinetic.c[2] += ball->mass / 2 * twist_dot(&ball->rate, &ball->rate);
        }
    }
    return kinetic;
}

/* A ball that is not held keeps or loses the energy that it starts with. */
static energy_terms terms_of(const piece *step, bd_vec2 gravity) {
    energy_terms terms = {.kinetic = held_energy(step)};
    terms.kinetic.c[0] = bd_piece_kinetic_energy(step);
    for (size_t i = 0; i < step->bodies.count; i++) {
        const piece_body *ball = &step->bodies.items[i];
        if (ball->held) {
            terms.potential.c[1] -= ball->mass * vec2_dot(gravity, ball->motion.linear);
            terms.potential.c[2] -= ball->mass / 2 * vec2_dot(gravity, ball->rate.linear);
        }
    }
    return terms;
}

static energy_excess excess_with(const energy_terms *terms, double factor, double allowed) {
    energy_excess excess;
    for (int i = 0; i < 3; i++) {
        excess.c[i] = factor * (factor * terms->kinetic.c[i] + terms->potential.c[i]);
    }
    excess.c[0] -= allowed;
    return excess;
}

/* The largest factor, up to 1, with which the energy stays within `allowed`. A factor of 0 does. */
static double affordable_factor(const energy_terms *terms, double allowed, double length) {
    double factor = 1;
    for (int tries = 0; tries < 16; tries++) {
        energy_excess excess = excess_with(terms, factor, allowed);
        double time = time_of_most_excess(&excess, 0, length);
        double kinetic = excess_at(&terms->kinetic, time);
        double potential = excess_at(&terms->potential, time);
        if (excess_at(&excess, time) <= COORDINATE_ROUNDING * (kinetic + allowed)) {
            return factor;
        }
        double root = sqrt(potential * potential + 4 * kinetic * allowed);
        factor = min_of(potential > 0 ? 2 * allowed / (root + potential)
                                      : (root - potential) / (2 * kinetic),
                        factor);
    }
    return 0;
}

/* When the energy has come up from its lowest by `rise`, or INFINITY. */
static double time_to_rise(const energy_excess *course, double rise) {
    if (course->c[1] < 0) {
        return course->c[2] > 0 ? course->c[1] / (-2 * course->c[2]) + sqrt(rise / course->c[2])
                                : INFINITY;
    }
    return bd_quadratic_descent(rise, -course->c[1], -course->c[2]);
}

static void end_by(piece *step, double time) {
    time = max_of(time, SHORTEST_LONE_PIECE * sqrt(step->radius / step->scale));
    step->is_cut_short = time < step->length;
    step->length = min_of(step->length, time);
}

/* On cloth only the solver's error can make the energy rise. The same drag on every ball undoes
 * that, and leaves the contacts as they are. It is the least with which the energy falls all
 * through the piece, or else the one with which it falls longest. */
static void add_drag(piece *step, const energy_excess *kinetic) {
    double start = kinetic->c[0];
    double gain = kinetic->c[1] * step->length;
    double square = start * (start - 4 * kinetic->c[2] * step->length * step->length) + gain * gain;
    double drag = (start + gain - sqrt(max_of(square, 0))) / (2 * start * step->length);
    drag = max_of(drag, kinetic->c[1] / start);
    for (size_t i = 0; i < step->bodies.count; i++) {
        piece_body *ball = &step->bodies.items[i];
        ball->rate.linear = vec2_add_scaled(ball->rate.linear, ball->motion.linear, -drag);
        ball->rate.rim = vec3_add_scaled(ball->rate.rim, ball->motion.rim, -drag);
    }
}

static bool ends_higher(const piece *step, const energy_excess *kinetic) {
    return step->length < INFINITY && kinetic->c[1] + kinetic->c[2] * step->length > 0;
}

/* On cloth a piece ends before its energy rises. If no piece is that short, more drag sees to it,
 * or else the balls keep their speeds for a moment. A free ball cannot pay for what held ones gain.
 */
static void keep_falling(piece *step) {
    energy_excess kinetic = held_energy(step);
    if (kinetic.c[1] > 0 && step->length < INFINITY) {
        add_drag(step, &kinetic);
        kinetic = held_energy(step);
    }
    if (kinetic.c[1] < 0) {
        end_by(step, time_to_rise(&kinetic, 0));
    }
    if (ends_higher(step, &kinetic) && kinetic.c[0] > 0) {
        add_drag(step, &kinetic);
        kinetic = held_energy(step);
    }
    if (ends_higher(step, &kinetic)) {
        end_by(step, shortest_piece(step));
        for (size_t i = 0; i < step->bodies.count; i++) {
            step->bodies.items[i].rate = (twist){{0, 0}, {0, 0, 0}};
        }
    }
}

/* A light ball that races round a hollow must not set the scale for the heavy ones beside it. */
static double most_waver(const piece *step, const bd_physics *physics, double kinetic) {
    double lift = lifting_energy(step);
    return MOST_WAVER * min_of(lift, lift * pressing_scale(physics) / step->scale + kinetic);
}

void bd_piece_limit_energy(piece *step, const bd_physics *physics) {
    step->is_cut_short = false;
    if (step->driven) {
        step->excess = (energy_excess){{0}};
        return;
    }
    if (physics->has_cloth) {
        keep_falling(step);
    }
    energy_terms terms = terms_of(step, physics->gravity);
    if (!physics->has_cloth) {
        energy_excess course = excess_with(&terms, 1, 0);
        end_by(step, time_to_rise(&course, most_waver(step, physics, terms.kinetic.c[0])));
    }
    /* On cloth, not even what the impulses have just absorbed may come back. */
    double allowed =
        min_of(step->kinetic + step->credit, physics->has_cloth ? terms.kinetic.c[0] : INFINITY);
    /* Only a piece in which nothing changes speed has no end. */
    double factor = affordable_factor(&terms, allowed, step->length < INFINITY ? step->length : 0);
    /* On cloth, only what is left of a standstill can be that far off. */
    factor = physics->has_cloth && factor < 0.5 ? 0 : factor;
    step->excess = excess_with(&terms, factor, allowed);
    for (size_t i = 0; factor < 1 && i < step->bodies.count; i++) {
        piece_body *ball = &step->bodies.items[i];
        ball->motion = twist_scale(ball->motion, factor);
        ball->rate = twist_scale(ball->rate, factor);
    }
}
