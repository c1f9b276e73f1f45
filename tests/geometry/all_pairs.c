/* All pairs against brute force. An argument multiplies the number of sets. */
#include "geometry/all_pairs/crossings.h"
#include "geometry/all_pairs/scan.h"
#include "support/ledger.h"
#include "support/test.h"

#include <float.h>
#include <stdlib.h>

enum {
    MOST = 260
};

static long sets_a_family = 6;
static uint64_t seed = 1;

static int below(int limit) {
    return (int)(bd_random(&seed) * limit);
}

static bd_vec2 lattice_point(int size) {
    double x = below(size) - 2;
    return (bd_vec2){x, below(size) - 2};
}

static bd_segment tiny_lattice(void) {
    bd_vec2 from = lattice_point(5);
    return (bd_segment){from, lattice_point(5)};
}

static bd_segment short_on_lattice(void) {
    bd_vec2 from = lattice_point(24), step = lattice_point(5);
    return (bd_segment){from, {from.x + step.x, from.y + step.y}};
}

static bd_segment along_an_axis(void) {
    bd_vec2 from = lattice_point(12);
    double to = below(12);
    return (bd_segment){from, below(2) ? (bd_vec2){to, from.y} : (bd_vec2){from.x, to}};
}

static bd_segment through_one_point(void) {
    bd_vec2 way = lattice_point(7);
    double back = -below(3), forth = below(3);
    return (bd_segment){{way.x * back, way.y * back}, {way.x * forth, way.y * forth}};
}

static bd_segment nearly_collinear(void) {
    double from = below(40) / 10.0, to = below(40) / 10.0;
    return (bd_segment){{from, 0.3 * from + 0.1}, {to, 0.3 * to + 0.1}};
}

static bd_segment of_every_size(void) {
    static const double sizes[] = {0, -0.0, DBL_TRUE_MIN, 1e-200, 1, -1, 1e200, DBL_MAX, -DBL_MAX};
    double v[4];
    for (size_t i = 0; i < 4; i++) {
        v[i] = sizes[below(9)];
    }
    return (bd_segment){{v[0], v[1]}, {v[2], v[3]}};
}

static bd_vec2 unchanged(bd_vec2 p) {
    return p;
}

static bd_vec2 in_tenths(bd_vec2 p) {
    return (bd_vec2){p.x / 10, p.y / 10};
}

/* Crossings then round onto the ends' coordinates. */
static bd_vec2 one_step_apart(bd_vec2 p) {
    return (bd_vec2){0x1.8p52 + p.x, p.y * DBL_TRUE_MIN};
}

typedef struct findings {
    const bd_crossing_query *query;
    unsigned char kinds[MOST][MOST];
} findings;

static const bd_segment *second_set(const bd_crossing_query *query) {
    return query->between ? query->others : query->segments;
}

static bool note(void *context, const bd_crossing *crossing) {
    findings *found = context;
    const bd_crossing_query *query = found->query;
    assert_int_equal(found->kinds[crossing->a][crossing->b], BD_MEET_NONE);
    found->kinds[crossing->a][crossing->b] = (unsigned char)crossing->meeting.kind;
    bd_meeting want = {0};
    if (!query->kinds_only) {
        want = bd_segments_intersect(query->segments[crossing->a], second_set(query)[crossing->b]);
    }
    assert_memory_equal(&crossing->meeting.point, &want.point, sizeof want.point);
    assert_true(crossing->meeting.ta == want.ta && crossing->meeting.tb2 == want.tb2);
    return true;
}

static bd_meet_kind wanted_kind(const bd_crossing_query *query, size_t a, size_t b) {
    bd_meet_kind kind = bd_segments_classify(query->segments[a], second_set(query)[b]);
    bool neighbors = query->joints && !query->between && b == a + 1;
    bool left_out = query->strict ? kind != BD_MEET_CROSS : neighbors && kind == BD_MEET_TOUCH;
    return left_out ? BD_MEET_NONE : kind;
}

