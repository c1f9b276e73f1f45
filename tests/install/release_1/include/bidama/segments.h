/* Do two segments meet, and where?
 *
 * Every answer is exact for all finite doubles, and every number is the double nearest the true
 * value, with ties to even and never -0. So the kind and the points do not depend on the order of
 * the segments or of their ends. Nothing is allocated; the rare hard case takes under 16 KB of
 * stack. The floating-point mode must be the default: round to nearest, with subnormals. */
#ifndef BIDAMA_SEGMENTS_H
#define BIDAMA_SEGMENTS_H

#include <bidama/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Both ends belong to it, and they may be the same point. */
typedef struct bd_segment {
    bd_vec2 from, to;
} bd_segment;

typedef enum bd_meet_kind {
    BD_MEET_NONE = 0,     /* no common point */
    BD_MEET_CROSS = 1,    /* one common point, interior to both */
    BD_MEET_TOUCH = 2,    /* one common point, an end of at least one */
    BD_MEET_OVERLAP = 3,  /* a common piece */
    BD_MEET_PARALLEL = 4, /* of lines only: no common point */
    BD_MEET_SAME = 5,     /* of lines only: they are one line */
    BD_MEET_INVALID = 6   /* a coordinate is infinite or NaN */
} bd_meet_kind;

/* Where segments `a` and `b` meet. With one common point, the second point and its positions
 * repeat the first. With none, all the numbers are 0. */
typedef struct bd_meeting {
    bd_meet_kind kind;
    bd_vec2 point;   /* of an overlap, the end with the smaller x, or else the smaller y */
    bd_vec2 point2;  /* the other end of an overlap */
    double ta, tb;   /* where `point` is along each: 0 at `from`, 1 at `to`; 0 with no length */
    double ta2, tb2; /* the same for `point2` */
    uint64_t reserved[1];
} bd_meeting;

/* +1 if `c` is left of the line from `a` to `b`, -1 if it is right, and 0 if it is on it. Also 0
 * if `a` equals `b`, or a coordinate is not finite. */
BD_API int bd_orientation(bd_vec2 a, bd_vec2 b, bd_vec2 c);

/* Whether they have any point in common: a cross, a touch or an overlap. */
BD_API bool bd_segments_meet(bd_segment a, bd_segment b);

/* The strict test: whether the kind is BD_MEET_CROSS. */
BD_API bool bd_segments_cross(bd_segment a, bd_segment b);

/* The kind alone, which is cheaper than the point. */
BD_API bd_meet_kind bd_segments_classify(bd_segment a, bd_segment b);

/* The kind and the place. Being rounded, the point of a cross usually lies on neither segment. */
BD_API bd_meeting bd_segments_intersect(bd_segment a, bd_segment b);

/* The same for the infinite lines through them: BD_MEET_CROSS, BD_MEET_PARALLEL or BD_MEET_SAME.
 * `ta` and `tb` may then have any value, up to an infinity. A line through one point or a
 * coordinate that is not finite is BD_INVALID, and a point beyond the doubles is BD_LIMIT. */
BD_API bd_status bd_lines_intersect(bd_segment a, bd_segment b, bd_meeting *meeting,
                                    bd_error *error);

/* "none", "cross", "touch", "overlap", "parallel", "same" or "invalid". */
BD_API const char *bd_meet_kind_name(bd_meet_kind kind);

#ifdef __cplusplus
}
#endif

#endif
