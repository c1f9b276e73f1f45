/* The correctly rounded point where two lines meet.
 *
 * With u = a.to - a.from, v = b.to - b.from and w = b.from - a.from, the lines meet at
 * a.from + ta u, where ta = (w x v) / (u x v) and tb = (w x u) / (u x v).
 *
 * That is first worked out to about 100 bits, with a bound on the error. If both ends of the bound
 * round to one double, it is the answer. Otherwise exact arithmetic decides. */
#include "geometry/predicates/line_intersection.h"

#include "geometry/predicates/double_double.h"
#include "geometry/predicates/exact.h"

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
    double2 high, low, error;
} estimate;

/* Each number is the nearest double, or NaN while that is in doubt. */
typedef struct solution {
    double2 point;     /* x, y */
    double2 positions; /* ta, tb */
} solution;

ALWAYS_INLINE double_double exact_product(double2 a, double2 b, bool fused) {
    if (!fused) {
        return dd_product(a, b);
    }
    double2 high = a * b;
    return (double_double){high, {fma(a[0], b[0], -high[0]), fma(a[1], b[1], -high[1])}};
}

ALWAYS_INLINE double_double multiply(double_double a, double_double b, bool fused) {
    double_double product = exact_product(a.high, b.high, fused);
    product.low += a.high * b.low + a.low * b.high;
    return product;
}

/* The difference of two products, with a bound on its error. */
static inline estimate subtract(double_double left, double_double right) {
    double_double lead = dd_difference(left.high, right.high);
    double_double sum = dd_sum(lead.high, lead.low + (left.low - right.low));
    double2 error =
        STEP_ERROR * (double2_abs(left.high) + double2_abs(right.high)) + UNDERFLOW_ERROR;
    return (estimate){sum.high, sum.low, error};
}

/* The divisor's error must be under a quarter of its size. */
ALWAYS_INLINE estimate divide(estimate dividend, estimate divisor, bool fused) {
    double2 inverse = 1 / divisor.high;
    double2 high = dividend.high * inverse;
    double_double back = exact_product(high, divisor.high, fused);
    double2 rest = (dividend.high - back.high - back.low) + (dividend.low - high * divisor.low);
    double2 inherited =
        2 * (dividend.error + double2_abs(high) * divisor.error) * double2_abs(inverse);
    double2 error = inherited + STEP_ERROR * double2_abs(high) + UNDERFLOW_ERROR;
    return (estimate){high, rest * inverse, error};
}

/* start + t * step */
ALWAYS_INLINE estimate advance(double2 start, estimate t, double_double step, bool fused) {
    double_double travel = multiply((double_double){t.high, t.low}, step, fused);
    double_double sum = dd_sum(start, travel.high);
    double2 error = 2 * t.error * double2_abs(step.high) +
                    STEP_ERROR * (double2_abs(start) + double2_abs(travel.high)) + UNDERFLOW_ERROR;
    return (estimate){sum.high, sum.low + travel.low, error};
}

/* A double with all its bits set is a NaN. */
static inline double2 round_if_sure(estimate value) {
    double2 above = value.high + (value.low + value.error);
    double2 below = value.high + (value.low - value.error);
    return (double2)((double2_mask)above | (double2_mask)(above - below != 0));
}

/* The first of each double2 is for `a`, and the second the same with `a` and `b` changing places.
 * In the last step, `a` gives x and `b` gives y. */
ALWAYS_INLINE solution estimate_solution(const bd_segment *a, const bd_segment *b, bool fused) {
    point2 from = point2_of(a->from, b->from), to = point2_of(a->to, b->to);
    double_double ux = dd_difference(to.x, from.x), uy = dd_difference(to.y, from.y);
    double_double vx = dd_swap(ux), vy = dd_swap(uy);
    double_double wx = dd_difference(double2_swap(from.x), from.x);
    double_double wy = dd_difference(double2_swap(from.y), from.y);
    double_double terms = multiply(ux, vy, fused);
    estimate divisor = subtract(terms, dd_swap(terms));
    double size = fabs(divisor.high[0]);
    if (!(size > 4 * divisor.error[0] && size < LARGEST_DIVISOR)) {
        return (solution){{NAN, NAN}, {NAN, NAN}};
    }
    estimate t = divide(subtract(multiply(wx, vy, fused), multiply(wy, vx, fused)), divisor, fused);
    double_double step = {{ux.high[0], uy.high[1]}, {ux.low[0], uy.low[1]}};
    estimate point = advance((double2){from.x[0], from.y[1]}, t, step, fused);
    return (solution){round_if_sure(point), round_if_sure(t)};
}

static inline bool is_decided(solution found) {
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
static void decide_along_axes(const bd_segment *line, solution *found) {
    if (line->from.x == line->to.x) {
        found->point[0] = line->from.x + 0.0;
    }
    if (line->from.y == line->to.y) {
        found->point[1] = line->from.y + 0.0;
    }
}

static solution settle(const bd_segment *a, const bd_segment *b, solution found) {
    decide_along_axes(a, &found);
    decide_along_axes(b, &found);
    if (is_decided(found)) {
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
    if (!is_decided(found)) {
        found = settle(a, b, found);
    }
    bd_vec2 point = {found.point[0], found.point[1]};
    double ta = found.positions[0], tb = found.positions[1];
    return (bd_meeting){BD_MEET_CROSS, point, point, ta, tb, ta, tb, {0}};
}

bd_meeting bd_line_intersection_unfused(const bd_segment *a, const bd_segment *b) {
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

bd_meeting bd_line_intersection(const bd_segment *a, const bd_segment *b) {
    return CAN_FUSE ? solve_fused(a, b) : bd_line_intersection_unfused(a, b);
}

bool bd_line_intersection_follows(const bd_segment *a, const bd_segment *b, bd_vec2 point) {
    fraction ta;
    bd_exact lead;
    exact_ta(&ta, a, b);
    exact_advance(&lead, &ta, a->from.x, a->to.x, point.x);
    if (lead.sign == 0) {
        exact_advance(&lead, &ta, a->from.y, a->to.y, point.y);
    }
    return lead.sign == ta.divisor.sign;
}
