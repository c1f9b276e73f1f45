/* Arbitrary-precision sums, products and correctly rounded quotients, on the stack. */
#include "geometry/predicates/exact.h"

#include <string.h>

#define FRACTION_BITS 52
#define IMPLICIT_ONE ((uint64_t)1 << FRACTION_BITS)
#define INFINITY_BITS ((uint64_t)0x7ff << FRACTION_BITS)

static uint64_t bits_of(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

/* Drops the zero limbs at both ends. */
static void trim(bd_exact *number) {
    while (number->count > 0 && number->limbs[number->count - 1] == 0) {
        number->count--;
    }
    if (number->count == 0) {
        number->sign = number->scale = 0;
        return;
    }
    int zeros = 0;
    while (number->limbs[zeros] == 0) {
        zeros++;
    }
    number->scale += zeros;
    number->count -= zeros;
    for (int i = 0; zeros > 0 && i < number->count; i++) {
        number->limbs[i] = number->limbs[i + zeros];
    }
}

/* The positive double with these bits, plus `halves` halves of the step to the next one. */
static void set_bits(bd_exact *result, uint64_t bits, unsigned halves) {
    int field = (int)(bits >> FRACTION_BITS);
    uint64_t whole = 2 * ((bits & (IMPLICIT_ONE - 1)) | (field ? IMPLICIT_ONE : 0)) + halves;
    int exponent = (field ? field : 1) - 1076;
    int shift = (exponent % 32 + 32) % 32;
    uint64_t upper = whole >> (32 - shift);
    result->sign = 1;
    result->scale = (exponent - shift) / 32;
    result->count = 3;
    result->limbs[0] = (uint32_t)(whole << shift);
    result->limbs[1] = (uint32_t)upper;
    result->limbs[2] = (uint32_t)(upper >> 32);
    trim(result);
}

void bd_exact_set(bd_exact *result, double value) {
    set_bits(result, bits_of(value) & (UINT64_MAX >> 1), 0);
    if (value < 0) {
        result->sign = -1;
    }
}

static uint32_t limb_at(const bd_exact *number, int place) {
    int i = place - number->scale;
    return i >= 0 && i < number->count ? number->limbs[i] : 0;
}

static int end_place(const bd_exact *number) {
    return number->scale + number->count;
}

/* Of two numbers that are not zero. */
static int compare_sizes(const bd_exact *a, const bd_exact *b) {
    if (end_place(a) != end_place(b)) {
        return end_place(a) > end_place(b) ? 1 : -1;
    }
    for (int i = a->count - 1, j = b->count - 1; i >= 0 && j >= 0; i--, j--) {
        if (a->limbs[i] != b->limbs[j]) {
            return a->limbs[i] > b->limbs[j] ? 1 : -1;
        }
    }
    return (a->count > b->count) - (a->count < b->count);
}

static void copy_with_sign(bd_exact *result, const bd_exact *number, int sign) {
    result->sign = sign;
    result->scale = number->scale;
    result->count = number->count;
    memcpy(result->limbs, number->limbs, (size_t)number->count * sizeof number->limbs[0]);
}

/* a + b_sign * |b| */
static void add_signed(bd_exact *result, const bd_exact *a, const bd_exact *b, int b_sign) {
    if (a->sign == 0 || b_sign == 0) {
        copy_with_sign(result, a->sign ? a : b, a->sign + b_sign);
        return;
    }
    bool a_is_larger = compare_sizes(a, b) >= 0;
    const bd_exact *larger = a_is_larger ? a : b;
    const bd_exact *smaller = a_is_larger ? b : a;
    int64_t direction = a->sign == b_sign ? 1 : -1;
    result->sign = a_is_larger ? a->sign : b_sign;
    result->scale = a->scale < b->scale ? a->scale : b->scale;
    result->count = end_place(larger) + 1 - result->scale;
    int64_t carry = 0;
    for (int i = 0; i < result->count; i++) {
        int place = result->scale + i;
        int64_t sum = carry + limb_at(larger, place) + direction * limb_at(smaller, place);
        result->limbs[i] = (uint32_t)sum;
        carry = (sum - result->limbs[i]) / ((int64_t)1 << 32);
    }
    trim(result);
}

void bd_exact_add(bd_exact *result, const bd_exact *a, const bd_exact *b) {
    add_signed(result, a, b, b->sign);
}

void bd_exact_subtract(bd_exact *result, const bd_exact *a, const bd_exact *b) {
    add_signed(result, a, b, -b->sign);
}

void bd_exact_difference(bd_exact *result, double a, double b) {
    bd_exact first, second;
    bd_exact_set(&first, a);
    bd_exact_set(&second, b);
    bd_exact_subtract(result, &first, &second);
}

void bd_exact_multiply(bd_exact *result, const bd_exact *a, const bd_exact *b) {
    result->sign = a->sign * b->sign;
    result->scale = a->scale + b->scale;
    result->count = a->count + b->count;
    memset(result->limbs, 0, (size_t)result->count * sizeof result->limbs[0]);
    for (int i = 0; i < a->count; i++) {
        uint64_t carry = 0;
        for (int j = 0; j < b->count; j++) {
            carry += (uint64_t)a->limbs[i] * b->limbs[j] + result->limbs[i + j];
            result->limbs[i + j] = (uint32_t)carry;
            carry >>= 32;
        }
        result->limbs[i + b->count] = (uint32_t)carry;
    }
    trim(result);
}

void bd_exact_cross(bd_exact *result, bd_vec2 a, bd_vec2 b, bd_vec2 c, bd_vec2 d) {
    bd_exact first, second, left, right;
    bd_exact_difference(&first, b.x, a.x);
    bd_exact_difference(&second, d.y, c.y);
    bd_exact_multiply(&left, &first, &second);
    bd_exact_difference(&first, b.y, a.y);
    bd_exact_difference(&second, d.x, c.x);
    bd_exact_multiply(&right, &first, &second);
    bd_exact_subtract(result, &left, &right);
}

/* The top three limbs as one number. */
static double leading_part(const bd_exact *number) {
    int top = end_place(number) - 1;
    return limb_at(number, top) * 0x1p64 + limb_at(number, top - 1) * 0x1p32 +
           limb_at(number, top - 2);
}

/* The bits of a positive double within a few steps of the quotient's size. */
static uint64_t guess_quotient(const bd_exact *dividend, const bd_exact *divisor) {
    uint64_t bits = bits_of(leading_part(dividend) / leading_part(divisor));
    int field = (int)(bits >> FRACTION_BITS) + 32 * (end_place(dividend) - end_place(divisor));
    uint64_t fraction = bits & (IMPLICIT_ONE - 1);
    if (field >= 0x7ff) {
        return INFINITY_BITS;
    }
    if (field <= 0) {
        return field < -FRACTION_BITS ? 0 : (fraction | IMPLICIT_ONE) >> (1 - field);
    }
    return (uint64_t)field << FRACTION_BITS | fraction;
}

/* Whether the quotient's size rounds to a larger double than the one with these bits. */
static bool rounds_above(const bd_exact *dividend, const bd_exact *divisor, uint64_t bits) {
    bd_exact midpoint, product;
    set_bits(&midpoint, bits, 1);
    bd_exact_multiply(&product, &midpoint, divisor);
    int order = compare_sizes(dividend, &product);
    return order > 0 || (order == 0 && bits % 2 == 1);
}

double bd_exact_quotient(const bd_exact *dividend, const bd_exact *divisor) {
    if (dividend->sign == 0) {
        return 0;
    }
    uint64_t bits = guess_quotient(dividend, divisor);
    while (bits < INFINITY_BITS && rounds_above(dividend, divisor, bits)) {
        bits++;
    }
    while (bits > 0 && !rounds_above(dividend, divisor, bits - 1)) {
        bits--;
    }
    double size;
    memcpy(&size, &bits, sizeof size);
    return dividend->sign == divisor->sign ? size : 0 - size;
}
