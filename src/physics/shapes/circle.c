/* A solid disc: a post, or the mouth of a pocket. */
#include "physics/shapes/shape.h"

static box bounds(const shape *disc) {
    return box_grown((box){disc->anchor, disc->anchor}, disc->radius);
}

static bool may_meet(const shape *disc, box area) {
    return boxes_meet(shape_bounds(disc), area);
}

static nearest_part nearest(const shape *disc, bd_vec2 center, double tolerance) {
    (void)tolerance;
    return (nearest_part){vec2_sub(disc->anchor, center), disc->radius, true, 0};
}

static double time_of_impact(const shape *disc, const approach *ball, bool *touching) {
    approach to_center = *ball;
    to_center.path.position = vec2_sub(ball->path.position, disc->anchor);
    to_center.reach += disc->radius;
    *touching = is_within(to_center.path.position, to_center.reach + ball->tolerance);
    return bd_time_to_circle(&to_center);
}

static double time_on_face(const shape *disc, const path *from, double margin) {
    (void)disc, (void)from, (void)margin;
    return INFINITY;
}

static bd_vec2 inward(const shape *disc, bd_vec2 point, bd_vec2 direction) {
    return disc->radius > 0 ? vec2_sub(disc->anchor, point) : direction;
}

shape bd_circle_shape(bd_vec2 center, double radius) {
    static const shape_type type = {bounds,         may_meet,     nearest,
                                    time_of_impact, time_on_face, inward};
    return (shape){&type, center, center, {0, 0}, center, radius, 0};
}
