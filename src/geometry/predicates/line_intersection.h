/* The point where two lines meet. All coordinates are finite, and the lines are not parallel. */
#ifndef BD_GEOMETRY_PREDICATES_LINE_INTERSECTION_H
#define BD_GEOMETRY_PREDICATES_LINE_INTERSECTION_H

#include <bidama/segments.h>

/* A BD_MEET_CROSS, correctly rounded. A number beyond the doubles is an infinity. */
bd_meeting bd_line_intersection(const bd_segment *a, const bd_segment *b);

/* The same bits, without the fused multiply-add that it uses where the processor has one. */
bd_meeting bd_line_intersection_unfused(const bd_segment *a, const bd_segment *b);

/* Whether the true point, before rounding, comes after `point` by x and then by y. */
bool bd_line_intersection_follows(const bd_segment *a, const bd_segment *b, bd_vec2 point);

#endif
