/* Exact signs of determinants, with the quick part inline. */
#ifndef BD_GEOMETRY_ORIENTATION_H
#define BD_GEOMETRY_ORIENTATION_H

#include "math/vec.h"

#include <bidama/segments.h>

#include <float.h>

/* A determinant worked out in doubles. Its sign is right if `margin` is positive. */
typedef struct rough_cross {
    double value, margin;
} rough_cross;

/* (b - a) x (d - c). Each product carries three roundings of at most 2^-53, and DBL_MIN covers
 * underflow. After an overflow, or with a coordinate that is not finite, the margin is NaN or
 * negative. */
static inline rough_cross rough_cross_of(bd_vec2 a, bd_vec2 b, bd_vec2 c, bd_vec2 d) {
    double left = (b.x - a.x) * (d.y - c.y);
    double right = (b.y - a.y) * (d.x - c.x);
    double value = left - right;
    return (rough_cross){value, fabs(value) - (0x1p-51 * (fabs(left) + fabs(right)) + DBL_MIN)};
}

/* The sign of (b - a) x (d - c), the slow way. 0 if a coordinate is not finite. */
int bd_cross_sign(bd_vec2 a, bd_vec2 b, bd_vec2 c, bd_vec2 d);

/* bd_orientation, for inner loops. */
static inline int orientation(bd_vec2 a, bd_vec2 b, bd_vec2 c) {
    rough_cross rough = rough_cross_of(a, b, a, c);
    if (rough.margin > 0) {
        return rough.value > 0 ? 1 : -1;
    }
    return bd_cross_sign(a, b, a, c);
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
