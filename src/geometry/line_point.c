/* With u = a.to - a.from, v = b.to - b.from and w = b.from - a.from, the lines meet at
 * a.from + ta u, where ta = (w x v) / (u x v) and tb = (w x u) / (u x v).
 *
 * That is first worked out to about 100 bits, with a bound on the error. If both ends of the bound
 * round to one double, it is the answer. Otherwise exact arithmetic decides. */
#include "geometry/line_point.h"

#include "geometry/exact.h"
#include "geometry/wide.h"

#include <math.h>

/* One step below loses under 32 * 2^-106 of the size of its terms. This allows 32 times that. */
#define STEP_ERROR 0x1p-96
/* Far more than any step can lose by underflow. */
#define UNDERFLOW_ERROR 0x1p-1000
/* Its inverse still has all its bits. */
#define LARGEST_DIVISOR 0x1p1000

/* So that `fused` is a constant, and the caller's instruction set is used. */
#define ALWAYS_INLINE __attribute__((always_inline)) static inline

/* The true value is within `error` of high + low. An overflow on the way makes something NaN. */
typedef struct estimate {
    twin high, low, error;
} estimate;

/* Each number is the nearest double, or NaN while that is in doubt. */
typedef struct solution {
    twin point;     /* x, y */
    twin positions; /* ta, tb */
} solution;

ALWAYS_INLINE wide exact_product(twin a, twin b, bool fused) {
    if (!fused) {
        return wide_product(a, b);
    }
    twin high = a * b;
    return (wide){high, {fma(a[0], b[0], -high[0]), fma(a[1], b[1], -high[1])}};
}

ALWAYS_INLINE wide multiply(wide a, wide b, bool fused) {
    wide product = exact_product(a.high, b.high, fused);
    product.low += a.high * b.low + a.low * b.high;
    return product;
}

/* Of two products. */
static inline estimate subtract(wide left, wide right) {
    wide lead = wide_difference(left.high, right.high);
    wide sum = wide_sum(lead.high, lead.low + (left.low - right.low));
    twin error = STEP_ERROR * (twin_abs(left.high) + twin_abs(right.high)) + UNDERFLOW_ERROR;
    return (estimate){sum.high, sum.low, error};
}

/* The divisor's error must be under a quarter of its size. */
ALWAYS_INLINE estimate divide(estimate dividend, estimate divisor, bool fused) {
    twin inverse = 1 / divisor.high;
    twin high = dividend.high * inverse;
    wide back = exact_product(high, divisor.high, fused);
    twin rest = (dividend.high - back.high - back.low) + (dividend.low - high * divisor.low);
    twin inherited = 2 * (dividend.error + twin_abs(high) * divisor.error) * twin_abs(inverse);
    twin error = inherited + STEP_ERROR * twin_abs(high) + UNDERFLOW_ERROR;
    return (estimate){high, rest * inverse, error};
}

/* start + t * step */
ALWAYS_INLINE estimate advance(twin start, estimate t, wide step, bool fused) {
    wide travel = multiply((wide){t.high, t.low}, step, fused);
    wide sum = wide_sum(start, travel.high);
    twin error = 2 * t.error * twin_abs(step.high) +
                 STEP_ERROR * (twin_abs(start) + twin_abs(travel.high)) + UNDERFLOW_ERROR;
    return (estimate){sum.high, sum.low + travel.low, error};
}

/* A double with all its bits set is a NaN. */
static inline twin round_if_sure(estimate value) {
    twin above = value.high + (value.low + value.error);
    twin below = value.high + (value.low - value.error);
    return (twin)((twin_mask)above | (twin_mask)(above - below != 0));
}

/* The first of each twin is for `a`, and the second the same with `a` and `b` changing places. In
 * the last step, `a` gives x and `b` gives y. */
ALWAYS_INLINE solution estimate_solution(const bd_segment *a, const bd_segment *b, bool fused) {
    twin_point from = twin_point_of(a->from, b->from), to = twin_point_of(a->to, b->to);
    wide ux = wide_difference(to.x, from.x), uy = wide_difference(to.y, from.y);
    wide vx = wide_swap(ux), vy = wide_swap(uy);
    wide wx = wide_difference(twin_swap(from.x), from.x);
    wide wy = wide_difference(twin_swap(from.y), from.y);
    wide terms = multiply(ux, vy, fused);
    estimate divisor = subtract(terms, wide_swap(terms));
    double size = fabs(divisor.high[0]);
    if (!(size > 4 * divisor.error[0] && size < LARGEST_DIVISOR)) {
        return (solution){{NAN, NAN}, {NAN, NAN}};
    }
    estimate t = divide(subtract(multiply(wx, vy, fused), multiply(wy, vx, fused)), divisor, fused);
    wide step = {{ux.high[0], uy.high[1]}, {ux.low[0], uy.low[1]}};
    estimate point = advance((twin){from.x[0], from.y[1]}, t, step, fused);
    return (solution){round_if_sure(point), round_if_sure(t)};
}

