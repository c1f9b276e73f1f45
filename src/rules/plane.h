/* The little geometry that the rules need, with the same bits on every platform. */
#ifndef BD_RULES_PLANE_H
#define BD_RULES_PLANE_H

#include <bidama/base.h>

#include <math.h>

#define DEGREES_PER_RADIAN 57.29577951308232

static inline double clamp(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
}

static inline bd_vec2 toward(bd_vec2 from, bd_vec2 to) {
    return (bd_vec2){to.x - from.x, to.y - from.y};
}

/* from + step * count */
static inline bd_vec2 along(bd_vec2 from, bd_vec2 step, double count) {
    return (bd_vec2){from.x + step.x * count, from.y + step.y * count};
}

static inline double dot(bd_vec2 a, bd_vec2 b) {
    return a.x * b.x + a.y * b.y;
}

static inline double length(bd_vec2 a) {
    return sqrt(dot(a, a));
}

static inline double distance(bd_vec2 a, bd_vec2 b) {
    return length(toward(a, b));
}

/* A vector of no length points along -y, toward the player. */
static inline bd_vec2 unit(bd_vec2 a) {
    double size = length(a);
    return size > 0 ? (bd_vec2){a.x / size, a.y / size} : (bd_vec2){0, -1};
}

#endif
