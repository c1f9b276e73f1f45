/* The presets, against the rules of their games and the measures of their tables. */
#include "support/scenes.h"
#include "support/test.h"

#include "math/elementary.h"
#include "math/vec.h"

#include <bidama/presets.h>

#define SEEDS 100

static bd_scene build(bd_preset_kind kind, uint64_t seed) {
    bd_preset preset = bd_preset_defaults(kind);
    preset.seed = seed;
    return preset_scene(&preset);
}

static bd_world *play(const bd_scene *scene, bd_stop expected) {
    bd_world *world = NULL;
    assert_ok(bd_scene_to_world(scene, &world, NULL));
    assert_ok(bd_world_record(world, BD_RECORD_CONTACTS, 100000, NULL));
    bd_budget budget = bd_budget_defaults();
    bd_stop stop = BD_STOP_TIME;
    assert_ok(bd_world_advance(world, &budget, &stop, NULL));
    assert_int_equal(stop, expected);
    return world;
}

static double gap(const bd_ball *a, const bd_ball *b) {
    return vec2_length(vec2_sub(a->position, b->position)) - a->radius - b->radius;
}

static size_t count_neighbors(const bd_scene *scene, size_t ball) {
    size_t count = 0;
    for (size_t i = 0; i < scene->ball_count; i++) {
        double between = gap(&scene->balls[ball], &scene->balls[i]);
        assert_true(i == ball || between >= 0);
        count += i != ball && between <= 0.00005;
    }
    return count;
}

TEST(eight_ball_racks_are_legal_tight_and_varied) {
    unsigned seen_at_apex = 0;
    for (uint64_t seed = 0; seed < 3 * SEEDS; seed++) {
        bd_scene scene = build(BD_PRESET_EIGHT_BALL, seed);
        size_t contacts = 0;
        size_t back_solids = 0;
        for (size_t i = 1; i <= 15; i++) {
            size_t neighbors = count_neighbors(&scene, i);
            bool at_apex =
                vec2_length(vec2_sub(scene.balls[i].position, vec2(0.635, 1.905))) < 1e-4;
            contacts += neighbors;
            seen_at_apex |= at_apex ? 1U << i : 0;
            back_solids += neighbors == 2 && !at_apex && i < 8;
        }
        assert_int_equal(contacts, 2 * 30);
        assert_int_equal(back_solids, 1);
        assert_near(scene.balls[8].position.x, 0.635, 1e-4);
        assert_int_equal(count_neighbors(&scene, 8), 6);
        assert_true(scene.balls[0].position.y < 2.54 / 4);
        bd_scene_free(&scene);
    }
    assert_int_equal(seen_at_apex, 0xfefe);
}

TEST(nine_ball_racks_are_legal) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        bd_scene scene = build(BD_PRESET_NINE_BALL, seed);
        assert_int_equal(scene.ball_count, 10);
        assert_near(scene.balls[1].position.y, 1.905, 1e-4);
        assert_int_equal(count_neighbors(&scene, 9), 6);
        bd_scene_free(&scene);
    }
}

static bd_scene frozen_rack(bd_preset_kind kind, uint64_t seed) {
    bd_preset preset = bd_preset_defaults(kind);
    preset.seed = seed;
    preset.frozen = true;
    return preset_scene(&preset);
}

/* A triangle of 10 balls has 18 contacts, and one of 6 has 9. */
TEST(frozen_racks_touch_in_front_and_never_overlap) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        bool eight = seed % 2;
        bd_scene scene = frozen_rack(eight ? BD_PRESET_EIGHT_BALL : BD_PRESET_NINE_BALL, seed);
        size_t touching = 0;
        size_t near = 0;
        for (size_t i = 1; i < scene.ball_count; i++) {
            near += count_neighbors(&scene, i);
            for (size_t k = 1; k < i; k++) {
                double between = gap(&scene.balls[i], &scene.balls[k]);
                assert_true(between > 0);
                touching += between < 1e-9 * POOL_RADIUS;
            }
        }
        assert_true(touching >= (eight ? 18 : 9));
        assert_int_equal(near, 2 * (eight ? 30 : 16));
        bd_scene_free(&scene);
    }
}

