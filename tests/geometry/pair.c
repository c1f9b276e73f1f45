/* One pair of segments against rational arithmetic. An argument multiplies the number of pairs. */
#include "geometry/predicates/line_intersection.h"
#include "geometry/rational.h"
#include "support/test.h"

#include <float.h>
#include <stdlib.h>

static long pairs_a_family = 3000;
static uint64_t seed = 1;

static int below(int limit) {
    return (int)(bd_random(&seed) * limit);
}

static double uniform(void) {
    return (2 * bd_random(&seed) - 1) / 3;
}

static double small_integer(void) {
    return below(5) - 2;
}

static double decimal(void) {
    return (below(13) - 6) / 10.0;
}

static double on_a_map(void) {
    return 4518950 + uniform();
}

static double any_size(void) {
    double fraction = uniform();
    return ldexp(fraction, below(2100) - 1075);
}

static double subnormal(void) {
    return (below(41) - 20) * DBL_TRUE_MIN;
}

/* Few doubles lie between these, so that many points fall midway between two. */
static double coarse(void) {
    return 0x1p53 + 2 * below(9);
}

static double extreme(void) {
    static const double sizes[] = {0, DBL_TRUE_MIN, DBL_MIN, 1, 0x1p1023, DBL_MAX, 0x1p-537};
    double size = sizes[below(7)];
    return below(2) ? size : -size;
}

static double nudge(double value) {
    for (int steps = below(3); steps > 0; steps--) {
        value = nextafter(value, below(2) ? DBL_MAX : -DBL_MAX);
    }
    return value;
}

static bd_vec2 nearly_on(bd_vec2 from, bd_vec2 to) {
    double t = below(4) ? bd_random(&seed) : below(3) / 2.0;
    double x = nudge(from.x * (1 - t) + to.x * t);
    double y = nudge(from.y * (1 - t) + to.y * t);
    return isfinite(x) && isfinite(y) ? (bd_vec2){x, y} : from;
}

static void assert_same_meeting(bd_meeting got, bd_meeting want, bd_segment a, bd_segment b) {
    size_t first = offsetof(bd_meeting, point);
    if (got.kind != want.kind ||
        memcmp((char *)&got + first, (char *)&want + first, sizeof got - first) != 0) {
        fail_msg("%a %a %a %a and %a %a %a %a: %s %a %a at %a %a, not %s %a %a at %a %a", a.from.x,
                 a.from.y, a.to.x, a.to.y, b.from.x, b.from.y, b.to.x, b.to.y,
                 bd_meet_kind_name(got.kind), got.point.x, got.point.y, got.ta, got.tb,
                 bd_meet_kind_name(want.kind), want.point.x, want.point.y, want.ta, want.tb);
    }
}

static bool has_length(bd_segment segment) {
    return segment.from.x != segment.to.x || segment.from.y != segment.to.y;
}

static void check_lines(bd_segment a, bd_segment b) {
    bd_meeting got = {0};
    bd_status status = bd_lines_intersect(a, b, &got, NULL);
    if (!has_length(a) || !has_length(b)) {
        assert_int_equal(status, BD_INVALID);
        return;
    }
    bd_meeting want = rational_lines(a, b);
    if (isinf(want.point.x) || isinf(want.point.y)) {
        assert_int_equal(status, BD_LIMIT);
        return;
    }
    assert_ok(status);
    assert_same_meeting(got, want, a, b);
    if (want.kind == BD_MEET_CROSS) {
        assert_same_meeting(bd_line_intersection_unfused(&a, &b), want, a, b);
    }
}

static void check_every_order(bd_segment a, bd_segment b, bd_meeting want) {
    for (int order = 0; order < 8; order++) {
        bd_segment p = order & 1 ? (bd_segment){a.to, a.from} : a;
        bd_segment q = order & 2 ? (bd_segment){b.to, b.from} : b;
        bd_meeting got = order & 4 ? bd_segments_intersect(q, p) : bd_segments_intersect(p, q);
        assert_int_equal(got.kind, want.kind);
        assert_memory_equal(&got.point, &want.point, sizeof got.point);
        assert_memory_equal(&got.point2, &want.point2, sizeof got.point2);
    }
}

