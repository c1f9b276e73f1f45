/* What the parts of the search for all pairs share. */
#ifndef BD_GEOMETRY_ALL_PAIRS_SEARCH_H
#define BD_GEOMETRY_ALL_PAIRS_SEARCH_H

#include "math/vec.h"

#include <bidama/crossings.h>

typedef enum search_method {
    SEARCH_FASTEST,
    SEARCH_SCAN,
    SEARCH_SWEEP,
    SEARCH_BUNDLES /* between two sets only */
} search_method;

/* A segment's id is its index, with the second set numbered on from the first. */
typedef struct crossing_search {
    bd_crossing_query query;
    uint32_t count;             /* in both sets */
    bd_crossing_visitor *visit; /* or NULL, to count */
    void *context;
    bool stopped;
    uint64_t counts[BD_MEET_OVERLAP + 1];
} crossing_search;

/* The segments that reach into one horizontal strip. A pair may be in many strips, and belongs to
 * the lowest: the one where either of the two begins. */
typedef struct strip {
    const uint32_t *ids; /* ascending */
    uint32_t count;
    double bottom;
} strip;

typedef struct id_pair {
    uint32_t a, b;
} id_pair;

static inline const bd_segment *search_segment(const crossing_search *search, uint32_t id) {
    const bd_crossing_query *query = &search->query;
    return id < query->count ? &query->segments[id] : &query->others[id - query->count];
}

static inline double segment_bottom(const bd_segment *segment) {
    return min_of(segment->from.y, segment->to.y);
}

static inline double segment_top(const bd_segment *segment) {
    return max_of(segment->from.y, segment->to.y);
}

/* Counts or visits a pair of ids, unless the query leaves it out or the visitor has had enough. */
void bd_search_report(crossing_search *search, uint32_t a, uint32_t b, bd_meet_kind kind);

/* The same for many pairs that all cross. */
void bd_search_report_crosses(crossing_search *search, const id_pair *pairs, size_t count);

#endif
