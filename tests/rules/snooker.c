/* Snooker's rules, one by one. */
#include "table.h"

#include "math/vec.h"
#include "presets/snooker.h"

#include <stdio.h>

#define ALL_COLORS 0x3f0000U
#define RADIUS 0.02625

static table *frame(void) {
    return mid_game(BD_PRESET_SNOOKER);
}

static table *on_a_color(void) {
    table *t = frame();
    tell(t, "h1 p1");
    return t;
}

static table *with_only(bd_ball_set balls) {
    table *t = frame();
    keep_only(t, balls);
    return t;
}

static void assert_at(const table *t, int ball, double x, double y) {
    assert_int_equal(t->scene.balls[ball].pocket, BD_IN_PLAY);
    assert_near(vec2_distance(t->scene.balls[ball].position, vec2(x, y)), 0, 1e-4);
}

static void assert_foul(table *t, const char *story, bd_foul foul, int penalty) {
    int player = t->match.player;
    int own = t->match.score[player], other = t->match.score[1 - player];
    bd_verdict verdict = tell(t, story);
    assert_int_equal(verdict.foul, foul);
    assert_int_equal(t->match.score[player], own);
    assert_int_equal(t->match.score[1 - player], other + penalty);
    assert_int_equal(t->match.player, 1 - player);
}

static void choose(table *t, bd_option option) {
    assert_ok(bd_match_choose(&t->match, &t->scene, option, NULL));
}

TEST(the_balls_start_on_their_spots) {
    table *t = racked(BD_PRESET_SNOOKER, 0);
    const double spots[][2] = {{1.181, 0.737},  {0.597, 0.737},   {0.889, 0.737},
                               {0.889, 1.7845}, {0.889, 2.67675}, {0.889, 3.245}};
    for (int i = 0; i < 6; i++) {
        assert_at(t, YELLOW + i, spots[i][0], spots[i][1]);
    }
    double nearest = INFINITY;
    for (int red = 1; red <= 15; red++) {
        nearest = fmin(nearest, t->scene.balls[red].position.y - 2.67675 - 2 * RADIUS);
    }
    assert_true(nearest > 0 && nearest < 0.002);
    assert_int_equal(bd_match_targets(&t->match, &t->scene), 0xfffe);
}

TEST(a_ball_in_hand_stays_in_the_d) {
    table *t = racked(BD_PRESET_SNOOKER, 0);
    assert_true(bd_match_may_place(&t->match, &t->scene, vec2(1, 0.737)));
    assert_true(bd_match_may_place(&t->match, &t->scene, vec2(0.889, 0.446)));
    assert_false(bd_match_may_place(&t->match, &t->scene, vec2(1, 0.738)));
    assert_false(bd_match_may_place(&t->match, &t->scene, vec2(1.1, 0.52)));
    bd_match_place(&t->match, &t->scene, vec2(0.889, 0));
    assert_at(t, 0, 0.889, 0.445);
    assert_int_equal(tell(t, "h1").foul, BD_FOUL_NONE); /* no cushion is needed */
}

TEST(a_maximum_is_147) {
    table *t = frame();
    char story[32];
    for (int ball = 1; ball <= BLACK; ball++) {
        (void)snprintf(story, sizeof story, "h%d p%d", ball, ball);
        assert_true(t->match.player == 0 && t->match.run == t->match.score[0]);
        assert_int_equal(tell(t, story).spotted, 0);
        if (ball <= 15) {
            assert_int_equal(bd_match_targets(&t->match, &t->scene), ALL_COLORS);
            assert_int_equal(tell(t, "h21 p21").spotted, BALL(BLACK));
        }
    }
    assert_true(t->match.score[0] == 147 && t->match.winner == 0);
}

TEST(each_red_scores_and_a_miss_leaves_reds_on) {
    table *t = frame();
    assert_int_equal(tell(t, "h1 =h2 p2 p7").points, 2);
    assert_int_equal(tell(t, "h19").foul, BD_FOUL_NONE);
    assert_true(t->match.player == 1 && t->match.run == 0);
    assert_int_equal(bd_match_targets(&t->match, &t->scene), 0xfffe & ~BALL(2) & ~BALL(7));
}

