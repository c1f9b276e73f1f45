/* Order statistics of a small sample. */
#ifndef BD_MATH_SELECT_H
#define BD_MATH_SELECT_H

#include <stddef.h>

/* Inserts into `count` ascending values. */
static inline void insert_sorted(double *values, size_t count, double value) {
    for (; count > 0 && values[count - 1] > value; count--) {
        values[count] = values[count - 1];
    }
    values[count] = value;
}

#endif
