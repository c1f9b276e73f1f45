/* Vector arithmetic. It uses only + - * / and sqrt, which round alike on every platform. */
#ifndef BD_MATH_VEC_H
#define BD_MATH_VEC_H

#include <bidama/base.h>

#include <math.h>

#define DEGREE (3.14159265358979323846 / 180) /* in radians */

/* Unlike fmin and fmax these are single instructions. With a NaN they return `b`. */
static inline double min_of(double a, double b) {
    return a < b ? a : b;
}

static inline double max_of(double a, double b) {
    return a > b ? a : b;
}

/* A NaN becomes `low`. */
static inline double clamp(double value, double low, double high) {
    return min_of(max_of(value, low), high);
}

static inline double lerp(double from, double to, double share) {
    return from + (to - from) * share;
}

/* 0 at `from` and 1 at `to`, with no slope at either. */
static inline double smoothstep(double from, double to, double value) {
    double t = clamp((value - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}

static inline bd_vec2 vec2(double x, double y) {
    return (bd_vec2){x, y};
}

static inline bd_vec2 vec2_add(bd_vec2 a, bd_vec2 b) {
    return vec2(a.x + b.x, a.y + b.y);
}

static inline bd_vec2 vec2_sub(bd_vec2 a, bd_vec2 b) {
    return vec2(a.x - b.x, a.y - b.y);
}

static inline bd_vec2 vec2_scale(bd_vec2 a, double factor) {
    return vec2(a.x * factor, a.y * factor);
}

static inline bd_vec2 vec2_divide(bd_vec2 a, double divisor) {
    return vec2(a.x / divisor, a.y / divisor);
}

/* a + b * factor */
static inline bd_vec2 vec2_add_scaled(bd_vec2 a, bd_vec2 b, double factor) {
    return vec2(a.x + b.x * factor, a.y + b.y * factor);
}

static inline bd_vec2 vec2_lerp(bd_vec2 from, bd_vec2 to, double share) {
    return vec2(lerp(from.x, to.x, share), lerp(from.y, to.y, share));
}

static inline bd_vec2 vec2_midpoint(bd_vec2 a, bd_vec2 b) {
    return vec2_divide(vec2_add(a, b), 2);
}

/* A quarter turn counter-clockwise: z cross a. */
static inline bd_vec2 vec2_left(bd_vec2 a) {
    return vec2(-a.y, a.x);
}

static inline bd_vec2 vec2_right(bd_vec2 a) {
    return vec2(a.y, -a.x);
}

static inline double vec2_dot(bd_vec2 a, bd_vec2 b) {
    return a.x * b.x + a.y * b.y;
}

static inline double vec2_cross(bd_vec2 a, bd_vec2 b) {
    return a.x * b.y - a.y * b.x;
}

static inline double vec2_length(bd_vec2 a) {
    return sqrt(vec2_dot(a, a));
}

static inline double vec2_distance(bd_vec2 a, bd_vec2 b) {
    return vec2_length(vec2_sub(b, a));
}

/* The zero vector gives -y. */
static inline bd_vec2 vec2_normalize(bd_vec2 a) {
    double length = vec2_length(a);
    return length > 0 ? vec2_divide(a, length) : vec2(0, -1);
}

/* The unit vector from one point toward another. */
static inline bd_vec2 vec2_toward(bd_vec2 from, bd_vec2 to) {
    return vec2_normalize(vec2_sub(to, from));
}

static inline double vec2_distance_to_segment(bd_vec2 point, bd_vec2 a, bd_vec2 b) {
    bd_vec2 along = vec2_sub(b, a);
    double share = clamp(vec2_dot(vec2_sub(point, a), along) / vec2_dot(along, along), 0, 1);
    return vec2_distance(point, vec2_lerp(a, b, share));
}

/* |x| + |y|: a cheap bound on the length, from above. */
static inline double vec2_l1_norm(bd_vec2 a) {
    return fabs(a.x) + fabs(a.y);
}

static inline bool vec2_is_zero(bd_vec2 a) {
    return a.x == 0 && a.y == 0;
}

static inline bool vec2_is_finite(bd_vec2 a) {
    return isfinite(a.x) && isfinite(a.y);
}

static inline bd_vec3 vec3(double x, double y, double z) {
    return (bd_vec3){x, y, z};
}

static inline bd_vec3 vec3_flat(bd_vec2 a) {
    return vec3(a.x, a.y, 0);
}

static inline bd_vec3 vec3_at(bd_vec2 a, double z) {
    return vec3(a.x, a.y, z);
}

static inline bd_vec2 vec3_xy(bd_vec3 a) {
    return vec2(a.x, a.y);
}

static inline bd_vec3 vec3_add(bd_vec3 a, bd_vec3 b) {
    return vec3(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline bd_vec3 vec3_sub(bd_vec3 a, bd_vec3 b) {
    return vec3(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline bd_vec3 vec3_scale(bd_vec3 a, double factor) {
    return vec3(a.x * factor, a.y * factor, a.z * factor);
}

static inline bd_vec3 vec3_add_scaled(bd_vec3 a, bd_vec3 b, double factor) {
    return vec3_add(a, vec3_scale(b, factor));
}

static inline double vec3_dot(bd_vec3 a, bd_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline bd_vec3 vec3_cross(bd_vec3 a, bd_vec3 b) {
    return vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline double vec3_length(bd_vec3 a) {
    return sqrt(vec3_dot(a, a));
}

static inline bool vec3_is_zero(bd_vec3 a) {
    return a.x == 0 && a.y == 0 && a.z == 0;
}

#endif
