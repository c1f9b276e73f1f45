/* The time of impact on a circle, along a straight or a curved path. */
#include "physics/impact_time.h"

#include "math/roots.h"

/* A quartic's terms grow with the square of the travel, and its rounding with them, so longer
 * paths, in contact distances, are solved in stretches. */
#define LONGEST_STRETCH 1024

/* From farther off, the fourth powers in these tests overflow. */
#define FARTHEST 1e70

static void squared_gap(const path *from, double reach, double c[5]) {
    c[0] = vec2_dot(from->position, from->position) - reach * reach;
    c[1] = 2 * vec2_dot(from->position, from->velocity);
    c[2] = vec2_dot(from->velocity, from->velocity) + vec2_dot(from->position, from->acceleration);
    c[3] = vec2_dot(from->velocity, from->acceleration);
    c[4] = vec2_dot(from->acceleration, from->acceleration) / 4;
}

static double curved_impact_time(const approach *ball, double start, double length, int depth) {
    path from = start > 0 ? path_after(&ball->path, start) : ball->path;
    double margin = ball->reach * 1e-6 + ball->tolerance;
    double useful = min_of(length, ball->cutoff - start);
    if (useful < 0 || !(vec2_l1_norm(from.position) < FARTHEST) ||
        stays_clear(&from, ball->reach + margin, useful)) {
        return INFINITY;
    }
    double travel =
        length * (vec2_l1_norm(from.velocity) + length * vec2_l1_norm(from.acceleration) / 2);
    if (travel > LONGEST_STRETCH * max_of(ball->reach, ball->tolerance) && depth < 300 &&
        start + length / 2 > start) {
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
        double window =
            ball->window < INFINITY ? ball->window : bd_time_to_escape(from, ball->reach);
        return curved_impact_time(ball, 0, min_of(window, HORIZON), 0);
    }
    if (touching) {
        return INFINITY;
    }
    double t = straight_impact_time(from->position, from->velocity, ball->reach);
    return t <= ball->window ? t : INFINITY;
}

double bd_time_to_sphere(const approach *ball, rise above, bool *touching) {
    /* They cannot touch before they do as seen from above, and from there the quartic is tame. */
    bool is_near = is_within(ball->path.position, ball->reach + ball->tolerance);
    double start = is_near ? 0 : bd_time_to_circle(ball);
    *touching = false;
    if (start == INFINITY) {
        return INFINITY;
    }
    path from = path_after(&ball->path, start);
    above = rise_after(above, start);
    double c[5];
    squared_gap(&from, ball->reach, c);
    c[0] += above.height * above.height;
    c[1] += 2 * above.height * above.climb;
    c[2] += above.climb * above.climb + above.height * above.acceleration;
    c[3] += above.climb * above.acceleration;
    c[4] += above.acceleration * above.acceleration / 4;
    if (c[0] <= 2 * ball->reach * ball->tolerance) {
        *touching = is_near;
        approach sizes = *ball;
        sizes.speed += fabs(above.climb);
        sizes.acceleration_size += fabs(above.acceleration);
        if (-c[1] > SPEED_NOISE * sizes.speed * 2 * ball->reach) {
            return start;
        }
        steady_touching_gap(&sizes, 2 * ball->reach, c);
    }
    return start + bd_first_descent(c, min_of(ball->window - start, HORIZON));
}

double bd_time_to_hollow(const approach *ball) {
    const path *from = &ball->path;
    double c[5];
    squared_gap(from, ball->reach, c);
    for (int i = 0; i < 5; i++) {
        c[i] = -c[i];
    }
    if (!is_within(from->position, ball->reach - ball->tolerance)) {
        if (-c[1] > SPEED_NOISE * ball->speed * 2 * ball->reach) {
            return 0;
        }
        steady_touching_gap(ball, 2 * ball->reach, c);
    }
    return bd_first_descent(c, min_of(ball->window, bd_time_to_escape(from, ball->reach)));
}

double bd_time_to_escape(const path *from, double reach) {
    double distance = 2 * (vec2_l1_norm(from->position) + reach);
    double speed = vec2_length(from->velocity);
    double acceleration = vec2_length(from->acceleration);
    if (acceleration == 0) {
        return min_of(distance / speed, HORIZON);
    }
    return min_of(2 * speed / acceleration + sqrt(2 * distance / acceleration), HORIZON);
}
