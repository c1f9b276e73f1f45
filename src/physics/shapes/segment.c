/* A straight wall of no thickness: two flat faces, and two round ends of radius 0. */
#include "physics/shapes/shape.h"

#include "math/roots.h"

#include <bidama/segments.h>

/* -1 before the start, 1 past the end, and 0 alongside. */
static int place_along(const shape *wall, bd_vec2 center, double tolerance) {
    if (vec2_dot(vec2_sub(center, wall->start), wall->tangent) < -tolerance) {
        return -1;
    }
    return vec2_dot(vec2_sub(center, wall->end), wall->tangent) > tolerance;
}

/* The distance from the line, positive on its left. Where rounding could have the sign wrong, the
 * exact predicate decides the side. */
static double signed_distance(const shape *wall, bd_vec2 center) {
    double distance = vec2_cross(wall->tangent, vec2_sub(center, wall->anchor));
    if (fabs(distance) > line_rounding(wall, center)) {
        return distance;
    }
    return fabs(distance) * bd_orientation(wall->start, wall->end, center);
}

static nearest_part nearest(const shape *wall, bd_vec2 center, double tolerance) {
    int place = place_along(wall, center, tolerance);
    if (place != 0) {
        return (nearest_part){vec2_sub(place < 0 ? wall->start : wall->end, center), 0, true, 0};
    }
    bd_vec2 offset = vec2_scale(vec2_left(wall->tangent), -signed_distance(wall, center));
    return (nearest_part){offset, 0, false, 0};
}

/* When the center, now off one end of the segment, comes alongside it. */
static double time_to_come_alongside(const path *from, const shape *wall, int place) {
    bd_vec2 outward = vec2_scale(wall->tangent, place);
    bd_vec2 offset = vec2_sub(from->position, place < 0 ? wall->start : wall->end);
    return bd_quadratic_descent(vec2_dot(offset, outward), vec2_dot(from->velocity, outward),
                                vec2_dot(from->acceleration, outward) / 2);
}

/* The flat side on which `height`, the distance from the line as a polynomial, is positive. Sets
 * `near` if the ball comes within reach of the line, so that it might hit an end. */
static double time_to_face(const approach *ball, const shape *wall, const double height[3],
                           double limit, bool *near) {
    double gap[3] = {height[0] - ball->reach, height[1], height[2]};
    bool at_line = height[0] >= 0 && gap[0] <= ball->tolerance;
    double noise = SPEED_NOISE * ball->speed;
    if (at_line) {
        *near = true;
        gap[0] = -gap[1] > noise ? min_of(gap[0], 0) : gap[0];
        steady_touching_gap(ball, 1, gap);
    }
    double t = bd_quadratic_descent(gap[0], gap[1], gap[2]);
    if (!(t <= limit && t < INFINITY) ||
        (gap[0] <= 0 && height[0] + t * (height[1] + t * height[2]) < 0)) {
        return INFINITY;
    }
    *near = true;
    path there = path_after(&ball->path, t);
    int place = place_along(wall, there.position, ball->tolerance);
    if (place == 0) {
        return t;
    }
    /* At a very shallow angle rounding can hide the round end, and the ball would slip in. */
    t += time_to_come_alongside(&there, wall, place);
    double left = height[0] + t * (height[1] + t * height[2]);
    bool slips_in =
        t <= limit && left > 0 && left <= ball->reach && -(height[1] + 2 * t * height[2]) > noise;
    return slips_in ? t : INFINITY;
}

