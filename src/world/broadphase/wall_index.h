/* The walls and pockets of a world, cut into colliders. Many colliders are filed in a quadtree:
 * squares that divide in four where they get crowded. */
#ifndef BD_WORLD_WALL_INDEX_H
#define BD_WORLD_WALL_INDEX_H

#include "base/array.h"
#include "physics/shapes/shape.h"
#include "world/bodies/body.h"

/* One shape of a wall, or a pocket's circle. */
typedef struct collider {
    shape shape;
    bool is_pocket;
    uint32_t owner; /* the index of its wall or pocket */
    uint32_t part;  /* its index in a polyline */
    double restitution, friction;
} collider;

/* A wall as the caller gave it. Its points and extras are in the index's own arrays. */
typedef struct stored_wall {
    bd_wall given;
    size_t first_point;
    uint32_t extras; /* or NOTHING */
} stored_wall;

typedef struct square {
    uint32_t quarters;    /* the first of four, or 0 */
    uint32_t first;       /* in `listings` */
    uint32_t short_count; /* of those listed, how many would go down into quarters */
} square;

typedef struct listing {
    uint32_t collider, next;
} listing;

typedef struct wall_index {
    ARRAY_OF(stored_wall) walls;
    ARRAY_OF(bd_vec2) points;
    ARRAY_OF(bd_wall_extras) extras;
    ARRAY_OF(bd_pocket) pockets;
    ARRAY_OF(collider) colliders;
    ARRAY_OF(box) bounds; /* one for each collider */

    size_t filed; /* the first so many are in the squares; the rest are tried one by one */
    box root;
    ARRAY_OF(square) squares;
    ARRAY_OF(listing) listings;
} wall_index;

static inline void wall_index_list_arrays(wall_index *set, array_list *list) {
    LIST_ARRAY(list, set->walls);
    LIST_ARRAY(list, set->points);
    LIST_ARRAY(list, set->extras);
    LIST_ARRAY(list, set->pockets);
    LIST_ARRAY(list, set->colliders);
    LIST_ARRAY(list, set->bounds);
    LIST_ARRAY(list, set->squares);
    LIST_ARRAY(list, set->listings);
}

/* A disc that moves among the colliders. */
typedef struct wall_search {
    path path; /* of its center, from `now` */
    double radius, now;
    const double *limit; /* the latest time of interest, which `visit` may lower */
    visitor *visit;
    void *context;
} wall_search;

/* There must be room in `colliders` and `bounds`. */
void bd_wall_index_append(wall_index *set, const collider *added);

/* Files those that were appended. If memory runs out, none is filed, which only slows searches. */
bool bd_wall_index_file(wall_index *set, const bd_allocator *allocator);

/* Visits at least those that the disc touches before the limit, some of them more than once. */
void bd_wall_index_search(const wall_index *set, bd_vec2 period, const wall_search *search);

/* The same for a disc that stays where it is. */
void bd_wall_index_visit_near(const wall_index *set, bd_vec2 period, bd_vec2 center, double radius,
                              visitor *visit, void *context);

/* A quick test: false only if none is within reach. With many colliders it is always true. */
bool bd_wall_index_may_meet(const wall_index *set, bd_vec2 center, double reach);

/* A wall stops a ball's surface, and a pocket takes its center. */
static inline double radius_against(const collider *fixed, double ball_radius) {
    return fixed->is_pocket ? 0 : ball_radius;
}

static inline bool is_over_pocket(const collider *pocket, bd_vec2 center) {
    bd_vec2 offset = vec2_sub(center, pocket->shape.anchor);
    return vec2_dot(offset, offset) < pocket->shape.radius * pocket->shape.radius;
}

static inline bd_item collider_item(const collider *fixed) {
    return (bd_item){fixed->is_pocket ? BD_ITEM_POCKET : BD_ITEM_WALL, fixed->part, fixed->owner};
}

#endif