TEST(a_nominated_color_must_be_hit) {
    table *t = frame();
    assert_false(bd_match_call(&t->match, &t->scene, BLUE, 0));
    t = on_a_color();
    assert_false(bd_match_call(&t->match, &t->scene, 3, 0));
    assert_true(bd_match_call(&t->match, &t->scene, BLUE, 0));
    assert_foul(t, "h16 p16", BD_FOUL_WRONG_BALL, 5);
    t = on_a_color();
    bd_match_call(&t->match, &t->scene, GREEN, 0);
    assert_foul(t, "r0", BD_FOUL_NO_HIT, 4);
    assert_foul(on_a_color(), "r0", BD_FOUL_NO_HIT, 7);
}

TEST(the_line_of_aim_speaks_for_a_color) {
    table *t = on_a_color();
    put(t, 0, 0.889, 1.2);
    const double directions[] = {90, 80, 270, 300};
    const int colors[] = {BLUE, BLUE, BROWN, YELLOW};
    for (size_t i = 0; i < 4; i++) {
        bd_match match = t->match;
        bd_match_call_obvious(&match, &t->scene, &(bd_strike){.direction = directions[i]});
        assert_int_equal(match.called_ball, colors[i]);
    }
}

TEST(a_penalty_is_the_highest_ball_concerned_and_at_least_four) {
    assert_foul(frame(), "r0", BD_FOUL_NO_HIT, 4);
    assert_foul(frame(), "h16 h21", BD_FOUL_WRONG_BALL, 4);
    assert_foul(frame(), "h20 h1", BD_FOUL_WRONG_BALL, 6);
    assert_foul(frame(), "h1 =h19", BD_FOUL_WRONG_BALL, 5);
    assert_foul(frame(), "h1 p1 p19", BD_FOUL_WRONG_POT, 5);
    assert_foul(frame(), "h19 p21 p0", BD_FOUL_SCRATCH, 7);
    assert_foul(on_a_color(), "h20 p20 p3", BD_FOUL_WRONG_POT, 6);
    assert_foul(on_a_color(), "h16 p16 p17", BD_FOUL_WRONG_POT, 4);
    assert_foul(with_only(BALL(PINK) | BALL(BLACK)), "r0", BD_FOUL_NO_HIT, 6);
}

TEST(after_a_foul_colors_come_back_and_reds_do_not) {
    table *t = with_only(ALL_COLORS | BALL(1));
    tell(t, "h1 p1 p19 p0");
    assert_at(t, BLUE, 0.889, 1.7845);
    assert_int_equal(t->match.hand, BD_HAND_D);
    assert_int_equal(bd_match_targets(&t->match, &t->scene), BALL(YELLOW));
    choose(t, BD_OPTION_ACCEPT);
    assert_int_equal(tell(t, "h16 p16 p0").spotted, BALL(YELLOW));
}

TEST(the_offender_can_be_made_to_play_again) {
    table *t = on_a_color();
    tell(t, "h21 p0");
    assert_int_equal(t->match.question, BD_QUESTION_AFTER_FOUL);
    choose(t, BD_OPTION_PASS);
    assert_true(t->match.player == 0 && t->match.hand == BD_HAND_D);
    assert_int_equal(bd_match_targets(&t->match, &t->scene), 0xfffc);
}

TEST(a_color_whose_spot_is_taken_gets_the_highest_free_one) {
    table *t = frame();
    put(t, 1, 0.9, 1.79);
    put(t, 2, 0.6, 0.74);
    put(t, GREEN, 0.2, 2);
    put(t, PINK, 0.2, 1);
    put(t, BLUE, 0.2, 1.5);
    tell(t, "h1 p17 p19 p21 p16 p18");
    assert_at(t, BLACK, 0.889, 3.245);
    assert_at(t, BLUE, 0.889, 2.67675);
    assert_at(t, BROWN, 0.889, 0.737);
    assert_at(t, GREEN, 0.6 - 0.003, 0.74 + sqrt(4 * RADIUS * RADIUS - 9e-6));
}

