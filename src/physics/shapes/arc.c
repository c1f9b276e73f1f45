/* A part of a circle, of no thickness: a convex face outside, and a hollow one inside. */
#include "physics/shapes/shape.h"

#include "math/roots.h"
#include "math/select.h"

/* Whether a point, seen from the center, lies between the ends or within `tolerance` of that. */
static bool is_alongside(const shape *arc, bd_vec2 point, double tolerance) {
    bd_vec2 first = vec2_sub(arc->start, arc->anchor);
    bd_vec2 last = vec2_sub(arc->end, arc->anchor);
    bool after_first = vec2_cross(first, point) >= -tolerance * arc->radius;
    bool before_last = vec2_cross(point, last) >= -tolerance * arc->radius;
    if (arc->span > 180) {
        return arc->span >= 360 || after_first || before_last;
    }
    return after_first && before_last && (arc->span > 90 || vec2_dot(first, point) > 0);
}

static box bounds(const shape *arc) {
    box all = box_between(arc->start, arc->end);
    for (int quarter = 0; quarter < 4; quarter++) {
        bd_vec2 extreme = vec2_scale(bd_direction(90 * quarter), arc->radius);
        if (is_alongside(arc, extreme, 0)) {
            extreme = vec2_add(arc->anchor, extreme);
            all = box_union(all, (box){extreme, extreme});
        }
    }
    return all;
}

/* The circle passes between the box's nearest point and its farthest. */
static bool may_meet(const shape *arc, box area) {
    bd_vec2 low = vec2_sub(area.low, arc->anchor);
    bd_vec2 high = vec2_sub(area.high, arc->anchor);
    bd_vec2 near = {clamp(0, low.x, high.x), clamp(0, low.y, high.y)};
    bd_vec2 far = box_farthest((box){low, high});
    double rounding = 4 * COORDINATE_ROUNDING * (vec2_l1_norm(arc->anchor) + arc->radius);
    return vec2_length(near) <= arc->radius + rounding &&
           vec2_length(far) >= arc->radius - rounding;
}

static nearest_part nearest(const shape *arc, bd_vec2 center, double tolerance) {
    bd_vec2 outward = vec2_sub(center, arc->anchor);
    double distance = vec2_length(outward);
    if (distance == 0 || !is_alongside(arc, outward, tolerance)) {
        bd_vec2 first = vec2_sub(arc->start, center);
        bd_vec2 last = vec2_sub(arc->end, center);
        bool first_is_nearer = vec2_dot(first, first) <= vec2_dot(last, last);
        return (nearest_part){first_is_nearer ? first : last, 0, true, 0};
    }
    if (distance >= arc->radius) {
        return (nearest_part){vec2_scale(outward, -1), arc->radius, true, 0};
    }
    return (nearest_part){vec2_scale(outward, (arc->radius - distance) / distance), 0, false,
                          distance};
}

/* Cuts the time up to `limit` where a path, seen from the center, crosses the line of either end.
 * Each stretch is then all alongside the arc, or all off it. Returns how many there are. */
static size_t cut_at_ends(const shape *arc, const path *from, double limit, double cuts[6]) {
    size_t count = 1;
    cuts[0] = 0;
    for (int i = 0; i < 2 && arc->span < 360; i++) {
        bd_vec2 end =
            vec2_divide(vec2_sub(i == 0 ? arc->start : arc->end, arc->anchor), arc->radius);
        double roots[2];
        bd_quadratic_roots(vec2_cross(end, from->position), vec2_cross(end, from->velocity),
                           vec2_cross(end, from->acceleration) / 2, roots);
        for (int k = 0; k < 2; k++) {
            if (roots[k] > 0 && roots[k] < limit) {
                insert_sorted(cuts, count++, roots[k]);
            }
        }
    }
    cuts[count] = limit;
    return count;
}

static bool stays_alongside(const shape *arc, const path *from, double start, double end) {
    return is_alongside(arc, path_position(from, start + (end - start) / 2), 0);
}

/* A ball that stays alongside can only meet the face on whose side it starts. */
static double time_to_face(const shape *arc, approach ball) {
    if (!is_within(ball.path.position, arc->radius)) {
        ball.reach += arc->radius;
        return bd_time_to_circle(&ball);
    }
    ball.reach = max_of(arc->radius - ball.reach, ball.tolerance);
    return bd_time_to_hollow(&ball);
}

static double time_of_impact(const shape *arc, const approach *ball, bool *touching) {
    path from = ball->path;
    from.position = vec2_sub(from.position, arc->anchor);
    *touching = fabs(vec2_length(from.position) - arc->radius) <= ball->reach + ball->tolerance &&
                is_alongside(arc, from.position, ball->tolerance);
    if (vec2_is_zero(from.velocity) && vec2_is_zero(from.acceleration)) {
        return INFINITY;
    }
    double cuts[6];
    double limit = min_of(ball->window, bd_time_to_escape(&from, arc->radius + ball->reach));
    size_t count = cut_at_ends(arc, &from, limit, cuts);
    for (size_t i = 0; i < count && cuts[i] <= ball->cutoff; i++) {
        if (stays_alongside(arc, &from, cuts[i], cuts[i + 1])) {
            approach stretch = *ball;
            stretch.path = path_after(&from, cuts[i]);
            stretch.speed += vec2_l1_norm(from.acceleration) * cuts[i];
            stretch.window = cuts[i + 1] - cuts[i];
            stretch.cutoff -= cuts[i];
            double t = time_to_face(arc, stretch);
            if (t < INFINITY) {
                return cuts[i] + t;
            }
        }
    }
    return INFINITY;
}

static double time_on_face(const shape *arc, const path *from, double margin) {
    path seen = *from;
    seen.position = vec2_sub(seen.position, arc->anchor);
    double cuts[6];
    size_t count = cut_at_ends(arc, &seen, bd_time_to_escape(&seen, 0), cuts);
    for (size_t i = 0; i < count; i++) {
        /* One that has only just come on may still be short of the end by the margin. */
        if (!is_alongside(arc, path_position(&seen, (cuts[i] + cuts[i + 1]) / 2), margin)) {
            return cuts[i] + margin / vec2_length(path_after(&seen, cuts[i]).velocity);
        }
    }
    return INFINITY;
}

static bd_vec2 inward(const shape *arc, bd_vec2 point, bd_vec2 direction) {
    bd_vec2 outward = vec2_sub(point, arc->anchor);
    return vec2_scale(outward, copysign(1, vec2_dot(outward, direction)));
}

shape bd_arc_shape(bd_vec2 center, double radius, double from, double to) {
    static const shape_type type = {bounds,       may_meet, nearest, time_of_impact,
                                    time_on_face, inward,   NULL};
    return (shape){.type = &type,
                   .start = vec2_add_scaled(center, bd_direction(from), radius),
                   .end = vec2_add_scaled(center, bd_direction(to), radius),
                   .anchor = center,
                   .radius = radius,
                   .span = to >= from + 360 ? 360 : to - from};
}