TEST(a_frozen_rack_spreads) {
    size_t standing = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        bd_scene scene = frozen_rack(BD_PRESET_EIGHT_BALL, seed);
        bd_world *world = play(&scene, BD_STOP_REST);
        for (size_t i = 1; i <= 15; i++) {
            bd_vec2 moved = vec2_sub(ball_of(world, i).position, scene.balls[i].position);
            standing += vec2_length(moved) < 5 * POOL_RADIUS;
        }
        bd_world_destroy(world);
        bd_scene_free(&scene);
    }
    assert_true(standing < (size_t)3 * SEEDS);
}

/* Where the line through a wall meets the line through another. */
static bd_vec2 meeting(const bd_wall *a, const bd_wall *b) {
    bd_vec2 along = vec2_sub(a->points[1], a->points[0]);
    bd_vec2 other = vec2_sub(b->points[1], b->points[0]);
    double share =
        vec2_cross(vec2_sub(b->points[0], a->points[0]), other) / vec2_cross(along, other);
    return vec2_add_scaled(a->points[0], along, share);
}

TEST(pockets_have_their_mouths_and_smooth_jaws) {
    bd_scene scene = build(BD_PRESET_EIGHT_BALL, 0);
    assert_true(scene.wall_count == 30 && scene.pocket_count == 6);
    bd_vec2 tips[12];
    for (size_t i = 0; i < 12; i++) {
        const bd_wall *rail = &scene.walls[i / 2];
        const bd_wall *facing = &scene.walls[6 + i];
        const bd_wall *jaw = &scene.walls[18 + i];
        tips[i] = meeting(rail, facing);
        bd_vec2 to_rail = vec2_sub(rail->points[i % 2], jaw->center);
        bd_vec2 to_facing = vec2_sub(facing->points[0], jaw->center);
        assert_near(vec2_length(to_rail), jaw->radius, 1e-14);
        assert_near(vec2_length(to_facing), jaw->radius, 1e-14);
        assert_near(vec2_dot(to_rail, vec2_sub(rail->points[1], rail->points[0])), 0, 1e-14);
        assert_near(vec2_dot(to_facing, vec2_sub(facing->points[1], facing->points[0])), 0, 1e-14);
        /* A facing ends inside its pocket, so no ball can slip past. */
        const bd_pocket *pocket = &scene.pockets[(i + 1) / 2 % 6];
        assert_true(vec2_length(vec2_sub(facing->points[1], pocket->center)) < pocket->radius);
    }
    for (size_t i = 0; i < 6; i++) {
        double mouth = vec2_length(vec2_sub(tips[2 * i], tips[(2 * i + 11) % 12]));
        const bd_wall *jaws[] = {&scene.walls[18 + 2 * i], &scene.walls[18 + (2 * i + 11) % 12]};
        double throat = vec2_distance(jaws[0]->center, jaws[1]->center) - 2 * jaws[0]->radius;
        double least =
            0.0254 * (i % 3 == 2 ? 5 : 4.5); /* the WPA allows an eighth of an inch more */
        assert_true(least <= throat && throat < mouth && mouth <= least + 0.0254 / 8);
    }
    bd_scene_free(&scene);
}

TEST(snooker_jaws_run_on_from_the_rails) {
    bd_scene scene = build(BD_PRESET_SNOOKER, 0);
    assert_true(scene.wall_count == 18 && scene.pocket_count == 6);
    for (size_t i = 0; i < 12; i++) {
        const bd_wall *jaw = &scene.walls[6 + i];
        bd_vec2 ends[] = {
            vec2_add_scaled(jaw->center, bd_direction(jaw->extras->arc_from), jaw->radius),
            vec2_add_scaled(jaw->center, bd_direction(jaw->extras->arc_to), jaw->radius)};
        assert_near(vec2_distance(ends[i % 2], scene.walls[i / 2].points[i % 2]), 0, 1e-14);
        const bd_pocket *pocket = &scene.pockets[(i + 1) / 2 % 6];
        assert_true(vec2_distance(ends[1 - i % 2], pocket->center) <
                    pocket->radius + scene.balls[0].radius);
    }
    assert_near(vec2_distance(scene.walls[6].center, scene.walls[17].center) -
                    2 * scene.walls[6].radius,
                0.086, 0.0005);
    bd_scene_free(&scene);
}

