/* The bounding boxes of a strip's segments, in order of their left edges. */
#ifndef BD_GEOMETRY_ALL_PAIRS_BOXES_H
#define BD_GEOMETRY_ALL_PAIRS_BOXES_H

#include "geometry/all_pairs/search.h"

/* Marks the id of a segment that began in a lower strip. */
#define BOX_CARRIED 0x80000000U

/* The edges are cut to 32-bit keys, which keep their order but may make two equal. So boxes that
 * overlap still do. */
typedef struct box {
    uint32_t left, right, bottom, top;
    uint32_t id;
} box;

/* After the last box stands one whose left edge is past every right edge. */
typedef struct box_list {
    const box *boxes;
    uint32_t count;
} box_list;

/* Memory is kept from one strip to the next. Start from zeros. */
typedef struct strip_boxes {
    box_list sets[2];
    box *memory;
    size_t capacity;
} strip_boxes;

/* False if memory ran out. */
bool bd_boxes_load(strip_boxes *boxes, const crossing_search *search, const strip *members);
void bd_boxes_free(strip_boxes *boxes, const bd_allocator *allocator);

#endif
