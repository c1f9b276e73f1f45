/* The pairs of segments that meet in one drawing, or between two. */
#ifndef BD_CLI_WORK_CROSSING_LIST_H
#define BD_CLI_WORK_CROSSING_LIST_H

#include <bidama/segment_io.h>

/* Only the indices are kept: working a point out again costs less than sorting it. */
typedef struct crossing_list {
    char *const *paths;
    size_t file_count;
    bd_drawing drawings[2];
    uint64_t *pairs; /* a in the upper half, b in the lower */
    size_t pair_count, pair_capacity;
    bd_crossing_counts counts;
} crossing_list;

/* Fills the counts, and with `keep_pairs` the pairs, in order. Returns an exit status. */
int find_crossings(crossing_list *list, bool strict, bool neighbors, bool keep_pairs);
bd_crossing crossing_at(const crossing_list *list, size_t index);

#endif
