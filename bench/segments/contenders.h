/* The methods that are compared. Each returns how many pairs meet. */
#ifndef BD_BENCH_SEGMENTS_CONTENDERS_H
#define BD_BENCH_SEGMENTS_CONTENDERS_H

#include <bidama/segments.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef uint64_t contender(const bd_segment *segments, size_t count);

/* Segment 0 with 1, 2 with 3 and so on, with the point. */
contender our_pairs, geos_pairs;

/* All pairs. To list is to keep each pair with its point in an array. */
contender our_count, our_list, geos_count, cgal_count, cgal_list;

/* It counts points, which is the same where no three segments share one. */
contender cgal_sweep;

/* The most memory that our_count holds at once. */
size_t our_peak_bytes(const bd_segment *segments, size_t count);

#ifdef __cplusplus
}
#endif

#endif