TEST(the_snooker_break_off_clips_a_red_and_returns_to_baulk) {
    for (uint64_t seed = 0; seed < 10; seed++) {
        bd_scene scene = build(BD_PRESET_SNOOKER, seed);
        bd_world *world = play(&scene, BD_STOP_REST);
        bd_event first = bd_world_events(world).items[0];
        assert_true(first.type == BD_EVENT_BALL && first.b <= 15);
        assert_true(ball_of(world, 0).pocket == BD_IN_PLAY && ball_of(world, 0).position.y < 0.737);
        bd_world_destroy(world);
        bd_scene_free(&scene);
    }
}

static void assert_plays_to_rest(const bd_preset *preset) {
    bd_scene scene = bd_scene_defaults();
    assert_ok(bd_preset_build(preset, &scene, NULL));
    bd_world *world = play(&scene, BD_STOP_REST);
    assert_true(preset->scatter || bd_world_collisions(world).ball > 0);
    assert_ok(bd_scene_update(&scene, world, NULL));
    bd_bounds bounds = bd_preset_bounds(preset);
    const double into_mouth = 0.02;
    for (size_t i = 0; preset->kind != BD_PRESET_RING && i < scene.ball_count; i++) {
        bd_vec2 at = scene.balls[i].position;
        assert_true(scene.balls[i].pocket != BD_IN_PLAY ||
                    (min_of(at.x, at.y) > -into_mouth &&
                     max_of(at.x - bounds.max.x, at.y - bounds.max.y) < into_mouth));
    }
    bd_world_destroy(world);
    bd_scene_free(&scene);
}

TEST(breaks_and_scattered_shots_play_to_rest) {
    for (int kind = BD_PRESET_EIGHT_BALL; kind <= BD_PRESET_SNOOKER;
         kind += kind == BD_PRESET_RING ? 2 : 1) {
        bd_preset preset = bd_preset_defaults((bd_preset_kind)kind);
        for (preset.seed = 0; preset.seed < 2 * SEEDS; preset.seed++) {
            preset.scatter = preset.seed >= SEEDS;
            preset.table = (bd_table)(preset.seed % 3);
            assert_plays_to_rest(&preset);
        }
    }
}

TEST(the_three_cushion_opening_scores) {
    bd_scene scene = build(BD_PRESET_THREE_CUSHION, 0);
    bd_world *world = play(&scene, BD_STOP_REST);
    bd_events events = bd_world_events(world);
    assert_true(events.items[0].type == BD_EVENT_BALL && events.items[0].b == 2);
    size_t cushions = 0;
    bool scored = false;
    for (size_t i = 0; i < events.count && !scored; i++) {
        const bd_event *event = &events.items[i];
        cushions += event->a == 0 && event->type == BD_EVENT_WALL;
        scored = event->a == 0 && event->type == BD_EVENT_BALL && event->b == 1;
    }
    assert_true(scored && cushions >= 3);
    bd_world_destroy(world);
    bd_scene_free(&scene);
}

TEST(the_marble_hits_and_the_cradle_passes_it_on) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        bd_scene scene = build(seed > 0 ? BD_PRESET_MARBLE : BD_PRESET_CRADLE, seed);
        bd_world *world = play(&scene, BD_STOP_APART);
        assert_int_equal(bd_world_collisions(world).ball, scene.ball_count - 1);
        bd_world_destroy(world);
        bd_scene_free(&scene);
    }
}

