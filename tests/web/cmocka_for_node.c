/* As much of cmocka as the library's tests use. The first failure ends the program. */
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

void print_message(const char *const format, ...) {
    va_list values;
    va_start(values, format);
    vprintf(format, values);
    va_end(values);
}

void print_error(const char *const format, ...) {
    va_list values;
    va_start(values, format);
    vfprintf(stderr, format, values);
    va_end(values);
}

void _fail(const char *const file, const int line) {
    print_error("%s:%d: failed\n", file, line);
    exit(1);
}

void _assert_true(const LargestIntegralType result, const char *const expression,
                  const char *const file, const int line) {
    if (!result) {
        print_error("%s\n", expression);
        _fail(file, line);
    }
}

void _assert_in_range(const LargestIntegralType value, const LargestIntegralType minimum,
                      const LargestIntegralType maximum, const char *const file, const int line) {
    if (value < minimum || value > maximum) {
        print_error("%ju is not from %ju to %ju\n", (uintmax_t)value, (uintmax_t)minimum,
                    (uintmax_t)maximum);
        _fail(file, line);
    }
}

void _assert_int_equal(const LargestIntegralType a, const LargestIntegralType b,
                       const char *const file, const int line) {
    _assert_in_range(a, b, b, file, line);
}

void _assert_int_not_equal(const LargestIntegralType a, const LargestIntegralType b,
                           const char *const file, const int line) {
    _assert_true(a != b, "the numbers are equal", file, line);
}

void _assert_string_equal(const char *const a, const char *const b, const char *const file,
                          const int line) {
    _assert_true(strcmp(a, b) == 0, a, file, line);
}

void _assert_memory_equal(const void *const a, const void *const b, const size_t size,
                          const char *const file, const int line) {
    _assert_true(size == 0 || memcmp(a, b, size) == 0, "the bytes differ", file, line);
}

void _assert_memory_not_equal(const void *const a, const void *const b, const size_t size,
                              const char *const file, const int line) {
    _assert_true(memcmp(a, b, size) != 0, "the bytes are equal", file, line);
}

static void run_fixture(CMFixtureFunction fixture, void **state) {
    assert_true(!fixture || fixture(state) == 0);
}

int _cmocka_run_group_tests(const char *group_name, const struct CMUnitTest *const tests,
                            const size_t num_tests, CMFixtureFunction group_setup,
                            CMFixtureFunction group_teardown) {
    void *group_state = NULL;
    run_fixture(group_setup, &group_state);
    for (size_t i = 0; i < num_tests; i++) {
        void *state = group_state ? group_state : tests[i].initial_state;
        print_message("%s: %s\n", group_name, tests[i].name);
        run_fixture(tests[i].setup_func, &state);
        tests[i].test_func(&state);
        run_fixture(tests[i].teardown_func, &state);
    }
    run_fixture(group_teardown, &group_state);
    return 0;
}
