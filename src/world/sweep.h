/* Boxes whose sides move at constant speeds, as bounds on where things can be from now on. */
#ifndef BD_WORLD_SWEEP_H
#define BD_WORLD_SWEEP_H

#include "physics/motion.h"

typedef struct box {
    bd_vec2 low, high;
} box;

typedef struct sweep {
    box at;       /* now */
    box velocity; /* of the low and of the high sides */
} sweep;

static inline box box_between(bd_vec2 a, bd_vec2 b) {
    return (box){{min_of(a.x, b.x), min_of(a.y, b.y)}, {max_of(a.x, b.x), max_of(a.y, b.y)}};
}

static inline box box_union(box a, box b) {
    return (box){{min_of(a.low.x, b.low.x), min_of(a.low.y, b.low.y)},
                 {max_of(a.high.x, b.high.x), max_of(a.high.y, b.high.y)}};
}

static inline box box_grown(box inner, double by) {
    return (box){{inner.low.x - by, inner.low.y - by}, {inner.high.x + by, inner.high.y + by}};
}

static inline bool boxes_meet(box a, box b) {
    return (int)(a.low.x <= b.high.x) & (int)(b.low.x <= a.high.x) & (int)(a.low.y <= b.high.y) &
           (int)(b.low.y <= a.high.y);
}

static inline double box_extent(box bounds) {
    return max_of(bounds.high.x - bounds.low.x, bounds.high.y - bounds.low.y);
}

static inline bd_vec2 box_center(box bounds) {
    return vec2_scale(vec2_add(bounds.low, bounds.high), 0.5);
}

/* A radius, with room for rounding and for the margins of contact. */
static inline double generous(double radius, bd_vec2 center) {
    return 1.01 * radius + 16 * COORDINATE_ROUNDING * vec2_l1_norm(center);
}

/* Bounds a ball for as long as its path holds. */
static inline sweep sweep_of(const path *from, double radius, double duration) {
    bd_vec2 final = from->velocity;
    if (!vec2_is_zero(from->acceleration)) {
        final = vec2_add_scaled(final, from->acceleration, min_of(duration, HORIZON));
    }
    box center = {from->position, from->position};
    return (sweep){box_grown(center, generous(radius, from->position)),
                   box_between(from->velocity, final)};
}

static inline box sweep_after(const sweep *from, double elapsed) {
    return (box){vec2_add_scaled(from->at.low, from->velocity.low, elapsed),
                 vec2_add_scaled(from->at.high, from->velocity.high, elapsed)};
}

/* Narrows [enter, leave] to the times at which gap + rate t is at most 0. */
static inline void require_closed(double gap, double rate, double *enter, double *leave) {
    double t = gap / -rate;
    *enter = max_of(*enter, gap > 0 ? (rate < 0 ? t : INFINITY) : 0);
    *leave = min_of(*leave, rate > 0 ? t * (1 + 0x1p-48) : INFINITY);
}

/* How soon two sweeps can meet, or INFINITY. */
static inline double time_to_meet(const sweep *a, const sweep *b) {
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
