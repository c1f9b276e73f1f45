/* The kind of a pair of segments, with the quick part inline. */
#ifndef BD_GEOMETRY_PAIR_H
#define BD_GEOMETRY_PAIR_H

#include "geometry/orientation.h"
#include "geometry/twin.h"

/* As rough_cross_sign, for two lines and a point each: a number with the right sign, or 0. */
static inline twin rough_sides(twin_point from, twin_point to, twin_point point) {
    twin left = (to.x - from.x) * (point.y - from.y);
    twin right = (to.y - from.y) * (point.x - from.x);
    twin bound = CROSS_ERROR * (twin_abs(left) + twin_abs(right)) + DBL_MIN;
    return (twin)((twin_mask)(left - right) & (twin_mask)(twin_abs(left - right) > bound));
}

/* Positive if plain doubles show that the two are apart, negative if they show a cross, and 0 in
 * doubt. It has no branch, since on most data none can be predicted. */
static inline double rough_separation(const bd_segment *a, const bd_segment *b) {
    twin_point from = twin_point_of(a->from, b->from), to = twin_point_of(a->to, b->to);
    twin agreement = rough_sides(from, to, twin_point_of(b->from, a->from)) *
                     rough_sides(from, to, twin_point_of(b->to, a->to));
    return max_of(agreement[0], agreement[1]);
}

/* The kind, the slow way. */
bd_meet_kind bd_pair_kind(const bd_segment *a, const bd_segment *b);

/* Of a pair whose kind is known. */
bd_meeting bd_pair_meeting(const bd_segment *a, const bd_segment *b, bd_meet_kind kind);

static inline bd_meet_kind pair_kind(const bd_segment *a, const bd_segment *b) {
    double separation = rough_separation(a, b);
    if (separation != 0) {
        return separation < 0 ? BD_MEET_CROSS : BD_MEET_NONE;
    }
    return bd_pair_kind(a, b);
}

#endif
