/* Collecting and sorting the pairs that meet. */
#include "work/crossing_list.h"

#include "common/files.h"
#include "common/messages.h"

#include <stdlib.h>

#define DIGIT_BITS 11
#define DIGITS (1U << DIGIT_BITS)

typedef struct collector {
    crossing_list *list;
    bool out_of_memory;
} collector;

static bool keep_pair(void *context, const bd_crossing *crossing) {
    collector *collector = context;
    crossing_list *list = collector->list;
    if (list->pair_count == list->pair_capacity) {
        size_t capacity = list->pair_capacity + list->pair_capacity / 2 + 1024;
        uint64_t *pairs = reallocarray(list->pairs, capacity, sizeof *pairs);
        if (!pairs) {
            collector->out_of_memory = true;
            return false;
        }
        list->pairs = pairs;
        list->pair_capacity = capacity;
    }
    list->pairs[list->pair_count++] = (uint64_t)crossing->a << 32 | crossing->b;
    list->counts.cross += crossing->meeting.kind == BD_MEET_CROSS;
    list->counts.touch += crossing->meeting.kind == BD_MEET_TOUCH;
    list->counts.overlap += crossing->meeting.kind == BD_MEET_OVERLAP;
    return true;
}

/* A radix sort, which passes over the digits that are 0 throughout. */
static bool sort_pairs(crossing_list *list) {
    size_t count = list->pair_count;
    uint64_t used = 0;
    for (size_t i = 0; i < count; i++) {
        used |= list->pairs[i];
    }
    uint64_t *spare = calloc(count + 1, sizeof *spare);
    if (!spare) {
        return false;
    }
    for (unsigned shift = 0; shift < 64; shift += DIGIT_BITS) {
        if ((used >> shift) % DIGITS == 0) {
            continue;
        }
        uint64_t *pairs = list->pairs;
        size_t places[DIGITS + 1] = {0};
        for (size_t i = 0; i < count; i++) {
            places[(pairs[i] >> shift) % DIGITS + 1]++;
        }
        for (size_t digit = 1; digit < DIGITS; digit++) {
            places[digit] += places[digit - 1];
        }
        for (size_t i = 0; i < count; i++) {
            spare[places[(pairs[i] >> shift) % DIGITS]++] = pairs[i];
        }
        list->pairs = spare;
        list->pair_capacity = count;
        spare = pairs;
    }
    free(spare);
    return true;
}

int find_crossings(crossing_list *list, bool strict, bool neighbors, bool keep_pairs) {
    bd_crossing_query query = bd_crossing_query_defaults();
    query.segments = list->drawings[0].segments;
    query.count = list->drawings[0].count;
    query.between = list->file_count == 2;
    query.others = list->drawings[1].segments;
    query.other_count = list->drawings[1].count;
    query.joints = neighbors ? NULL : list->drawings[0].joints;
    query.strict = strict;
    query.kinds_only = true;
    collector collector = {.list = list};
    bd_error error;
    bd_status status = keep_pairs ? bd_find_crossings(&query, keep_pair, &collector, &error)
                                  : bd_count_crossings(&query, &list->counts, &error);
    if (status != BD_OK) {
        return input_failed(NULL, &error);
    }
    if (collector.out_of_memory || !sort_pairs(list)) {
        say("out of memory after %zu pairs; --count needs none for them", list->pair_count);
        return STATUS_FAILED;
    }
    return STATUS_DONE;
}

bd_crossing crossing_at(const crossing_list *list, size_t index) {
    size_t a = (size_t)(list->pairs[index] >> 32), b = (uint32_t)list->pairs[index];
    const bd_drawing *first = &list->drawings[0];
    const bd_drawing *second = &list->drawings[list->file_count - 1];
    return (bd_crossing){a, b, bd_segments_intersect(first->segments[a], second->segments[b])};
}
