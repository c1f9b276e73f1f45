/* How two segments meet, worked out in exact rational numbers with GMP. */
#include "geometry/rational.h"

#include <gmp.h>
#include <math.h>

/* Intermediate values live here until the next question. */
static mpq_t pool[512];
static size_t used, ready;

typedef mpq_srcptr number;

static mpq_ptr fresh(void) {
    if (used == ready) {
        mpq_init(pool[ready++]);
    }
    return pool[used++];
}

static number from_double(double value) {
    mpq_ptr result = fresh();
    mpq_set_d(result, value);
    return result;
}

static number apply(void (*operation)(mpq_ptr, number, number), number a, number b) {
    mpq_ptr result = fresh();
    operation(result, a, b);
    return result;
}

static number difference(double a, double b) {
    return apply(mpq_sub, from_double(a), from_double(b));
}

static number cross(bd_segment u, bd_segment v) {
    return apply(mpq_sub,
                 apply(mpq_mul, difference(u.to.x, u.from.x), difference(v.to.y, v.from.y)),
                 apply(mpq_mul, difference(u.to.y, u.from.y), difference(v.to.x, v.from.x)));
}

static number dot(bd_segment u, bd_segment v) {
    return apply(mpq_add,
                 apply(mpq_mul, difference(u.to.x, u.from.x), difference(v.to.x, v.from.x)),
                 apply(mpq_mul, difference(u.to.y, u.from.y), difference(v.to.y, v.from.y)));
}

/* Divides by the spacing of the doubles there, and rounds to an integer. */
static double nearest(number value) {
    mpz_t top, bottom, whole, rest;
    mpz_inits(top, bottom, whole, rest, NULL);
    long step = (long)mpz_sizeinbase(mpq_numref(value), 2) -
                (long)mpz_sizeinbase(mpq_denref(value), 2) - 54;
    step = step < -1075 ? -1075 : step;
    do {
        step++;
        mpz_mul_2exp(top, mpq_numref(value), (mp_bitcnt_t)(step < 0 ? -step : 0));
        mpz_mul_2exp(bottom, mpq_denref(value), (mp_bitcnt_t)(step > 0 ? step : 0));
        mpz_abs(top, top);
        mpz_fdiv_qr(whole, rest, top, bottom);
    } while (mpz_sizeinbase(whole, 2) > 53);
    mpz_mul_2exp(rest, rest, 1);
    int half = mpz_cmp(rest, bottom);
    double size = mpz_get_d(whole) + (half > 0 || (half == 0 && mpz_odd_p(whole)));
    mpz_clears(top, bottom, whole, rest, NULL);
    return mpq_sgn(value) * ldexp(size, (int)step) + 0.0;
}

static double between(double from, double to, number t) {
    return nearest(apply(mpq_add, from_double(from), apply(mpq_mul, t, difference(to, from))));
}

int rational_orientation(bd_vec2 a, bd_vec2 b, bd_vec2 c) {
    used = 0;
    number area = cross((bd_segment){a, b}, (bd_segment){a, c});
    return mpq_sgn(area);
}

/* 1 between 0 and 1, 0 at either, and -1 outside. */
static int inside(number t) {
    int from_end = mpq_cmp_si(t, 1, 1);
    return mpq_sgn(t) < 0 || from_end > 0 ? -1 : mpq_sgn(t) > 0 && from_end < 0;
}

/* `depth` gets the smaller `inside` of the two positions. */
static bd_meeting solve(bd_segment a, bd_segment b, number divisor, int *depth) {
    bd_segment gap = {a.from, b.from};
    number ta = apply(mpq_div, cross(gap, b), divisor);
    number tb = apply(mpq_div, cross(gap, a), divisor);
    *depth = inside(ta) < inside(tb) ? inside(ta) : inside(tb);
    bd_meeting meeting = {.kind = BD_MEET_CROSS};
    meeting.point = (bd_vec2){between(a.from.x, a.to.x, ta), between(a.from.y, a.to.y, ta)};
    meeting.point2 = meeting.point;
    meeting.ta = meeting.ta2 = nearest(ta);
    meeting.tb = meeting.tb2 = nearest(tb);
    return meeting;
}

/* The position of a point along a segment, or NULL if it is not on it. */
static number locate(bd_segment segment, bd_vec2 point) {
    bd_segment reach = {segment.from, point};
    number length = dot(segment, segment);
    if (mpq_sgn(length) == 0) {
        return point.x == segment.from.x && point.y == segment.from.y ? length : NULL;
    }
    number area = cross(segment, reach);
    number t = apply(mpq_div, dot(segment, reach), length);
    return mpq_sgn(area) == 0 && inside(t) >= 0 ? t : NULL;
}

static bool before(bd_vec2 a, bd_vec2 b) {
    return a.x != b.x ? a.x < b.x : a.y < b.y;
}

/* Parallel segments share whatever lies between the ends that are on both. */
static bd_meeting shared_ends(bd_segment a, bd_segment b) {
    bd_vec2 ends[] = {a.from, a.to, b.from, b.to};
    bd_meeting meeting = {.kind = BD_MEET_NONE};
    for (size_t i = 0; i < 4; i++) {
        used = 0;
        bd_vec2 end = {ends[i].x + 0.0, ends[i].y + 0.0};
        number ta = locate(a, end), tb = locate(b, end);
        if (!ta || !tb) {
            continue;
        }
        if (meeting.kind == BD_MEET_NONE || before(end, meeting.point)) {
            meeting.point = end;
            meeting.ta = nearest(ta);
            meeting.tb = nearest(tb);
        }
        if (meeting.kind == BD_MEET_NONE || before(meeting.point2, end)) {
            meeting.point2 = end;
            meeting.ta2 = nearest(ta);
            meeting.tb2 = nearest(tb);
        }
        meeting.kind = before(meeting.point, meeting.point2) ? BD_MEET_OVERLAP : BD_MEET_TOUCH;
    }
    return meeting;
}

bd_meeting rational_segments(bd_segment a, bd_segment b) {
    used = 0;
    number divisor = cross(a, b);
    if (mpq_sgn(divisor) == 0) {
        return shared_ends(a, b);
    }
    int depth = 0;
    bd_meeting meeting = solve(a, b, divisor, &depth);
    meeting.kind = depth > 0 ? BD_MEET_CROSS : BD_MEET_TOUCH;
    return depth < 0 ? (bd_meeting){.kind = BD_MEET_NONE} : meeting;
}

bd_meeting rational_lines(bd_segment a, bd_segment b) {
    used = 0;
    number divisor = cross(a, b);
    if (mpq_sgn(divisor) == 0) {
        bool same = rational_orientation(a.from, a.to, b.from) == 0;
        return (bd_meeting){.kind = same ? BD_MEET_SAME : BD_MEET_PARALLEL};
    }
    int depth = 0;
    return solve(a, b, divisor, &depth);
}
