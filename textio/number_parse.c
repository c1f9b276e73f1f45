/* The double nearest a decimal. One wide multiplication settles nearly every case (the method of
 * Eisel and Lemire), and strtod takes the rest. */
#include "textio/number.h"

#include "textio/powers.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FAST_DIGITS 19
#define DECISIVE_DIGITS 770 /* no midpoint between two doubles has more */
#define HUGE_EXPONENT INT64_C(1000000000000000)

static bool is_digit(const char *at, const char *end) {
    return at < end && *at >= '0' && *at <= '9';
}

/* Rounds digits * 10^exponent, unless it is not a normal double or lies too near a midpoint. */
static bool round_quickly(uint64_t digits, int64_t exponent, double *value) {
    if (digits == 0 || exponent == 0) {
        *value = (double)digits;
        return true;
    }
    if (exponent < BD_LEAST_POWER || exponent > BD_GREATEST_POWER) {
        return false;
    }
    int zeros = __builtin_clzll(digits);
    bd_wide product = scale_wide(power_of_ten((int)exponent), digits << zeros);
    int spare = 10 + (int)(product.high >> 63);
    uint64_t half = UINT64_C(1) << (spare - 1);
    uint64_t rest = product.high & (2 * half - 1);
    /* The true product is up to two units of `low` greater. */
    if ((rest == half && product.low == 0) || (rest == half - 1 && product.low >= UINT64_MAX - 1)) {
        return false;
    }
    int biased = binary_exponent_of_ten((int)exponent) - zeros + spare + 1076;
    if (biased < 1 || biased > 2046) {
        return false;
    }
    /* The mantissa's leading bit adds one to the exponent, and rounding up may add another. */
    uint64_t bits = ((uint64_t)(biased - 1) << 52) + (product.high >> spare) + (rest >= half);
    memcpy(value, &bits, sizeof bits);
    return true;
}

/* `exponent` belongs to the last digit before `end`. The text for strtod has no decimal mark, so
 * the locale has no say. */
static double round_slowly(const char *at, const char *end, int64_t exponent) {
    char text[DECISIVE_DIGITS + BD_NUMBER_SIZE];
    size_t count = 0;
    uint64_t leading = 0;
    bool more = false;
    for (; at < end; at++) {
        if (!is_digit(at, end) || (count == 0 && *at == '0')) {
            continue;
        }
        if (count < FAST_DIGITS) {
            leading = 10 * leading + (uint64_t)(*at - '0');
        }
        if (count < DECISIVE_DIGITS) {
            text[count++] = *at;
        } else {
            more |= *at != '0';
            exponent++;
        }
    }
    int64_t dropped = count > FAST_DIGITS ? (int64_t)(count - FAST_DIGITS) : 0;
    double below = 0;
    double above = 0;
    if (round_quickly(leading, exponent + dropped, &below) &&
        round_quickly(leading + (dropped > 0), exponent + dropped, &above) && below == above) {
        return below;
    }
    (void)snprintf(text + count, BD_NUMBER_SIZE, "%de%lld", more, (long long)exponent - 1);
    return strtod(text, NULL);
}

static uint64_t load_eight(const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    return (uint64_t)bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 |
           (uint64_t)bytes[3] << 24 | (uint64_t)bytes[4] << 32 | (uint64_t)bytes[5] << 40 |
           (uint64_t)bytes[6] << 48 | (uint64_t)bytes[7] << 56;
}

/* Adds a run of digits to `*digits`, which may wrap around. */
static inline const char *read_digits(const char *at, const char *end, uint64_t *digits) {
    const uint64_t each_byte = 0x0101010101010101;
    uint64_t sum = *digits;
    for (; end - at >= 8; at += 8) {
        uint64_t lanes = load_eight(at) ^ '0' * each_byte;
        if ((lanes | (lanes + 6 * each_byte)) & 0xf0 * each_byte) {
            break;
        }
        lanes = (lanes * 10 + (lanes >> 8)) & 0x00ff00ff00ff00ff;
        lanes = (lanes * 100 + (lanes >> 16)) & 0x0000ffff0000ffff;
        sum = sum * 100000000 + (uint32_t)(lanes * 10000 + (lanes >> 32));
    }
    for (; is_digit(at, end); at++) {
        sum = 10 * sum + (uint64_t)(*at - '0');
    }
    *digits = sum;
    return at;
}

static const char *read_sign(const char *at, const char *end, bool *negative) {
    *negative = at < end && *at == '-';
    return at + (*negative || (at < end && *at == '+'));
}

/* Adds to `*exponent` if one follows. An "e" without digits is not part of the number. */
static const char *read_exponent(const char *start, const char *end, int64_t *exponent) {
    if (start == end || (*start != 'e' && *start != 'E')) {
        return start;
    }
    bool negative = false;
    const char *at = read_sign(start + 1, end, &negative);
    if (!is_digit(at, end)) {
        return start;
    }
    int64_t written = 0;
    for (; is_digit(at, end); at++) {
        written = written < HUGE_EXPONENT ? 10 * written + (*at - '0') : written;
    }
    *exponent += negative ? -written : written;
    return at;
}

static size_t count_leading_zeros(const char *at, const char *end, char point) {
    size_t zeros = 0;
    for (; at < end && (*at == '0' || *at == point); at++) {
        zeros += *at == '0';
    }
    return zeros;
}

const char *bd_parse_number(const char *text, const char *end, char point, double *value) {
    bool negative = false;
    const char *start = read_sign(text, end, &negative);
    uint64_t digits = 0;
    const char *last = read_digits(start, end, &digits);
    size_t count = (size_t)(last - start);
    int64_t exponent = 0;
    if (last < end && *last == point) {
        const char *fraction = last + 1;
        last = read_digits(fraction, end, &digits);
        count += (size_t)(last - fraction);
        exponent = fraction - last;
    }
    if (count == 0) {
        return NULL;
    }
    const char *after = read_exponent(last, end, &exponent);
    if (count > FAST_DIGITS) {
        count -= count_leading_zeros(start, last, point);
    }
    double magnitude = 0;
    if (count > FAST_DIGITS || !round_quickly(digits, exponent, &magnitude)) {
        magnitude = round_slowly(start, last, exponent);
    }
    *value = negative ? -magnitude : magnitude;
    return after;
}
