/* Elementary functions with the same bits everywhere, which libm's do not have. Each is within a
 * few units in the last place. Sine and cosine are the public bd_direction. */
#ifndef BD_MATH_ELEMENTARY_H
#define BD_MATH_ELEMENTARY_H

#define BD_PI 3.14159265358979323846

/* e to the power -x, for x of 0 or more. */
double bd_decay(double x);

#endif
