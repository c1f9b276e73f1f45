/* The shapes of walls, behind one interface. A new shape is a file beside this one, with a
 * constructor and a shape_type. */
#ifndef BD_PHYSICS_SHAPE_H
#define BD_PHYSICS_SHAPE_H

#include "math/box.h"
#include "physics/impact_time.h"

/* Every shape lies within `radius` of the line from `start` to `end`, which may be one point. */
typedef struct shape {
    const struct shape_type *type;
    bd_vec2 start, end;
    bd_vec2 tangent; /* a unit vector along that line, or zero */
    bd_vec2 anchor;  /* the point of it from which distances are measured */
    double radius;
} shape;

/* The part of a shape that is nearest to a ball. */
typedef struct nearest_part {
    bd_vec2 offset; /* from the ball's center to it; if it is round, to its center */
    double radius;  /* of a round part; 0 for a corner or a flat face */
    bool curved;    /* false on a flat face */
} nearest_part;

typedef struct shape_type {
    /* False only if the shape surely misses `area`, a box that meets its bounds. */
    bool (*may_meet)(const shape *self, box area);

    /* `tolerance` is how far beyond a face a ball still counts as being on it. */
    nearest_part (*nearest)(const shape *self, bd_vec2 center, double tolerance);

    /* INFINITY if there is no impact. The ball's `reach` is its radius. Sets `touching` if it
     * touches the shape at the start. */
    double (*time_of_impact)(const shape *self, const approach *ball, bool *touching);

    /* The way in which a point that travels along `direction` enters the shape at `point`, of any
     * length. A point has no radius to give it a side. */
    bd_vec2 (*inward)(const shape *self, bd_vec2 point, bd_vec2 direction);
} shape_type;

/* `start` and `end` differ. */
shape bd_segment_shape(bd_vec2 start, bd_vec2 end);

/* A solid disc. The radius may be 0. */
shape bd_circle_shape(bd_vec2 center, double radius);

static inline box shape_bounds(const shape *self) {
    double rounding = 4 * COORDINATE_ROUNDING * self->radius;
    return box_grown(box_between(self->start, self->end), self->radius + rounding);
}

static inline nearest_part shape_nearest(const shape *self, bd_vec2 center, double tolerance) {
    return self->type->nearest(self, center, tolerance);
}

/* How much rounding there may be in a distance from `center` to the shape's line. */
static inline double line_rounding(const shape *self, bd_vec2 center) {
    return COORDINATE_ROUNDING * (vec2_l1_norm(center) + fabs(self->tangent.y * self->anchor.x) +
                                  fabs(self->tangent.x * self->anchor.y));
}

/* The gap that counts as none between a ball and the shape. */
static inline double shape_tolerance(const shape *self, bd_vec2 center, double radius) {
    return TOUCHING_GAP * radius + line_rounding(self, center) +
           COORDINATE_ROUNDING * (vec2_l1_norm(center) + self->radius);
}

#endif
