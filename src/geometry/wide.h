/* Numbers held as the sum of two doubles, after Dekker (1971). */
#ifndef BD_GEOMETRY_WIDE_H
#define BD_GEOMETRY_WIDE_H

typedef struct wide {
    double high, low;
} wide;

/* Exact. An overflow leaves a NaN in `low`. */
static inline wide wide_sum(double a, double b) {
    double high = a + b;
    double b_part = high - a;
    return (wide){high, (a - (high - b_part)) + (b - b_part)};
}

static inline wide wide_difference(double a, double b) {
    double high = a - b;
    double b_part = a - high;
    return (wide){high, (a - (high + b_part)) + (b_part - b)};
}

/* Two halves of 26 bits, whose products need no rounding. */
static inline wide wide_halves(double a) {
    double scaled = a * (0x1p27 + 1);
    double high = scaled - (scaled - a);
    return (wide){high, a - high};
}

/* Exact, unless it underflows. An overflow leaves a NaN or an infinity in `low`. */
static inline wide wide_product(double a, double b) {
    wide p = wide_halves(a);
    wide q = wide_halves(b);
    double high = a * b;
    return (wide){high, p.high * q.high - high + p.high * q.low + p.low * q.high + p.low * q.low};
}

#endif
