/* The root finder against bisection in extended precision. */
#include "math/roots.h"
#include "support/polynomial.h"
#include "support/scenes.h"
#include "support/test.h"

#include <float.h>

/* The answer for `c` with each coefficient moved by `share` of its size. */
static double shifted_answer(const double c[5], double limit, long double share) {
    quartic p;
    for (int i = 0; i < 5; i++) {
        p.c[i] = c[i] + share * fabsl(c[i]);
    }
    return reference_descent(p, limit);
}

/* No solver in doubles can tell polynomials apart that differ by rounding, so the answer must lie
 * between those of the polynomial raised and lowered by a few units in the last place. */
static void check(const double c[5], double limit) {
    double lowered = shifted_answer(c, limit, -16 * DBL_EPSILON);
    double raised = shifted_answer(c, limit, 16 * DBL_EPSILON);
    double got = bd_first_descent(c, limit);
    /* Where it starts below 0, the answer is a turning point, which the shifts do not bracket. */
    double slack = c[0] > 0 ? 4 * DBL_EPSILON : 1e-9;
    if (!(got >= min_of(lowered, raised) * (1 - slack) &&
          got <= max_of(lowered, raised) * (1 + slack))) {
        fail_msg("{%a, %a, %a, %a, %a} up to %a gives %.17g, not %.17g to %.17g", c[0], c[1], c[2],
                 c[3], c[4], limit, got, lowered, raised);
    }
}

/* Multiplies by (root - t). */
static void add_root(double c[5], double root) {
    for (int i = 4; i >= 0; i--) {
        c[i] = c[i] * root - (i > 0 ? c[i - 1] : 0);
    }
}

TEST(random_quartics) {
    uint64_t seed = 1;
    for (int i = 0; i < 30000; i++) {
        double c[5];
        for (int k = 0; k < 5; k++) {
            c[k] = random_between(&seed, -1, 1);
        }
        check(c, random_between(&seed, 0, 10));
    }
}

TEST(leading_terms_that_vanish_or_nearly_do) {
    uint64_t seed = 2;
    for (int i = 0; i < 20000; i++) {
        double c[5] = {bd_random(&seed)};
        double tiny = i % 3 ? 1 / random_scale(&seed, 1e60) : 0;
        for (int k = 1; k < 5; k++) {
            c[k] = random_between(&seed, -2, 2) * (k > i % 4 ? tiny : 1);
        }
        check(c, random_scale(&seed, 1e6));
    }
}

TEST(roots_that_are_close_together) {
    uint64_t seed = 3;
    for (int i = 0; i < 20000; i++) {
        double c[5] = {1};
        double root = random_between(&seed, 0.1, 5);
        for (int k = 0; k < 4; k++) {
            add_root(c, root);
            root += k <= i % 3 ? 1 / random_scale(&seed, 1e17) : bd_random(&seed);
        }
        check(c, 10);
    }
}

TEST(badly_scaled_quartics) {
    uint64_t seed = 4;
    for (int i = 0; i < 10000; i++) {
        double c[5] = {random_scale(&seed, 1e120) * 1e-60};
        double unit = random_scale(&seed, 1e50) * 1e-25;
        for (int k = 0; k < 4; k++) {
            double root = unit * random_scale(&seed, 1e12);
            add_root(c, k >= 2 && i % 2 ? -root : root);
        }
        check(c, unit * 1e13);
    }
}

/* The squared distance of two balls on parabolas, less that of contact, aimed to nearly graze. */
TEST(near_misses_on_curved_paths) {
    uint64_t seed = 5;
    for (int i = 0; i < 20000; i++) {
        bd_vec2 out = random_unit(&seed);
        double miss = (i % 2 ? 1 : -1) / random_scale(&seed, 1e15);
        double t = random_between(&seed, 0.01, 3);
        bd_vec2 a = random_point(&seed, -2, 2);
        bd_vec2 v = vec2_add_scaled(vec2_scale(vec2_left(out), 3), a, -t);
        bd_vec2 p = vec2_add_scaled(vec2_scale(out, 1 + miss), vec2_add_scaled(v, a, t / 2), -t);
        check((double[]){vec2_dot(p, p) - 1, 2 * vec2_dot(p, v), vec2_dot(v, v) + vec2_dot(p, a),
                         vec2_dot(v, a), vec2_dot(a, a) / 4},
              5);
    }
}

