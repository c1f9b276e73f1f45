/* Seeded random numbers, on top of the public bd_random. */
#ifndef BD_MATH_RANDOM_H
#define BD_MATH_RANDOM_H

#include <bidama/base.h>

/* The finalizer of SplitMix64: each input bit affects every output bit. */
static inline uint64_t mix_bits(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/* The order in which C evaluates arguments and initializers differs between compilers, so draw one
 * number a statement. */
static inline double random_between(uint64_t *state, double low, double high) {
    return low + (high - low) * bd_random(state);
}

#endif
