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

/* The true value is within `error` of high + low. An overflow on the way makes something NaN. */
typedef struct estimate {
    double high, low, error;
} estimate;

typedef struct wide_vector {
    wide x, y;
} wide_vector;

static inline wide_vector vector_between(bd_vec2 from, bd_vec2 to) {
    return (wide_vector){wide_difference(to.x, from.x), wide_difference(to.y, from.y)};
}

static inline wide multiply(wide a, wide b) {
    wide product = wide_product(a.high, b.high);
    product.low += a.high * b.low + a.low * b.high;
    return product;
}

static inline estimate cross(wide_vector u, wide_vector v) {
    wide left = multiply(u.x, v.y);
    wide right = multiply(u.y, v.x);
    wide lead = wide_difference(left.high, right.high);
    wide sum = wide_sum(lead.high, lead.low + (left.low - right.low));
    double error = STEP_ERROR * (fabs(left.high) + fabs(right.high)) + UNDERFLOW_ERROR;
    return (estimate){sum.high, sum.low, error};
}

/* The divisor's error must be under a quarter of its size. */
static inline estimate divide(estimate dividend, estimate divisor) {
    double inverse = 1 / divisor.high;
    double high = dividend.high * inverse;
    wide back = wide_product(high, divisor.high);
    double rest = (dividend.high - back.high - back.low) + (dividend.low - high * divisor.low);
    double inherited = 2 * (dividend.error + fabs(high) * divisor.error) * fabs(inverse);
    return (estimate){high, rest * inverse, inherited + STEP_ERROR * fabs(high) + UNDERFLOW_ERROR};
}

/* start + t * step */
static inline estimate advance(double start, estimate t, wide step) {
    wide travel = multiply((wide){t.high, t.low}, step);
    wide sum = wide_sum(start, travel.high);
    double error = 2 * t.error * fabs(step.high) + STEP_ERROR * (fabs(start) + fabs(travel.high)) +
                   UNDERFLOW_ERROR;
    return (estimate){sum.high, sum.low + travel.low, error};
}

/* The nearest double, or NaN if that is in doubt. */
static inline double round_if_sure(estimate value) {
    double above = value.high + (value.low + value.error);
    double below = value.high + (value.low - value.error);
    return above - below == 0 ? above : (double)NAN;
}

/* Leaves NaN in each number that it cannot settle. */
static void estimate_point(const bd_segment *a, const bd_segment *b, bd_meeting *meeting) {
    wide_vector u = vector_between(a->from, a->to);
    wide_vector v = vector_between(b->from, b->to);
    wide_vector w = vector_between(a->from, b->from);
    estimate divisor = cross(u, v);
    if (!(fabs(divisor.high) > 4 * divisor.error)) {
        meeting->point.x = meeting->point.y = meeting->ta = meeting->tb = NAN;
        return;
    }
    estimate ta = divide(cross(w, v), divisor);
    meeting->ta = round_if_sure(ta);
    meeting->tb = round_if_sure(divide(cross(w, u), divisor));
    meeting->point.x = round_if_sure(advance(a->from.x, ta, u.x));
    meeting->point.y = round_if_sure(advance(a->from.y, ta, u.y));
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

static void settle_exactly(const bd_segment *a, const bd_segment *b, bd_meeting *meeting) {
    fraction ta;
    bd_exact dividend;
    exact_ta(&ta, a, b);
    if (isnan(meeting->point.x)) {
        exact_advance(&dividend, &ta, a->from.x, a->to.x, 0);
        meeting->point.x = bd_exact_quotient(&dividend, &ta.divisor);
    }
    if (isnan(meeting->point.y)) {
        exact_advance(&dividend, &ta, a->from.y, a->to.y, 0);
        meeting->point.y = bd_exact_quotient(&dividend, &ta.divisor);
    }
    if (isnan(meeting->ta)) {
        meeting->ta = bd_exact_quotient(&ta.dividend, &ta.divisor);
    }
    if (isnan(meeting->tb)) {
        bd_exact_cross(&dividend, a->from, b->from, a->from, a->to);
        meeting->tb = bd_exact_quotient(&dividend, &ta.divisor);
    }
}

static bool is_settled(const bd_meeting *meeting) {
    return !isunordered(meeting->point.x, meeting->point.y) &&
           !isunordered(meeting->ta, meeting->tb);
}

/* No bound on the error can show that a coordinate is 0, but a line along an axis does. */
static void settle_along_axes(const bd_segment *line, bd_vec2 *point) {
    if (line->from.x == line->to.x) {
        point->x = line->from.x + 0.0;
    }
    if (line->from.y == line->to.y) {
        point->y = line->from.y + 0.0;
    }
}

void bd_line_point(const bd_segment *a, const bd_segment *b, bd_meeting *meeting) {
    estimate_point(a, b, meeting);
    if (!is_settled(meeting)) {
        settle_along_axes(a, &meeting->point);
        settle_along_axes(b, &meeting->point);
        if (!is_settled(meeting)) {
            settle_exactly(a, b, meeting);
        }
    }
    meeting->kind = BD_MEET_CROSS;
    meeting->point2 = meeting->point;
    meeting->ta2 = meeting->ta;
    meeting->tb2 = meeting->tb;
    meeting->reserved[0] = 0;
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
