/* The public random numbers: SplitMix64. */
#include "math/random.h"

double bd_random(uint64_t *state) {
    if (!state) {
        return 0;
    }
    *state += 0x9e3779b97f4a7c15U;
    return (double)(mix_bits(*state) >> 11) * 0x1p-53;
}
