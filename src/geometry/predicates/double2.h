/* Two doubles that go through the same arithmetic side by side. The compiler uses one instruction
 * for both where the processor has it, and the bits are the same where it has not. */
#ifndef BD_GEOMETRY_PREDICATES_DOUBLE2_H
#define BD_GEOMETRY_PREDICATES_DOUBLE2_H

#include <bidama/base.h>

typedef double double2 __attribute__((vector_size(16)));

/* What a comparison of double2s gives: all ones where it holds. Its parts are narrow because gcc
 * takes a mask of 64-bit parts apart, unless it may use SSE4. */
typedef int32_t double2_mask __attribute__((vector_size(16)));

typedef struct point2 {
    double2 x, y;
} point2;

static inline double2 double2_abs(double2 a) {
    return (double2)((double2_mask)a & ~(double2_mask)(double2){-0.0, -0.0});
}

static inline double2 double2_swap(double2 a) {
    return (double2){a[1], a[0]};
}

static inline point2 point2_of(bd_vec2 first, bd_vec2 second) {
    return (point2){{first.x, second.x}, {first.y, second.y}};
}

#endif
