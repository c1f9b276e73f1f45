/* Three-cushion and ring. */
#include "table.h"

TEST(a_point_needs_three_cushions_before_the_second_ball) {
    const struct {
        const char *story;
        int points, balls_hit, cushions;
    } cases[] = {
        {"h1 r0 r0 r0 h2", 1, 2, 3},    {"r0 r0 r0 h2 h1", 1, 2, 3}, {"r0 h2 r0 h2 r0 h1", 1, 2, 3},
        {"h1 r0 r0 h2 r0 h2", 0, 2, 2}, {"h1 r0 r1 r0 h2", 0, 2, 2}, {"h1 r0 r0 r0 h1", 0, 1, 3},
        {"r0 r0 r0 r0", 0, 0, 4},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        table *t = mid_game(BD_PRESET_THREE_CUSHION);
        bd_verdict verdict = tell(t, cases[i].story);
        assert_int_equal(verdict.balls_hit, cases[i].balls_hit);
        assert_int_equal(verdict.cushions, cases[i].cushions);
        assert_int_equal(verdict.foul, BD_FOUL_NONE);
        assert_int_equal(t->match.score[0], cases[i].points);
        assert_int_equal(t->match.player, 1 - cases[i].points);
    }
}

TEST(one_cushion_counts_again_only_on_a_new_visit) {
    table *t = mid_game(BD_PRESET_THREE_CUSHION);
    bd_shot shot = bd_shot_begin(&t->match, &t->scene);
    const double places[] = {0.5, 0.51, 0.53, 1.0};
    for (size_t i = 0; i < 4; i++) {
        bd_event touch = {.time = (double)i, .type = BD_EVENT_WALL, .point = {places[i], 0}};
        bd_shot_see(&shot, (bd_events){&touch, 1});
    }
    assert_int_equal(bd_match_finish(&t->match, &t->scene, &shot).cushions, 2);
}

TEST(the_opening_shot_must_hit_the_red_first) {
    table *t = racked(BD_PRESET_THREE_CUSHION, 1);
    bd_verdict verdict = tell(t, "h1 r0 r0 r0 r0 r0 h2");
    assert_int_equal(verdict.foul, BD_FOUL_RED_NOT_FIRST);
    assert_int_equal(verdict.miss, BD_MISS_NONE);
    assert_int_equal(t->match.score[0], 0);
    assert_int_equal(t->match.hand, BD_HAND_NONE);
}

TEST(the_second_player_strikes_the_yellow_and_wins_at_the_goal) {
    table *t = mid_game(BD_PRESET_THREE_CUSHION);
    tell(t, "r0");
    assert_int_equal(bd_match_cue_ball(&t->match), 1);
    for (int point = 0; point < t->match.goal; point++) {
        assert_int_equal(t->match.winner, BD_NOBODY);
        assert_int_equal(tell(t, "h0 r1 r1 r1 h2").points, 1);
    }
    assert_int_equal(t->match.winner, 1);
    assert_int_equal(t->match.ending, BD_ENDING_SCORE);
}

TEST(marbles_that_stop_outside_are_won_once) {
    table *t = racked(BD_PRESET_RING, 1);
    double ring = bd_match_bounds(&t->match).max.x;
    put(t, 1, ring * 1.001, 0);
    put(t, 2, 0, ring * 0.999);
    put(t, 3, -ring * 0.8, -ring * 0.8);
    bd_verdict verdict = tell(t, "h1");
    assert_int_equal(verdict.taken, BALL(1) | BALL(3));
    assert_true(verdict.shoots_again);
    assert_int_equal(t->match.hand, BD_HAND_OUTSIDE_RING);
    assert_false(tell(t, "h2").shoots_again);
    assert_int_equal(t->match.score[0], 2);
    assert_int_equal(t->match.player, 1);
}

TEST(a_shooter_that_scores_and_stays_in_plays_from_there) {
    for (int scores = 0; scores < 2; scores++) {
        table *t = racked(BD_PRESET_RING, 1);
        put(t, 0, 0.05, 0.05);
        put(t, 1, scores ? 1 : 0.1, 0.1);
        tell(t, "h1");
        assert_int_equal(t->match.hand, scores ? BD_HAND_NONE : BD_HAND_OUTSIDE_RING);
        assert_int_equal(t->scene.balls[0].position.x == 0.05, scores);
    }
}

TEST(seven_of_the_thirteen_marbles_win) {
    table *t = racked(BD_PRESET_RING, 1);
    for (int marble = 1; marble <= 7; marble++) {
        assert_int_equal(t->match.winner, BD_NOBODY);
        put(t, marble, 1, marble);
        tell(t, "h13");
    }
    assert_int_equal(t->match.winner, 0);
    bd_strike strike = bd_strike_defaults();
    bd_verdict verdict;
    bd_error error;
    assert_int_equal(bd_match_play(&t->match, &t->scene, &strike, &verdict, &error), BD_INVALID);
    assert_contains(error.message, "over");
}

TEST(a_lone_marble_rolls_out_and_to_rest) {
    table *t = racked(BD_PRESET_RING, 1);
    keep_only(t, BALL(1) | BALL(13));
    put(t, 1, 0, 0);
    assert_int_equal(shoot(t, 90, 1.2, 0).taken, BALL(1));
    assert_near(t->scene.balls[1].velocity.y, 0, 0);
}

TEST(a_miss_at_caroms_says_what_was_lacking) {
    assert_int_equal(tell(mid_game(BD_PRESET_THREE_CUSHION), "r0 r0 r0").miss, BD_MISS_NO_BALL);
    assert_int_equal(tell(mid_game(BD_PRESET_THREE_CUSHION), "h1 r0 r0 r0").miss, BD_MISS_ONE_BALL);
    assert_int_equal(tell(mid_game(BD_PRESET_THREE_CUSHION), "h1 r0 r0 h2").miss,
                     BD_MISS_FEW_CUSHIONS);
    assert_int_equal(tell(mid_game(BD_PRESET_THREE_CUSHION), "h1 r0 r0 r0 h2").miss, BD_MISS_NONE);
}

TEST(the_score_stops_at_the_goal) {
    table *t = racked(BD_PRESET_RING, 1);
    for (int marble = 1; marble <= 8; marble++) {
        put(t, marble, 1, marble);
    }
    assert_int_equal(tell(t, "h13").points, 8);
    assert_int_equal(t->match.score[0], 7);
    assert_int_equal(t->match.winner, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_point_needs_three_cushions_before_the_second_ball),
        cmocka_unit_test(one_cushion_counts_again_only_on_a_new_visit),
        cmocka_unit_test(the_opening_shot_must_hit_the_red_first),
        cmocka_unit_test(the_second_player_strikes_the_yellow_and_wins_at_the_goal),
        cmocka_unit_test(marbles_that_stop_outside_are_won_once),
        cmocka_unit_test(a_shooter_that_scores_and_stays_in_plays_from_there),
        cmocka_unit_test(seven_of_the_thirteen_marbles_win),
        cmocka_unit_test(a_lone_marble_rolls_out_and_to_rest),
        cmocka_unit_test(a_miss_at_caroms_says_what_was_lacking),
        cmocka_unit_test(the_score_stops_at_the_goal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
