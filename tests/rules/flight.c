/* Balls that jump or leave the table, and the cue's room behind the ball. */
#include "table.h"

#include "math/vec.h"

static bd_verdict jump(table *t, double direction, double cue_speed, double elevation) {
    bd_strike strike = bd_strike_defaults();
    strike.direction = direction;
    strike.cue_speed = cue_speed;
    strike.elevation = elevation;
    bd_verdict verdict;
    assert_ok(bd_match_play(&t->match, &t->scene, &strike, &verdict, NULL));
    assert_playable(t);
    return verdict;
}

/* As if a shot had left the ball out there. */
static table *with_stray(bd_preset_kind kind, int ball) {
    table *t = mid_game(kind);
    put(t, ball, -3, 1);
    return t;
}

TEST(a_cue_ball_that_flies_off_comes_back_in_hand) {
    const bd_preset_kind kinds[] = {BD_PRESET_EIGHT_BALL, BD_PRESET_NINE_BALL, BD_PRESET_SNOOKER};
    for (size_t i = 0; i < 3; i++) {
        table *t = mid_game(kinds[i]);
        put(t, 0, 0.3, 0.5);
        bd_verdict verdict = jump(t, 180, 4, 45);
        assert_true(verdict.foul == BD_FOUL_OFF_TABLE && verdict.off_table == BALL(0));
        assert_int_equal(t->match.hand, i < 2 ? BD_HAND_ANYWHERE : BD_HAND_D);
        assert_true(bd_match_may_place(&t->match, &t->scene, t->scene.balls[0].position));
    }
}

TEST(each_game_has_its_way_with_an_object_ball_off_the_table) {
    table *t = with_stray(BD_PRESET_EIGHT_BALL, 3);
    assert_int_equal(tell(t, "h3 p4").foul, BD_FOUL_OFF_TABLE);
    assert_true(t->scene.balls[3].pocket != BD_IN_PLAY && t->match.hand == BD_HAND_ANYWHERE);
    t = with_stray(BD_PRESET_EIGHT_BALL, 8);
    tell(t, "h3 r3");
    assert_true(t->match.winner == 1 && t->match.ending == BD_ENDING_EIGHT_OFF_TABLE);
    t = with_stray(BD_PRESET_EIGHT_BALL, 8);
    t->match.shots = 0;
    assert_int_equal(tell(t, "h3 p4").spotted, BALL(8));
    assert_true(t->match.winner == BD_NOBODY && t->match.hand == BD_HAND_KITCHEN);

    t = with_stray(BD_PRESET_NINE_BALL, 9);
    put(t, 2, 5, 5);
    t->match.may_push_out = t->match.push_out = true;
    bd_verdict verdict = tell(t, "h1");
    assert_true(verdict.foul == BD_FOUL_OFF_TABLE && verdict.spotted == BALL(9));

    t = with_stray(BD_PRESET_SNOOKER, 20);
    put(t, 2, 5, 5);
    verdict = tell(t, "h1 p1");
    assert_true(verdict.penalty == 6 && verdict.points == 0 && verdict.spotted == BALL(20));
}

/* Level shots keep to the cloth at these speeds, so none may be ruled off, though some end in jaws.
 */
TEST(a_ball_between_the_jaws_is_on_the_table) {
    int hanging = 0;
    uint64_t seed = 1;
    for (int i = 0; i < 2000; i++) {
        table *t = mid_game(i % 2 ? BD_PRESET_SNOOKER : BD_PRESET_NINE_BALL);
        bd_vec2 start = {0.12, i % 4 < 2 ? 0.12 : t->match.bounds.max.y / 2};
        put(t, 0, start.x, start.y);
        double direction = (i % 4 < 2 ? 225 : 180) + 40 * (bd_random(&seed) - 0.5);
        assert_int_equal(jump(t, direction, 0.1 + 0.12 * bd_random(&seed), 0).off_table, 0);
        hanging += t->scene.balls[0].position.x < 0;
    }
    assert_true(hanging > 20);
}

/* The `blocker` is right in front of the cue ball, and ball 1 well beyond it. */
static table *blocked(bd_preset_kind kind, int blocker, double aside) {
    table *t = mid_game(kind);
    keep_only(t, BALL(1) | BALL(blocker));
    put(t, 0, 0.3, 0.5);
    put(t, blocker, 0.3 + aside, 0.75);
    put(t, 1, 0.3, 1.6);
    return t;
}

TEST(a_jump_over_a_ball_is_fair_at_pool_and_a_foul_at_snooker) {
    bd_verdict verdict = jump(blocked(BD_PRESET_NINE_BALL, 9, 0), 90, 2.6, 45);
    assert_int_equal(verdict.first_hit, 1);
    assert_true(verdict.foul == BD_FOUL_NONE || verdict.foul == BD_FOUL_NO_RAIL);
    verdict = jump(blocked(BD_PRESET_SNOOKER, 21, 0.05), 90, 2.6, 45);
    assert_true(verdict.foul == BD_FOUL_JUMP && verdict.first_hit == 1 && verdict.penalty == 4);
    assert_int_equal(jump(blocked(BD_PRESET_SNOOKER, 21, 0.055), 90, 2.6, 45).foul, BD_FOUL_NONE);
}

static double least_elevation(const table *t, double top) {
    return bd_least_elevation(&t->scene, t->match.bounds,
                              &(bd_strike){.direction = 90, .top = top});
}

TEST(the_cue_rises_over_what_is_behind) {
    table *t = mid_game(BD_PRESET_NINE_BALL);
    double radius = t->scene.balls[0].radius;
    put(t, 0, 0.3, 1);
    put(t, 2, 0.3, 1 + 2 * radius);
    assert_near(least_elevation(t, 0), 0, 0);
    /* The cue's axis is tangent to the ball, grown by the cue's radius. */
    for (int radii = 2; radii < 12; radii++) {
        put(t, 1, 0.3, 1 - radii * radius);
        assert_near(least_elevation(t, 0), ceil(asin(1.23 / radii) / DEGREE), 0);
    }
    put(t, 1, 0.3 + 1.24 * radius, 1 - 2 * radius);
    assert_near(least_elevation(t, 0), 0, 0);
    put(t, 0, 0.3, radius);
    assert_in_range(least_elevation(t, 0), 25, 35);
    assert_true(least_elevation(t, 0.5) < 10 && least_elevation(t, -0.3) > 40);
    t->scene.def.physics.has_slate = false;
    assert_near(least_elevation(t, 0), 0, 0);
}

TEST(the_computer_raises_its_cue) {
    table *t = blocked(BD_PRESET_NINE_BALL, 9, 0);
    put(t, 9, 0.3, 0.44);
    for (int level = BD_LEVEL_EASY; level <= BD_LEVEL_HARD; level++) {
        bd_plan plan = think(t, (bd_level)level, 1, 500);
        assert_true(plan.played.elevation >=
                    bd_least_elevation(&t->scene, t->match.bounds, &plan.played));
        assert_true(fabs(plan.played.direction - 90) > 10 || plan.played.elevation > 10);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cue_ball_that_flies_off_comes_back_in_hand),
        cmocka_unit_test(each_game_has_its_way_with_an_object_ball_off_the_table),
        cmocka_unit_test(a_ball_between_the_jaws_is_on_the_table),
        cmocka_unit_test(a_jump_over_a_ball_is_fair_at_pool_and_a_foul_at_snooker),
        cmocka_unit_test(the_cue_rises_over_what_is_behind),
        cmocka_unit_test(the_computer_raises_its_cue),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
