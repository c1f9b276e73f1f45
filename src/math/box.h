/* Rectangles with sides along the axes. */
#ifndef BD_MATH_BOX_H
#define BD_MATH_BOX_H

#include "math/vec.h"

typedef struct box {
    bd_vec2 low, high;
} box;

/* It meets no box, and a union that has it first is the other. */
#define NO_BOX ((box){{NAN, NAN}, {NAN, NAN}})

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

/* How far it reaches from the origin along each axis. */
static inline bd_vec2 box_farthest(box bounds) {
    return vec2(max_of(-bounds.low.x, bounds.high.x), max_of(-bounds.low.y, bounds.high.y));
}

static inline bd_vec2 box_center(box bounds) {
    return vec2_scale(vec2_add(bounds.low, bounds.high), 0.5);
}

/* Quarters 0 and 1 are the lower ones, and 0 and 2 are on the left. */
static inline box quarter_of(box whole, uint32_t quarter) {
    bd_vec2 middle = box_center(whole);
    bool right = quarter & 1;
    bool upper = quarter & 2;
    return (box){{right ? middle.x : whole.low.x, upper ? middle.y : whole.low.y},
                 {right ? whole.high.x : middle.x, upper ? whole.high.y : middle.y}};
}

/* A bit for each quarter that a box meets, given that it meets the whole, whose center is `middle`.
 */
static inline uint32_t quarters_met(box part, bd_vec2 middle) {
    uint32_t columns = (part.low.x <= middle.x) * 5U | (part.high.x >= middle.x) * 10U;
    uint32_t rows = (part.low.y <= middle.y) * 3U | (part.high.y >= middle.y) * 12U;
    return columns & rows;
}

#endif
