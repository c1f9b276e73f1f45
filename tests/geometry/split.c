/* Splitting lines and finding nodes, against a test of every pair of the result. */
#include "support/ledger.h"
#include "support/test.h"

#include "geometry/predicates/orientation.h"
#include "math/random.h"

#include <bidama/split.h>

#define MOST 48

/* Polylines, laid out as a file's reader would. */
typedef struct sketch {
    bd_segment segments[MOST];
    bd_joints joints[MOST];
    size_t count;
    uint32_t joint_count;
} sketch;

static void draw(sketch *sketch, const bd_vec2 *points, size_t count) {
    uint32_t first = sketch->joint_count;
    for (size_t i = 1; i < count; i++) {
        if (!same_point(points[i - 1], points[i])) {
            bool closes = i + 1 == count && same_point(points[i], points[0]);
            uint32_t from = sketch->joint_count++;
            sketch->joints[sketch->count] = (bd_joints){from, closes ? first : from + 1};
            sketch->segments[sketch->count++] = (bd_segment){points[i - 1], points[i]};
        }
    }
    sketch->joint_count++;
}

#define DRAW(sketch, ...)                                                                          \
    draw(sketch, (bd_vec2[]){__VA_ARGS__}, sizeof((bd_vec2[]){__VA_ARGS__}) / sizeof(bd_vec2))

static bd_pieces split(const sketch *sketch, double grid, bool merge) {
    bd_network network = bd_network_defaults();
    network.sets = &(bd_lines){sketch->segments, sketch->count, sketch->joints, NULL};
    network.set_count = 1;
    bd_pieces pieces;
    assert_ok(bd_split(&network, &(bd_split_options){.grid = grid, .merge = merge}, &pieces, NULL));
    return pieces;
}

static bool are_identical(const bd_pieces *pieces, size_t a, size_t b) {
    size_t size = pieces->starts[a + 1] - pieces->starts[a];
    bool forward = size == pieces->starts[b + 1] - pieces->starts[b], backward = forward;
    for (size_t i = 0; i < size && (forward || backward); i++) {
        bd_vec2 point = pieces->points[pieces->starts[a] + i];
        forward &= same_point(point, pieces->points[pieces->starts[b] + i]);
        backward &= same_point(point, pieces->points[pieces->starts[b + 1] - 1 - i]);
    }
    return forward || backward;
}

/* Whether a point on the segment that starts at points[at] is an end of its piece. */
static bool is_end(const bd_pieces *pieces, size_t piece, size_t at, bd_vec2 point) {
    return (at == pieces->starts[piece] && same_point(point, pieces->points[at])) ||
           (at + 2 == pieces->starts[piece + 1] && same_point(point, pieces->points[at + 1]));
}

static void assert_apart(const bd_pieces *pieces, size_t a, size_t b) {
    const bd_vec2 *points = pieces->points;
    for (size_t i = pieces->starts[a]; i + 1 < pieces->starts[a + 1]; i++) {
        for (size_t k = a == b ? i + 1 : pieces->starts[b]; k + 1 < pieces->starts[b + 1]; k++) {
            bd_meeting meeting = bd_segments_intersect((bd_segment){points[i], points[i + 1]},
                                                       (bd_segment){points[k], points[k + 1]});
            bool at_ends =
                is_end(pieces, a, i, meeting.point) && is_end(pieces, b, k, meeting.point);
            assert_true(meeting.kind == BD_MEET_NONE ||
                        (meeting.kind == BD_MEET_TOUCH && (at_ends || k == i + 1)));
        }
    }
}

/* Each point is within `reach` of the place on its segment that it is said to come from. */
static void assert_split(const sketch *sketch, const bd_pieces *pieces, bool merged, double reach) {
    for (size_t a = 0; a < pieces->count; a++) {
        for (size_t b = a; b < pieces->count; b++) {
            if (a == b || merged || !are_identical(pieces, a, b)) {
                assert_apart(pieces, a, b);
            }
        }
    }
    for (size_t i = 0; i < pieces->starts[pieces->count]; i++) {
        bd_segment source = sketch->segments[pieces->segments[i]];
        bd_vec2 place = vec2_lerp(source.from, source.to, pieces->positions[i]);
        assert_true(vec2_l1_norm(vec2_sub(place, pieces->points[i])) <= 2 * reach);
    }
}

static double length_of(const bd_pieces *pieces) {
    double length = 0;
    for (size_t piece = 0; piece < pieces->count; piece++) {
        for (size_t i = pieces->starts[piece] + 1; i < pieces->starts[piece + 1]; i++) {
            length += vec2_distance(pieces->points[i - 1], pieces->points[i]);
        }
    }
    return length;
}

static double nudge(uint64_t *seed, double value) {
    return value * (1 + 0x1p-52 * floor(random_between(seed, -3, 4)));
}

