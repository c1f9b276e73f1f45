/* The right answers for a pair of segments, from their parametric equations in GMP rationals. */
#ifndef BD_TESTS_GEOMETRY_RATIONAL_H
#define BD_TESTS_GEOMETRY_RATIONAL_H

#include <bidama/segments.h>

int rational_orientation(bd_vec2 a, bd_vec2 b, bd_vec2 c);
bd_meeting rational_segments(bd_segment a, bd_segment b);

/* Both must have a length. A number beyond the doubles is an infinity. */
bd_meeting rational_lines(bd_segment a, bd_segment b);

#endif
