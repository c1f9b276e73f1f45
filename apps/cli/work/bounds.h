/* Bounding boxes, and the measures of walls. */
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

static inline bd_vec2 point_on_circle(bd_vec2 center, double radius, double degrees) {
    bd_vec2 way = bd_direction(degrees);
    return (bd_vec2){center.x + radius * way.x, center.y + radius * way.y};
}

static inline bool is_arc(const bd_wall *wall) {
    return wall->extras && wall->extras->arc_from < wall->extras->arc_to;
}

static inline double distance(bd_vec2 a, bd_vec2 b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static inline double length_of(const bd_wall *wall) {
    double degrees = is_arc(wall) ? wall->extras->arc_to - wall->extras->arc_from : 360;
    double length = wall->radius * degrees * (M_PI / 180);
    for (size_t i = 1; i < wall->point_count + (wall->closed && wall->point_count > 0); i++) {
        length += distance(wall->points[i - 1], wall->points[i % wall->point_count]);
    }
    return length;
}

static inline void widen_to_wall(bd_bounds *bounds, const bd_wall *wall) {
    if (is_arc(wall)) {
        double from = wall->extras->arc_from, to = wall->extras->arc_to;
        for (int i = 0; i <= 5; i++) { /* the ends, and the quarter turns between them */
            double angle = fmin(fmax(90 * (floor(from / 90) + i), from), to);
            widen(bounds, point_on_circle(wall->center, wall->radius, angle), 0);
        }
    } else if (wall->radius > 0) {
        widen(bounds, wall->center, wall->radius);
    }
    for (size_t i = 0; i < wall->point_count; i++) {
        widen(bounds, wall->points[i], 0);
    }
}

static inline void widen_to_drawing(bd_bounds *bounds, const bd_drawing *drawing) {
    for (size_t i = 0; i < drawing->count; i++) {
        widen(bounds, drawing->segments[i].from, 0);
        widen(bounds, drawing->segments[i].to, 0);
    }
}

#endif
