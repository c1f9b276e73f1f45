/* All pairs of segments, found with GEOS. */
#include "contenders.h"

#include <geos_c.h>
#include <stdlib.h>

static bool meet(GEOSContextHandle_t geos, const bd_segment *a, const bd_segment *b) {
    double x, y;
    return GEOSSegmentIntersection_r(geos, a->from.x, a->from.y, a->to.x, a->to.y, b->from.x,
                                     b->from.y, b->to.x, b->to.y, &x, &y) == 1;
}

uint64_t geos_pairs(const bd_segment *segments, size_t count) {
    GEOSContextHandle_t geos = GEOS_init_r();
    uint64_t hits = 0;
    for (size_t i = 0; i + 1 < count; i += 2) {
        hits += meet(geos, &segments[i], &segments[i + 1]);
    }
    GEOS_finish_r(geos);
    return hits;
}

typedef struct tree_query {
    GEOSContextHandle_t geos;
    const bd_segment *segment;
    uint64_t hits;
} tree_query;

static void test_candidate(void *item, void *context) {
    tree_query *query = context;
    const bd_segment *other = item;
    query->hits += other > query->segment && meet(query->geos, query->segment, other);
}

uint64_t geos_count(const bd_segment *segments, size_t count) {
    GEOSContextHandle_t geos = GEOS_init_r();
    GEOSSTRtree *tree = GEOSSTRtree_create_r(geos, 10);
    void **lines = calloc(count, sizeof *lines);
    if (!lines) {
        abort();
    }
    for (size_t i = 0; i < count; i++) {
        lines[i] = GEOSGeom_createLineString_r(
            geos, GEOSCoordSeq_copyFromBuffer_r(geos, &segments[i].from.x, 2, 0, 0));
        GEOSSTRtree_insert_r(geos, tree, lines[i], (void *)&segments[i]);
    }
    tree_query query = {.geos = geos};
    for (size_t i = 0; i < count; i++) {
        query.segment = &segments[i];
        GEOSSTRtree_query_r(geos, tree, lines[i], test_candidate, &query);
    }
    GEOSSTRtree_destroy_r(geos, tree);
    for (size_t i = 0; i < count; i++) {
        GEOSGeom_destroy_r(geos, lines[i]);
    }
    free(lines);
    GEOS_finish_r(geos);
    return query.hits;
}
