/* Axis-aligned boxes on the floor. */
#ifndef BD_GAME_LOOK_BOUNDS_H
#define BD_GAME_LOOK_BOUNDS_H

#include "math/vec.h"

#include <bidama/presets.h>

#define COUNT_OF(array) (sizeof(array) / sizeof(array)[0])

static inline bd_vec2 bounds_center(bd_bounds bounds) {
    return vec2_midpoint(bounds.min, bounds.max);
}

static inline bd_vec2 bounds_size(bd_bounds bounds) {
    return vec2_sub(bounds.max, bounds.min);
}

static inline double bounds_diagonal(bd_bounds bounds) {
    return vec2_distance(bounds.min, bounds.max);
}

/* Counter-clockwise from `min`. */
static inline void bounds_corners(bd_bounds bounds, bd_vec2 corners[4]) {
    corners[0] = bounds.min;
    corners[1] = vec2(bounds.max.x, bounds.min.y);
    corners[2] = bounds.max;
    corners[3] = vec2(bounds.min.x, bounds.max.y);
}

static inline bd_bounds bounds_grown(bd_bounds bounds, double margin) {
    return (bd_bounds){{bounds.min.x - margin, bounds.min.y - margin},
                       {bounds.max.x + margin, bounds.max.y + margin}};
}

static inline bd_bounds bounds_with_disc(bd_bounds bounds, bd_vec2 center, double radius) {
    return (bd_bounds){
        {fmin(bounds.min.x, center.x - radius), fmin(bounds.min.y, center.y - radius)},
        {fmax(bounds.max.x, center.x + radius), fmax(bounds.max.y, center.y + radius)}};
}

/* The edge does not count. */
static inline bool bounds_contain(bd_bounds bounds, bd_vec2 point) {
    return point.x > bounds.min.x && point.x < bounds.max.x && point.y > bounds.min.y &&
           point.y < bounds.max.y;
}

/* The nearest point inside. */
static inline bd_vec2 bounds_clamp(bd_bounds bounds, bd_vec2 point) {
    return vec2(clamp(point.x, bounds.min.x, bounds.max.x),
                clamp(point.y, bounds.min.y, bounds.max.y));
}

#endif
