/* The rules of eight-ball, and the fouls of pool. */
#include "table.h"

#define SOLIDS 0x00feU
#define STRIPES 0xfe00U
#define FULL_BREAK "h1 r2 r3 r9 r10"

static table *on_solids(void) {
    table *t = mid_game(BD_PRESET_EIGHT_BALL);
    t->match.group[0] = BD_GROUP_SOLIDS;
    t->match.group[1] = BD_GROUP_STRIPES;
    return t;
}

static table *on_the_eight(void) {
    table *t = on_solids();
    keep_only(t, BALL(8) | STRIPES);
    return t;
}

static void assert_foul(table *t, const char *story, bd_foul foul) {
    bd_verdict verdict = tell(t, story);
    assert_int_equal(verdict.foul, foul);
    assert_int_equal(verdict.points, 0);
    assert_int_equal(t->match.player, 1);
    assert_int_equal(t->match.hand, BD_HAND_ANYWHERE);
}

static void assert_ending(table *t, const char *story, int winner, bd_ending ending) {
    tell(t, story);
    assert_int_equal(t->match.winner, winner);
    assert_int_equal(t->match.ending, ending);
}

TEST(a_dry_break_with_four_balls_to_a_cushion_passes_the_turn) {
    table *t = racked(BD_PRESET_EIGHT_BALL, 1);
    assert_int_equal(t->match.hand, BD_HAND_KITCHEN);
    assert_int_equal(tell(t, FULL_BREAK).foul, BD_FOUL_NONE);
    assert_int_equal(t->match.player, 1);
    assert_int_equal(t->match.hand, BD_HAND_NONE);
    assert_int_equal(t->match.question, BD_QUESTION_NONE);
}

TEST(a_ball_on_the_break_keeps_the_turn_and_leaves_the_table_open) {
    table *t = racked(BD_PRESET_EIGHT_BALL, 1);
    assert_true(tell(t, "h8 p3").shoots_again);
    assert_int_equal(t->match.group[0], BD_GROUP_OPEN);
    assert_int_equal(bd_match_targets(&t->match, &t->scene), (SOLIDS | STRIPES) & ~BALL(3));
}

TEST(a_weak_break_gives_three_choices) {
    const bd_option choices[] = {BD_OPTION_ACCEPT, BD_OPTION_BREAK, BD_OPTION_RETURN_BREAK};
    for (int i = 0; i < 3; i++) {
        table *t = racked(BD_PRESET_EIGHT_BALL, 1);
        /* Neither the cue ball nor a second cushion for one ball counts. */
        assert_int_equal(tell(t, "h1 r0 r2 r2 r3 r9").foul, BD_FOUL_WEAK_BREAK);
        bd_option options[BD_MATCH_MAX_OPTIONS];
        assert_int_equal(bd_match_options(&t->match, options), 3);
        assert_memory_equal(options, choices, sizeof choices);
        assert_int_equal(bd_match_choose(&t->match, &t->scene, BD_OPTION_PASS, NULL), BD_INVALID);
        assert_ok(bd_match_choose(&t->match, &t->scene, choices[i], NULL));
        assert_int_equal(t->match.question, BD_QUESTION_NONE);
        assert_int_equal(t->match.player, i == 2 ? 0 : 1);
        assert_int_equal(t->match.shots, i == 0 ? 1 : 0);
    }
}

TEST(a_scratch_on_the_break_gives_the_ball_in_the_kitchen) {
    table *t = racked(BD_PRESET_EIGHT_BALL, 1);
    assert_int_equal(tell(t, "h1 p5 p0").foul, BD_FOUL_SCRATCH);
    assert_int_equal(t->match.player, 1);
    assert_int_equal(t->match.hand, BD_HAND_KITCHEN);
    assert_true(bd_match_may_place(&t->match, &t->scene, t->scene.balls[0].position));
    assert_int_not_equal(t->scene.balls[5].pocket, BD_IN_PLAY);
}

TEST(the_eight_on_the_break_is_spotted_and_the_breaker_chooses) {
    table *t = racked(BD_PRESET_EIGHT_BALL, 1);
    assert_int_equal(tell(t, "h1 p8").spotted, BALL(8));
    assert_int_equal(t->match.winner, BD_NOBODY);
    assert_int_equal(t->match.question, BD_QUESTION_EIGHT_ON_BREAK);
    assert_int_equal(t->match.player, 0);
    bd_strike strike = bd_strike_defaults();
    bd_verdict verdict;
    assert_int_equal(bd_match_play(&t->match, &t->scene, &strike, &verdict, NULL), BD_INVALID);
}

