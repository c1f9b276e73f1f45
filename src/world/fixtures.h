/* What never moves: wall segments, posts and pockets. Many of them are filed in square cells, which
 * divide in four where they get crowded. */
#ifndef BD_WORLD_FIXTURES_H
#define BD_WORLD_FIXTURES_H

#include "base/array.h"
#include "physics/impact_time.h"
#include "world/body.h"
#include "world/sweep.h"

typedef enum fixture_kind {
    FIXTURE_SEGMENT,
    FIXTURE_POST,
    FIXTURE_POCKET
} fixture_kind;

typedef struct fixture {
    fixture_kind kind;
    uint32_t owner; /* the index of its wall or pocket */
    uint32_t part;  /* its index in a polyline */
    segment shape;  /* a circle has its center at both ends */
    double radius;
    double restitution, friction;
} fixture;

typedef struct square {
    uint32_t quarters;    /* the first of four, or 0 */
    uint32_t first;       /* in `listings` */
    uint32_t short_count; /* of those listed, how many would go down into quarters */
} square;

typedef struct listing {
    uint32_t fixture, next;
} listing;

typedef struct fixture_set {
    ARRAY_OF(fixture) all;
    ARRAY_OF(box) bounds; /* one for each */
    uint32_t wall_count, pocket_count;

    size_t filed; /* the first so many are in the squares; the rest are tried one by one */
    box root;
    ARRAY_OF(square) squares;
    ARRAY_OF(listing) listings;
} fixture_set;

typedef struct fixture_search {
    path path; /* of the probe's center, from `now`, in the frame of the fixtures' image */
    double radius, now;
    const double *limit; /* the latest time of interest, which `visit` may lower */
    void (*visit)(void *context, uint32_t fixture, bd_vec2 shift);
    void *context;
    bd_vec2 shift; /* is handed to `visit` */
} fixture_search;

/* There must be room in `all` and `bounds`. */
void bd_fixtures_append(fixture_set *set, const fixture *added);

/* Files those that were appended. If memory runs out, none is filed and searches are only slower.
 */
bool bd_fixtures_file(fixture_set *set, const bd_allocator *allocator);

/* Visits at least those that the probe touches before the limit, some of them more than once. */
void bd_fixtures_search(const fixture_set *set, const fixture_search *search);

/* A quick test: false only if none is within reach. With many fixtures it is always true. */
bool bd_fixtures_may_meet(const fixture_set *set, bd_vec2 center, double reach);

/* From a point to the nearest point of a segment, or to the center of a circle. */
static inline bd_vec2 offset_to_fixture(const fixture *fixed, bd_vec2 point, double tolerance,
                                        bool *on_face) {
    if (fixed->kind == FIXTURE_SEGMENT) {
        return bd_offset_to_segment(&fixed->shape, point, tolerance, on_face);
    }
    *on_face = false;
    return vec2_sub(fixed->shape.start, point);
}

/* The gap that counts as none between a ball and a fixture. */
static inline double fixture_tolerance(const fixture *fixed, bd_vec2 center, double radius) {
    return TOUCHING_GAP * radius + segment_rounding(&fixed->shape, center) +
           COORDINATE_ROUNDING * (vec2_l1_norm(center) + fixed->radius);
}

static inline bd_item fixture_item(const fixture *fixed) {
    return (bd_item){fixed->kind == FIXTURE_POCKET ? BD_ITEM_POCKET : BD_ITEM_WALL, fixed->part,
                     fixed->owner};
}

#endif