/* Small whole roots make the coefficients exact, so the answer is known without any solver. */
TEST(every_quartic_with_small_whole_roots) {
    for (int code = 0; code < 7 * 7 * 7 * 7; code++) {
        double c[5] = {1};
        int times[7] = {0};
        for (int k = 0, rest = code; k < 4; k++, rest /= 7) {
            times[rest % 7]++;
            add_root(c, rest % 7 > 0 ? rest % 7 : -1);
        }
        double sign = c[0] > 0 ? 1 : -1;
        int first = 1;
        while (first < 7 && times[first] % 2 == 0) {
            first++;
        }
        double got = bd_first_descent(
            (double[]){sign * c[0], sign * c[1], sign * c[2], sign * c[3], sign * c[4]}, 10);
        bool grazes_before = false;
        for (int root = 1; root < first; root++) {
            grazes_before |= times[root] > 0;
        }
        if (!grazes_before && first < 7) {
            assert_near(got, first, times[first] == 1 ? 1e-11 : 1e-3);
        } else {
            check(c, 10); /* rounding decides whether a graze dips below 0 */
        }
    }
}

TEST(an_exact_tangency_is_no_descent) {
    assert_true(bd_first_descent((double[]){1, -2, 1, 0, 0}, 10) == INFINITY);
    assert_true(bd_first_descent((double[]){1, 0, -2, 0, 1}, 10) == INFINITY);
    assert_true(bd_first_descent((double[]){0, 0, 1, 0, 0}, 10) == INFINITY);
}

TEST(a_start_at_or_below_zero) {
    assert_true(bd_first_descent((double[]){0, -1, 5, 0, 1}, 10) == 0);
    assert_true(bd_first_descent((double[]){-1e-16, -1, 0, 0, 0}, 10) == 0);
    assert_true(bd_first_descent((double[]){0, 0, -1, 0, 1}, 10) == 0);
    assert_true(bd_first_descent((double[]){0, 0, 0, -1, 1}, 10) == 0);
    assert_true(bd_first_descent((double[]){0, 0, 0, 0, -1}, 10) == 0);
    assert_true(bd_first_descent((double[]){-1, 1, 0, 0, 1}, 10) == INFINITY);
    assert_near(bd_first_descent((double[]){0, 2, -1, 0, 0}, 10), 2, 1e-15);
    assert_near(bd_first_descent((double[]){-5, 2, -1, 0, 0}, 10), 1, 1e-15);
}

TEST(constants_never_descend) {
    for (int value = -1; value <= 1; value++) {
        assert_true(bd_first_descent((double[]){value, 0, 0, 0, 0}, 10) == INFINITY);
    }
}

TEST(the_limit_bounds_the_search) {
    const double c[5] = {16, 0, 0, 0, -1};
    assert_true(bd_first_descent(c, 0) == INFINITY);
    assert_true(bd_first_descent(c, 1.999999) == INFINITY);
    assert_near(bd_first_descent(c, 2.000001), 2, 1e-15);
    assert_near(bd_first_descent(c, 1e60), 2, 1e-15);
    assert_near(bd_first_descent(c, INFINITY), 2, 1e-15);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_quartics),
        cmocka_unit_test(leading_terms_that_vanish_or_nearly_do),
        cmocka_unit_test(roots_that_are_close_together),
        cmocka_unit_test(badly_scaled_quartics),
        cmocka_unit_test(near_misses_on_curved_paths),
        cmocka_unit_test(every_quartic_with_small_whole_roots),
        cmocka_unit_test(an_exact_tangency_is_no_descent),
        cmocka_unit_test(a_start_at_or_below_zero),
        cmocka_unit_test(constants_never_descend),
        cmocka_unit_test(the_limit_bounds_the_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
