/* Bounding boxes. */
#ifndef BD_CLI_WORK_BOUNDS_H
#define BD_CLI_WORK_BOUNDS_H

#include <bidama/presets.h>
#include <bidama/segment_io.h>

#include <math.h>

/* Bounds that hold nothing yet. */
static inline bd_bounds no_bounds(void) {
    return (bd_bounds){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
}

static inline void widen(bd_bounds *bounds, bd_vec2 center, double radius) {
    bounds->min.x = fmin(bounds->min.x, center.x - radius);
    bounds->min.y = fmin(bounds->min.y, center.y - radius);
    bounds->max.x = fmax(bounds->max.x, center.x + radius);
    bounds->max.y = fmax(bounds->max.y, center.y + radius);
}

static inline double longer_side(bd_bounds bounds) {
    return fmax(bounds.max.x - bounds.min.x, bounds.max.y - bounds.min.y);
}

static inline void widen_to_drawing(bd_bounds *bounds, const bd_drawing *drawing) {
    for (size_t i = 0; i < drawing->count; i++) {
        widen(bounds, drawing->segments[i].from, 0);
        widen(bounds, drawing->segments[i].to, 0);
    }
}

#endif