TEST(the_eight_on_a_foul_break_lets_the_opponent_choose) {
    table *t = racked(BD_PRESET_EIGHT_BALL, 1);
    tell(t, "h1 p8 p0");
    assert_int_equal(t->match.question, BD_QUESTION_EIGHT_ON_FOUL_BREAK);
    assert_ok(bd_match_choose(&t->match, &t->scene, BD_OPTION_ACCEPT, NULL));
    assert_int_equal(t->match.player, 1);
    assert_int_equal(t->match.hand, BD_HAND_KITCHEN);
}

TEST(the_first_ball_pocketed_legally_decides_the_groups) {
    table *t = mid_game(BD_PRESET_EIGHT_BALL);
    bd_verdict verdict = tell(t, "h2 p11 p2");
    assert_true(verdict.groups_decided && verdict.shoots_again);
    assert_int_equal(t->match.group[0], BD_GROUP_STRIPES);
    assert_int_equal(t->match.group[1], BD_GROUP_SOLIDS);
    t = mid_game(BD_PRESET_EIGHT_BALL);
    assert_foul(t, "h2 p2 p0", BD_FOUL_SCRATCH);
    assert_int_equal(t->match.group[0], BD_GROUP_OPEN);
}

TEST(only_a_ball_of_ones_own_keeps_the_turn) {
    assert_true(tell(on_solids(), "h1 p9 p2").shoots_again);
    bd_verdict verdict = tell(on_solids(), "h1 p9");
    assert_false(verdict.shoots_again);
    assert_int_equal(verdict.foul, BD_FOUL_NONE);
}

TEST(each_foul_gives_ball_in_hand) {
    assert_foul(on_solids(), "h1 p1 p0", BD_FOUL_SCRATCH);
    assert_foul(on_solids(), "r0 r0", BD_FOUL_NO_HIT);
    assert_foul(on_solids(), "h9 h1 p1", BD_FOUL_WRONG_BALL);
    assert_foul(on_solids(), "h8 r8", BD_FOUL_WRONG_BALL);
    assert_foul(mid_game(BD_PRESET_EIGHT_BALL), "h8 r8", BD_FOUL_WRONG_BALL);
    assert_foul(on_the_eight(), "h9 r9", BD_FOUL_WRONG_BALL);
    assert_foul(on_solids(), "h1", BD_FOUL_NO_RAIL);
    assert_foul(on_solids(), "r0 h1", BD_FOUL_NO_RAIL);
}

TEST(any_ball_may_reach_the_cushion_and_ties_favor_the_player) {
    const char *const stories[] = {"h1 r0", "h1 r12", "h9 =h1 r1", "h1 =h9 r1", "r0 =h1"};
    for (size_t i = 0; i < 5; i++) {
        assert_int_equal(tell(on_solids(), stories[i]).foul, BD_FOUL_NONE);
    }
}

TEST(the_eight_wins_only_last_and_cleanly) {
    assert_ending(on_the_eight(), "h8 p9 p8", 0, BD_ENDING_GAME_BALL);
    assert_ending(on_the_eight(), "h8 p8 p0", 1, BD_ENDING_FOUL_ON_EIGHT);
    assert_ending(on_the_eight(), "h9 p8", 1, BD_ENDING_FOUL_ON_EIGHT);
    assert_ending(on_the_eight(), "h8 p0", BD_NOBODY, BD_ENDING_NONE);
    assert_ending(on_solids(), "h1 p8", 1, BD_ENDING_EARLY_EIGHT);
    table *t = on_solids();
    keep_only(t, BALL(1) | BALL(8));
    assert_ending(t, "h1 p1 p8", 1, BD_ENDING_EARLY_EIGHT);
}

TEST(the_eight_is_no_target_on_an_open_table_while_another_ball_is_up) {
    table *t = mid_game(BD_PRESET_EIGHT_BALL);
    keep_only(t, BALL(8) | STRIPES);
    assert_int_equal(bd_match_targets(&t->match, &t->scene), STRIPES);
    assert_int_equal(tell(t, "h8 r8").foul, BD_FOUL_WRONG_BALL);
    assert_ending(t, "h8 p8", 0, BD_ENDING_EARLY_EIGHT);

    t = mid_game(BD_PRESET_EIGHT_BALL);
    keep_only(t, BALL(8));
    assert_ending(t, "h8 p8", 0, BD_ENDING_GAME_BALL);
}

