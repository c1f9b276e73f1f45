/* The kind of a pair of segments, with the quick part inline. */
#ifndef BD_GEOMETRY_PAIR_H
#define BD_GEOMETRY_PAIR_H

#include "geometry/orientation.h"

/* Whether plain doubles show that both ends of `b` are strictly on one side of the line of `a`,
 * or on its two sides. In doubt, neither is set. */
typedef struct rough_sides {
    int same, opposite;
} rough_sides;

static inline rough_sides rough_sides_of(const bd_segment *a, const bd_segment *b) {
    rough_cross from = rough_cross_of(a->from, a->to, a->from, b->from);
    rough_cross to = rough_cross_of(a->from, a->to, a->from, b->to);
    int sure = (from.margin > 0) & (to.margin > 0);
    int differ = (from.value > 0) ^ (to.value > 0);
    return (rough_sides){sure & !differ, sure & differ};
}

/* The same for the pair as a whole. It has no branch, since on most data none can be predicted. */
typedef struct rough_kind {
    int apart, cross;
} rough_kind;

static inline rough_kind rough_kind_of(const bd_segment *a, const bd_segment *b) {
    rough_sides of_b = rough_sides_of(a, b);
    rough_sides of_a = rough_sides_of(b, a);
    return (rough_kind){of_a.same | of_b.same, of_a.opposite & of_b.opposite};
}

/* The kind, the slow way. */
bd_meet_kind bd_pair_kind(const bd_segment *a, const bd_segment *b);

/* Fills in the meeting of a pair whose kind is known. */
void bd_pair_meeting(const bd_segment *a, const bd_segment *b, bd_meet_kind kind,
                     bd_meeting *meeting);

static inline bd_meet_kind pair_kind(const bd_segment *a, const bd_segment *b) {
    rough_kind rough = rough_kind_of(a, b);
    if (rough.apart | rough.cross) {
        return rough.cross ? BD_MEET_CROSS : BD_MEET_NONE;
    }
    return bd_pair_kind(a, b);
}

#endif
