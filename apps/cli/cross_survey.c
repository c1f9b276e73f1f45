/* Gathering and sorting the pairs that meet. */
#include "command.h"
#include "cross.h"

#include <stdlib.h>

#define DIGIT_BITS 11
#define DIGITS (1U << DIGIT_BITS)

typedef struct gathering {
    survey *survey;
    bool out_of_memory;
} gathering;

static bool keep_pair(void *context, const bd_crossing *crossing) {
    gathering *gathering = context;
    survey *survey = gathering->survey;
    if (survey->pair_count == survey->pair_capacity) {
        size_t capacity = survey->pair_capacity + survey->pair_capacity / 2 + 1024;
        uint64_t *pairs = reallocarray(survey->pairs, capacity, sizeof *pairs);
        if (!pairs) {
            gathering->out_of_memory = true;
            return false;
        }
        survey->pairs = pairs;
        survey->pair_capacity = capacity;
    }
    survey->pairs[survey->pair_count++] = (uint64_t)crossing->a << 32 | crossing->b;
    survey->counts.cross += crossing->meeting.kind == BD_MEET_CROSS;
    survey->counts.touch += crossing->meeting.kind == BD_MEET_TOUCH;
    survey->counts.overlap += crossing->meeting.kind == BD_MEET_OVERLAP;
    return true;
}

/* A radix sort, which passes over the digits that are 0 throughout. */
static bool sort_pairs(survey *survey) {
    size_t count = survey->pair_count;
    uint64_t used = 0;
    for (size_t i = 0; i < count; i++) {
        used |= survey->pairs[i];
    }
    uint64_t *spare = calloc(count + 1, sizeof *spare);
    if (!spare) {
        return false;
    }
    for (unsigned shift = 0; shift < 64; shift += DIGIT_BITS) {
        if ((used >> shift) % DIGITS == 0) {
            continue;
        }
        uint64_t *pairs = survey->pairs;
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
        survey->pairs = spare;
        survey->pair_capacity = count;
        spare = pairs;
    }
    free(spare);
    return true;
}

int take_survey(survey *survey, bool strict, bool neighbors, bool keep_pairs) {
    bd_crossing_query query = bd_crossing_query_defaults();
    query.segments = survey->drawings[0].segments;
    query.count = survey->drawings[0].count;
    query.between = survey->file_count == 2;
    query.others = survey->drawings[1].segments;
    query.other_count = survey->drawings[1].count;
    query.joints = neighbors ? NULL : survey->drawings[0].joints;
    query.strict = strict;
    query.kinds_only = true;
    gathering gathering = {.survey = survey};
    bd_error error;
    bd_status status = keep_pairs ? bd_find_crossings(&query, keep_pair, &gathering, &error)
                                  : bd_count_crossings(&query, &survey->counts, &error);
    if (status != BD_OK) {
        return input_failed(NULL, &error);
    }
    if (gathering.out_of_memory || !sort_pairs(survey)) {
        say("out of memory after %zu pairs; --count needs none for them", survey->pair_count);
        return STATUS_FAILED;
    }
    return STATUS_DONE;
}

bd_crossing crossing_at(const survey *survey, size_t index) {
    size_t a = (size_t)(survey->pairs[index] >> 32), b = (uint32_t)survey->pairs[index];
    const bd_drawing *first = &survey->drawings[0];
    const bd_drawing *second = &survey->drawings[survey->file_count - 1];
    return (bd_crossing){a, b, bd_segments_intersect(first->segments[a], second->segments[b])};
}
