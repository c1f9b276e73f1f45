/* All pairs of segments, found with bidama. */
#include "contenders.h"

#include "support/ledger.h"

#include <bidama/crossings.h>

#include <stdlib.h>

typedef struct hit {
    uint32_t a, b;
    bd_vec2 point;
} hit;

typedef struct hit_list {
    hit *hits;
    size_t count, capacity;
} hit_list;

uint64_t our_pairs(const bd_segment *segments, size_t count) {
    uint64_t hits = 0;
    for (size_t i = 0; i + 1 < count; i += 2) {
        hits += bd_segments_intersect(segments[i], segments[i + 1]).kind != BD_MEET_NONE;
    }
    return hits;
}

static bd_crossing_query query_of(const bd_segment *segments, size_t count) {
    bd_crossing_query query = bd_crossing_query_defaults();
    query.segments = segments;
    query.count = count;
    return query;
}

static uint64_t total_of(const bd_crossing_query *query) {
    bd_crossing_counts counts;
    if (bd_count_crossings(query, &counts, NULL) != BD_OK) {
        abort();
    }
    return counts.cross + counts.touch + counts.overlap;
}

uint64_t our_count(const bd_segment *segments, size_t count) {
    bd_crossing_query query = query_of(segments, count);
    return total_of(&query);
}

static bool keep(void *context, const bd_crossing *crossing) {
    hit_list *list = context;
    if (list->count == list->capacity) {
        list->capacity = 2 * list->capacity + 1;
        hit *hits = realloc(list->hits, list->capacity * sizeof *hits);
        if (!hits) {
            abort();
        }
        list->hits = hits;
    }
    list->hits[list->count++] =
        (hit){(uint32_t)crossing->a, (uint32_t)crossing->b, crossing->meeting.point};
    return true;
}

uint64_t our_list(const bd_segment *segments, size_t count) {
    bd_crossing_query query = query_of(segments, count);
    hit_list list = {0};
    if (bd_find_crossings(&query, keep, &list, NULL) != BD_OK) {
        abort();
    }
    free(list.hits);
    return list.count;
}

size_t our_peak_bytes(const bd_segment *segments, size_t count) {
    ledger book = {0};
    bd_crossing_query query = query_of(segments, count);
    query.allocator = ledger_allocator(&book);
    total_of(&query);
    return book.peak_bytes;
}
