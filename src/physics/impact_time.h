/* When a ball next touches a circle or a segment. All times are from the start of the path. */
#ifndef BD_PHYSICS_IMPACT_TIME_H
#define BD_PHYSICS_IMPACT_TIME_H

#include "physics/motion.h"

typedef struct approach {
    path path;        /* of the ball's center, seen from what it approaches */
    double reach;     /* the distance at contact */
    double tolerance; /* a gap that counts as none */
    double speed;     /* the size of the velocities and accelerations that went into `path`, */
    double thrust;    /* which tells what in it is only rounding */
    double window;    /* how long the path holds */
    double cutoff;    /* later times are of no use. It saves work, and never alters a time */
} approach;

typedef struct segment {
    bd_vec2 start, end;
    bd_vec2 tangent; /* a unit vector */
    bd_vec2 anchor;  /* the point of it from which distances are measured */
} segment;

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

/* The circle is about the origin. INFINITY if there is no impact. */
double bd_time_to_circle(const approach *ball);

/* `start` and `end` differ. */
segment bd_make_segment(bd_vec2 start, bd_vec2 end);

/* How much rounding there may be in a distance from `center` to the segment's line. */
static inline double segment_rounding(const segment *wall, bd_vec2 center) {
    return COORDINATE_ROUNDING * (vec2_l1_norm(center) + fabs(wall->tangent.y * wall->anchor.x) +
                                  fabs(wall->tangent.x * wall->anchor.y));
}

/* From `center` to the nearest point of the segment. `on_face` is false if that is an end. */
bd_vec2 bd_offset_to_segment(const segment *wall, bd_vec2 center, double tolerance, bool *on_face);

/* Sets `touching` if the ball touches it at the start. */
double bd_time_to_segment(const approach *ball, const segment *wall, bool *touching);

#endif
