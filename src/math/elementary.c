/* Sine, cosine and the exponential, from the four operations alone. */
#include "math/elementary.h"

#include "math/vec.h"

#include <string.h>

/* 1 - x^2/(k(k+1)) (1 - x^2/((k+2)(k+3)) (...)), to the last bit for |x| up to pi/4. With k = 1 it
 * is cos x, and with k = 2 it is sin x / x. */
static double alternating_series(double x, int first) {
    double sum = 1;
    for (int k = first + 16; k >= first; k -= 2) {
        sum = 1 - x * x / (k * (k + 1)) * sum;
    }
    return sum;
}

bd_vec2 bd_direction(double degrees) {
    if (!isfinite(degrees)) {
        return vec2(NAN, NAN);
    }
    /* fmod and this subtraction are exact, so large angles lose nothing. */
    double turn = fmod(fabs(degrees), 360);
    int quarters = (int)(turn / 90 + 0.5);
    double x = (turn - 90 * quarters) * (BD_PI / 180);
    bd_vec2 unit = vec2(alternating_series(x, 1), x * alternating_series(x, 2));
    for (int i = 0; i < quarters; i++) {
        unit = vec2_left(unit);
    }
    /* Adding 0 turns -0 into 0. */
    return vec2(unit.x + 0.0, (degrees < 0 ? -unit.y : unit.y) + 0.0);
}

double bd_decay(double x) {
    if (!(x < 700)) {
        return 0;
    }
    /* ln 2 in two parts, the first so short that its multiples are exact. */
    const double ln2_high = 0x1.62e42fee00000p-1;
    const double ln2_low = 0x1.a39ef35793c76p-33;
    int halvings = (int)(x * (1 / ln2_high) + 0.5);
    double rest = (halvings * ln2_high - x) + halvings * ln2_low;

    static const double inverse_factorial[] = {1.0,
                                               1.0,
                                               1.0 / 2,
                                               1.0 / 6,
                                               1.0 / 24,
                                               1.0 / 120,
                                               1.0 / 720,
                                               1.0 / 5040,
                                               1.0 / 40320,
                                               1.0 / 362880,
                                               1.0 / 3628800,
                                               1.0 / 39916800,
                                               1.0 / 479001600,
                                               1.0 / 6227020800};
    double sum = 0;
    for (int k = 13; k >= 0; k--) {
        sum = sum * rest + inverse_factorial[k];
    }

    uint64_t bits = (uint64_t)(1023 - halvings) << 52;
    double power_of_two;
    memcpy(&power_of_two, &bits, sizeof bits);
    return sum * power_of_two;
}
