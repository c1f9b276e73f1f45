/* Our sine, cosine and exponential against the C library's. */
#include "math/elementary.h"
#include "math/random.h"
#include "support/test.h"

TEST(direction_agrees_with_libm) {
    uint64_t seed = 1;
    for (int i = 0; i < 10000; i++) {
        double degrees = random_between(&seed, -720, 720);
        long double radians = degrees * 3.14159265358979323846264338327950288L / 180;
        assert_near(bd_direction(degrees).x, (double)cosl(radians), 3e-16);
        assert_near(bd_direction(degrees).y, (double)sinl(radians), 3e-16);
    }
}

TEST(direction_is_exact_at_quarter_turns) {
    assert_true(bd_direction(90).x == 0 && bd_direction(90).y == 1);
    assert_true(bd_direction(-180).x == -1 && bd_direction(-180).y == 0);
    assert_true(bd_direction(360e9 + 270).x == 0 && bd_direction(360e9 + 270).y == -1);
}

TEST(decay_agrees_with_libm) {
    uint64_t seed = 2;
    for (int i = 0; i < 10000; i++) {
        double x = random_between(&seed, 0, i % 2 ? 5 : 699);
        assert_near(bd_decay(x) / exp(-x), 1, 5e-16);
    }
    assert_true(bd_decay(0) == 1 && bd_decay(1e300) == 0);
}

TEST(random_follows_splitmix64) {
    uint64_t seed = 0;
    assert_true(bd_random(&seed) == (double)(0xe220a8397b1dcdafU >> 11) * 0x1p-53);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(direction_agrees_with_libm),
        cmocka_unit_test(direction_is_exact_at_quarter_turns),
        cmocka_unit_test(decay_agrees_with_libm),
        cmocka_unit_test(random_follows_splitmix64),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
