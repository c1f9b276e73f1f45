/* The rules of nine-ball. */
#include "table.h"

static table *after_a_dry_break(void) {
    table *t = racked(BD_PRESET_NINE_BALL, 1);
    assert_int_equal(tell(t, "h1 r2 r3 r4 r5").foul, BD_FOUL_NONE);
    return t;
}

TEST(the_lowest_ball_must_be_hit_first) {
    table *t = mid_game(BD_PRESET_NINE_BALL);
    keep_only(t, BALL(4) | BALL(7) | BALL(9));
    bd_verdict verdict = tell(t, "h7 h4 p4");
    assert_int_equal(verdict.foul, BD_FOUL_WRONG_BALL);
    assert_int_equal(verdict.first_hit, 7);
    assert_int_equal(verdict.targets, BALL(4));
    assert_int_equal(t->match.hand, BD_HAND_ANYWHERE);
    assert_int_equal(bd_match_targets(&t->match, &t->scene), BALL(7));
}

TEST(any_ball_keeps_the_turn_and_a_miss_passes_it) {
    table *t = mid_game(BD_PRESET_NINE_BALL);
    assert_true(tell(t, "h1 p6").shoots_again);
    assert_false(tell(t, "h1 r1").shoots_again);
    assert_int_equal(t->match.player, 1);
    assert_int_equal(t->match.hand, BD_HAND_NONE);
}

TEST(the_nine_wins_on_any_legal_shot) {
    for (int on_the_break = 0; on_the_break < 2; on_the_break++) {
        table *t = on_the_break ? racked(BD_PRESET_NINE_BALL, 1) : mid_game(BD_PRESET_NINE_BALL);
        tell(t, "h1 p9");
        assert_int_equal(t->match.winner, 0);
        assert_int_equal(t->match.ending, BD_ENDING_GAME_BALL);
    }
}

TEST(only_the_nine_is_spotted_after_a_foul) {
    table *t = mid_game(BD_PRESET_NINE_BALL);
    bd_verdict verdict = tell(t, "h1 p2 p9 p0");
    assert_int_equal(verdict.foul, BD_FOUL_SCRATCH);
    assert_int_equal(verdict.spotted, BALL(9));
    assert_int_equal(t->match.winner, BD_NOBODY);
    assert_int_not_equal(t->scene.balls[2].pocket, BD_IN_PLAY);
}

TEST(a_foul_break_gives_ball_in_hand_anywhere_and_no_push_out) {
    const struct {
        const char *story;
        bd_foul foul;
    } cases[] = {{"h1 r2 r3 r4", BD_FOUL_WEAK_BREAK},
                 {"h2 p3", BD_FOUL_WRONG_BALL},
                 {"r0", BD_FOUL_NO_HIT},
                 {"h1 p3 p0", BD_FOUL_SCRATCH}};
    for (size_t i = 0; i < 4; i++) {
        table *t = racked(BD_PRESET_NINE_BALL, 1);
        assert_int_equal(tell(t, cases[i].story).foul, cases[i].foul);
        assert_int_equal(t->match.hand, BD_HAND_ANYWHERE);
        assert_false(t->match.may_push_out);
    }
}

TEST(a_push_out_needs_no_hit_and_lets_the_other_player_choose) {
    for (int pass = 0; pass < 2; pass++) {
        table *t = after_a_dry_break();
        assert_true(t->match.may_push_out);
        t->match.push_out = true;
        assert_int_equal(tell(t, "").foul, BD_FOUL_NONE);
        assert_int_equal(t->match.question, BD_QUESTION_PUSH_OUT);
        bd_option option = pass ? BD_OPTION_PASS : BD_OPTION_ACCEPT;
        assert_ok(bd_match_choose(&t->match, &t->scene, option, NULL));
        assert_int_equal(t->match.player, pass);
        assert_false(t->match.may_push_out || t->match.push_out);
    }
}

TEST(a_push_out_cannot_win_and_can_scratch) {
    table *t = after_a_dry_break();
    t->match.push_out = true;
    assert_int_equal(tell(t, "h1 p9").spotted, BALL(9));
    assert_int_equal(t->match.winner, BD_NOBODY);
    t = after_a_dry_break();
    t->match.push_out = true;
    assert_int_equal(tell(t, "p0").foul, BD_FOUL_SCRATCH);
    assert_int_equal(t->match.question, BD_QUESTION_NONE);
}

TEST(a_push_out_is_only_for_the_second_shot) {
    table *t = after_a_dry_break();
    tell(t, "h1 r1");
    t->match.push_out = true;
    assert_int_equal(tell(t, "h1").foul, BD_FOUL_NO_RAIL);
}

TEST(three_fouls_in_a_row_lose_and_a_legal_shot_clears_them) {
    table *t = mid_game(BD_PRESET_NINE_BALL);
    const char *const stories[] = {"r0", "r0", "h1 r1", "r0", "h1", "p0"};
    const int fouls[] = {1, 2, 0, 1, 2, 3};
    for (size_t i = 0; i < 6; i++) {
        assert_int_equal(t->match.winner, BD_NOBODY);
        tell(t, stories[i]);
        assert_int_equal(t->match.fouls[0], fouls[i]);
        if (fouls[i] < 3) {
            tell(t, "h1 r1");
        }
    }
    assert_int_equal(t->match.winner, 1);
    assert_int_equal(t->match.ending, BD_ENDING_THREE_FOULS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lowest_ball_must_be_hit_first),
        cmocka_unit_test(any_ball_keeps_the_turn_and_a_miss_passes_it),
        cmocka_unit_test(the_nine_wins_on_any_legal_shot),
        cmocka_unit_test(only_the_nine_is_spotted_after_a_foul),
        cmocka_unit_test(a_foul_break_gives_ball_in_hand_anywhere_and_no_push_out),
        cmocka_unit_test(a_push_out_needs_no_hit_and_lets_the_other_player_choose),
        cmocka_unit_test(a_push_out_cannot_win_and_can_scratch),
        cmocka_unit_test(a_push_out_is_only_for_the_second_shot),
        cmocka_unit_test(three_fouls_in_a_row_lose_and_a_legal_shot_clears_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