static void assert_gas(size_t count, double area_fraction) {
    bd_preset preset = bd_preset_defaults(BD_PRESET_GAS);
    preset.ball_count = count;
    preset.area_fraction = area_fraction;
    bd_scene scene = bd_scene_defaults();
    assert_ok(bd_preset_build(&preset, &scene, NULL));
    assert_int_equal(scene.ball_count, count);
    bd_vec2 box = scene.def.period;
    assert_near((double)count * BD_PI / 4 / (box.x * box.y), area_fraction, 1e-15);
    bd_vec2 momentum = {0, 0};
    for (size_t i = 0; i < count; i++) {
        momentum = vec2_add(momentum, scene.balls[i].velocity);
    }
    assert_near(vec2_l1_norm(momentum), 0, 1e-11);
    bd_world *world = NULL;
    assert_ok(bd_scene_to_world(&scene, &world, NULL)); /* so none overlap */
    assert_near(bd_world_energy(world) / (double)count, 1, 1e-13);
    bd_world_destroy(world);
    bd_scene_free(&scene);
}

TEST(a_gas_has_any_size_and_density) {
    for (size_t count = 2; count < 400; count++) {
        assert_gas(count, 0.3);
        assert_gas(count, count < 48 ? 0.001 : 0.85);
    }
    assert_gas(4096, 0.85);
    assert_gas(10007, 0.85);
}

TEST(an_impossible_gas_is_refused) {
    static const struct {
        size_t count;
        double area_fraction;
        bd_status status;
    } cases[] = {{1, 0.3, BD_INVALID},   {3, 0.85, BD_INVALID},   {100, 0.86, BD_INVALID},
                 {100, NAN, BD_INVALID}, {100, 1e-300, BD_LIMIT}, {SIZE_MAX, 0.3, BD_LIMIT}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        bd_preset preset = bd_preset_defaults(BD_PRESET_GAS);
        preset.ball_count = cases[i].count;
        preset.area_fraction = cases[i].area_fraction;
        bd_scene scene;
        assert_int_equal(bd_preset_build(&preset, &scene, NULL), cases[i].status);
    }
}

TEST(a_galton_board_fills_its_bins_in_a_bell) {
    bd_preset preset = bd_preset_defaults(BD_PRESET_GALTON);
    preset.ball_count = 150;
    bd_scene scene = preset_scene(&preset);
    bd_world *world = NULL;
    assert_ok(bd_scene_to_world(&scene, &world, NULL));
    bd_stop stop;
    assert_ok(bd_world_advance_to(world, INFINITY, &stop, NULL));
    assert_ok(bd_scene_update(&scene, world, NULL));
    assert_int_equal(stop, BD_STOP_REST);
    double middle = 0, flanks = 0; /* seven bins, and four on either side of them */
    for (size_t i = 0; i < scene.ball_count; i++) {
        bd_vec2 place = scene.balls[i].position;
        assert_true(place.y > 0 && place.y < 13 && fabs(place.x) < 38);
        middle += fabs(place.x) < 14;
        flanks += fabs(place.x) > 14 && fabs(place.x) < 30;
    }
    assert_true(middle > 90 && flanks > 12 && middle + flanks > 145);
    bd_world_destroy(world);
    bd_scene_free(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eight_ball_racks_are_legal_tight_and_varied),
        cmocka_unit_test(nine_ball_racks_are_legal),
        cmocka_unit_test(frozen_racks_touch_in_front_and_never_overlap),
        cmocka_unit_test(a_frozen_rack_spreads),
        cmocka_unit_test(pockets_have_their_mouths_and_smooth_jaws),
        cmocka_unit_test(snooker_jaws_run_on_from_the_rails),
        cmocka_unit_test(the_snooker_break_off_clips_a_red_and_returns_to_baulk),
        cmocka_unit_test(breaks_and_scattered_shots_play_to_rest),
        cmocka_unit_test(the_three_cushion_opening_scores),
        cmocka_unit_test(the_marble_hits_and_the_cradle_passes_it_on),
        cmocka_unit_test(a_gas_has_any_size_and_density),
        cmocka_unit_test(a_galton_board_fills_its_bins_in_a_bell),
        cmocka_unit_test(an_impossible_gas_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
