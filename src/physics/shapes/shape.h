/* The shapes of walls, behind one interface. A new shape is a file beside this one, with a
 * constructor and a shape_type. */
#ifndef BD_PHYSICS_SHAPE_H
#define BD_PHYSICS_SHAPE_H

#include "math/box.h"
#include "physics/impact_time.h"

/* A shape is straight, with a tangent, or lies within `radius` of its anchor. */
typedef struct shape {
    const struct shape_type *type;
    bd_vec2 start, end;
    bd_vec2 tangent; /* a unit vector from start to end, or zero */
    bd_vec2 anchor;  /* the point from which distances are measured */
    double radius;
    double span; /* of an arc, in degrees */
} shape;

/* The part of a shape that is nearest to a ball. */
typedef struct nearest_part {
    bd_vec2 offset; /* from the ball's center to it; if it is round, to its center */
    double radius;  /* of a round part; 0 for a corner or a flat face */
    bool convex;    /* false on a flat or hollow face */
    double hollow;  /* on a hollow face, how far the ball's center is from the face's; else 0 */
} nearest_part;

typedef struct shape_type {
    box (*bounds)(const shape *self);

    /* False only if the shape surely misses `area`, a box that meets its bounds. */
    bool (*may_meet)(const shape *self, box area);

    /* `tolerance` is how far beyond a face a ball still counts as being on it. */
    nearest_part (*nearest)(const shape *self, bd_vec2 center, double tolerance);

    /* INFINITY if there is no impact. The ball's `reach` is its radius. Sets `touching` if it
     * touches the shape at the start. */
    double (*time_of_impact)(const shape *self, const approach *ball, bool *touching);

    /* When a ball that touches a face has run off its end by `margin`, or INFINITY. */
    double (*time_on_face)(const shape *self, const path *from, double margin);

    /* The way in which a point that travels along `direction` enters the shape at `point`, of any
     * length. A point has no radius to give it a side. */
    bd_vec2 (*inward)(const shape *self, bd_vec2 point, bd_vec2 direction);
    /* When a point that is on `*side` next crosses the shape, or its line if it is straight. The
     * left or the inside is 1, from `margin` on, and the rest is -1, from half of that. A side of 0
     * is worked out. NULL for a shape that cannot be a sensor. */
    double (*time_to_cross)(const shape *self, const path *from, double margin, double window,
                            int *side);
} shape_type;

/* `start` and `end` differ. */
shape bd_segment_shape(bd_vec2 start, bd_vec2 end);

/* A solid disc. The radius may be 0. */
shape bd_circle_shape(bd_vec2 center, double radius);

/* A part of a circle, in degrees, as in bd_wall_extras. A ball may touch both of its ends at once,
 * so they stop nothing here, and have to be added as circles. */
shape bd_arc_shape(bd_vec2 center, double radius, double from, double to);

static inline box shape_bounds(const shape *self) {
    return box_grown(self->type->bounds(self), 4 * COORDINATE_ROUNDING * self->radius);
}

static inline nearest_part shape_nearest(const shape *self, bd_vec2 center, double tolerance) {
    return self->type->nearest(self, center, tolerance);
}

/* Of the path on which a ball keeps its gap: above 0 if the part is convex, and below 0 if it is
 * hollow. `distance` is the length of its offset. */
static inline double part_curvature(const nearest_part *part, double distance) {
    if (part->convex) {
        return 1 / distance;
    }
    return part->hollow > 0 ? -1 / part->hollow : 0;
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
