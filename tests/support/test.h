/* cmocka, and the assertions that it lacks. */
#ifndef BD_TESTS_TEST_H
#define BD_TESTS_TEST_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include <bidama/base.h>

#define TEST(name) static void name(void **unused_state __attribute__((unused)))

#define assert_ok(call) assert_int_equal((call), BD_OK)

/* cmocka's own assert_float_equal rounds to single precision. */
#define assert_near(got, want, tolerance)                                                          \
    do {                                                                                           \
        double got_value = (got);                                                                  \
        double wanted_value = (want);                                                              \
        if (!(fabs(got_value - wanted_value) <= (tolerance))) {                                    \
            fail_msg("%s is %.17g, not %.17g", #got, got_value, wanted_value);                     \
        }                                                                                          \
    } while (0)

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr((text), (part))) {                                                             \
            fail_msg("\"%s\" lacks \"%s\"", (text), (part));                                       \
        }                                                                                          \
    } while (0)

#endif
