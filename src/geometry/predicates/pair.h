/* The kind of a pair of segments, with the floating-point filter inline. */
#ifndef BD_GEOMETRY_PREDICATES_PAIR_H
#define BD_GEOMETRY_PREDICATES_PAIR_H

#include "geometry/predicates/double2.h"
#include "geometry/predicates/orientation.h"

/* As filtered_cross_sign, for two lines and a point each: a number with the right sign, or 0. */
static inline double2 filtered_sides(point2 from, point2 to, point2 point) {
    double2 left = (to.x - from.x) * (point.y - from.y);
    double2 right = (to.y - from.y) * (point.x - from.x);
    double2 bound = CROSS_ERROR * (double2_abs(left) + double2_abs(right)) + DBL_MIN;
    return (double2)((double2_mask)(left - right) &
                     (double2_mask)(double2_abs(left - right) > bound));
}

/* Positive if plain doubles show that the two are apart, negative if they show a cross, and 0 in
 * doubt. It has no branch, since on most data none can be predicted. */
static inline double filtered_separation(const bd_segment *a, const bd_segment *b) {
    point2 from = point2_of(a->from, b->from), to = point2_of(a->to, b->to);
    double2 agreement = filtered_sides(from, to, point2_of(b->from, a->from)) *
                        filtered_sides(from, to, point2_of(b->to, a->to));
    return max_of(agreement[0], agreement[1]);
}

/* The kind, by exact predicates. */
bd_meet_kind bd_pair_kind(const bd_segment *a, const bd_segment *b);

/* Of a pair whose kind is known. */
bd_meeting bd_pair_meeting(const bd_segment *a, const bd_segment *b, bd_meet_kind kind);

/* Whether plain doubles show that one goes on from the other's end, at an angle: a BD_MEET_TOUCH.
 * Most pairs that meet on a map are such. */
static inline bool is_plain_joint(const bd_segment *a, const bd_segment *b) {
    return (same_point(a->to, b->from) || same_point(b->to, a->from)) &&
           filtered_cross_sign(a->from, a->to, b->from, b->to) != 0;
}

static inline bd_meet_kind pair_kind(const bd_segment *a, const bd_segment *b) {
    double separation = filtered_separation(a, b);
    if (separation != 0) {
        return separation < 0 ? BD_MEET_CROSS : BD_MEET_NONE;
    }
    return bd_pair_kind(a, b);
}

#endif
