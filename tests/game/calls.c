/* Snooker, called shots and hints for a chosen pot, as a player meets them. */
#include "player.h"

#include "session/aim.h"
#include "session/turn.h"

enum {
    BLUE = 19,
    BLACK = 21
};

/* In mid-game, with the cue ball at (0.4, 0.4) and `ball` straight on to pocket 0. */
static void sit_at_pot(player *p, const char *mode, int ball) {
    player_sit(p, (game_options){.mode = mode, .opponent = "human", .seed = 1});
    table *t = &p->state->table;
    t->match.shots = 2;
    t->match.hand = BD_HAND_NONE;
    t->scene.balls[0].position = vec2(0.4, 0.4);
    t->scene.balls[ball].position = vec2(0.2, 0.2);
    aim_afresh(p->session);
    aim_set_spin(p->session, vec2(0, -0.2));
    turn_begin(p->session);
    player_wait(p);
}

static void shoot(player *p) {
    player_click(p, ACT_SHOOT, 0);
    player_wait(p);
}

static void tap_spot(player *p, bd_vec2 spot) {
    player_hesitate(p);
    player_tap(p, player_sees(p, spot));
    player_wait(p);
}

static void pick_by_pointer(player *p, int ball, int pocket) {
    player_click(p, ACT_TOOL, TOOL_PICK);
    player_wait(p);
    tap_spot(p, p->state->table.scene.balls[ball].position);
    tap_spot(p, p->state->table.scene.pockets[pocket].center);
    assert_int_equal(p->state->tool, TOOL_AIM);
}

TEST(a_color_is_nominated_by_the_aim_or_by_choice) {
    player p;
    sit_at_pot(&p, "snooker", 1);
    shoot(&p);
    assert_contains(player_reads(&p), "Pocketed: red.");
    aim_at(p.session, p.state->table.scene.balls[BLUE].position);
    assert_contains(player_reads(&p), "Nominated: the blue.");
    pick_by_pointer(&p, BLACK, 3);
    player_reload(&p);
    assert_contains(player_reads(&p), "Nominated: the black.");
    shoot(&p);
    assert_contains(player_reads(&p), "which was not on. Player 2: +7.");
    player_click(&p, ACT_OPTION, BD_OPTION_PASS);
    player_reload(&p);
    const bd_match *match = &p.state->table.match;
    assert_true(match->player == 0 && match->score[0] == 1 && match->score[1] == 7);
    player_leave(&p);
}

TEST(the_obvious_call_is_made_unless_another_is_chosen) {
    player p;
    sit_at_pot(&p, "eight-ball", 3);
    p.state->table.match.calls_shots = true;
    assert_contains(player_reads(&p), "Called: the 3");
    shoot(&p);
    assert_contains(player_reads(&p), "Shoot again.");
    player_key(&p, 'u');
    const int keys[] = {'k', KEY_RIGHT, KEY_RIGHT, KEY_RIGHT, KEY_DOWN, KEY_SPACE};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        player_key(&p, keys[i]);
    }
    shoot(&p);
    assert_contains(player_reads(&p), "Pocketed: 3. That was not the call.");
    player_leave(&p);
}

TEST(called_shots_and_the_table_are_settings) {
    player p;
    player_sit(&p, (game_options){.mode = "nine-ball"});
    player_choose_setting(&p, SETTING_CALLS, true);
    player_choose_setting(&p, SETTING_TABLE, BD_TABLE_8FT);
    player_choose_mode(&p, "eight-ball");
    player_reload(&p);
    assert_true(p.state->table.match.calls_shots);
    assert_near(p.state->table.bounds.max.y, 2.2352, 0);
    player_leave(&p);
}

TEST(a_hint_is_for_the_pot_that_is_chosen) {
    const char *const modes[] = {"eight-ball", "practice"};
    for (size_t i = 0; i < 2; i++) {
        player p;
        sit_at_pot(&p, modes[i], 3);
        p.state->table.scene.balls[5].position = vec2(0.9, 0.25);
        player_click(&p, ACT_HINT, 0);
        player_wait(&p);
        pick_by_pointer(&p, 5, 1);
        assert_contains(player_reads(&p), "to spare on either side");
        shoot(&p);
        assert_int_equal(p.state->table.scene.balls[5].pocket, 1);
        player_leave(&p);
    }
}

TEST(a_ball_that_leaves_the_table_is_not_waited_for) {
    const char *const modes[] = {"nine-ball", "practice"};
    for (size_t i = 0; i < 2; i++) {
        player p;
        sit_at_pot(&p, modes[i], 3);
        aim_at(p.session, vec2(0, 0.4));
        aim_set_spin(p.session, vec2(0, 0));
        aim_set_elevation(p.session, 45);
        aim_set_power(p.session, 0.8);
        player_click(&p, ACT_SHOOT, 0);
        assert_true(player_wait(&p) < 5 && bd_world_time(p.state->shot.scout) > 10);
        assert_true(
            bounds_contain(p.state->table.bounds, table_cue_ball(&p.state->table)->position));
        assert_true(i == 1 || strstr(player_reads(&p), "Foul: a ball left the table."));
        player_leave(&p);
    }
}

TEST(the_cue_is_raised_over_a_ball_behind_and_the_landing_is_heard) {
    player p;
    sit_at_pot(&p, "eight-ball", 3);
    p.state->table.scene.balls[4].position = vec2(0.445, 0.445);
    assert_contains(player_reads(&p), "The cue is raised");
    shoot(&p);
    assert_in_range(p.recorded.scene.strike.elevation, 35, 45);
    assert_true(p.sounds[SOUND_LANDING] > 0);
    player_leave(&p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_color_is_nominated_by_the_aim_or_by_choice),
        cmocka_unit_test(the_obvious_call_is_made_unless_another_is_chosen),
        cmocka_unit_test(called_shots_and_the_table_are_settings),
        cmocka_unit_test(a_hint_is_for_the_pot_that_is_chosen),
        cmocka_unit_test(a_ball_that_leaves_the_table_is_not_waited_for),
        cmocka_unit_test(the_cue_is_raised_over_a_ball_behind_and_the_landing_is_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
