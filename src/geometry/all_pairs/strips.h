/* Cutting the plane into horizontal strips that hold about equally many segments. */
#ifndef BD_GEOMETRY_ALL_PAIRS_STRIPS_H
#define BD_GEOMETRY_ALL_PAIRS_STRIPS_H

#include "geometry/all_pairs/search.h"

typedef struct strip_set {
    uint32_t count;   /* a power of two */
    double *bottoms;  /* ascending, from minus infinity; one more for the top */
    uint32_t *starts; /* of each strip in `ids`; one more for the end */
    uint32_t *ids;    /* under two for each segment */
    uint32_t id_count, capacity;
} strip_set;

/* False if memory ran out. Free the set either way. */
bool bd_strips_build(strip_set *strips, const crossing_search *search);
void bd_strips_free(strip_set *strips, const bd_allocator *allocator);

static inline strip strip_at(const strip_set *strips, uint32_t index) {
    uint32_t start = strips->starts[index];
    return (strip){strips->ids + start, strips->starts[index + 1] - start, strips->bottoms[index]};
}

#endif
