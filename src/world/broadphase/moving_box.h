/* Boxes whose sides move at constant speeds, as bounds on where things can be from now on. */
#ifndef BD_WORLD_MOVING_BOX_H
#define BD_WORLD_MOVING_BOX_H

#include "math/box.h"
#include "physics/motion.h"

typedef struct moving_box {
    box at;       /* now */
    box velocity; /* of the low and of the high sides */
} moving_box;

/* A radius, with room for rounding and for the margins of contact. */
static inline double padded_radius(double radius, bd_vec2 center) {
    return 1.01 * radius + 16 * COORDINATE_ROUNDING * vec2_l1_norm(center);
}

/* Bounds a ball for as long as its path holds. */
static inline moving_box moving_box_of(const path *from, double radius, double duration) {
    bd_vec2 final = from->velocity;
    if (!vec2_is_zero(from->acceleration)) {
        final = vec2_add_scaled(final, from->acceleration, min_of(duration, HORIZON));
    }
    box center = {from->position, from->position};
    return (moving_box){box_grown(center, padded_radius(radius, from->position)),
                        box_between(from->velocity, final)};
}

static inline box box_after(const moving_box *from, double elapsed) {
    return (box){vec2_add_scaled(from->at.low, from->velocity.low, elapsed),
                 vec2_add_scaled(from->at.high, from->velocity.high, elapsed)};
}

/* Narrows [enter, leave] to the times at which gap + rate t is at most 0. */
static inline void require_closed(double gap, double rate, double *enter, double *leave) {
    double t = gap / -rate;
    *enter = max_of(*enter, gap > 0 ? (rate < 0 ? t : INFINITY) : 0);
    *leave = min_of(*leave, rate > 0 ? t * (1 + 0x1p-48) : INFINITY);
}

/* How soon two moving boxes can meet, or INFINITY. */
static inline double time_to_meet(const moving_box *a, const moving_box *b) {
    double enter = 0;
    double leave = INFINITY;
    require_closed(a->at.low.x - b->at.high.x, a->velocity.low.x - b->velocity.high.x, &enter,
                   &leave);
    require_closed(b->at.low.x - a->at.high.x, b->velocity.low.x - a->velocity.high.x, &enter,
                   &leave);
    require_closed(a->at.low.y - b->at.high.y, a->velocity.low.y - b->velocity.high.y, &enter,
                   &leave);
    require_closed(b->at.low.y - a->at.high.y, b->velocity.low.y - a->velocity.high.y, &enter,
                   &leave);
    return enter <= leave ? enter * (1 - 0x1p-48) : INFINITY;
}

#endif
