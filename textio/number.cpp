/* Numbers to and from text. {fmt} finds the shortest digits and fast_float the nearest double; this
 * file only gives them bidama's spelling. */
#include "textio/number.h"

#include <cmath>
#include <cstring>

/* In an unnamed namespace, the unused parts of {fmt} are dropped, and with them its need for the
 * C++ run time. Nor can it clash with a host program's own copy. */
#define FMT_BEGIN_NAMESPACE                                                                        \
    namespace {                                                                                    \
    namespace fmt {
#define FMT_END_NAMESPACE                                                                          \
    }                                                                                              \
    }
#define FMT_HEADER_ONLY
#define FMT_USE_FULL_CACHE_DRAGONBOX 1
#include <fmt/format.h>

#include <fast_float/fast_float.h>

/* fmt::format_to would spell exponents otherwise, and would need the C++ run-time library. */
using fmt::detail::count_digits;
using fmt::detail::format_decimal;
using fmt::detail::dragonbox::to_decimal;

static inline char *put_count(char *at, uint64_t count) {
    int size = count_digits(count);
    format_decimal(at, count, size);
    return at + size;
}

/* Whole numbers from 1e16 up get an exponent, or some readers would take them for exact integers.
 */
static inline char *put_positive(char *at, double value) {
    auto decimal = to_decimal(value);
    int count = count_digits(decimal.significand);
    int point = count + decimal.exponent; /* how many digits stand before it */
    bool scientific = point > 16 || point < -4;
    if (point <= 0 && !scientific) {
        memcpy(at, "0.0000", sizeof "0.0000");
        return put_count(at + 2 - point, decimal.significand);
    }
    if (decimal.exponent >= 0 && !scientific) {
        return put_count(at, static_cast<uint64_t>(value));
    }
    int whole = scientific ? 1 : point;
    format_decimal(at + 1, decimal.significand, count);
    for (int i = 0; i < whole; i++) {
        at[i] = at[i + 1];
    }
    at[whole] = '.';
    at += count + (count > 1 ? 1 : 0);
    if (!scientific) {
        return at;
    }
    memcpy(at, "e-", sizeof "e-");
    return put_count(at + (point > 0 ? 1 : 2), static_cast<uint64_t>(std::abs(point - 1)));
}

size_t bd_format_number(char text[BD_NUMBER_SIZE], double value) {
    bool negative = std::signbit(value) && !std::isnan(value);
    text[0] = '-';
    char *at = negative ? text + 1 : text;
    double size = std::fabs(value);
    if (!std::isfinite(value) || (negative && value == 0)) {
        /* "-0" would be read as an integer. */
        memcpy(at, std::isnan(value) ? "nan" : value == 0 ? "0.0" : "inf", sizeof "nan");
        at += 3;
    } else if (size < 1e15 && size == static_cast<double>(static_cast<int64_t>(size))) {
        at = put_count(at, static_cast<uint64_t>(static_cast<int64_t>(size)));
    } else {
        at = put_positive(at, size);
    }
    *at = '\0';
    return static_cast<size_t>(at - text);
}

size_t bd_format_count(char text[BD_NUMBER_SIZE], uint64_t count) {
    char *end = put_count(text, count);
    *end = '\0';
    return static_cast<size_t>(end - text);
}

const char *bd_parse_number(const char *text, const char *end, char point, double *value) {
    /* fast_float takes "nan" and "inf", and no plus sign. */
    const char *first = text < end && (*text == '+' || *text == '-') ? text + 1 : text;
    if (first == end || ((*first < '0' || *first > '9') && *first != point)) {
        return nullptr;
    }
    fast_float::parse_options options(fast_float::chars_format::general, point);
    auto result =
        fast_float::from_chars_advanced(*text == '+' ? first : text, end, *value, options);
    return result.ec == std::errc::invalid_argument ? nullptr : result.ptr;
}
