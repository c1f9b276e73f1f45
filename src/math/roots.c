/* Between two inflections a polynomial's slope is monotonic, so it goes down over at most one
 * stretch, and Newton's method closes in on a root from one side. The inflections of a quartic are
 * the roots of a quadratic. */
#include "math/roots.h"

#include "math/vec.h"

#include <float.h>
#include <string.h>

typedef struct sample {
    double t, value, slope;
} sample;

static sample sample_at(const double c[5], double t) {
    return (sample){t, c[0] + t * (c[1] + t * (c[2] + t * (c[3] + t * c[4]))),
                    c[1] + t * (2 * c[2] + t * (3 * c[3] + t * (4 * c[4])))};
}

/* The square root of c1^2 - 4 c0 c2, or 0 if that is not positive. */
static double discriminant_root(double c0, double c1, double c2) {
    double square = c1 * c1;
    double product = 4 * c0 * c2;
    double size = square + fabs(product);
    if (size > 1e-280 && size < 1e280) {
        return sqrt(max_of(square - product, 0));
    }
    /* The squares left the range of doubles, so work with their roots. */
    double mean = 2 * sqrt(fabs(c0)) * sqrt(fabs(c2));
    double scale = max_of(fabs(c1), mean);
    if (scale == 0) {
        return 0;
    }
    double sign = (c0 < 0) == (c2 < 0) ? 1 : -1;
    double scaled = (c1 / scale) * (c1 / scale) - sign * (mean / scale) * (mean / scale);
    return scale * sqrt(max_of(scaled, 0));
}

double bd_quadratic_descent(double c0, double c1, double c2) {
    if (c1 >= 0 && c2 >= 0) {
        return INFINITY;
    }
    if (c0 <= 0 && c1 <= 0) {
        return 0;
    }
    double root = discriminant_root(c0, c1, c2);
    if (c1 >= 0) {
        /* It rises first. If it never gets above 0, this is the top of the rise. */
        return (c1 + root) / (-2 * c2);
    }
    return root > 0 ? 2 * c0 / (root - c1) : INFINITY;
}

void bd_quadratic_roots(double c0, double c1, double c2, double roots[2]) {
    double root = discriminant_root(c0, c1, c2);
    double q = -(c1 + copysign(root, c1)) / 2;
    roots[0] = root > 0 ? c0 / q : INFINITY;
    roots[1] = root > 0 && c2 != 0 ? q / c2 : INFINITY;
}

/* Halfway in the order of doubles, so that 64 halvings cross any range. */
static double ordinal_middle(double low, double high) {
    uint64_t low_bits;
    uint64_t high_bits;
    memcpy(&low_bits, &low, sizeof low);
    memcpy(&high_bits, &high, sizeof high);
    uint64_t bits = low_bits + (high_bits - low_bits) / 2;
    double middle;
    memcpy(&middle, &bits, sizeof bits);
    return middle;
}

/* The one root between `low`, where the polynomial is positive, and `high`, where it is not.
 * Newton's method from `at`, with halving where that strays or crawls. */
static double bracketed_root(const double c[5], double low, double high, sample at) {
    for (int i = 0; i < 200 && at.value != 0; i++) {
        double step = at.value / at.slope;
        double next = at.t - step;
        if (fabs(step) <= 0x1p-50 * at.t && isfinite(at.slope)) {
            return min_of(max_of(next, low), high);
        }
        if (!(next > low && next < high) || (i >= 12 && i % 2 == 0)) {
            next = i < 4 ? low + (high - low) / 2 : ordinal_middle(low, high);
            if (!(next > low && next < high)) {
                return high;
            }
        }
        at = sample_at(c, next);
        *(at.value > 0 ? &low : &high) = next;
    }
    return at.t;
}

/* Where the slope, which has opposite signs at the two samples, is 0. */
static sample turning_point(const double c[5], sample from, sample to) {
    double sign = from.slope > 0 ? 1 : -1;
    const double slope[5] = {sign * c[1], sign * 2 * c[2], sign * 3 * c[3], sign * 4 * c[4], 0};
    return sample_at(c, bracketed_root(slope, from.t, to.t, sample_at(slope, from.t)));
}

/* A convex piece that is positive at both ends, with a dip between them. */
static double descent_into_dip(const double c[5], sample from, sample to) {
    /* It stays above its tangents, so if one of them clears the end, there is no root. */
    for (int i = 0; i < 8; i++) {
        double step = -from.value / from.slope;
        if (!(from.t + step < to.t)) {
            return INFINITY;
        }
        sample next = sample_at(c, from.t + step);
        if (next.slope >= 0 && next.value >= 0) {
            return INFINITY;
        }
        if (next.value < 0) {
            return bracketed_root(c, from.t, next.t, next);
        }
        if (next.value == 0 || step <= 0x1p-50 * next.t) {
            return next.t;
        }
        from = next;
    }
    sample bottom = turning_point(c, from, to);
    return bottom.value < 0 ? bracketed_root(c, from.t, bottom.t, from) : INFINITY;
}

static double descent_in_piece(const double c[5], sample from, sample to) {
    if (from.slope >= 0 && to.slope >= 0) {
        return INFINITY;
    }
    if (from.value <= 0) {
        from = from.slope > 0 ? turning_point(c, from, to) : from;
        if (from.value <= 0) {
            return from.t;
        }
    }
    if (to.value < 0 || (to.value == 0 && to.slope < 0)) {
        return bracketed_root(c, from.t, to.t, from.slope < to.slope ? from : to);
    }
    return to.slope > 0 ? descent_into_dip(c, from, to) : INFINITY;
}

/* Beyond every root of the polynomial and of its derivatives (Fujiwara's bound, in powers of 2). */
static double root_bound(const double c[5]) {
    int degree = c[4] != 0 ? 4 : 3;
    int leading;
    (void)frexp(c[degree], &leading);
    int largest = DBL_MIN_EXP;
    for (int i = 0; i < degree; i++) {
        int exponent;
        if (frexp(c[i], &exponent) != 0 && (exponent - leading) / (degree - i) > largest) {
            largest = (exponent - leading) / (degree - i);
        }
    }
    return min_of(ldexp(8, largest), DBL_MAX);
}

double bd_first_descent(const double c[5], double limit) {
    if (c[4] == 0 && c[3] == 0) {
        double t = bd_quadratic_descent(c[0], c[1], c[2]);
        return t <= limit ? t : INFINITY;
    }
    if (c[0] <= 0 && (c[1] != 0 ? c[1] : c[2] != 0 ? c[2] : c[3] != 0 ? c[3] : c[4]) < 0) {
        return 0;
    }
    limit = limit < 1e30 ? limit : min_of(limit, root_bound(c));

    double ends[3] = {0, 0, limit};
    double root = discriminant_root(c[2], 3 * c[3], 6 * c[4]);
    if (root > 0) {
        double q = -(3 * c[3] + (c[3] < 0 ? -root : root)) / 2;
        double one = c[2] / q;
        double other = c[4] != 0 ? q / (6 * c[4]) : limit;
        ends[0] = min_of(min_of(one, other), limit);
        ends[1] = min_of(max_of(one, other), limit);
    }

    sample from = {0, c[0], c[1]};
    for (int i = 0; i < 3; i++) {
        if (ends[i] > from.t) {
            sample to = sample_at(c, ends[i]);
            double t = descent_in_piece(c, from, to);
            if (t < INFINITY) {
                return t;
            }
            from = to;
        }
    }
    return INFINITY;
}
