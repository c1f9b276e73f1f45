/* Boxes whose sides move, as bounds on where things can be from now on. */
#ifndef BD_WORLD_MOVING_BOX_H
#define BD_WORLD_MOVING_BOX_H

#include "math/box.h"
#include "math/roots.h"
#include "physics/motion.h"

typedef struct moving_box {
    box at;                     /* now */
    box velocity, acceleration; /* of the low and of the high sides */
    bool accelerates;
} moving_box;

/* A radius, with room for rounding and for the margins of contact. */
static inline double padded_radius(double radius, bd_vec2 center) {
    return 1.01 * radius + 16 * COORDINATE_ROUNDING * vec2_l1_norm(center);
}

static inline moving_box still_box(box at) {
    return (moving_box){.at = at};
}

/* Bounds a ball for as long as its path holds. If that is not for ever, the range of its velocity
 * stands in for its acceleration. */
static inline moving_box moving_box_of(const path *from, double radius, double duration) {
    box center = {from->position, from->position};
    moving_box made = {.at = box_grown(center, padded_radius(radius, from->position)),
                       .velocity = {from->velocity, from->velocity}};
    if (vec2_is_zero(from->acceleration)) {
        return made;
    }
    if (duration < INFINITY) {
        bd_vec2 final = vec2_add_scaled(from->velocity, from->acceleration, duration);
        made.velocity = box_between(from->velocity, final);
    } else {
        made.acceleration = (box){from->acceleration, from->acceleration};
        made.accelerates = true;
    }
    return made;
}

static inline box box_moved(box from, box rate, double elapsed) {
    return (box){vec2_add_scaled(from.low, rate.low, elapsed),
                 vec2_add_scaled(from.high, rate.high, elapsed)};
}

static inline moving_box moving_box_after(const moving_box *from, double elapsed) {
    moving_box later = *from;
    if (from->accelerates) {
        box mean = box_moved(from->velocity, from->acceleration, elapsed / 2);
        later.at = box_moved(from->at, mean, elapsed);
        later.velocity = box_moved(from->velocity, from->acceleration, elapsed);
    } else {
        later.at = box_moved(from->at, from->velocity, elapsed);
    }
    return later;
}

static inline moving_box moving_box_union(const moving_box *a, const moving_box *b) {
    moving_box both = {.at = box_union(a->at, b->at),
                       .velocity = box_union(a->velocity, b->velocity),
                       .accelerates = a->accelerates || b->accelerates};
    if (both.accelerates) {
        both.acceleration = box_union(a->acceleration, b->acceleration);
    }
    return both;
}

/* Narrows [enter, leave] to the times at which gap + rate t is at most 0. */
static inline void require_closed(double gap, double rate, double *enter, double *leave) {
    double t = gap / -rate;
    *enter = max_of(*enter, gap > 0 ? (rate < 0 ? t : INFINITY) : 0);
    *leave = min_of(*leave, rate > 0 ? t * (1 + 0x1p-48) : INFINITY);
}

/* The same for gap + rate t + curve t^2 / 2. It may leave the range wider than it is. */
static inline void require_closed_on_curve(double gap, double rate, double curve, double *enter,
                                           double *leave) {
    if (curve == 0) {
        require_closed(gap, rate, enter, leave);
        return;
    }
    *enter = max_of(*enter, gap > 0 ? bd_quadratic_descent(gap, rate, curve / 2) : 0);
    if (curve > 0) {
        *leave = min_of(*leave, bd_quadratic_descent(-gap, -rate, -curve / 2) * (1 + 0x1p-20));
    }
}

/* Narrows [enter, leave] to the times at which a's low sides are not past b's high sides. */
static inline void require_not_past(const moving_box *a, const moving_box *b, double *enter,
                                    double *leave) {
    bd_vec2 gap = vec2_sub(a->at.low, b->at.high);
    bd_vec2 rate = vec2_sub(a->velocity.low, b->velocity.high);
    if (a->accelerates || b->accelerates) {
        bd_vec2 curve = vec2_sub(a->acceleration.low, b->acceleration.high);
        require_closed_on_curve(gap.x, rate.x, curve.x, enter, leave);
        require_closed_on_curve(gap.y, rate.y, curve.y, enter, leave);
    } else {
        require_closed(gap.x, rate.x, enter, leave);
        require_closed(gap.y, rate.y, enter, leave);
    }
}

/* How soon two moving boxes can meet, or INFINITY. */
static inline double time_to_meet(const moving_box *a, const moving_box *b) {
    double enter = 0;
    double leave = INFINITY;
    require_not_past(a, b, &enter, &leave);
    require_not_past(b, a, &enter, &leave);
    return enter <= leave ? enter * (1 - 0x1p-48) : INFINITY;
}

#endif
