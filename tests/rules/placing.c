/* Ball in hand, spotting, and matches that come from outside. */
#include "table.h"

#define RADIUS 0.028575

static bool may_place(const table *t, double x, double y) {
    return bd_match_may_place(&t->match, &t->scene, (bd_vec2){x, y});
}

TEST(each_hand_has_its_area) {
    table *t = racked(BD_PRESET_NINE_BALL, 1);
    assert_true(may_place(t, 0.3, 0.63));
    assert_false(may_place(t, 0.3, 0.64));
    assert_false(may_place(t, 0.02, 0.3));
    t->match.hand = BD_HAND_ANYWHERE;
    assert_true(may_place(t, 0.3, 2.5));
    assert_false(may_place(t, 0.635, 1.86));
    assert_false(may_place(t, NAN, 1));
    assert_false(bd_match_place(&t->match, &t->scene, (bd_vec2){INFINITY, 1}));
    t->match.hand = BD_HAND_NONE;
    assert_false(may_place(t, 0.3, 0.3));
    assert_false(bd_match_place(&t->match, &t->scene, (bd_vec2){0.3, 0.3}));
    t = racked(BD_PRESET_RING, 1);
    assert_true(may_place(t, 0.21, 0));
    assert_false(may_place(t, 0.19, 0));
    assert_false(may_place(t, 0.3, 0));
}

TEST(wherever_the_pointer_is_the_ball_lands_on_a_spot_that_the_engine_finds_free) {
    uint64_t random = 5;
    for (int i = 0; i < 600; i++) {
        table *t = racked(i % 3 == 2 ? BD_PRESET_RING : BD_PRESET_EIGHT_BALL, 1);
        t->match.hand = i % 3 == 0 ? BD_HAND_ANYWHERE : t->match.hand;
        double spread = i % 2 ? 4 : 0.4; /* everywhere, or on the rack */
        bd_vec2 pointer = {0.635, 2};
        pointer.x += spread * (bd_random(&random) - 0.5);
        pointer.y += 2 * spread * (bd_random(&random) - 0.5);
        assert_true(bd_match_place(&t->match, &t->scene, pointer));
        bd_ball cue_ball = t->scene.balls[0];
        assert_true(bd_match_may_place(&t->match, &t->scene, cue_ball.position));
        bd_world *world = NULL;
        assert_ok(bd_scene_to_world(&t->scene, &world, NULL));
        assert_ok(
            bd_world_check_spot(world, (bd_probe){cue_ball.position, cue_ball.radius, 0}, NULL));
        bd_world_destroy(world);
    }
}

static double spot_the_nine(table *t) {
    tell(t, "p9 p0");
    assert_near(t->scene.balls[9].position.x, 0.635, 0);
    return t->scene.balls[9].position.y;
}

TEST(a_ball_is_spotted_on_the_foot_spot_or_just_behind_what_is_there) {
    table *t = mid_game(BD_PRESET_NINE_BALL);
    keep_only(t, BALL(9));
    assert_near(spot_the_nine(t), 1.905, 1e-12);
    keep_only(t, BALL(1) | BALL(9));
    put(t, 1, 0.635 + RADIUS, 1.905);
    assert_near(spot_the_nine(t), 1.905 + sqrt(3) * RADIUS, 1e-4);
}

TEST(with_the_long_string_full_it_goes_in_front) {
    table *t = mid_game(BD_PRESET_NINE_BALL);
    for (int ball = 1; ball <= 8; ball++) {
        put(t, ball, 0.635, 1.905 + 0.085 * (ball - 1));
    }
    assert_near(spot_the_nine(t), 1.905 - 2 * RADIUS, 1e-4);
}

TEST(only_games_for_two_can_start) {
    bd_match match;
    bd_scene scene;
    assert_int_equal(bd_match_start(&match, &scene, BD_PRESET_GAS, 0, 1, 0, NULL), BD_INVALID);
    assert_int_equal(bd_match_start(&match, &scene, BD_PRESET_RING, 0, 1, 2, NULL), BD_INVALID);
}

TEST(a_match_that_does_not_fit_its_scene_is_invalid) {
    for (int fault = 0; fault < 10; fault++) {
        table *t = racked(BD_PRESET_EIGHT_BALL, 1);
        assert_true(bd_match_is_valid(&t->match, &t->scene));
        t->match.player = fault == 0 ? 2 : 0;
        t->match.kind = fault == 1 ? BD_PRESET_NINE_BALL : t->match.kind;
        t->match.hand = fault == 2 ? BD_HAND_OUTSIDE_RING : t->match.hand;
        t->scene.balls[8].pocket = fault == 3 ? 0 : BD_IN_PLAY;
        t->scene.balls[0].pocket = fault == 4 ? 0 : BD_IN_PLAY;
        t->scene.def.physics.has_cloth = fault != 5;
        t->scene.def.physics.cloth.roll *= fault == 6 ? 0.01 : 1;
        t->scene.balls[3].mass *= fault == 7 ? 1e6 : 1;
        t->match.bounds.max.y *= fault == 8 ? NAN : 1;
        t->match.question = fault == 9 ? BD_QUESTION_PUSH_OUT : BD_QUESTION_NONE;
        assert_false(bd_match_is_valid(&t->match, &t->scene));
    }
}

TEST(a_match_keeps_to_its_own_table_and_balls) {
    table *t = mid_game(BD_PRESET_NINE_BALL);
    t->match.bounds.max = (bd_vec2){1, 2};
    t->scene.def.physics.cloth.gravity = 9.8;
    for (size_t i = 0; i < t->scene.ball_count; i++) {
        t->scene.balls[i].radius = 0.025;
        t->scene.balls[i].mass = 0.14;
    }
    assert_near(bd_match_head_string(&t->match), 0.5, 0);
    assert_int_equal(tell(t, "h1 p9 p0").spotted, BALL(9));
    assert_near(t->scene.balls[9].position.x, 0.5, 0);
    assert_near(t->scene.balls[9].position.y, 1.5, 0);
}

TEST(every_game_is_found_by_its_stored_name_and_racks_a_valid_match) {
    const char *const released[] = {"eight-ball", "nine-ball", "three-cushion", "ring"};
    for (size_t i = 0; i < sizeof released / sizeof *released; i++) {
        assert_non_null(bd_rules_named(released[i]));
    }
    assert_null(bd_rules_named("marble"));
    for (size_t i = 0; bd_rules_at(i); i++) {
        const bd_rules *rules = bd_rules_at(i);
        assert_ptr_equal(bd_rules_named(rules->name), rules);
        table *t = racked(rules->kind, 1);
        assert_ptr_equal(bd_match_rules(&t->match), rules);
        assert_playable(t);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_hand_has_its_area),
        cmocka_unit_test(
            wherever_the_pointer_is_the_ball_lands_on_a_spot_that_the_engine_finds_free),
        cmocka_unit_test(a_ball_is_spotted_on_the_foot_spot_or_just_behind_what_is_there),
        cmocka_unit_test(with_the_long_string_full_it_goes_in_front),
        cmocka_unit_test(only_games_for_two_can_start),
        cmocka_unit_test(a_match_that_does_not_fit_its_scene_is_invalid),
        cmocka_unit_test(a_match_keeps_to_its_own_table_and_balls),
        cmocka_unit_test(every_game_is_found_by_its_stored_name_and_racks_a_valid_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
