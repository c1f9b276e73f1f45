/* The walls, pockets and sensors of a world, cut into colliders. Many colliders are filed in a
 * quadtree: squares that divide in four where they get crowded. Those that move are tried one by
 * one. */
#ifndef BD_WORLD_WALL_INDEX_H
#define BD_WORLD_WALL_INDEX_H

#include "base/array.h"
#include "world/bodies/collider.h"

/* So few are quicker to try one by one. */
#define FEW_COLLIDERS 64

typedef struct square {
    uint32_t quarters;    /* the first of four, or 0 */
    uint32_t first;       /* in `listings` */
    uint32_t short_count; /* of those listed, how many would go down into quarters */
} square;

typedef struct listing {
    uint32_t collider, next;
} listing;

typedef struct moving_collider {
    box bounds; /* of its shape */
    uint32_t collider;
} moving_collider;

typedef struct wall_index {
    ARRAY_OF(collider) colliders;
    ARRAY_OF(collider_traits) traits;
    ARRAY_OF(box) bounds; /* one for each collider; it meets nothing if that moves or is unused */
    ARRAY_OF(moving_collider) moving; /* in order */

    uint32_t edition; /* changes with those that stand still; never 0 once there are any */

    size_t filed; /* the first so many are in the squares; the rest are tried one by one */
    box root;
    ARRAY_OF(square) squares;
    ARRAY_OF(listing) listings;
    uint32_t free_listing;
} wall_index;

static inline void wall_index_list_arrays(wall_index *set, array_list *list) {
    LIST_ARRAY(list, set->colliders);
    LIST_ARRAY(list, set->traits);
    LIST_ARRAY(list, set->bounds);
    LIST_ARRAY(list, set->moving);
    LIST_ARRAY(list, set->squares);
    LIST_ARRAY(list, set->listings);
}

static inline const collider_traits *traits_of(const wall_index *set, const collider *fixed) {
    static const collider_traits plain = {.until = INFINITY};
    return fixed->traits == NOTHING ? &plain : &set->traits.items[fixed->traits];
}

/* A disc that moves among the colliders. */
typedef struct wall_search {
    path path; /* of its center, from `now` */
    double radius, now;
    const double *limit; /* the latest time of interest, which `visit` may lower */
    visitor *visit;      /* its shift includes how far a collider has moved */
    void *context;
    const double *frozen_at; /* if not NULL, the colliders stay where they are at that time */
} wall_search;

/* Room for that many more colliders, and for that many more to move. False if memory runs out. */
bool bd_wall_index_reserve(wall_index *set, size_t more, size_t moving,
                           const bd_allocator *allocator);

/* Puts a collider at an index, which may be one past the last, and gives it a new version. */
void bd_wall_index_put(wall_index *set, uint32_t index, const collider *added,
                       const bd_allocator *allocator);

/* Files those that are not. If memory runs out, none is filed, which only slows searches. */
bool bd_wall_index_file(wall_index *set, const bd_allocator *allocator);

/* Visits at least those that the disc touches before the limit, some of them more than once. */
void bd_wall_index_search(const wall_index *set, bd_vec2 period, const wall_search *search);

/* The same for a disc that stays where it is, at one time. */
void bd_wall_index_visit_near(const wall_index *set, bd_vec2 period, bd_vec2 center, double radius,
                              double time, visitor *visit, void *context);

/* Only those that move, for a search whose other colliders are known. */
void bd_wall_index_search_moving(const wall_index *set, const wall_search *search);

#endif