/* Within 10 of the origin. All kinds but the first are as awkward as can be. */
static bd_vec2 random_point(uint64_t *seed, int kind, size_t index) {
    double u = bd_random(seed), v = bd_random(seed), side = index % 2 ? 1 : -1;
    switch (kind) {
    case 0:
        return vec2(10 * u, 10 * v);
    case 1: /* collinear runs, shared vertices, and crossings on the sides of pixels */
        return vec2(floor(7 * u) / 2, floor(7 * v) / 2);
    case 2: /* the same, but for rounding */
        return vec2(floor(7 * u) * 0.1 + 0.7, floor(7 * v) * 0.3 - 0.9);
    case 3: /* nearly one line */
        return vec2(9 * u, nudge(seed, 9 * u / 3));
    case 4: /* nearly one segment */
        return vec2(nudge(seed, 4 + 3 * side), nudge(seed, 1 + 2.1 * side));
    default: /* all within a few doubles */
        return vec2(nudge(seed, nudge(seed, 8)), nudge(seed, nudge(seed, -4)));
    }
}

static sketch random_sketch(uint64_t seed, int kind, double scale) {
    sketch sketch = {0};
    for (int line = 0; line < 5; line++) {
        bd_vec2 points[3];
        for (size_t i = 0; i < 3; i++) {
            points[i] = vec2_scale(random_point(&seed, kind, i), scale);
        }
        draw(&sketch, points, 2 + (size_t)line % 2);
    }
    return sketch;
}

TEST(awkward_sets_come_out_fully_split_and_as_long) {
    static const double scales[] = {1, 1, 1e-3, 3e7, 1e305, 1e-300, 1e-315};
    for (uint64_t seed = 0; seed < 4200; seed++) {
        double scale = scales[seed % 7];
        sketch sketch = random_sketch(seed, (int)(seed % 6), scale);
        bool merge = seed % 5 == 0;
        bd_pieces pieces = split(&sketch, 0, merge);
        assert_split(&sketch, &pieces, merge, 1e-14 * scale + 1e-322);
        double length = 0;
        for (size_t i = 0; i < sketch.count; i++) {
            length += vec2_distance(sketch.segments[i].from, sketch.segments[i].to);
        }
        if (scale == 1 && !merge) {
            assert_near(length_of(&pieces), length, 1e-12);
        }
        bd_pieces_free(&pieces);
    }
}

TEST(a_grid_holds_every_point) {
    static const double per_unit[] = {1, 10, 4, 1000, 0.5};
    for (uint64_t seed = 0; seed < 3000; seed++) {
        double steps = per_unit[seed % 5];
        sketch sketch = random_sketch(seed, (int)(seed % 6), 1);
        bd_pieces pieces = split(&sketch, 1 / steps, seed % 7 == 0);
        assert_split(&sketch, &pieces, seed % 7 == 0, 1.25 / steps);
        for (size_t i = 0; i < pieces.starts[pieces.count]; i++) {
            bd_vec2 point = pieces.points[i];
            assert_true(point.x == round(point.x * steps) / steps &&
                        point.y == round(point.y * steps) / steps);
        }
        bd_pieces_free(&pieces);
    }
}

TEST(a_line_that_meets_nothing_is_unchanged_among_snapped_ones) {
    for (uint64_t seed = 0; seed < 100; seed++) {
        sketch sketch = random_sketch(seed, 3, 1);
        const bd_vec2 apart[] = {{0.1, 1.0 / 3}, {1e-9, 7.7}, {3.3, 1e30}};
        draw(&sketch, apart, 3);
        bd_pieces pieces = split(&sketch, 0, false);
        assert_memory_equal(&pieces.points[pieces.starts[pieces.count - 1]], apart, sizeof apart);
        assert_near(pieces.points[0].x, sketch.segments[0].from.x, 1e-14);
        bd_pieces_free(&pieces);
    }
}

TEST(a_grid_joins_every_near_miss) {
    for (uint64_t round = 0; round < 500; round++) {
        uint64_t seed = round;
        bd_vec2 way = bd_direction(360 * bd_random(&seed)), side = vec2_left(way);
        bd_vec2 middle = {bd_random(&seed), bd_random(&seed)};
        bd_vec2 tip = vec2_add_scaled(middle, side, random_between(&seed, -0.049, 0.049));
        sketch tee = {0}, corner = {0};
        DRAW(&tee, vec2_sub(middle, way), vec2_add(middle, way));
        DRAW(&tee, vec2_add(tip, side), vec2_add_scaled(tip, side, 0.02), tip);
        DRAW(&corner, middle, vec2_add(middle, way));
        DRAW(&corner, vec2_add(tip, side), tip);
        bd_pieces pieces = split(&tee, 0.1, false);
        size_t on_bar = 0; /* points, at the vertex where the stem ends */
        uint32_t joint = pieces.vertices[pieces.starts[pieces.count] - 1];
        for (size_t i = 0; pieces.segments[i] == 0; i++) {
            on_bar += pieces.vertices[i] == joint;
        }
        assert_int_equal(on_bar, 2);
        bd_pieces_free(&pieces);
        pieces = split(&corner, 0.1, false);
        assert_int_equal(pieces.count, 2);
        assert_int_equal(pieces.vertices[0], pieces.vertices[3]);
        bd_pieces_free(&pieces);
    }
}

