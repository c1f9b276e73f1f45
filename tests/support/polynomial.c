/* Roots of polynomials in extended precision, by bisection. */
#include "support/polynomial.h"

#include <math.h>
#include <stdbool.h>

static long double value(quartic p, long double t) {
    return (((p.c[4] * t + p.c[3]) * t + p.c[2]) * t + p.c[1]) * t + p.c[0];
}

static quartic derivative(quartic p) {
    return (quartic){{p.c[1], 2 * p.c[2], 3 * p.c[3], 4 * p.c[4], 0}};
}

/* `p` has opposite signs at the two ends. */
static long double bisect(quartic p, long double low, long double high) {
    bool starts_positive = value(p, low) > 0;
    for (;;) {
        long double middle = low + (high - low) / 2;
        if (middle <= low || middle >= high) {
            return high;
        }
        if ((value(p, middle) > 0) == starts_positive) {
            low = middle;
        } else {
            high = middle;
        }
    }
}

/* Cuts [0, limit] into pieces on which `p` is monotonic. Returns how many; `cuts` has one more. */
static int monotonic_pieces(quartic p, int degree, long double limit, long double cuts[5]) {
    int count = 0;
    cuts[0] = 0;
    if (degree > 1) {
        quartic slope = derivative(p);
        long double inner[5];
        int inner_count = monotonic_pieces(slope, degree - 1, limit, inner);
        for (int i = 0; i < inner_count; i++) {
            if (value(slope, inner[i]) * value(slope, inner[i + 1]) < 0) {
                cuts[++count] = bisect(slope, inner[i], inner[i + 1]);
            }
        }
    }
    cuts[++count] = limit;
    return count;
}

/* Whether its negative terms together could bring it down to 0. */
static bool may_reach_zero(quartic p, long double limit) {
    for (int i = 1; i < 5; i++) {
        p.c[i] = p.c[i] < 0 ? p.c[i] : 0;
    }
    return value(p, limit) <= 0;
}

/* Whether its slope's negative terms together could make it fall. */
static bool may_fall(quartic p, long double limit) {
    return may_reach_zero(derivative(p), limit);
}

int reference_descents(quartic p, double limit, double times[4]) {
    if (!may_reach_zero(p, limit) || !may_fall(p, limit)) {
        return 0;
    }
    long double cuts[5];
    int count = monotonic_pieces(p, 4, limit, cuts);
    int found = 0;
    for (int i = 0; i < count; i++) {
        bool falls = value(derivative(p), (cuts[i] + cuts[i + 1]) / 2) < 0;
        if (falls && value(p, cuts[i + 1]) < 0) {
            times[found++] =
                (double)(value(p, cuts[i]) <= 0 ? cuts[i] : bisect(p, cuts[i], cuts[i + 1]));
        }
    }
    return found;
}

double reference_descent(quartic p, double limit) {
    double times[4];
    return reference_descents(p, limit, times) > 0 ? times[0] : INFINITY;
}
