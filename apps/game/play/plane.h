/* What the game needs in the plane beyond the renderer's vectors. */
#ifndef GAME_PLANE_H
#define GAME_PLANE_H

#include "render/vector.h"

static inline bd_vec2 v2_add(bd_vec2 a, bd_vec2 b) {
    return (bd_vec2){a.x + b.x, a.y + b.y};
}

static inline bd_vec2 v2_scale(bd_vec2 a, double factor) {
    return (bd_vec2){a.x * factor, a.y * factor};
}

static inline double v2_length(bd_vec2 a) {
    return sqrt(v2_dot(a, a));
}

static inline bd_vec2 v2_between(bd_vec2 a, bd_vec2 b, double share) {
    return v2_add(a, v2_scale(v2_sub(b, a), share));
}

/* In degrees. */
static inline double bearing(bd_vec2 from, bd_vec2 to) {
    return atan2(to.y - from.y, to.x - from.x) / DEGREE;
}

static inline double distance_to_segment(bd_vec2 point, bd_vec2 a, bd_vec2 b) {
    bd_vec2 along = v2_sub(b, a);
    double span = v2_dot(along, along);
    double share = span > 0 ? clamp(v2_dot(v2_sub(point, a), along) / span, 0, 1) : 0;
    return v2_distance(point, v2_between(a, b, share));
}

static inline bd_vec2 clamp_into(bd_vec2 point, bd_bounds bounds, double margin) {
    return (bd_vec2){clamp(point.x, bounds.min.x + margin, bounds.max.x - margin),
                     clamp(point.y, bounds.min.y + margin, bounds.max.y - margin)};
}

#endif
