/* Computing a strip's bounding boxes, and sorting them by their left edges. */
#include "geometry/all_pairs/boxes.h"

#include "base/memory.h"

#include <string.h>

enum {
    PREFETCH_AHEAD = 16,
    FEW_BOXES = 32
};

/* The top half of a double, as an integer in the same order. It keeps the whole range of exponents
 * and 20 bits of the fraction, and is never UINT32_MAX. */
static inline uint32_t sort_key(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    uint32_t size = (uint32_t)(bits >> 32) & 0x7fffffffU;
    uint32_t negative = 0 - (uint32_t)(bits >> 63);
    return 0x80000000U + ((size ^ negative) - negative);
}

static double median_of_three(double a, double b, double c) {
    return max_of(min_of(a, b), min_of(max_of(a, b), c));
}

/* Edges are measured from a point among the segments, so that their few bits are not spent on the
 * distance to a map's origin. */
static bd_vec2 choose_origin(const crossing_search *search, const strip *members) {
    bd_vec2 a = search_segment(search, members->ids[members->count / 4])->from;
    bd_vec2 b = search_segment(search, members->ids[members->count / 2])->from;
    bd_vec2 c = search_segment(search, members->ids[members->count / 4 * 3])->from;
    return vec2(median_of_three(a.x, b.x, c.x), median_of_three(a.y, b.y, c.y));
}

static void compute_boxes(box *boxes, const crossing_search *search, const strip *members,
                          bd_vec2 origin) {
    for (uint32_t i = 0; i < members->count; i++) {
        if (i + PREFETCH_AHEAD < members->count) {
            const bd_segment *coming = search_segment(search, members->ids[i + PREFETCH_AHEAD]);
            __builtin_prefetch(&coming->from);
            __builtin_prefetch(&coming->to.y);
        }
        const bd_segment *segment = search_segment(search, members->ids[i]);
        double bottom = segment_bottom(segment);
        boxes[i] = (box){
            .left = sort_key(min_of(segment->from.x, segment->to.x) - origin.x),
            .right = sort_key(max_of(segment->from.x, segment->to.x) - origin.x),
            .bottom = sort_key(bottom - origin.y),
            .top = sort_key(segment_top(segment) - origin.y),
            .id = members->ids[i] | BOX_CARRIED * (bottom < members->bottom),
        };
    }
}

static void insertion_sort(box *boxes, uint32_t count) {
    for (uint32_t i = 1; i < count; i++) {
        box moved = boxes[i];
        uint32_t place = i;
        for (; place > 0 && boxes[place - 1].left > moved.left; place--) {
            boxes[place] = boxes[place - 1];
        }
        boxes[place] = moved;
    }
}

/* Four passes, so the result is back in `boxes`. */
static void radix_sort(box *boxes, box *spare, uint32_t count) {
    uint32_t places[4][256] = {{0}};
    for (uint32_t i = 0; i < count; i++) {
        uint32_t left = boxes[i].left;
        places[0][left & 255]++;
        places[1][left >> 8 & 255]++;
        places[2][left >> 16 & 255]++;
        places[3][left >> 24]++;
    }
    for (unsigned pass = 0; pass < 4; pass++) {
        uint32_t *place = places[pass];
        for (uint32_t digit = 0, start = 0; digit < 256; digit++) {
            uint32_t size = place[digit];
            place[digit] = start;
            start += size;
        }
        const box *from = pass % 2 ? spare : boxes;
        box *to = pass % 2 ? boxes : spare;
        for (uint32_t i = 0; i < count; i++) {
            to[place[from[i].left >> 8 * pass & 255]++] = from[i];
        }
    }
}

/* `boxes` has room for twice the members, and one more. */
static box_list load_set(box *boxes, const crossing_search *search, const strip *members,
                         bd_vec2 origin) {
    compute_boxes(boxes, search, members, origin);
    if (members->count <= FEW_BOXES) {
        insertion_sort(boxes, members->count);
    } else {
        radix_sort(boxes, boxes + members->count, members->count);
    }
    boxes[members->count] = (box){.left = UINT32_MAX};
    return (box_list){boxes, members->count};
}

bool bd_boxes_load(strip_boxes *boxes, const crossing_search *search, const strip *members) {
    size_t needed = 2 * (size_t)members->count + 2;
    if (needed > boxes->capacity) {
        bd_boxes_free(boxes, &search->query.allocator);
        boxes->memory = bd_allocate(&search->query.allocator, needed, sizeof(box));
        if (!boxes->memory) {
            return false;
        }
        boxes->capacity = needed;
    }
    strip first = *members;
    while (first.count > 0 && first.ids[first.count - 1] >= search->query.count) {
        first.count--;
    }
    strip second = {first.ids + first.count, members->count - first.count, members->bottom};
    bd_vec2 origin = choose_origin(search, members);
    boxes->sets[0] = load_set(boxes->memory, search, &first, origin);
    boxes->sets[1] = load_set(boxes->memory + first.count + 1, search, &second, origin);
    return true;
}

void bd_boxes_free(strip_boxes *boxes, const bd_allocator *allocator) {
    bd_release(allocator, boxes->memory, boxes->capacity, sizeof(box));
    *boxes = (strip_boxes){0};
}