static void check_query(const bd_crossing_query *query) {
    static findings want, got;
    uint64_t totals[4] = {0};
    memset(&want, 0, sizeof want);
    for (size_t a = 0; a < query->count; a++) {
        size_t limit = query->between ? query->other_count : query->count;
        for (size_t b = query->between ? 0 : a + 1; b < limit; b++) {
            want.kinds[a][b] = (unsigned char)wanted_kind(query, a, b);
            totals[want.kinds[a][b]]++;
        }
    }
    for (search_method method = SEARCH_SCAN;
         method <= (query->between ? SEARCH_BUNDLES : SEARCH_SWEEP); method++) {
        memset(&got, 0, sizeof got);
        got.query = query;
        assert_ok(bd_search_crossings(query, method, note, &got, NULL, NULL));
        assert_true(memcmp(got.kinds, want.kinds, sizeof got.kinds) == 0);
    }
    bd_crossing_counts counts;
    assert_ok(bd_count_crossings(query, &counts, NULL));
    assert_int_equal(counts.cross, totals[BD_MEET_CROSS]);
    assert_int_equal(counts.touch, totals[BD_MEET_TOUCH]);
    assert_int_equal(counts.overlap, totals[BD_MEET_OVERLAP]);
}

static void check_family(bd_segment (*draw)(void), bd_vec2 (*place)(bd_vec2), int most) {
    for (long n = 0; n < sets_a_family; n++) {
        bd_segment segments[MOST] = {0};
        bd_joints joints[MOST];
        int count = below(most);
        for (int i = 0; i < count; i++) {
            bd_segment drawn = draw();
            segments[i] = (bd_segment){place(drawn.from), place(drawn.to)};
            joints[i] = (bd_joints){(uint32_t)i, (uint32_t)i + 1};
        }
        bd_crossing_query query = bd_crossing_query_defaults();
        query.segments = segments;
        query.between = n % 3 == 2;
        query.count = (size_t)(query.between ? below(count + 1) : count);
        query.others = segments + query.count;
        query.other_count = (size_t)count - query.count;
        query.joints = below(2) ? joints : NULL;
        query.strict = below(6) == 0;
        query.kinds_only = below(4) != 0;
        check_query(&query);
    }
}

TEST(degenerate_sets_match_brute_force) {
    bd_vec2 (*const places[])(bd_vec2) = {unchanged, in_tenths, one_step_apart};
    for (size_t i = 0; i < 3; i++) {
        check_family(tiny_lattice, places[i], 8);
        check_family(tiny_lattice, places[i], 80);
        check_family(short_on_lattice, places[i], MOST);
        check_family(along_an_axis, places[i], 150);
        check_family(through_one_point, places[i], 60);
    }
    check_family(nearly_collinear, unchanged, 80);
    check_family(of_every_size, unchanged, 40);
}

/* ---- Large sets with known answers ---- */

enum {
    MANY = 20000
};

static bd_segment many[MANY];

/* Parallel diagonals, and a last segment that crosses them all. */
static bd_crossing_query diagonals(size_t count) {
    for (size_t i = 0; i < count; i++) {
        many[i] = (bd_segment){{(double)i, 0}, {(double)i + 1e6, 1e6}};
    }
    many[count - 1] = (bd_segment){{0, 1}, {1e6, 1}};
    return (bd_crossing_query){.segments = many, .count = count};
}

/* Half of the segments run across and half run up, and each crosses all of the other half. */
static bd_crossing_query weave(size_t count) {
    for (size_t i = 0; i < count; i++) {
        double at = (double)i;
        many[i] = i % 2 ? (bd_segment){{at, -1}, {at, 1e6}} : (bd_segment){{-1, at}, {1e6, at}};
    }
    return (bd_crossing_query){.segments = many, .count = count};
}

static void check_count_and_memory(bd_crossing_query query, uint64_t crosses) {
    ledger book = {0};
    query.allocator = ledger_allocator(&book);
    bd_crossing_counts counts;
    assert_ok(bd_count_crossings(&query, &counts, NULL));
    assert_int_equal(counts.cross, crosses);
    assert_int_equal(counts.touch + counts.overlap, 0);
    assert_int_equal(book.bytes + book.wrong_sizes, 0);
    assert_in_range(book.peak_bytes, 1, 64 * (query.count + query.other_count));
}

