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

static double time_to_cross(const shape *disc, const path *from, double margin, double window,
                            int *side) {
    approach point = {.path = *from, .window = window, .cutoff = INFINITY};
    point.path.position = vec2_sub(from->position, disc->anchor);
    if (*side == 0) {
        *side = vec2_length(point.path.position) < disc->radius - 0.75 * margin ? 1 : -1;
    }
    point.reach = disc->radius - (*side > 0 ? margin / 2 : margin);
    if (point.reach <= 0) {
        return INFINITY;
    }
    return *side > 0 ? bd_time_to_hollow(&point) : bd_time_to_circle(&point);
}

shape bd_circle_shape(bd_vec2 center, double radius) {
    static const shape_type type = {bounds,       may_meet, nearest,      time_of_impact,
                                    time_on_face, inward,   time_to_cross};
    return (shape){&type, center, center, {0, 0}, center, radius, 0};
}
