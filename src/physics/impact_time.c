#include "physics/impact_time.h"

#include "math/roots.h"

#include <bidama/segments.h>

/* A curved path that touches and neither closes nor parts collides once it has sunk this many
 * contact distances. By then it has a closing speed for the impulse to work with. */
#define SINK 1e-12

/* A quartic's terms grow with the square of the travel, and its rounding with them, so longer
 * paths, in contact distances, are solved in pieces. */
#define LONGEST_PIECE 1024

static void squared_gap(const path *from, double reach, double c[5]) {
    c[0] = vec2_dot(from->position, from->position) - reach * reach;
    c[1] = 2 * vec2_dot(from->position, from->velocity);
    c[2] = vec2_dot(from->velocity, from->velocity) + vec2_dot(from->position, from->acceleration);
    c[3] = vec2_dot(from->velocity, from->acceleration);
    c[4] = vec2_dot(from->acceleration, from->acceleration) / 4;
}

/* Takes the rounding out of the gap polynomial of a pair that touches and is not closing. `unit` is
 * what the polynomial gains from a unit of distance. */
static void steady_touching_gap(const approach *ball, double unit, double c[3]) {
    if (fabs(c[1]) <= SPEED_NOISE * ball->speed * unit) {
        c[0] = max_of(c[0], SINK * ball->reach * unit);
        c[1] = 0;
        c[2] = fabs(c[2]) <= SPEED_NOISE * ball->thrust * unit ? 0 : c[2];
    }
}

static double curved_impact_time(const approach *ball, double start, double length, int depth) {
    path from = start > 0 ? path_after(&ball->path, start) : ball->path;
    double margin = ball->reach * 1e-6 + ball->tolerance;
    double useful = min_of(length, ball->cutoff - start);
    if (useful < 0 || stays_clear(&from, ball->reach + margin, useful)) {
        return INFINITY;
    }
    double travel =
        length * (vec2_l1_norm(from.velocity) + length * vec2_l1_norm(from.acceleration) / 2);
    if (travel > LONGEST_PIECE * ball->reach && depth < 300 && start + length / 2 > start) {
        double t = curved_impact_time(ball, start, length / 2, depth + 1);
        return t < INFINITY ? t
                            : curved_impact_time(ball, start + length / 2, length / 2, depth + 1);
    }
    double c[5];
    squared_gap(&from, ball->reach, c);
    if (is_within(from.position, ball->reach + ball->tolerance)) {
        steady_touching_gap(ball, 2 * ball->reach, c);
    }
    return start + bd_first_descent(c, length);
}

double bd_time_to_circle(const approach *ball) {
    const path *from = &ball->path;
    bool touching = is_within(from->position, ball->reach + ball->tolerance);
    if (touching && is_closing(from->position, from->velocity, ball->reach, ball->speed)) {
        return 0;
    }
    if (!vec2_is_zero(from->acceleration)) {
        return curved_impact_time(ball, 0, min_of(ball->window, HORIZON), 0);
    }
    if (touching) {
        return INFINITY;
    }
    double t = straight_impact_time(from->position, from->velocity, ball->reach);
    return t <= ball->window ? t : INFINITY;
}

segment bd_make_segment(bd_vec2 start, bd_vec2 end) {
    bd_vec2 along = vec2_sub(end, start);
    along = vec2_divide(along, max_of(fabs(along.x), fabs(along.y)));
    /* Of the ends and the middle, the one nearest the origin rounds least. The choice is the same
     * for the segment reversed or mirrored, which keeps symmetric scenes symmetric. */
    bd_vec2 anchor = vec2_scale(vec2_add(start, end), 0.5);
    anchor = vec2_dot(start, start) < vec2_dot(anchor, anchor) ? start : anchor;
    anchor = vec2_dot(end, end) < vec2_dot(anchor, anchor) ? end : anchor;
    return (segment){start, end, vec2_divide(along, vec2_length(along)), anchor};
}

/* -1 before the start, 1 past the end, and 0 alongside. */
static int place_along(const segment *wall, bd_vec2 center, double tolerance) {
    if (vec2_dot(vec2_sub(center, wall->start), wall->tangent) < -tolerance) {
        return -1;
    }
    return vec2_dot(vec2_sub(center, wall->end), wall->tangent) > tolerance;
}

/* The distance from the line, positive on its left. Where rounding could have the sign wrong, the
 * exact predicate decides the side. */
static double signed_distance(const segment *wall, bd_vec2 center) {
    double distance = vec2_cross(wall->tangent, vec2_sub(center, wall->anchor));
    if (fabs(distance) > segment_rounding(wall, center)) {
        return distance;
    }
    return fabs(distance) * bd_orientation(wall->start, wall->end, center);
}

bd_vec2 bd_offset_to_segment(const segment *wall, bd_vec2 center, double tolerance, bool *on_face) {
    int place = place_along(wall, center, tolerance);
    *on_face = place == 0;
    if (place != 0) {
        return vec2_sub(place < 0 ? wall->start : wall->end, center);
    }
    return vec2_scale(vec2_left(wall->tangent), -signed_distance(wall, center));
}

/* When the center, now off one end of the segment, comes alongside it. */
static double time_to_come_alongside(const path *from, const segment *wall, int place) {
    bd_vec2 outward = vec2_scale(wall->tangent, place);
    bd_vec2 offset = vec2_sub(from->position, place < 0 ? wall->start : wall->end);
    return bd_quadratic_descent(vec2_dot(offset, outward), vec2_dot(from->velocity, outward),
                                vec2_dot(from->acceleration, outward) / 2);
}

/* The flat side on which `height`, the distance from the line as a polynomial, is positive. Sets
 * `near` if the ball comes within reach of the line, so that it might hit an end. */
static double time_to_face(const approach *ball, const segment *wall, const double height[3],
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

double bd_time_to_segment(const approach *ball, const segment *wall, bool *touching) {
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
        bool on_face;
        *touching = is_within(bd_offset_to_segment(wall, from->position, ball->tolerance, &on_face),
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
