/* Every pair that meets, within one set of segments or between two.
 *
 * Each pair is found once, and its kind and numbers are those of bd_segments_intersect. For n
 * segments with k meetings the time is O((n + k) log n) or so, even where all the bounding boxes
 * overlap. Between two sets, the meetings within each cost nothing, but a set that crosses itself
 * everywhere and has the other scattered through it can take O(n^1.5). The search takes at most
 * 64 bytes a segment and 128 KB besides, and nothing for a meeting. */
#ifndef BIDAMA_CROSSINGS_H
#define BIDAMA_CROSSINGS_H

#include <bidama/segments.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BD_MAX_CROSSING_SEGMENTS 1000000000 /* in both sets together */

/* The numbers of a segment's two ends. Segments that share a number are neighbors. */
typedef struct bd_joints {
    uint32_t from, to;
} bd_joints;

/* What to search. The arrays are only read, and every coordinate must be finite. */
typedef struct bd_crossing_query {
    const bd_segment *segments;
    size_t count;
    /* With `between`, `a` is from `segments` and `b` from `others`. Otherwise both are from
     * `segments`, and a < b. */
    bool between;
    const bd_segment *others;
    size_t other_count;
    /* NULL, or one for each of `segments`: then a touch of two neighbors is left out. It has no
     * effect with `between`. */
    const bd_joints *joints;
    bool strict;     /* keep BD_MEET_CROSS only */
    bool kinds_only; /* leave a meeting's numbers 0, which is faster */
    bd_allocator allocator;
    uint64_t reserved[4];
} bd_crossing_query;

typedef struct bd_crossing {
    size_t a, b; /* indices */
    bd_meeting meeting;
} bd_crossing;

typedef struct bd_crossing_counts {
    uint64_t cross, touch, overlap;
    uint64_t reserved[1];
} bd_crossing_counts;

/* Returns false to stop the search. `crossing` is valid during the call. */
typedef bool bd_crossing_visitor(void *context, const bd_crossing *crossing);

/* No segments, and nothing left out. */
BD_API bd_crossing_query bd_crossing_query_defaults(void);

/* Calls `visit` for each pair that meets. The order is not sorted, but is the same on every run and
 * platform. Stopping early is BD_OK. BD_NO_MEMORY may come after some pairs were visited. */
BD_API bd_status bd_find_crossings(const bd_crossing_query *query, bd_crossing_visitor *visit,
                                   void *context, bd_error *error);

BD_API bd_status bd_count_crossings(const bd_crossing_query *query, bd_crossing_counts *counts,
                                    bd_error *error);

#ifdef __cplusplus
}
#endif

#endif
