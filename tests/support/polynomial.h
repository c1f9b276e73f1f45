/* A slow, plain root finder in extended precision, to hold the engine's against. */
#ifndef BD_TESTS_POLYNOMIAL_H
#define BD_TESTS_POLYNOMIAL_H

/* c[0] + c[1] t + ... + c[4] t^4 */
typedef struct quartic {
    long double c[5];
} quartic;

/* The first t in [0, limit] at which `p` is at most 0 and going down, or INFINITY. `limit` is
 * finite. */
double reference_descent(quartic p, double limit);

/* The start of every such stretch, in order. Returns how many there are. */
int reference_descents(quartic p, double limit, double times[4]);

#endif
