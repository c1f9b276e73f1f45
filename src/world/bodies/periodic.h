/* The periodic box. `period` is its width and height, or zero on the open plane. */
#ifndef BD_WORLD_PERIODIC_H
#define BD_WORLD_PERIODIC_H

#include "math/vec.h"

static inline bool is_periodic(bd_vec2 period) {
    return period.x > 0;
}

/* How many images of the box can hold something that touches a ball in it. */
static inline int image_count(bd_vec2 period) {
    return is_periodic(period) ? 9 : 1;
}

static inline bd_vec2 image_shift(bd_vec2 period, int image) {
    static const int steps[3] = {0, -1, 1};
    int row = image / 3;
    return vec2(steps[image % 3] * period.x, steps[row] * period.y);
}

/* The offset to the nearest periodic image of something. */
static inline bd_vec2 nearest_offset(bd_vec2 period, bd_vec2 offset) {
    if (fabs(offset.x) > period.x / 2) {
        offset.x -= copysign(period.x, offset.x);
    }
    if (fabs(offset.y) > period.y / 2) {
        offset.y -= copysign(period.y, offset.y);
    }
    return offset;
}

static inline double wrap_coordinate(double value, double period) {
    if (value >= 0 && value < period) {
        return value;
    }
    value = fmod(value, period);
    value = value < 0 ? value + period : value + 0.0;
    return value < period ? value : 0;
}

/* A position, brought into the box if there is one. */
static inline bd_vec2 wrap_position(bd_vec2 period, bd_vec2 position) {
    return is_periodic(period)
               ? vec2(wrap_coordinate(position.x, period.x), wrap_coordinate(position.y, period.y))
               : position;
}

#endif