TEST(counting_takes_no_memory_for_a_meeting) {
    check_count_and_memory(diagonals(MANY), MANY - 1);
    check_count_and_memory(weave(2000), 1000 * 1000);
}

static search_method method_for(bd_crossing_query query) {
    static uint32_t ids[MANY];
    for (uint32_t i = 0; i < query.count + query.other_count; i++) {
        ids[i] = i;
    }
    crossing_search search = {.query = query, .count = (uint32_t)(query.count + query.other_count)};
    strip members = {ids, search.count, -INFINITY};
    strip_boxes boxes = {0};
    assert_true(bd_boxes_load(&boxes, &search, &members));
    search_method method = bd_fastest_method(&search, &boxes);
    bd_boxes_free(&boxes, NULL);
    return method;
}

TEST(the_sweep_takes_over_where_boxes_overlap_in_vain) {
    assert_int_equal(method_for(diagonals(MANY)), SEARCH_SWEEP);
    assert_int_equal(method_for(diagonals(50)), SEARCH_SCAN);
    assert_int_equal(method_for(weave(MANY)), SEARCH_SCAN);
}

TEST(bundles_take_over_where_one_of_two_sets_crosses_itself) {
    bd_crossing_query query = diagonals(MANY);
    query.between = true;
    query.count = query.other_count = MANY / 2;
    query.others = many + query.count;
    assert_int_equal(method_for(query), SEARCH_SWEEP);
    for (size_t i = 0; i < query.count; i++) {
        many[i].to.x = 1e6 + below(MANY / 2);
    }
    assert_int_equal(method_for(query), SEARCH_BUNDLES);
    check_count_and_memory(query, MANY / 2);
}

static bool count_down(void *context, const bd_crossing *crossing) {
    (void)crossing;
    return --*(int *)context > 0;
}

TEST(the_visitor_can_stop_the_search) {
    bd_crossing_query query = weave(200);
    for (search_method method = SEARCH_FASTEST; method <= SEARCH_SWEEP; method++) {
        int left = 300;
        assert_ok(bd_search_crossings(&query, method, count_down, &left, NULL, NULL));
        assert_int_equal(left, 0);
    }
}

TEST(running_out_of_memory_leaks_nothing) {
    bd_crossing_query query = diagonals(100);
    bd_status status = BD_NO_MEMORY;
    size_t grants = 0;
    for (; status == BD_NO_MEMORY; grants++) {
        ledger book = {.refuse = grants + 1};
        query.allocator = ledger_allocator(&book);
        status = bd_search_crossings(&query, SEARCH_SWEEP, NULL, NULL, NULL, NULL);
        assert_int_equal(book.bytes + book.wrong_sizes, 0);
    }
    assert_ok(status);
    assert_true(grants > 5);
}

TEST(a_bad_query_is_refused_by_name) {
    bd_crossing_query query = weave(10);
    bd_crossing_counts counts;
    bd_error error;
    many[7].to.y = NAN;
    assert_int_equal(bd_count_crossings(&query, &counts, &error), BD_INVALID);
    assert_contains(error.message, "segments[7]");
    query.other_count = 1;
    assert_int_equal(bd_count_crossings(&query, &counts, &error), BD_INVALID);
    assert_contains(error.message, "between");
    query.between = true;
    query.other_count = SIZE_MAX;
    assert_int_equal(bd_count_crossings(&query, &counts, &error), BD_LIMIT);
    assert_int_equal(bd_find_crossings(&query, NULL, NULL, &error), BD_INVALID);
    assert_contains(error.message, "visit");
}

int main(int count, char **arguments) {
    if (count > 1) {
        sets_a_family *= strtol(arguments[1], NULL, 10);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(degenerate_sets_match_brute_force),
        cmocka_unit_test(counting_takes_no_memory_for_a_meeting),
        cmocka_unit_test(the_sweep_takes_over_where_boxes_overlap_in_vain),
        cmocka_unit_test(bundles_take_over_where_one_of_two_sets_crosses_itself),
        cmocka_unit_test(the_visitor_can_stop_the_search),
        cmocka_unit_test(running_out_of_memory_leaks_nothing),
        cmocka_unit_test(a_bad_query_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