static double time_of_impact(const shape *wall, const approach *ball, bool *touching) {
    const path *from = &ball->path;
    double limit = min_of(ball->window, ball->cutoff);
    const double left[3] = {signed_distance(wall, from->position),
                            vec2_cross(wall->tangent, from->velocity),
                            vec2_cross(wall->tangent, from->acceleration) / 2};
    const double right[3] = {-left[0], -left[1], -left[2]};
    bool near = false;
    double first = min_of(time_to_face(ball, wall, left, limit, &near),
                          time_to_face(ball, wall, right, limit, &near));
    if (!near) {
        return INFINITY;
    }
    if (fabs(left[0]) <= ball->reach + ball->tolerance) {
        *touching = is_within(nearest(wall, from->position, ball->tolerance).offset,
                              ball->reach + ball->tolerance);
    }
    /* A ball that starts clear of the line's band and lands on a face has met no end before,
     * unless it curved through the band on the way. */
    bool head_on = fabs(left[0]) > ball->reach + ball->tolerance && first < INFINITY &&
                   left[0] * (left[1] + 2 * first * left[2]) < 0 &&
                   fabs(left[0] + first * (left[1] + first * left[2])) >= ball->reach * (1 - SINK);
    for (int i = 0; i < 2 && !head_on; i++) {
        approach to_end = *ball;
        to_end.path.position = vec2_sub(from->position, i == 0 ? wall->start : wall->end);
        to_end.cutoff = min_of(first, limit);
        first = min_of(first, bd_time_to_circle(&to_end));
    }
    return first;
}

static double time_on_face(const shape *wall, const path *from, double margin) {
    double speed = vec2_dot(from->velocity, wall->tangent);
    double half = vec2_dot(from->acceleration, wall->tangent) / 2;
    double behind = vec2_dot(vec2_sub(from->position, wall->start), wall->tangent);
    double ahead = vec2_dot(vec2_sub(wall->end, from->position), wall->tangent);
    return min_of(bd_quadratic_descent(behind + margin, speed, half),
                  bd_quadratic_descent(ahead + margin, -speed, -half));
}

static box bounds(const shape *wall) {
    return box_between(wall->start, wall->end);
}

static bool may_meet(const shape *wall, box area) {
    if (wall->tangent.x == 0 || wall->tangent.y == 0) {
        return true;
    }
    /* It misses if the two corners farthest from its line are on the same side. */
    bool rising = (wall->tangent.x > 0) == (wall->tangent.y > 0);
    bd_vec2 one = {area.low.x, rising ? area.high.y : area.low.y};
    bd_vec2 other = {area.high.x, rising ? area.low.y : area.high.y};
    int side = bd_orientation(wall->start, wall->end, one);
    return side * bd_orientation(wall->start, wall->end, other) <= 0;
}

static bd_vec2 inward(const shape *wall, bd_vec2 point, bd_vec2 direction) {
    (void)point;
    bd_vec2 across = vec2_left(wall->tangent);
    return vec2_scale(across, copysign(1, vec2_dot(across, direction)));
}

static double time_to_cross(const shape *wall, const path *from, double margin, double window,
                            int *side) {
    double height = vec2_cross(wall->tangent, vec2_sub(from->position, wall->anchor));
    if (*side == 0) {
        *side = height > 0.75 * margin ? 1 : -1;
    }
    double t = bd_quadratic_descent(*side > 0 ? height - margin / 2 : margin - height,
                                    *side * vec2_cross(wall->tangent, from->velocity),
                                    *side * vec2_cross(wall->tangent, from->acceleration) / 2);
    return t <= window ? t : INFINITY;
}

shape bd_segment_shape(bd_vec2 start, bd_vec2 end) {
    static const shape_type type = {bounds,       may_meet, nearest,      time_of_impact,
                                    time_on_face, inward,   time_to_cross};
    bd_vec2 along = vec2_sub(end, start);
    along = vec2_divide(along, max_of(fabs(along.x), fabs(along.y)));
    /* Of the ends and the middle, the one nearest the origin rounds least. The choice is the same
     * for the segment reversed or mirrored, which keeps symmetric scenes symmetric. */
    bd_vec2 anchor = vec2_scale(vec2_add(start, end), 0.5);
    anchor = vec2_dot(start, start) < vec2_dot(anchor, anchor) ? start : anchor;
    anchor = vec2_dot(end, end) < vec2_dot(anchor, anchor) ? end : anchor;
    return (shape){&type, start, end, vec2_divide(along, vec2_length(along)), anchor, 0, 0};
}
