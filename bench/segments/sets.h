/* Seeded sets of segments. */
#ifndef BD_BENCH_SEGMENTS_SETS_H
#define BD_BENCH_SEGMENTS_SETS_H

#include <bidama/segments.h>

typedef void set_maker(bd_segment *segments, size_t count);

/* In the unit square: both ends at random, or of length 0.001. */
set_maker make_long, make_short;

/* Like a map: winding lines of 100 segments, in towns of very different sizes. */
set_maker make_towns;

/* Winding lines with segments of length 1, spread evenly over a square that grows with them. About
 * half of the segments are crossed, a sixth in the sparse set, and in the dense set each about
 * once. */
set_maker make_winding, make_sparse_winding, make_dense_winding;

/* The first half are diagonals that cross each other everywhere; the second run beside them. */
set_maker make_tangle_and_diagonals;

/* Parallel, with all their boxes overlapping. The second has every 10,000th one laid across. */
set_maker make_diagonals, make_crossed_diagonals;

#endif
