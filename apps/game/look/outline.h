/* A wall as a chain of segments, for drawing and measuring. An arc is cut into short ones. */
#ifndef BD_GAME_LOOK_OUTLINE_H
#define BD_GAME_LOOK_OUTLINE_H

#include "math/vec.h"

#include <bidama/presets.h>

enum {
    MAX_OUTLINE_ARC_STEPS = 120
};

static inline bool wall_is_arc(const bd_wall *wall) {
    return wall->radius > 0 && wall->extras && wall->extras->arc_from < wall->extras->arc_to;
}

static inline bool wall_is_post(const bd_wall *wall) {
    return wall->radius > 0 && !wall_is_arc(wall);
}

static inline bool wall_moves(const bd_wall *wall) {
    return wall->extras && !vec2_is_zero(wall->extras->velocity);
}

static inline bool wall_kicks(const bd_wall *wall) {
    return wall->extras && wall->extras->kick > 0;
}

/* A post has none. */
static inline size_t wall_segment_count(const bd_wall *wall) {
    if (wall_is_arc(wall)) {
        double degrees = wall->extras->arc_to - wall->extras->arc_from;
        return (size_t)clamp(ceil(degrees / 3), 12, MAX_OUTLINE_ARC_STEPS);
    }
    return wall->radius > 0 || wall->point_count < 2 ? 0 : wall->point_count - !wall->closed;
}

/* Segment i runs from point i to point i + 1. */
static inline bd_vec2 wall_point(const bd_wall *wall, size_t index) {
    if (!wall_is_arc(wall)) {
        return wall->points[index % wall->point_count];
    }
    double share = (double)index / (double)wall_segment_count(wall);
    double degrees = lerp(wall->extras->arc_from, wall->extras->arc_to, share);
    return vec2_add_scaled(wall->center, bd_direction(degrees), wall->radius);
}

#endif
