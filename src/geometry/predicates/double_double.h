/* Double-double arithmetic: numbers held as the sum of two doubles, after Dekker (1971), two at a
 * time. */
#ifndef BD_GEOMETRY_PREDICATES_DOUBLE_DOUBLE_H
#define BD_GEOMETRY_PREDICATES_DOUBLE_DOUBLE_H

#include "geometry/predicates/double2.h"

typedef struct double_double {
    double2 high, low;
} double_double;

static inline double_double dd_swap(double_double a) {
    return (double_double){double2_swap(a.high), double2_swap(a.low)};
}

/* Exact. An overflow leaves a NaN in `low`. */
static inline double_double dd_sum(double2 a, double2 b) {
    double2 high = a + b;
    double2 b_part = high - a;
    return (double_double){high, (a - (high - b_part)) + (b - b_part)};
}

static inline double_double dd_difference(double2 a, double2 b) {
    double2 high = a - b;
    double2 b_part = a - high;
    return (double_double){high, (a - (high + b_part)) + (b_part - b)};
}

/* Two halves of 26 bits, whose products need no rounding. */
static inline double_double dd_split(double2 a) {
    double2 scaled = a * (0x1p27 + 1);
    double2 high = scaled - (scaled - a);
    return (double_double){high, a - high};
}

/* Exact, unless it underflows. An overflow leaves a NaN or an infinity in `low`. */
static inline double_double dd_product(double2 a, double2 b) {
    double_double p = dd_split(a);
    double_double q = dd_split(b);
    double2 high = a * b;
    return (double_double){high, p.high * q.high - high + p.high * q.low + p.low * q.high +
                                     p.low * q.low};
}

#endif
