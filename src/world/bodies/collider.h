/* What is stored for each shape of a wall, a pocket or a sensor. */
#ifndef BD_WORLD_COLLIDER_H
#define BD_WORLD_COLLIDER_H

#include "physics/shapes/shape.h"
#include "world/bodies/body.h"

typedef struct collider {
    shape shape;  /* where it was at the `since` of its traits */
    uint8_t kind; /* a bd_item_kind: BD_ITEM_NONE while its place is not in use */
    bool moves;
    uint32_t owner;   /* the index of its wall, pocket or sensor */
    uint32_t part;    /* its index in a polyline */
    uint32_t traits;  /* an index, or NOTHING for a plain one that has always been there */
    uint32_t version; /* changes with it, which outdates what was predicted of it */
    double restitution, friction;
} collider;

/* What the colliders of one wall, pocket or sensor share. */
typedef struct collider_traits {
    bd_wall_extras extras;
    double max_speed; /* of a pocket */
    double since;     /* when it was put down */
    double until;     /* when it stops moving, or INFINITY */
} collider_traits;

/* How far it has moved by then. */
static inline bd_vec2 travel_at(const collider_traits *traits, double time) {
    return vec2_scale(traits->extras.velocity, time - traits->since);
}

static inline bool pass_through(bd_tags a, bd_tags b) {
    return (a.ignores >> b.layer | b.ignores >> a.layer) & 1;
}

/* A wall stops a ball's surface, and a pocket takes its center. */
static inline double radius_against(const collider *fixed, double ball_radius) {
    return fixed->kind == BD_ITEM_WALL ? ball_radius : 0;
}

static inline bool is_over_pocket(const collider *pocket, bd_vec2 center) {
    bd_vec2 offset = vec2_sub(center, pocket->shape.anchor);
    return vec2_dot(offset, offset) < pocket->shape.radius * pocket->shape.radius;
}

static inline bd_item collider_item(const collider *fixed) {
    return (bd_item){(bd_item_kind)fixed->kind, fixed->part, fixed->owner};
}

#endif
