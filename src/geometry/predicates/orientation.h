/* Exact signs of determinants, with the floating-point filter inline. */
#ifndef BD_GEOMETRY_PREDICATES_ORIENTATION_H
#define BD_GEOMETRY_PREDICATES_ORIENTATION_H

#include "math/vec.h"

#include <bidama/segments.h>

#include <float.h>

/* How far a difference of two products of differences can be off, as a share of the products'
 * sizes. Each product carries three roundings of at most 2^-53. Adding DBL_MIN covers underflow. */
#define CROSS_ERROR 0x1p-51

/* The sign of (b - a) x (d - c) if plain doubles show it, and otherwise 0. So it is 0 after an
 * overflow, and with a coordinate that is not finite. */
static inline int filtered_cross_sign(bd_vec2 a, bd_vec2 b, bd_vec2 c, bd_vec2 d) {
    double left = (b.x - a.x) * (d.y - c.y);
    double right = (b.y - a.y) * (d.x - c.x);
    double bound = CROSS_ERROR * (fabs(left) + fabs(right)) + DBL_MIN;
    return (left - right > bound) - (right - left > bound);
}

/* The sign of (b - a) x (d - c), in exact arithmetic. 0 if a coordinate is not finite. */
int bd_cross_sign(bd_vec2 a, bd_vec2 b, bd_vec2 c, bd_vec2 d);

/* bd_orientation, for inner loops. */
static inline int orientation(bd_vec2 a, bd_vec2 b, bd_vec2 c) {
    int sign = filtered_cross_sign(a, b, a, c);
    return sign ? sign : bd_cross_sign(a, b, a, c);
}

static inline bool same_point(bd_vec2 a, bd_vec2 b) {
    return a.x == b.x && a.y == b.y;
}

/* By x, then by y. Along any one line, this is the order of its points. */
static inline bool point_precedes(bd_vec2 a, bd_vec2 b) {
    return a.x < b.x || (a.x == b.x && a.y < b.y);
}

static inline bool segment_is_finite(const bd_segment *segment) {
    return vec2_is_finite(segment->from) && vec2_is_finite(segment->to);
}

#endif