static bd_meet_kind check_pair(bd_segment a, bd_segment b) {
    bd_meeting want = rational_segments(a, b);
    assert_same_meeting(bd_segments_intersect(a, b), want, a, b);
    assert_int_equal(bd_segments_classify(a, b), want.kind);
    assert_int_equal(bd_segments_meet(a, b), want.kind != BD_MEET_NONE);
    assert_int_equal(bd_segments_cross(a, b), want.kind == BD_MEET_CROSS);
    assert_int_equal(bd_orientation(a.from, a.to, b.from),
                     rational_orientation(a.from, a.to, b.from));
    check_every_order(a, b, want);
    check_lines(a, b);
    return want.kind;
}

/* A third of the pairs have one end nearly on the other segment, and a third have both. */
static void check_family(double (*draw)(void), bool rescale) {
    long kinds[4] = {0};
    for (long n = 0; n < pairs_a_family; n++) {
        int x_power = rescale ? below(2090) - 1070 : 0;
        int y_power = rescale && below(2) ? below(2090) - 1070 : x_power;
        bd_vec2 ends[4];
        for (size_t i = 0; i < 4; i++) {
            ends[i].x = ldexp(draw(), x_power);
            ends[i].y = ldexp(draw(), y_power);
        }
        for (long i = 0; i < n % 3; i++) {
            ends[2 + i] = nearly_on(ends[0], ends[1]);
        }
        kinds[check_pair((bd_segment){ends[0], ends[1]}, (bd_segment){ends[2], ends[3]})]++;
    }
    assert_true(kinds[BD_MEET_NONE] && kinds[BD_MEET_CROSS] && kinds[BD_MEET_TOUCH]);
}

TEST(ordinary_coordinates_match_rationals) {
    check_family(uniform, false);
    check_family(small_integer, false);
    check_family(decimal, false);
    check_family(on_a_map, false);
}

TEST(ties_round_to_even) {
    check_family(coarse, false);
    check_family(subnormal, false);
}

TEST(every_scale_matches_rationals) {
    check_family(uniform, true);
    check_family(small_integer, true);
    check_family(any_size, false);
    check_family(extreme, false);
}

TEST(overlaps_along_a_slope_match_rationals) {
    long overlaps = 0;
    for (long n = 0; n < pairs_a_family; n++) {
        bd_vec2 ends[4];
        for (size_t i = 0; i < 4; i++) {
            double x = n % 2 ? any_size() : uniform();
            ends[i] = (bd_vec2){x, -x};
        }
        bd_segment a = {ends[0], ends[1]}, b = {ends[2], ends[3]};
        overlaps += check_pair(a, b) == BD_MEET_OVERLAP;
    }
    assert_true(overlaps > pairs_a_family / 2);
}

TEST(a_plain_cross_has_its_point_and_positions) {
    bd_segment a = {{0, 0}, {4, 4}}, b = {{0, 2}, {2, 0}};
    bd_meeting want = {BD_MEET_CROSS, {1, 1}, {1, 1}, 0.25, 0.5, 0.25, 0.5, {0}};
    assert_same_meeting(bd_segments_intersect(a, b), want, a, b);
    assert_int_equal(bd_orientation(a.from, a.to, b.from), 1);
    assert_string_equal(bd_meet_kind_name(want.kind), "cross");
}

TEST(coordinates_that_are_not_finite_are_invalid) {
    const double bad[] = {NAN, INFINITY, -INFINITY};
    for (size_t n = 0; n < 48; n++) {
        double far = n < 24 ? 0 : 9;
        double v[] = {0, 0, 2, 2, far, 2, 2 + far, 0};
        v[n % 8] = bad[n % 3];
        bd_segment a = {{v[0], v[1]}, {v[2], v[3]}}, b = {{v[4], v[5]}, {v[6], v[7]}};
        bd_meeting meeting = bd_segments_intersect(a, b);
        assert_int_equal(meeting.kind, BD_MEET_INVALID);
        assert_false(bd_segments_meet(a, b) || bd_segments_cross(a, b));
        assert_int_equal(bd_lines_intersect(a, b, &meeting, NULL), BD_INVALID);
        assert_true(n % 8 >= 6 || bd_orientation(a.from, a.to, b.from) == 0);
    }
}

int main(int count, char **arguments) {
    if (count > 1) {
        pairs_a_family *= strtol(arguments[1], NULL, 10);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_cross_has_its_point_and_positions),
        cmocka_unit_test(ordinary_coordinates_match_rationals),
        cmocka_unit_test(ties_round_to_even),
        cmocka_unit_test(every_scale_matches_rationals),
        cmocka_unit_test(overlaps_along_a_slope_match_rationals),
        cmocka_unit_test(coordinates_that_are_not_finite_are_invalid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
