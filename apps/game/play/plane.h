/* Arithmetic in the plane, on the floor or on the screen. */
#ifndef GAME_PLANE_H
#define GAME_PLANE_H

#include <bidama/presets.h>

#include <math.h>

#define DEGREES_PER_RADIAN 57.29577951308232

static inline double clamp(double value, double low, double high) {
    return fmax(low, fmin(high, value));
}

static inline bd_vec2 plus(bd_vec2 a, bd_vec2 b) {
    return (bd_vec2){a.x + b.x, a.y + b.y};
}

static inline bd_vec2 minus(bd_vec2 a, bd_vec2 b) {
    return (bd_vec2){a.x - b.x, a.y - b.y};
}

static inline bd_vec2 times(bd_vec2 a, double factor) {
    return (bd_vec2){a.x * factor, a.y * factor};
}

static inline double dot(bd_vec2 a, bd_vec2 b) {
    return a.x * b.x + a.y * b.y;
}

static inline double length(bd_vec2 a) {
    return sqrt(dot(a, a));
}

static inline double distance(bd_vec2 a, bd_vec2 b) {
    return length(minus(a, b));
}

static inline bd_vec2 between(bd_vec2 a, bd_vec2 b, double share) {
    return plus(a, times(minus(b, a), share));
}

/* In degrees. */
static inline double bearing(bd_vec2 from, bd_vec2 to) {
    return atan2(to.y - from.y, to.x - from.x) * DEGREES_PER_RADIAN;
}

static inline double distance_to_segment(bd_vec2 point, bd_vec2 a, bd_vec2 b) {
    bd_vec2 along = minus(b, a);
    double span = dot(along, along);
    double share = span > 0 ? clamp(dot(minus(point, a), along) / span, 0, 1) : 0;
    return distance(point, between(a, b, share));
}

static inline bd_vec2 clamp_into(bd_vec2 point, bd_bounds bounds, double margin) {
    return (bd_vec2){clamp(point.x, bounds.min.x + margin, bounds.max.x - margin),
                     clamp(point.y, bounds.min.y + margin, bounds.max.y - margin)};
}

static inline bd_vec3 lifted(bd_vec2 point, double height) {
    return (bd_vec3){point.x, point.y, height};
}

#endif