TEST(a_black_with_no_room_above_its_spot_goes_below) {
    table *t = frame();
    put(t, BLACK, 0.2, 2);
    for (int i = 0; i < 6; i++) {
        put(t, 1 + i, 0.889, 3.245 + 0.055 * i);
    }
    tell(t, "h21 p21");
    assert_at(t, BLACK, 0.889, 3.245 - 2 * RADIUS);
}

/* The blue lies halfway to the ball on, `aside` from the line. It hides an edge within 3 radii. */
static table *after_foul_behind_blue(bd_ball_set balls, int on, double aside) {
    table *t = with_only(balls);
    put(t, 0, 0.3, 1);
    put(t, BLUE, 0.3 + aside * RADIUS, 1.5);
    put(t, on, 0.3, 2);
    tell(t, "r0");
    return t;
}

static table *with_free_ball(int on) {
    table *t = after_foul_behind_blue(ALL_COLORS | BALL(on), on, 0);
    choose(t, BD_OPTION_ACCEPT);
    return t;
}

TEST(a_free_ball_needs_an_edge_of_every_ball_on_hidden) {
    bd_ball_set balls = ALL_COLORS | BALL(1);
    assert_true(after_foul_behind_blue(balls, 1, 2.95)->match.free_ball);
    assert_false(after_foul_behind_blue(balls, 1, 3.05)->match.free_ball);
    table *t = with_only(balls | BALL(2));
    put(t, 0, 0.3, 1);
    put(t, 1, 0.3, 1.5);
    put(t, 2, 0.3, 2);
    tell(t, "r0");
    assert_false(t->match.free_ball);
    t = after_foul_behind_blue(balls, 1, 0);
    choose(t, BD_OPTION_PASS);
    assert_false(t->match.free_ball);
}

TEST(in_hand_it_must_be_hidden_from_all_of_the_d) {
    for (int close = 0; close < 2; close++) {
        table *t = with_only(ALL_COLORS | BALL(1));
        put(t, 1, 0.889, close ? 3.3 : 2.45);
        put(t, PINK, 0.2, 3);
        tell(t, "h1 p0");
        assert_int_equal(t->match.free_ball, close);
    }
}

TEST(a_free_ball_counts_as_the_ball_on) {
    table *t = with_free_ball(1);
    bd_verdict verdict = tell(t, "h21 p21 p1");
    assert_true(verdict.points == 2 && verdict.spotted == BALL(BLACK) && t->match.on_color);
    t = with_free_ball(YELLOW);
    verdict = tell(t, "h21 p21");
    assert_true(verdict.points == 2 && bd_match_targets(&t->match, &t->scene) == BALL(YELLOW));
    t = with_free_ball(YELLOW);
    verdict = tell(t, "h21 p16 p21");
    assert_true(verdict.points == 2 && bd_match_targets(&t->match, &t->scene) == BALL(GREEN));
    assert_foul(with_free_ball(1), "h21 p21 p0", BD_FOUL_SCRATCH, 4);
    t = with_free_ball(1);
    assert_true(bd_match_call(&t->match, &t->scene, BLACK, 0));
    assert_foul(t, "h1", BD_FOUL_WRONG_BALL, 4);
}

TEST(the_free_ball_may_not_be_left_snookering) {
    assert_foul(with_free_ball(1), "h19", BD_FOUL_FREE_BALL_SNOOKER, 4);
    assert_int_equal(tell(with_free_ball(1), "h20").foul, BD_FOUL_NONE);
    table *t = with_only(BALL(PINK) | BALL(BLACK));
    put(t, 0, 0.889, 3.4);
    tell(t, "r0");
    choose(t, BD_OPTION_ACCEPT);
    assert_true(t->match.free_ball);
    assert_int_equal(tell(t, "h21").foul, BD_FOUL_NONE);
}

TEST(playing_away_from_a_touching_ball_on_hits_it) {
    table *t = frame();
    put(t, 0, 0.3, 1);
    put(t, 1, 0.3, 1 + 2 * RADIUS);
    assert_int_equal(tell(t, "h17").foul, BD_FOUL_NONE);
    put(t, 1, 0.3, 1.001 + 2 * RADIUS);
    assert_foul(t, "h17", BD_FOUL_WRONG_BALL, 4);
}