TEST(a_common_border_is_one_piece_and_one_pair_of_nodes) {
    sketch map = {0};
    DRAW(&map, {0, 0}, {2, 0}, {3, 1}, {2, 2}, {0, 2}, {0, 0});
    DRAW(&map, {5, 0}, {5, 2}, {2, 2}, {2.5, 1.5}, {3, 1}, {2, 0}, {5, 0});
    bd_pieces all = split(&map, 0, false), merged = split(&map, 0, true);
    assert_true(all.count == 6 && merged.count == 5 && all.starts[2] - all.starts[1] == 4);
    bd_pieces_free(&all);
    bd_pieces_free(&merged);
    bd_lines lines = {map.segments, map.count, map.joints, NULL};
    bd_nodes nodes;
    assert_ok(bd_find_nodes(&(bd_network){.sets = &lines, .set_count = 1}, &nodes, NULL));
    assert_int_equal(nodes.count, 2);
    for (size_t i = 0; i < 2; i++) {
        bd_node node = nodes.items[i];
        assert_true(node.point.x == 2 && node.point.y == 2 * (double)i &&
                    node.kind == BD_MEET_OVERLAP && node.degree == 3 && node.count == 4);
    }
    bd_nodes_free(&nodes);
}

TEST(lines_cross_at_a_shared_vertex_only_if_they_change_sides) {
    static const struct {
        bd_vec2 other[3];
        size_t count;
        bd_meet_kind kind;
        uint32_t degree;
    } cases[] = {
        {{{-1, 1}, {0, 0}, {1, -1}}, 3, BD_MEET_CROSS, 4},
        {{{-1, 1}, {1, -1}}, 2, BD_MEET_CROSS, 4},
        {{{-1, 1}, {0, 0}, {0, 1}}, 3, BD_MEET_TOUCH, 4},
        {{{-1, 1}, {0, 0}}, 2, BD_MEET_TOUCH, 3},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        sketch first = {0}, second = {0};
        DRAW(&first, {-1, -1}, {0, 0}, {1, 2});
        DRAW(&first, {1, 2}, {5, 2}); /* it meets only its own set */
        draw(&second, cases[i].other, cases[i].count);
        const bd_lines sets[] = {{first.segments, first.count, first.joints, NULL},
                                 {second.segments, second.count, second.joints, NULL}};
        bd_nodes nodes;
        assert_ok(bd_find_nodes(&(bd_network){.sets = sets, .set_count = 2}, &nodes, NULL));
        assert_int_equal(nodes.count, 1);
        assert_true(nodes.items[0].kind == cases[i].kind &&
                    nodes.items[0].degree == cases[i].degree);
        assert_int_equal(nodes.segments[nodes.items[0].first + 2], 3);
        bd_nodes_free(&nodes);
    }
}

TEST(bad_input_is_refused_and_each_allocation_may_fail) {
    sketch sketch = random_sketch(1, 3, 1);
    bd_lines lines = {sketch.segments, sketch.count, sketch.joints, NULL};
    bd_network network = {.sets = &lines, .set_count = 1};
    bd_pieces pieces = {0};
    bd_nodes nodes = {0};
    for (int call = 0; call < 3; call++) {
        bd_status status = BD_NO_MEMORY;
        for (size_t refuse = 1; status == BD_NO_MEMORY; refuse++) {
            ledger book = {.refuse = refuse};
            network.allocator = ledger_allocator(&book);
            bd_split_options options = {.grid = call * 0.1, .merge = true};
            status = call < 2 ? bd_split(&network, &options, &pieces, NULL)
                              : bd_find_nodes(&network, &nodes, NULL);
            bd_pieces_free(&pieces);
            bd_nodes_free(&nodes);
            assert_true(book.bytes == 0 && book.wrong_sizes == 0);
            assert_true(status == (book.requests < refuse ? BD_OK : BD_NO_MEMORY));
        }
    }
    network.allocator = (bd_allocator){0};
    assert_int_equal(bd_split(&network, &(bd_split_options){.grid = NAN}, &pieces, NULL),
                     BD_INVALID);
    assert_int_equal(bd_split(&network, &(bd_split_options){.grid = 1e-16}, &pieces, NULL),
                     BD_LIMIT);
    sketch.segments[2].to.x = INFINITY;
    assert_int_equal(bd_split(&network, NULL, &pieces, NULL), BD_INVALID);
    assert_int_equal(bd_find_nodes(&network, &nodes, NULL), BD_INVALID);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(awkward_sets_come_out_fully_split_and_as_long),
        cmocka_unit_test(a_grid_holds_every_point),
        cmocka_unit_test(a_line_that_meets_nothing_is_unchanged_among_snapped_ones),
        cmocka_unit_test(a_grid_joins_every_near_miss),
        cmocka_unit_test(a_common_border_is_one_piece_and_one_pair_of_nodes),
        cmocka_unit_test(lines_cross_at_a_shared_vertex_only_if_they_change_sides),
        cmocka_unit_test(bad_input_is_refused_and_each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
