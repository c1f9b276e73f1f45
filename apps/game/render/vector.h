/* The little vector arithmetic that drawing needs, in doubles. */
#ifndef BD_GAME_RENDER_VECTOR_H
#define BD_GAME_RENDER_VECTOR_H

#include <bidama/presets.h>

#include <math.h>

#define HALF_TURN 3.14159265358979323846
#define DEGREE (HALF_TURN / 180)
#define COUNT_OF(array) (sizeof(array) / sizeof(array)[0])

static inline double clamp(double value, double low, double high) {
    return fmin(fmax(value, low), high);
}

static inline double blend(double from, double to, double amount) {
    return from + (to - from) * amount;
}

/* 0 at `from` and 1 at `to`, with no slope at either. */
static inline double ease(double from, double to, double value) {
    double t = clamp((value - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}

static inline bd_vec2 v2_step(bd_vec2 from, bd_vec2 along, double amount) {
    return (bd_vec2){from.x + along.x * amount, from.y + along.y * amount};
}

static inline bd_vec2 v2_sub(bd_vec2 a, bd_vec2 b) {
    return (bd_vec2){a.x - b.x, a.y - b.y};
}

static inline bd_vec2 v2_middle(bd_vec2 a, bd_vec2 b) {
    return (bd_vec2){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

static inline double v2_dot(bd_vec2 a, bd_vec2 b) {
    return a.x * b.x + a.y * b.y;
}

static inline double v2_cross(bd_vec2 a, bd_vec2 b) {
    return a.x * b.y - a.y * b.x;
}

static inline double v2_distance(bd_vec2 a, bd_vec2 b) {
    return hypot(a.x - b.x, a.y - b.y);
}

/* The unit vector from one point to another; +x if they are the same. */
static inline bd_vec2 v2_toward(bd_vec2 from, bd_vec2 to) {
    double length = v2_distance(from, to);
    return length > 0 ? (bd_vec2){(to.x - from.x) / length, (to.y - from.y) / length}
                      : (bd_vec2){1, 0};
}

/* A quarter turn clockwise: outward, on a counter-clockwise outline. */
static inline bd_vec2 v2_right(bd_vec2 v) {
    return (bd_vec2){v.y, -v.x};
}

static inline bd_vec3 v3_at(bd_vec2 point, double height) {
    return (bd_vec3){point.x, point.y, height};
}

static inline bd_vec3 v3_step(bd_vec3 from, bd_vec3 along, double amount) {
    return (bd_vec3){from.x + along.x * amount, from.y + along.y * amount,
                     from.z + along.z * amount};
}

static inline bd_vec3 v3_sub(bd_vec3 a, bd_vec3 b) {
    return v3_step(a, b, -1);
}

static inline double v3_dot(bd_vec3 a, bd_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

/* Counter-clockwise from `min`. */
static inline void bounds_corners(bd_bounds bounds, bd_vec2 corners[4]) {
    corners[0] = bounds.min;
    corners[1] = (bd_vec2){bounds.max.x, bounds.min.y};
    corners[2] = bounds.max;
    corners[3] = (bd_vec2){bounds.min.x, bounds.max.y};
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

#endif
