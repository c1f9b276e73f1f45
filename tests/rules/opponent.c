/* The computer's plans. */
#include "table.h"

static bd_verdict play(table *t, const bd_plan *plan, const bd_strike *strike) {
    assert_ok(bd_plan_prepare(plan, &t->match, &t->scene, NULL));
    bd_verdict verdict;
    assert_ok(bd_match_play(&t->match, &t->scene, strike, &verdict, NULL));
    return verdict;
}

/* The one hangs by a side pocket, and the nine is at the far end. */
static table *two_balls_left(void) {
    table *t = mid_game(BD_PRESET_NINE_BALL);
    keep_only(t, BALL(1) | BALL(9));
    put(t, 0, 0.6, 1.05);
    put(t, 1, 0.2, 1.25);
    put(t, 9, 0.9, 2.2);
    return t;
}

TEST(the_plan_does_not_depend_on_the_slices) {
    table *t = two_balls_left();
    bd_plan whole = think(t, BD_LEVEL_MEDIUM, 7, 1000000);
    bd_plan sliced = think(t, BD_LEVEL_MEDIUM, 7, 3);
    assert_memory_equal(&whole.played, &sliced.played, sizeof whole.played);
    assert_true(whole.played.direction != think(t, BD_LEVEL_MEDIUM, 8, 50).played.direction);
}

TEST(a_slice_is_as_small_as_asked) {
    table *t = two_balls_left();
    bd_opponent *opponent = NULL;
    assert_ok(bd_opponent_create(&t->match, &t->scene, BD_LEVEL_HARD, 1, &opponent, NULL));
    int calls = 1;
    while (!bd_opponent_think(opponent, 1)) {
        calls++;
    }
    assert_int_equal(bd_opponent_plan(opponent).simulated, calls);
    assert_true(calls > 2000);
    bd_opponent_destroy(opponent);
}

TEST(every_level_means_to_pocket_an_easy_ball_and_has_a_tremor) {
    for (bd_level level = BD_LEVEL_EASY; level <= BD_LEVEL_HARD; level++) {
        table *t = two_balls_left();
        bd_plan plan = think(t, level, 1, 50);
        assert_true(plan.played.direction != plan.intended.direction);
        assert_true(play(t, &plan, &plan.intended).taken & BALL(1));
    }
}

TEST(the_top_level_plays_for_position_and_runs_out) {
    for (uint64_t seed = 0; seed < 3; seed++) {
        table *t = two_balls_left();
        for (int shot = 0; shot < 2 && t->match.winner == BD_NOBODY; shot++) {
            bd_plan plan = think(t, BD_LEVEL_HARD, seed, 50);
            assert_true(plan.confidence > 0.9);
            play(t, &plan, &plan.played);
        }
        assert_int_equal(t->match.winner, 0);
    }
}

TEST(snookered_it_finds_a_legal_way_round) {
    table *t = mid_game(BD_PRESET_NINE_BALL);
    keep_only(t, BALL(1) | BALL(5) | BALL(9));
    put(t, 0, 0.6, 0.5);
    put(t, 5, 0.6, 0.6);
    put(t, 1, 0.6, 1.5);
    bd_plan plan = think(t, BD_LEVEL_HARD, 1, 50);
    assert_int_equal(play(t, &plan, &plan.intended).foul, BD_FOUL_NONE);
}

TEST(it_uses_ball_in_hand) {
    table *t = two_balls_left();
    t->match.hand = BD_HAND_ANYWHERE;
    put(t, 0, 1.2, 0.1);
    bd_plan plan = think(t, BD_LEVEL_MEDIUM, 1, 50);
    assert_true(bd_match_may_place(&t->match, &t->scene, plan.position));
    assert_true(plan.position.y > 0.5);
    assert_true(play(t, &plan, &plan.played).points > 0);
}

TEST(after_a_push_out_it_takes_an_open_shot_and_passes_a_hidden_one) {
    table *t = two_balls_left();
    t->match.question = BD_QUESTION_PUSH_OUT;
    assert_int_equal(think(t, BD_LEVEL_HARD, 1, 50).option, BD_OPTION_ACCEPT);
    put(t, 9, 0.5, 1.1);
    assert_int_equal(think(t, BD_LEVEL_HARD, 1, 50).option, BD_OPTION_PASS);
}

TEST(it_refuses_a_finished_game_and_an_unknown_level) {
    table *t = two_balls_left();
    bd_opponent *opponent = NULL;
    assert_int_equal(bd_opponent_create(&t->match, &t->scene, 3, 1, &opponent, NULL), BD_INVALID);
    tell(t, "h1 p9");
    assert_int_equal(bd_opponent_create(&t->match, &t->scene, 0, 1, &opponent, NULL), BD_INVALID);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_plan_does_not_depend_on_the_slices),
        cmocka_unit_test(a_slice_is_as_small_as_asked),
        cmocka_unit_test(every_level_means_to_pocket_an_easy_ball_and_has_a_tremor),
        cmocka_unit_test(the_top_level_plays_for_position_and_runs_out),
        cmocka_unit_test(snookered_it_finds_a_legal_way_round),
        cmocka_unit_test(it_uses_ball_in_hand),
        cmocka_unit_test(after_a_push_out_it_takes_an_open_shot_and_passes_a_hidden_one),
        cmocka_unit_test(it_refuses_a_finished_game_and_an_unknown_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
