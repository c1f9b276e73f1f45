/* When a ball next touches a circle, such as another ball. All times are from the start of the
 * path. */
#ifndef BD_PHYSICS_IMPACT_TIME_H
#define BD_PHYSICS_IMPACT_TIME_H

#include "physics/flight.h"

typedef struct approach {
    path path;        /* of the ball's center, seen from what it approaches */
    double reach;     /* the distance at contact */
    double tolerance; /* a gap that counts as none */
    /* The sizes of the velocities and accelerations that went into `path`, which tell what in it is
     * only rounding. */
    double speed, acceleration_size;
    double window; /* how long the path holds */
    double cutoff; /* later times are of no use. It saves work, and never alters a time */
} approach;

/* The gap that counts as none between two balls. */
static inline double pair_tolerance(bd_vec2 a, bd_vec2 b, double smaller_radius) {
    return TOUCHING_GAP * smaller_radius +
           COORDINATE_ROUNDING * (vec2_l1_norm(a) + vec2_l1_norm(b));
}

static inline bool is_within(bd_vec2 offset, double distance) {
    return vec2_dot(offset, offset) <= distance * distance;
}

/* Whether a touching pair collides now: it closes by more than rounding, and does not just pass. */
static inline bool is_closing(bd_vec2 offset, bd_vec2 velocity, double reach, double speed) {
    double cross = vec2_cross(offset, velocity);
    return -vec2_dot(offset, velocity) > SPEED_NOISE * speed * reach &&
           cross * cross < vec2_dot(velocity, velocity) * (reach * reach);
}

/* The earlier root of |offset + velocity t| = reach, or INFINITY. The vector scan repeats these
 * operations in this order, so that it gives the same bits. */
static inline double straight_impact_time(bd_vec2 offset, bd_vec2 velocity, double reach) {
    double closing = vec2_dot(offset, velocity);
    double cross = vec2_cross(offset, velocity);
    /* Unlike b^2 - a c, this form of the discriminant does not cancel for distant balls. */
    double discriminant = vec2_dot(velocity, velocity) * (reach * reach) - cross * cross;
    if (!(closing < 0 && discriminant > 0)) {
        return INFINITY;
    }
    return (vec2_dot(offset, offset) - reach * reach) / (sqrt(discriminant) - closing);
}

/* True if the path surely stays farther than `reach` from the origin for `duration`. */
static inline bool stays_clear(const path *from, double reach, double duration) {
    /* A parabola lies in the triangle of its ends and the meeting point of their tangents. */
    bd_vec2 first = from->position;
    bd_vec2 middle = vec2_add_scaled(first, from->velocity, duration / 2);
    bd_vec2 last = path_position(from, duration);
    bd_vec2 chord = vec2_sub(last, first);
    double square = reach * reach;

    double first_square = vec2_dot(first, first);
    double last_square = vec2_dot(last, last);
    double shared = vec2_dot(first, last);
    double ahead = min_of(min_of(vec2_dot(first, middle), shared), first_square);
    double behind = min_of(min_of(vec2_dot(last, middle), shared), last_square);
    double side = vec2_cross(first, chord);
    double beside = min_of(fabs(side), vec2_cross(middle, chord) * copysign(1, side));
    return (int)(ahead * fabs(ahead) > square * first_square) |
           (int)(behind * fabs(behind) > square * last_square) |
           (int)(beside * fabs(beside) > square * vec2_dot(chord, chord));
}

/* Takes the rounding out of the gap polynomial of a pair that touches and is not closing. `unit` is
 * what the polynomial gains from a unit of distance. */
static inline void steady_touching_gap(const approach *ball, double unit, double c[3]) {
    if (fabs(c[1]) <= SPEED_NOISE * ball->speed * unit) {
        double sink = SINK * ball->reach;
        c[0] = max_of(c[0], (ball->tolerance > 0 ? min_of(sink, ball->tolerance) : sink) * unit);
        c[1] = 0;
        c[2] = fabs(c[2]) <= SPEED_NOISE * ball->acceleration_size * unit ? 0 : c[2];
    }
}

/* The circle is about the origin. INFINITY if there is no impact. */
double bd_time_to_circle(const approach *ball);

/* The same for a sphere, from which the ball's center is at the height `above`. Sets `touching` if
 * it touches at the start. */
double bd_time_to_sphere(const approach *ball, rise above, bool *touching);

/* The same from inside the circle, which the ball's center may not leave. */
double bd_time_to_hollow(const approach *ball);

/* From then on a path stays farther than `reach` from the origin. It must not stand still. */
double bd_time_to_escape(const path *from, double reach);

#endif
