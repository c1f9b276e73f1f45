/* The walls, pockets and sensors of a world, cut into colliders. Many colliders are filed in a
 * quadtree: squares that divide in four where they get crowded. Those that move are tried one by
 * one. */
#ifndef BD_WORLD_WALL_INDEX_H
#define BD_WORLD_WALL_INDEX_H

#include "base/array.h"
#include "world/bodies/collider.h"

/* So few have a bit each in a word, which is quicker than the quadtree. */
#define FEW_COLLIDERS 64

typedef struct square {
    uint32_t quarters;    /* the first of four, or 0 */
    uint32_t first;       /* in `listings` */
    uint32_t short_count; /* of those listed, how many would go down into quarters */
    bool is_refined;      /* all do, however long they are */
} square;

typedef struct site {
    uint32_t square;
    int depth;
    box area;
} site;

typedef struct listing {
    uint32_t collider, next;
} listing;

enum {
    SLABS = 32
};

/* For few colliders: an axis cut into slabs, and for each a bit for every collider that starts no
 * later, and for every one that ends no earlier. */
typedef struct slab_masks {
    double start, per_length;
    uint64_t started[SLABS], unfinished[SLABS];
} slab_masks;

static inline int slab_of(const slab_masks *axis, double coordinate) {
    return (int)clamp((coordinate - axis->start) * axis->per_length, 0, SLABS - 1);
}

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

    slab_masks axes[2];
    uint32_t masked_edition; /* that they are for */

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

static inline site inner_site(const wall_index *set, site at, uint32_t quarter) {
    return (site){set->squares.items[at.square].quarters + quarter, at.depth + 1,
                  quarter_of(at.area, quarter)};
}

static inline const collider_traits *traits_of(const wall_index *set, const collider *fixed) {
    static const collider_traits plain = {.until = INFINITY};
    return fixed->traits == NOTHING ? &plain : &set->traits.items[fixed->traits];
}

/* A disc that moves among the colliders. */
typedef struct wall_search {
    path path; /* of its center, from `now` */
    double radius, now;
    const double
        *limit;     /* the latest time of interest, which `visit` may lower; below `now` to end */
    visitor *visit; /* its shift includes how far a collider has moved */
    void *context;
    const double *frozen_at; /* if not NULL, the colliders stay where they are at that time */
    site *crowded; /* if not NULL, and its square is NOTHING, it gets the first that is slow to
                      search */
} wall_search;

/* Room for that many more colliders, and for that many more to move. False if memory runs out. */
bool bd_wall_index_reserve(wall_index *set, size_t more, size_t moving,
                           const bd_allocator *allocator);

/* Puts a collider at an index, which may be one past the last, and gives it a new version. */
void bd_wall_index_put(wall_index *set, uint32_t index, const collider *added,
                       const bd_allocator *allocator);

/* Files those that are not. If memory runs out, none is filed, which only slows searches. */
bool bd_wall_index_file(wall_index *set, const bd_allocator *allocator);

/* Sends a square's long colliders down into its quarters. To do that everywhere would take memory
 * for their whole length, so it waits until a ball comes by. */
void bd_wall_index_refine(wall_index *set, site at, const bd_allocator *allocator);

/* Visits at least those that the disc touches before the limit, some of them more than once. */
void bd_wall_index_search(const wall_index *set, bd_vec2 period, const wall_search *search);

/* The same for a disc that stays where it is, at one time. */
void bd_wall_index_visit_near(const wall_index *set, bd_vec2 period, bd_vec2 center, double radius,
                              double time, visitor *visit, void *context);

/* Only those that move, for a search whose other colliders are known. */
void bd_wall_index_search_moving(const wall_index *set, const wall_search *search);

#endif