static table *in_the_kitchen(void) {
    table *t = mid_game(BD_PRESET_EIGHT_BALL);
    keep_only(t, BALL(1) | BALL(2) | BALL(8));
    t->match.hand = BD_HAND_KITCHEN;
    put(t, 0, 0.3, 0.5);
    put(t, 1, 0.3, 0.2);
    put(t, 2, 0.9, 2.2);
    return t;
}

TEST(a_shot_from_the_kitchen_must_leave_it_first) {
    assert_int_equal(shoot(in_the_kitchen(), 270, 1, 0).foul, BD_FOUL_KITCHEN);
    bd_verdict off_the_far_cushion = shoot(in_the_kitchen(), 90, 3, 0);
    assert_int_equal(off_the_far_cushion.first_hit, 1);
    assert_int_equal(off_the_far_cushion.foul, BD_FOUL_NONE);
}

TEST(a_target_is_spotted_when_all_lie_in_the_kitchen) {
    table *t = racked(BD_PRESET_EIGHT_BALL, 1);
    keep_only(t, BALL(1) | BALL(2) | BALL(8) | BALL(9) | BALL(10));
    put(t, 1, 0.2, 0.2);
    put(t, 9, 0.4, 0.4);
    put(t, 10, 0.9, 0.3);
    assert_int_equal(tell(t, "h2 p2 p0").spotted, BALL(9));
    assert_near(t->scene.balls[9].position.y, 0.75 * 2.54, 1e-12);
}

TEST(simulated_shots_are_judged_like_told_ones) {
    table *t = racked(BD_PRESET_EIGHT_BALL, 1);
    assert_int_equal(shoot(t, t->scene.strike.direction, 0.5, 0).foul, BD_FOUL_WEAK_BREAK);
    t = on_solids();
    put(t, 0, 0.4, 1.27);
    put(t, 3, 0.2, 1.27);
    bd_verdict verdict = shoot(t, 180, 1.5, -0.4);
    assert_int_equal(verdict.taken, BALL(3));
    assert_true(verdict.shoots_again);
    put(t, 0, 0.4, 1.27);
    assert_int_equal(shoot(t, 180, 1, 0).foul, BD_FOUL_SCRATCH);
}

TEST(a_scratch_on_the_break_gives_ball_in_hand_to_aim_beyond_the_line) {
    table *t = racked(BD_PRESET_EIGHT_BALL, 1);
    put(t, 3, 0.3, 0.2);
    assert_int_equal(tell(t, "h1 r1 r2 r3 r4 p0").hand, BD_HAND_KITCHEN);
    bd_ball_set targets = bd_match_targets(&t->match, &t->scene);
    assert_true(targets & BALL(3));
    assert_int_equal(bd_match_direct_targets(&t->match, &t->scene), targets & ~BALL(3));

    assert_int_equal(tell(t, "r0").hand, BD_HAND_ANYWHERE);
    assert_int_equal(bd_match_direct_targets(&t->match, &t->scene), targets);
    assert_int_equal(tell(t, "h1 r1").hand, BD_HAND_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dry_break_with_four_balls_to_a_cushion_passes_the_turn),
        cmocka_unit_test(a_ball_on_the_break_keeps_the_turn_and_leaves_the_table_open),
        cmocka_unit_test(a_weak_break_gives_three_choices),
        cmocka_unit_test(a_scratch_on_the_break_gives_the_ball_in_the_kitchen),
        cmocka_unit_test(the_eight_on_the_break_is_spotted_and_the_breaker_chooses),
        cmocka_unit_test(the_eight_on_a_foul_break_lets_the_opponent_choose),
        cmocka_unit_test(the_first_ball_pocketed_legally_decides_the_groups),
        cmocka_unit_test(only_a_ball_of_ones_own_keeps_the_turn),
        cmocka_unit_test(each_foul_gives_ball_in_hand),
        cmocka_unit_test(any_ball_may_reach_the_cushion_and_ties_favor_the_player),
        cmocka_unit_test(the_eight_wins_only_last_and_cleanly),
        cmocka_unit_test(the_eight_is_no_target_on_an_open_table_while_another_ball_is_up),
        cmocka_unit_test(a_shot_from_the_kitchen_must_leave_it_first),
        cmocka_unit_test(a_target_is_spotted_when_all_lie_in_the_kitchen),
        cmocka_unit_test(simulated_shots_are_judged_like_told_ones),
        cmocka_unit_test(a_scratch_on_the_break_gives_ball_in_hand_to_aim_beyond_the_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
