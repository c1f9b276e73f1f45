/* The first moment at which a polynomial gap closes. */
#ifndef BD_MATH_ROOTS_H
#define BD_MATH_ROOTS_H

/* The first t in [0, limit] at which c[0] + c[1] t + ... + c[4] t^4 is at most 0 and going down, or
 * INFINITY. A pure tangency does not count. Any coefficients may be 0, and `limit` INFINITY. */
double bd_first_descent(const double c[5], double limit);

/* The same for c0 + c1 t + c2 t^2 with no limit, in closed form. */
double bd_quadratic_descent(double c0, double c1, double c2);

/* The real roots of c0 + c1 t + c2 t^2, in no order. One that is missing is INFINITY. */
void bd_quadratic_roots(double c0, double c1, double c2, double roots[2]);

#endif
