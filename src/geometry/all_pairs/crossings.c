/* The public search for all pairs: checks the query, and picks a method for each strip. */
#include "geometry/all_pairs/crossings.h"

#include "base/error.h"
#include "geometry/all_pairs/bundles.h"
#include "geometry/all_pairs/scan.h"
#include "geometry/all_pairs/strips.h"
#include "geometry/all_pairs/sweep.h"
#include "geometry/predicates/orientation.h"

bd_crossing_query bd_crossing_query_defaults(void) {
    return (bd_crossing_query){0};
}

static bd_status check_set(const bd_segment *segments, size_t count, const char *name,
                           bd_error *error) {
    if (count > 0 && !segments) {
        return BD_FAIL(error, BD_INVALID, "%s is null, but its count is not 0", name);
    }
    for (size_t i = 0; i < count; i++) {
        if (!segment_is_finite(&segments[i])) {
            return BD_FAIL(error, BD_INVALID, "%s[%lu] has a coordinate that is not finite", name,
                           (unsigned long)i);
        }
    }
    return BD_OK;
}

static bd_status check_query(const bd_crossing_query *query, bd_error *error) {
    if (!query->between && query->other_count > 0) {
        return BD_FAIL(error, BD_INVALID, "others are given, but between is not set");
    }
    if (query->count > BD_MAX_CROSSING_SEGMENTS ||
        query->other_count > BD_MAX_CROSSING_SEGMENTS - query->count) {
        return BD_FAIL(error, BD_LIMIT, "more than %d segments (BD_MAX_CROSSING_SEGMENTS)",
                       BD_MAX_CROSSING_SEGMENTS);
    }
    BD_TRY(check_set(query->segments, query->count, "segments", error));
    return check_set(query->others, query->other_count, "others", error);
}

static bool has_pairs(const crossing_search *search, const strip *members) {
    if (members->count < 2) {
        return false;
    }
    return !search->query.between || (members->ids[0] < search->query.count &&
                                      members->ids[members->count - 1] >= search->query.count);
}

static bool search_strip(crossing_search *search, const strip *members, strip_boxes *boxes,
                         search_method method) {
    if (!bd_boxes_load(boxes, search, members)) {
        return false;
    }
    method = method == SEARCH_FASTEST ? bd_fastest_method(search, boxes) : method;
    if (method == SEARCH_SCAN) {
        bd_scan(search, boxes);
        return true;
    }
    bd_boxes_free(boxes, &search->query.allocator);
    return (method == SEARCH_SWEEP ? bd_sweep : bd_search_bundles)(search, members);
}

/* False if memory ran out. */
static bool search_strips(crossing_search *search, search_method method) {
    strip_set strips;
    strip_boxes boxes = {0};
    bool allocated = bd_strips_build(&strips, search);
    for (uint32_t i = 0; allocated && i < strips.count && !search->stopped; i++) {
        strip members = strip_at(&strips, i);
        /* No segment begins in a strip of no height. */
        if (strips.bottoms[i] < strips.bottoms[i + 1] && has_pairs(search, &members)) {
            allocated = search_strip(search, &members, &boxes, method);
        }
    }
    bd_boxes_free(&boxes, &search->query.allocator);
    bd_strips_free(&strips, &search->query.allocator);
    return allocated;
}

bd_status bd_search_crossings(const bd_crossing_query *query, search_method method,
                              bd_crossing_visitor *visit, void *context, bd_crossing_counts *counts,
                              bd_error *error) {
    BD_TRY(check_query(query, error));
    crossing_search search = {.query = *query, .visit = visit, .context = context};
    search.count = (uint32_t)(query->count + query->other_count);
    if (search.count > 1 && !search_strips(&search, method)) {
        return BD_FAIL_NO_MEMORY(error);
    }
    if (counts) {
        *counts = (bd_crossing_counts){.cross = search.counts[BD_MEET_CROSS],
                                       .touch = search.counts[BD_MEET_TOUCH],
                                       .overlap = search.counts[BD_MEET_OVERLAP]};
    }
    return BD_OK;
}

bd_status bd_find_crossings(const bd_crossing_query *query, bd_crossing_visitor *visit,
                            void *context, bd_error *error) {
    if (!query || !visit) {
        return BD_FAIL_NULL(error, query ? "visit" : "query");
    }
    return bd_search_crossings(query, SEARCH_FASTEST, visit, context, NULL, error);
}

bd_status bd_count_crossings(const bd_crossing_query *query, bd_crossing_counts *counts,
                             bd_error *error) {
    if (!query || !counts) {
        return BD_FAIL_NULL(error, query ? "counts" : "query");
    }
    return bd_search_crossings(query, SEARCH_FASTEST, NULL, NULL, counts, error);
}
