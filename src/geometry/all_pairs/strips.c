/* Choosing the strips' heights from a sample, and sorting the segments into them. */
#include "geometry/all_pairs/strips.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_STRIPS = 1024,
    SAMPLES_A_STRIP = 8
};

/* The strips that a segment reaches into. */
typedef struct span {
    uint16_t first, last;
} span;

/* More strips make each one's scan shorter, and sorting the segments into them slower. */
static uint32_t most_strips(uint32_t segments) {
    uint32_t count = 1;
    while (count < MAX_STRIPS && 8 * count * count <= segments) {
        count *= 2;
    }
    return count;
}

static const bd_segment *sample_segment(const crossing_search *search, uint64_t *seed) {
    return search_segment(search, (uint32_t)(bd_random(seed) * search->count));
}

static int compare_heights(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

/* Strips that start at quantiles follow the data, however it is clustered. */
static bool place_bottoms(strip_set *strips, const crossing_search *search) {
    size_t count = (size_t)strips->count * SAMPLES_A_STRIP;
    double *heights = bd_allocate(&search->query.allocator, count, sizeof *heights);
    if (!heights) {
        return false;
    }
    uint64_t seed = 1;
    for (size_t i = 0; i < count; i++) {
        heights[i] = segment_bottom(sample_segment(search, &seed));
    }
    qsort(heights, count, sizeof *heights, compare_heights);
    for (size_t i = 1; i < strips->count; i++) {
        strips->bottoms[i] = heights[i * SAMPLES_A_STRIP];
    }
    strips->bottoms[0] = -INFINITY;
    strips->bottoms[strips->count] = INFINITY;
    bd_release(&search->query.allocator, heights, count, sizeof *heights);
    return true;
}

static inline uint32_t strip_holding(const strip_set *strips, double y) {
    uint32_t index = 0;
    for (uint32_t step = strips->count / 2; step > 0; step /= 2) {
        index += step * (strips->bottoms[index + step] <= y);
    }
    return index;
}

static inline span span_of(const strip_set *strips, const bd_segment *segment) {
    uint32_t first = strip_holding(strips, segment_bottom(segment));
    double top = segment_top(segment);
    uint32_t last = first + (strips->bottoms[first + 1] <= top);
    if (strips->bottoms[last + 1] <= top) {
        last = strip_holding(strips, top);
    }
    return (span){(uint16_t)first, (uint16_t)last};
}

/* Joins the strips in pairs, and returns how many places the segments then take. */
static uint64_t halve(strip_set *strips, span *spans, uint32_t count) {
    strips->count /= 2;
    for (size_t i = 1; i <= strips->count; i++) {
        strips->bottoms[i] = strips->bottoms[2 * i];
    }
    uint64_t places = count;
    for (uint32_t id = 0; id < count; id++) {
        spans[id] = (span){spans[id].first / 2, spans[id].last / 2};
        places += (uint64_t)(spans[id].last - spans[id].first);
    }
    return places;
}

/* Thin strips cost more than they save once the average segment is in two. */
static uint32_t find_spans(strip_set *strips, const crossing_search *search, span *spans) {
    uint64_t places = search->count;
    for (uint32_t id = 0; id < search->count; id++) {
        spans[id] = span_of(strips, search_segment(search, id));
        places += (uint64_t)(spans[id].last - spans[id].first);
    }
    while (strips->count > 1 && places > (uint64_t)search->count * 7 / 4) {
        places = halve(strips, spans, search->count);
    }
    return (uint32_t)places;
}

/* A counting sort. It fills each strip from its end, which leaves `starts` at the starts. */
static void distribute(strip_set *strips, const span *spans, uint32_t count) {
    uint32_t *starts = strips->starts;
    memset(starts, 0, (strips->count + 1) * sizeof *starts);
    for (uint32_t id = 0; id < count; id++) {
        starts[spans[id].first]++;
        starts[spans[id].last + 1]--;
    }
    uint32_t size = 0, end = 0;
    for (uint32_t i = 0; i <= strips->count; i++) {
        size += starts[i];
        end += size;
        starts[i] = end;
    }
    for (uint32_t id = count; id-- > 0;) {
        for (uint32_t i = spans[id].first; i <= spans[id].last; i++) {
            strips->ids[--starts[i]] = id;
        }
    }
}

bool bd_strips_build(strip_set *strips, const crossing_search *search) {
    const bd_allocator *allocator = &search->query.allocator;
    uint32_t count = most_strips(search->count);
    *strips = (strip_set){.count = count, .capacity = count + 1};
    strips->bottoms = bd_allocate(allocator, strips->capacity, sizeof *strips->bottoms);
    strips->starts = bd_allocate(allocator, strips->capacity, sizeof *strips->starts);
    if (!strips->bottoms || !strips->starts || !place_bottoms(strips, search)) {
        return false;
    }
    span *spans = bd_allocate(allocator, search->count, sizeof *spans);
    if (!spans) {
        return false;
    }
    strips->id_count = find_spans(strips, search, spans);
    strips->ids = bd_allocate(allocator, strips->id_count, sizeof *strips->ids);
    if (strips->ids) {
        distribute(strips, spans, search->count);
    }
    bd_release(allocator, spans, search->count, sizeof *spans);
    return strips->ids != NULL;
}

void bd_strips_free(strip_set *strips, const bd_allocator *allocator) {
    bd_release(allocator, strips->bottoms, strips->capacity, sizeof *strips->bottoms);
    bd_release(allocator, strips->starts, strips->capacity, sizeof *strips->starts);
    bd_release(allocator, strips->ids, strips->id_count, sizeof *strips->ids);
}
