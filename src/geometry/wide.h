/* Numbers held as the sum of two doubles, after Dekker (1971), two at a time. */
#ifndef BD_GEOMETRY_WIDE_H
#define BD_GEOMETRY_WIDE_H

#include "geometry/twin.h"

typedef struct wide {
    twin high, low;
} wide;

static inline wide wide_swap(wide a) {
    return (wide){twin_swap(a.high), twin_swap(a.low)};
}

/* Exact. An overflow leaves a NaN in `low`. */
static inline wide wide_sum(twin a, twin b) {
    twin high = a + b;
    twin b_part = high - a;
    return (wide){high, (a - (high - b_part)) + (b - b_part)};
}

static inline wide wide_difference(twin a, twin b) {
    twin high = a - b;
    twin b_part = a - high;
    return (wide){high, (a - (high + b_part)) + (b_part - b)};
}

/* Two halves of 26 bits, whose products need no rounding. */
static inline wide wide_halves(twin a) {
    twin scaled = a * (0x1p27 + 1);
    twin high = scaled - (scaled - a);
    return (wide){high, a - high};
}

/* Exact, unless it underflows. An overflow leaves a NaN or an infinity in `low`. */
static inline wide wide_product(twin a, twin b) {
    wide p = wide_halves(a);
    wide q = wide_halves(b);
    twin high = a * b;
    return (wide){high, p.high * q.high - high + p.high * q.low + p.low * q.high + p.low * q.low};
}

#endif
