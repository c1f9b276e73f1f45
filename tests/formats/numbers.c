/* Decimal conversion, against the C library's. */
#include "support/test.h"

#include "math/random.h"
#include "textio/number.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>

#ifndef ROUNDS
#define ROUNDS 100000
#endif

static uint64_t bits_of(double value) {
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static double random_double(uint64_t seed) {
    uint64_t bits = mix_bits(seed);
    double value = 0;
    memcpy(&value, &bits, sizeof value);
    return isfinite(value) ? value : 1;
}

static void assert_parsed_like_strtod(const char *text) {
    double value = NAN;
    const char *end = text + strlen(text);
    if (bd_parse_number(text, end, '.', &value) != end ||
        bits_of(value) != bits_of(strtod(text, NULL))) {
        fail_msg("%s was read as %a", text, value);
    }
}

static int count_significant(const char *text) {
    int count = 0;
    int zeros = 0;
    for (; *text && *text != 'e'; text++) {
        if (*text > '0' && *text <= '9') {
            count += 1 + (count > 0 ? zeros : 0);
            zeros = 0;
        }
        zeros += *text == '0';
    }
    return count;
}

static void assert_printed_shortest(double value) {
    char text[BD_NUMBER_SIZE];
    size_t size = bd_format_number(text, value);
    assert_int_equal(size, strlen(text));
    assert_int_equal(bits_of(strtod(text, NULL)), bits_of(value));
    assert_parsed_like_strtod(text);
    int count = count_significant(text);
    char other[64];
    (void)snprintf(other, sizeof other, "%.*e", count - 2, value);
    if (count > 1 && strtod(other, NULL) == value) {
        fail_msg("%s is shorter than %s", other, text);
    }
    (void)snprintf(other, sizeof other, "%.*e", count - 1, value);
    if (strtod(other, NULL) == value && strtold(other, NULL) != strtold(text, NULL)) {
        fail_msg("%s is nearer than %s", other, text);
    }
}

TEST(numbers_look_as_people_write_them) {
    static const struct {
        double value;
        const char *text;
    } cases[] = {{0, "0"},
                 {-0.0, "-0.0"},
                 {100, "100"},
                 {-0.25, "-0.25"},
                 {0.1 + 0.2, "0.30000000000000004"},
                 {5e-5, "0.00005"},
                 {1.5e-7, "1.5e-7"},
                 {1e15, "1000000000000000"},
                 {9999999999999998.0, "9999999999999998"},
                 {1e16, "1e16"},
                 {1e23, "1e23"},
                 {5e-324, "5e-324"},
                 {-DBL_MAX, "-1.7976931348623157e308"},
                 {-INFINITY, "-inf"},
                 {NAN, "nan"}};
    char text[BD_NUMBER_SIZE];
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        bd_format_number(text, cases[i].value);
        assert_string_equal(text, cases[i].text);
    }
    bd_format_count(text, UINT64_MAX);
    assert_string_equal(text, "18446744073709551615");
}

TEST(printing_is_shortest_and_nearest) {
    for (int exponent = -1074; exponent <= 1023; exponent++) {
        double power = ldexp(1, exponent);
        assert_printed_shortest(power);
        assert_printed_shortest(nextafter(power, INFINITY));
        assert_printed_shortest(-nextafter(power, exponent > -1074 ? 0 : 1));
    }
    uint64_t random = 1;
    for (uint64_t i = 1; i <= ROUNDS; i++) {
        assert_printed_shortest(random_double(i));
        assert_printed_shortest(bd_random(&random));
        assert_printed_shortest((double)i * (i % 2 ? 5e-324 : 1e-3));
    }
}

TEST(parsing_rounds_to_nearest) {
    static const char *const hard[] = {"9007199254740993",
                                       "9007199254740993.0",
                                       "9007199254740993.0000000000000001",
                                       "2.4703282292062327e-324",
                                       "2.4703282292062328e-324",
                                       "2.2250738585072011e-308",
                                       "1.7976931348623158e308",
                                       "1.7976931348623159e308",
                                       "1e99999999999999999999999",
                                       "0e99999999999999999999",
                                       "-1e-99999999999",
                                       "18446744073709551616",
                                       "0.000000000000000000000000000001",
                                       "+.5",
                                       "5.",
                                       "1E+3",
                                       "-0"};
    for (size_t i = 0; i < sizeof hard / sizeof *hard; i++) {
        assert_parsed_like_strtod(hard[i]);
    }
    char text[1024];
    for (uint64_t i = 1; i <= ROUNDS; i++) {
        double value =
            i % 2 ? random_double(i) : ldexp((double)(mix_bits(i) >> 11), (int)(i % 40) - 20);
        long double midpoint = ((long double)value + nextafter(value, 0)) / 2;
        (void)snprintf(text, sizeof text, "%.*Le", i % 97 ? (int)(i % 31) : 900, midpoint);
        assert_parsed_like_strtod(text);
    }
}

TEST(parsing_stops_where_the_number_does) {
    static const struct {
        const char *text;
        char point;
        int size;
        double value;
    } cases[] = {{"2,5;1", ',', 3, 2.5}, {"2,5", '.', 1, 2},  {"1e", '.', 1, 1},
                 {"1e+x", '.', 1, 1},    {"0x10", '.', 1, 0}, {"1234567:9", '.', 7, 1234567}};
    double value = NAN;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *text = cases[i].text;
        assert_ptr_equal(bd_parse_number(text, text + strlen(text), cases[i].point, &value),
                         text + cases[i].size);
        assert_near(value, cases[i].value, 0);
    }
    static const char *const none[] = {"",    ".",   "-",   "e5",   " 1", "nan",
                                       "inf", "--1", "+-1", "+inf", "+."};
    for (size_t i = 0; i < sizeof none / sizeof *none; i++) {
        assert_null(bd_parse_number(none[i], none[i] + strlen(none[i]), '.', &value));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_look_as_people_write_them),
        cmocka_unit_test(printing_is_shortest_and_nearest),
        cmocka_unit_test(parsing_rounds_to_nearest),
        cmocka_unit_test(parsing_stops_where_the_number_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