static table *on_the_last_black(int lead) {
    table *t = with_only(BALL(BLACK));
    t->match.score[0] = 50 + lead;
    t->match.score[1] = 50;
    return t;
}

TEST(the_first_score_or_foul_on_the_last_black_ends_the_frame) {
    const struct {
        const char *story;
        int lead, winner;
    } cases[] = {{"h21", 0, BD_NOBODY},
                 {"h21 p21", -6, 0},
                 {"h21 p21", -8, 1},
                 {"r0", 6, 1},
                 {"h21 p0", 8, 0}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        table *t = on_the_last_black(cases[i].lead);
        tell(t, cases[i].story);
        assert_int_equal(t->match.winner, cases[i].winner);
    }
}

TEST(level_scores_respot_the_black) {
    int starts = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        table *t = on_the_last_black(seed % 2 ? 7 : -7);
        t->match.seed = seed;
        put(t, BLACK, 0.3, 2);
        tell(t, seed % 2 ? "r0" : "h21 p21");
        assert_true(t->match.winner == BD_NOBODY && t->match.hand == BD_HAND_D &&
                    !t->match.question);
        assert_at(t, BLACK, 0.889, 3.245);
        int player = t->match.player;
        starts += player;
        tell(t, "h21 p21");
        assert_int_equal(t->match.winner, player);
    }
    assert_in_range(starts, 3, 17);
}

TEST(a_position_with_no_colors_ends_with_its_last_red) {
    table *t = with_only(BALL(1) | BALL(2));
    tell(t, "h1 p1");
    assert_int_equal(bd_match_targets(&t->match, &t->scene), BALL(2));
    tell(t, "h2 p2");
    assert_int_equal(t->match.winner, 0);
}

TEST(with_no_pot_on_the_computer_plays_safe) {
    int safe = 0;
    for (uint64_t seed = 0; seed < 3; seed++) {
        table *t = racked(BD_PRESET_SNOOKER, seed);
        bd_plan plan = think(t, BD_LEVEL_MEDIUM, seed, 500);
        bd_verdict verdict;
        assert_ok(bd_plan_prepare(&plan, &t->match, &t->scene, NULL));
        assert_ok(bd_match_play(&t->match, &t->scene, &plan.intended, &verdict, NULL));
        safe += !verdict.foul && think(t, BD_LEVEL_MEDIUM, seed, 500).confidence < 0.3;
    }
    assert_true(safe >= 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_balls_start_on_their_spots),
        cmocka_unit_test(a_ball_in_hand_stays_in_the_d),
        cmocka_unit_test(a_maximum_is_147),
        cmocka_unit_test(each_red_scores_and_a_miss_leaves_reds_on),
        cmocka_unit_test(a_nominated_color_must_be_hit),
        cmocka_unit_test(the_line_of_aim_speaks_for_a_color),
        cmocka_unit_test(a_penalty_is_the_highest_ball_concerned_and_at_least_four),
        cmocka_unit_test(after_a_foul_colors_come_back_and_reds_do_not),
        cmocka_unit_test(the_offender_can_be_made_to_play_again),
        cmocka_unit_test(a_color_whose_spot_is_taken_gets_the_highest_free_one),
        cmocka_unit_test(a_black_with_no_room_above_its_spot_goes_below),
        cmocka_unit_test(a_free_ball_needs_an_edge_of_every_ball_on_hidden),
        cmocka_unit_test(in_hand_it_must_be_hidden_from_all_of_the_d),
        cmocka_unit_test(a_free_ball_counts_as_the_ball_on),
        cmocka_unit_test(the_free_ball_may_not_be_left_snookering),
        cmocka_unit_test(playing_away_from_a_touching_ball_on_hits_it),
        cmocka_unit_test(the_first_score_or_foul_on_the_last_black_ends_the_frame),
        cmocka_unit_test(level_scores_respot_the_black),
        cmocka_unit_test(a_position_with_no_colors_ends_with_its_last_red),
        cmocka_unit_test(with_no_pot_on_the_computer_plays_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
