/* Powers of ten in binary, for converting numbers. */
#ifndef TEXTIO_POWERS_H
#define TEXTIO_POWERS_H

#include <stdint.h>

#define BD_LEAST_POWER (-326)
#define BD_GREATEST_POWER 324
#define BD_LAST_EXACT_POWER 55 /* 5^55 is the last to fit in 128 bits */

typedef struct bd_wide {
    uint64_t high, low;
} bd_wide;

/* The leading 128 bits of each power, rounded down. */
extern const bd_wide bd_powers_of_ten[BD_GREATEST_POWER - BD_LEAST_POWER + 1];

static inline bd_wide power_of_ten(int exponent) {
    return bd_powers_of_ten[exponent - BD_LEAST_POWER];
}

/* floor(log2(10^exponent)), for the exponents of the table. */
static inline int binary_exponent_of_ten(int exponent) {
    return (exponent * 1741647) >> 19;
}

static inline bd_wide multiply_wide(uint64_t a, uint64_t b) {
#ifdef __SIZEOF_INT128__
    __uint128_t product = (__uint128_t)a * b;
    return (bd_wide){(uint64_t)(product >> 64), (uint64_t)product};
#else
    uint64_t first = (a >> 32) * (uint32_t)b + ((uint64_t)(uint32_t)a * (uint32_t)b >> 32);
    uint64_t second = (b >> 32) * (uint32_t)a + (uint32_t)first;
    return (bd_wide){(a >> 32) * (b >> 32) + (first >> 32) + (second >> 32), a * b};
#endif
}

/* The leading 128 of the product's 192 bits. */
static inline bd_wide scale_wide(bd_wide power, uint64_t factor) {
    bd_wide product = multiply_wide(power.high, factor);
    uint64_t carried = multiply_wide(power.low, factor).high;
    product.low += carried;
    product.high += product.low < carried;
    return product;
}

#endif
