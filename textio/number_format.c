/* The shortest decimal of a double, by Raffaello Giulietti's Schubfach method: scale the interval
 * that rounds to the double so that it holds at least one whole number and at most one multiple of
 * ten, then take that multiple, or else the whole number nearest the double. */
#include "textio/number.h"

#include "textio/powers.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

#define HIDDEN_BIT (UINT64_C(1) << 52)
#define MAX_DIGITS 20

typedef struct decimal {
    uint64_t digits;
    int exponent;
} decimal;

/* The whole part of the product, made odd if a fraction was cut off. Comparing that with an even
 * number gives the same answer as comparing the exact product. */
static uint64_t scale_to_odd(bd_wide power, uint64_t factor) {
    bd_wide product = scale_wide(power, factor);
    return product.high | (product.low > 1);
}

static bd_wide power_rounded_up(int exponent) {
    bd_wide power = power_of_ten(exponent);
    power.low += exponent < 0 || exponent > BD_LAST_EXACT_POWER; /* no entry carries */
    return power;
}

/* Of mantissa * 2^exponent. Just below a power of two the doubles lie twice as close. */
static decimal shortest_decimal(uint64_t mantissa, int exponent, bool close_below) {
    int tens = (exponent * 1262611 - (close_below ? 524031 : 0)) >> 22; /* floor(log10(width)) */
    int shift = exponent + binary_exponent_of_ten(-tens) + 1;
    bd_wide power = power_rounded_up(-tens);

    /* These three are in quarters. An odd mantissa does not own the ends of its interval. */
    uint64_t open = mantissa & 1;
    uint64_t least = scale_to_odd(power, (4 * mantissa - 2 + close_below) << shift) + open;
    uint64_t value = scale_to_odd(power, 4 * mantissa << shift);
    uint64_t most = scale_to_odd(power, (4 * mantissa + 2) << shift) - open;

    uint64_t coarse = value / 40;
    bool down_fits = least <= 40 * coarse;
    bool up_fits = 40 * (coarse + 1) <= most;
    if (coarse > 0 && down_fits != up_fits) {
        return (decimal){coarse + up_fits, tens + 1};
    }
    uint64_t fine = value / 4;
    down_fits = least <= 4 * fine;
    up_fits = 4 * (fine + 1) <= most;
    if (down_fits != up_fits) {
        return (decimal){fine + up_fits, tens};
    }
    return (decimal){fine + (value % 4 + (fine & 1) > 2), tens};
}

static decimal to_decimal(double magnitude) {
    if (magnitude < 1e15 && magnitude == (double)(int64_t)magnitude) {
        return (decimal){(uint64_t)(int64_t)magnitude, 0};
    }
    uint64_t bits = 0;
    memcpy(&bits, &magnitude, sizeof bits);
    uint64_t fraction = bits & (HIDDEN_BIT - 1);
    int biased = (int)(bits >> 52);
    decimal result = biased == 0 ? shortest_decimal(fraction, -1074, false)
                                 : shortest_decimal(fraction | HIDDEN_BIT, biased - 1075,
                                                    !fraction && biased > 1);
    while (result.digits % 10000 == 0) {
        result = (decimal){result.digits / 10000, result.exponent + 4};
    }
    while (result.digits % 10 == 0) {
        result = (decimal){result.digits / 10, result.exponent + 1};
    }
    return result;
}

static void write_pair(char *text, uint32_t pair) {
    static const char pairs[] = "00010203040506070809101112131415161718192021222324"
                                "25262728293031323334353637383940414243444546474849"
                                "50515253545556575859606162636465666768697071727374"
                                "75767778798081828384858687888990919293949596979899";
    memcpy(text, &pairs[2 * pair], 2);
}

/* Writes backward from `end`, and returns where the digits start. */
static char *write_digits(char *end, uint64_t number) {
    for (; number >= 100000000; number /= 100000000) {
        uint32_t eight = (uint32_t)(number % 100000000);
        end -= 8;
        write_pair(end, eight / 1000000);
        write_pair(end + 2, eight / 10000 % 100);
        write_pair(end + 4, eight % 10000 / 100);
        write_pair(end + 6, eight % 100);
    }
    uint32_t rest = (uint32_t)number;
    for (; rest >= 100; rest /= 100) {
        end -= 2;
        write_pair(end, rest % 100);
    }
    write_pair(end - 2, rest);
    return rest >= 10 ? end - 2 : end - 1;
}

static char *append(char *at, const char *text, size_t size) {
    memcpy(at, text, size);
    return at + size;
}

static char *append_count(char *at, uint64_t count) {
    char digits[MAX_DIGITS];
    const char *start = write_digits(digits + MAX_DIGITS, count);
    return append(at, start, (size_t)(digits + MAX_DIGITS - start));
}

/* Whole numbers from 1e16 up get an exponent, or some readers would take them for exact integers.
 */
static char *append_decimal(char *at, decimal number) {
    char buffer[MAX_DIGITS];
    const char *digits = write_digits(buffer + MAX_DIGITS, number.digits);
    size_t count = (size_t)(buffer + MAX_DIGITS - digits);
    int point = (int)count + number.exponent; /* how many digits stand before it */
    if (point > 16 || point < -4) {
        *at++ = digits[0];
        if (count > 1) {
            *at++ = '.';
            at = append(at, digits + 1, count - 1);
        }
        at = append(at, "e-", point > 0 ? 1 : 2);
        return append_count(at, (uint64_t)(point > 0 ? point - 1 : 1 - point));
    }
    if (point <= 0) {
        return append(append(at, "0.0000", (size_t)(2 - point)), digits, count);
    }
    if (number.exponent >= 0) {
        return append(append(at, digits, count), "000000000000000", (size_t)number.exponent);
    }
    at = append(at, digits, (size_t)point);
    *at++ = '.';
    return append(at, digits + point, count - (size_t)point);
}

size_t bd_format_number(char text[BD_NUMBER_SIZE], double value) {
    char *at = text;
    if (signbit(value) && !isnan(value)) {
        *at++ = '-';
    }
    if (!isfinite(value)) {
        at = append(at, isnan(value) ? "nan" : "inf", 3);
    } else if (value == 0) {
        at = append(at, "0.0", signbit(value) ? 3 : 1); /* "-0" would be read as an integer */
    } else {
        at = append_decimal(at, to_decimal(fabs(value)));
    }
    *at = '\0';
    return (size_t)(at - text);
}

size_t bd_format_count(char text[BD_NUMBER_SIZE], uint64_t count) {
    char *end = append_count(text, count);
    *end = '\0';
    return (size_t)(end - text);
}
