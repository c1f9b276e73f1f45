/* Eight-ball with called shots. In a told shot every ball drops into pocket 0. */
#include "table.h"

static table *calling(int ball, int pocket) {
    table *t = mid_game(BD_PRESET_EIGHT_BALL);
    t->match.calls_shots = true;
    assert_true(bd_match_call(&t->match, &t->scene, ball, pocket));
    return t;
}

TEST(the_called_ball_decides_the_groups) {
    table *t = calling(11, 0);
    assert_true(tell(t, "h3 p3 p11").shoots_again);
    assert_int_equal(t->match.group[0], BD_GROUP_STRIPES);
    assert_int_equal(t->match.called_ball, NO_CALL);
}

TEST(another_ball_or_pocket_or_no_call_passes_the_turn) {
    const int calls[][2] = {{3, 1}, {4, 0}, {NO_CALL, 0}};
    for (size_t i = 0; i < 3; i++) {
        table *t = calling(calls[i][0], calls[i][1]);
        bd_verdict verdict = tell(t, "h3 p3");
        assert_true(!verdict.foul && !verdict.spotted && verdict.miss == BD_MISS_NOT_AS_CALLED);
        assert_true(t->match.player == 1 && t->match.group[0] == BD_GROUP_OPEN);
    }
}

TEST(the_eight_must_go_where_it_was_called) {
    for (int pocket = 0; pocket < 2; pocket++) {
        table *t = calling(NO_CALL, 0);
        t->match.group[0] = BD_GROUP_SOLIDS;
        t->match.group[1] = BD_GROUP_STRIPES;
        assert_false(bd_match_call(&t->match, &t->scene, 8, pocket));
        keep_only(t, BALL(8) | BALL(9));
        assert_false(bd_match_call(&t->match, &t->scene, 9, pocket));
        assert_false(bd_match_call(&t->match, &t->scene, 8, 6));
        assert_true(bd_match_call(&t->match, &t->scene, 8, pocket));
        tell(t, "h8 p8");
        assert_int_equal(t->match.winner, pocket);
        assert_int_equal(t->match.ending, pocket ? BD_ENDING_UNCALLED_EIGHT : BD_ENDING_GAME_BALL);
    }
}

TEST(the_break_is_not_called) {
    table *t = racked(BD_PRESET_EIGHT_BALL, 0);
    t->match.calls_shots = true;
    assert_int_equal(bd_match_callable(&t->match, &t->scene), 0);
    assert_true(tell(t, "h1 p3").shoots_again);
}

TEST(the_computer_calls_its_pot) {
    table *t = calling(NO_CALL, 0);
    keep_only(t, BALL(8) | BALL(5));
    put(t, 0, 0.8, 0.5);
    put(t, 5, 1.07, 0.2);
    bd_plan plan = think(t, BD_LEVEL_HARD, 1, 100);
    assert_true(plan.called_ball == 5 && plan.called_pocket == 1);
    assert_ok(bd_plan_prepare(&plan, &t->match, &t->scene, NULL));
    bd_verdict verdict;
    assert_ok(bd_match_play(&t->match, &t->scene, &plan.played, &verdict, NULL));
    assert_true(verdict.shoots_again);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_called_ball_decides_the_groups),
        cmocka_unit_test(another_ball_or_pocket_or_no_call_passes_the_turn),
        cmocka_unit_test(the_eight_must_go_where_it_was_called),
        cmocka_unit_test(the_break_is_not_called),
        cmocka_unit_test(the_computer_calls_its_pot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