static inline bool is_settled(solution found) {
    return !isunordered(found.point[0], found.point[1]) &&
           !isunordered(found.positions[0], found.positions[1]);
}

typedef struct fraction {
    bd_exact dividend, divisor;
} fraction;

static void exact_ta(fraction *ta, const bd_segment *a, const bd_segment *b) {
    bd_exact_cross(&ta->dividend, a->from, b->from, b->from, b->to);
    bd_exact_cross(&ta->divisor, a->from, a->to, b->from, b->to);
}

/* from + t (to - from) - origin, times the divisor of t. */
static void exact_advance(bd_exact *result, const fraction *t, double from, double to,
                          double origin) {
    bd_exact factor, start, travel;
    bd_exact_difference(&factor, from, origin);
    bd_exact_multiply(&start, &factor, &t->divisor);
    bd_exact_difference(&factor, to, from);
    bd_exact_multiply(&travel, &factor, &t->dividend);
    bd_exact_add(result, &start, &travel);
}

/* No bound on the error can show that a coordinate is 0, but a line along an axis does. */
static void settle_along_axes(const bd_segment *line, solution *found) {
    if (line->from.x == line->to.x) {
        found->point[0] = line->from.x + 0.0;
    }
    if (line->from.y == line->to.y) {
        found->point[1] = line->from.y + 0.0;
    }
}

static solution settle(const bd_segment *a, const bd_segment *b, solution found) {
    settle_along_axes(a, &found);
    settle_along_axes(b, &found);
    if (is_settled(found)) {
        return found;
    }
    fraction ta;
    bd_exact dividend;
    exact_ta(&ta, a, b);
    if (isnan(found.point[0])) {
        exact_advance(&dividend, &ta, a->from.x, a->to.x, 0);
        found.point[0] = bd_exact_quotient(&dividend, &ta.divisor);
    }
    if (isnan(found.point[1])) {
        exact_advance(&dividend, &ta, a->from.y, a->to.y, 0);
        found.point[1] = bd_exact_quotient(&dividend, &ta.divisor);
    }
    if (isnan(found.positions[0])) {
        found.positions[0] = bd_exact_quotient(&ta.dividend, &ta.divisor);
    }
    if (isnan(found.positions[1])) {
        bd_exact_cross(&dividend, a->from, b->from, a->from, a->to);
        found.positions[1] = bd_exact_quotient(&dividend, &ta.divisor);
    }
    return found;
}

ALWAYS_INLINE bd_meeting solve(const bd_segment *a, const bd_segment *b, bool fused) {
    solution found = estimate_solution(a, b, fused);
    if (!is_settled(found)) {
        found = settle(a, b, found);
    }
    bd_vec2 point = {found.point[0], found.point[1]};
    double ta = found.positions[0], tb = found.positions[1];
    return (bd_meeting){BD_MEET_CROSS, point, point, ta, tb, ta, tb, {0}};
}

bd_meeting bd_line_point_unfused(const bd_segment *a, const bd_segment *b) {
    return solve(a, b, false);
}

#if defined(__x86_64__)
#define FUSED_TARGET __attribute__((target("fma")))
#define CAN_FUSE __builtin_cpu_supports("fma")
#elif defined(__aarch64__)
#define FUSED_TARGET
#define CAN_FUSE true
#else
#define FUSED_TARGET
#define CAN_FUSE false
#endif

FUSED_TARGET static bd_meeting solve_fused(const bd_segment *a, const bd_segment *b) {
    return solve(a, b, true);
}

bd_meeting bd_line_point(const bd_segment *a, const bd_segment *b) {
    return CAN_FUSE ? solve_fused(a, b) : bd_line_point_unfused(a, b);
}

bool bd_line_point_follows(const bd_segment *a, const bd_segment *b, bd_vec2 point) {
    fraction ta;
    bd_exact lead;
    exact_ta(&ta, a, b);
    exact_advance(&lead, &ta, a->from.x, a->to.x, point.x);
    if (lead.sign == 0) {
        exact_advance(&lead, &ta, a->from.y, a->to.y, point.y);
    }
    return lead.sign == ta.divisor.sign;
}
