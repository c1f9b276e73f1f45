/* Arithmetic without rounding, for polynomials of up to the third degree in doubles. */
#ifndef BD_GEOMETRY_PREDICATES_EXACT_H
#define BD_GEOMETRY_PREDICATES_EXACT_H

#include <bidama/base.h>

/* The bits of all doubles, their differences and their midpoints lie within 67 limbs. Three such
 * factors take 201, and the rest is room for carries. */
enum {
    BD_EXACT_LIMBS = 208
};

/* sign * the sum of limbs[i] * 2^(32 * (scale + i)). Only the limbs in use cost time. */
typedef struct bd_exact {
    int sign, scale, count;
    uint32_t limbs[BD_EXACT_LIMBS];
} bd_exact;

/* Doubles must be finite, and a result must not be one of the operands. */
void bd_exact_set(bd_exact *result, double value);
void bd_exact_difference(bd_exact *result, double a, double b);
void bd_exact_add(bd_exact *result, const bd_exact *a, const bd_exact *b);
void bd_exact_subtract(bd_exact *result, const bd_exact *a, const bd_exact *b);
void bd_exact_multiply(bd_exact *result, const bd_exact *a, const bd_exact *b);

/* (b - a) x (d - c) */
void bd_exact_cross(bd_exact *result, bd_vec2 a, bd_vec2 b, bd_vec2 c, bd_vec2 d);

/* The double nearest the quotient: an infinity past the largest, and never -0. The divisor is not
 * zero, and of at most the second degree. */
double bd_exact_quotient(const bd_exact *dividend, const bd_exact *divisor);

#endif
