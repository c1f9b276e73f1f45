/* The walls, pockets and sensors of a world, as the caller gave them. */
#ifndef BD_WORLD_ITEM_SET_H
#define BD_WORLD_ITEM_SET_H

#include "base/array.h"
#include "world/bodies/collider.h"

/* Its points and colliders are ranges of shared arrays, which it reuses for as long as it fits. One
 * that moves has its points twice: where they were put down, and where they are shown. */
typedef struct item_record {
    bd_vec2 center;
    double radius, restitution, friction;
    size_t first_point;
    uint32_t point_count, point_room;
    uint32_t first_collider, collider_room;
    uint32_t traits; /* as its colliders have */
    bool closed, has_extras, removed;
} item_record;

typedef ARRAY_OF(item_record) record_array;

typedef struct item_set {
    record_array records[3]; /* by kind, from BD_ITEM_WALL */
    ARRAY_OF(bd_vec2) points;
    double next_stop; /* the first time at which a moving wall stops, or INFINITY */
} item_set;

static inline void item_set_list_arrays(item_set *items, array_list *list) {
    for (int i = 0; i < 3; i++) {
        LIST_ARRAY(list, items->records[i]);
    }
    LIST_ARRAY(list, items->points);
}

static inline size_t item_count(const item_set *items, bd_item_kind kind) {
    return items->records[kind - BD_ITEM_WALL].count;
}

static inline item_record *record_of(const item_set *items, bd_item_kind kind, size_t index) {
    return &items->records[kind - BD_ITEM_WALL].items[index];
}

#endif
