/* A slip of the hand does nothing, and what the screen says is true and can be read. */
#include "player.h"

#include "session/aim.h"
#include "session/open.h"

static void sit_on_phone(player *p, const char *mode, const char *opponent) {
    player_sit(p, (game_options){.mode = mode, .opponent = opponent, .seed = 4, .touch = true});
    game_resize(p->game, 390, 844, 1);
    p->frame = 0.1;
    player_wait(p);
}

/* The second tap comes a fifth of a second after the first. */
static void tap_twice(player *p, action what) {
    bd_vec2 at = player_middle(p, what, 0);
    player_click(p, what, 0);
    player_frame(p);
    player_frame(p);
    player_tap(p, at);
}

static void press_twice(player *p, int key) {
    player_key(p, key);
    player_frame(p);
    player_frame(p);
    player_key_event(p, INPUT_KEY_DOWN, key, false);
    player_key_event(p, INPUT_KEY_UP, key, false);
}

static void pinch(player *p, bd_vec2 at) {
    player_hesitate(p);
    player_point(p, INPUT_PRESS, POINTER_FINGER, at);
    player_drag(p, POINTER_FINGER + 1, vec2_add(at, vec2(30, 0)), vec2_add(at, vec2(60, 0)));
    player_point(p, INPUT_RELEASE, POINTER_FINGER, at);
}

static void miss_every_ball(player *p) {
    aim_turn(p->session, 180);
    aim_set_power(p->session, 0.1);
    player_click(p, ACT_SHOOT, 0);
}

TEST(a_double_tap_on_skip_done_or_try_it_fires_nothing) {
    player p;
    sit_on_phone(&p, "nine-ball", "human");
    player_click(&p, ACT_SHOOT, 0);
    player_click(&p, ACT_SHARE, 0);
    player_frame(&p);
    tap_twice(&p, ACT_DONE);
    assert_int_equal(p.state->phase, PHASE_AIM);
    player_click(&p, ACT_REPLAY, 0);
    tap_twice(&p, ACT_DONE);
    game_open_link(p.game, p.link);
    tap_twice(&p, ACT_DONE);
    assert_int_equal(p.state->phase, PHASE_AIM);
    assert_int_equal(p.records, 1);
    player_leave(&p);
}

TEST(enter_twice_neither_answers_a_push_out_nor_clears_a_result) {
    player p;
    sit_on_phone(&p, "nine-ball", "human");
    player_key(&p, KEY_SPACE);
    player_wait(&p);
    player_key(&p, 'o');
    aim_set_power(p.session, 0.05);
    player_key(&p, KEY_SPACE);
    player_frame(&p);
    press_twice(&p, KEY_ENTER);
    assert_int_equal(p.state->phase, PHASE_CHOOSE);

    player_key(&p, KEY_ENTER);
    p.state->table.match.fouls[p.state->table.match.player] = 2;
    aim_set_power(p.session, 0);
    player_key(&p, KEY_SPACE);
    player_frame(&p);
    press_twice(&p, KEY_ENTER);
    assert_int_equal(p.state->phase, PHASE_OVER);

    /* Nor does a change of opponent rename the winner. */
    sentence result = status_spoken(p.ui);
    game_resize(p.game, 1280, 720, 1);
    player_choose_setting(&p, SETTING_OPPONENT, BD_LEVEL_HARD);
    player_reload(&p);
    sentence later = status_spoken(p.ui);
    assert_string_equal(later.text, result.text);
    player_leave(&p);
}

TEST(a_pinch_only_zooms_and_a_slip_moves_no_ball) {
    player p;
    sit_on_phone(&p, "practice", NULL);
    uint64_t racked = player_position(&p);
    static const game_tool tools[] = {TOOL_ADD, TOOL_REMOVE, TOOL_MOVE, TOOL_WALL};
    for (size_t i = 0; i < COUNT_OF(tools); i++) {
        player_click(&p, ACT_TOOL, (int)tools[i]);
        player_wait(&p);
        pinch(&p, player_sees(&p, p.state->table.scene.balls[1].position));
        assert_int_equal(player_position(&p), racked);
    }
    player_click(&p, ACT_TOOL, TOOL_MOVE);
    player_wait(&p);
    bd_vec2 edge = vec2_add(player_sees(&p, p.state->table.scene.balls[1].position), vec2(9, 0));
    player_drag(&p, POINTER_FINGER, edge, vec2_add(edge, vec2(1, 0)));
    assert_int_equal(player_position(&p), racked);
    assert_int_equal(p.state->history.count, 0);
    player_leave(&p);
}

TEST(a_pinch_in_a_replay_zooms_that_and_not_the_next_aim) {
    player p;
    sit_on_phone(&p, "practice", NULL);
    player_click(&p, ACT_SHOOT, 0);
    player_wait(&p);
    player_click(&p, ACT_REPLAY, 0);
    player_wait(&p);
    double distance = p.ui->view.camera.distance;
    pinch(&p, vec2(150, 400));
    player_wait(&p);
    assert_near(view_lens(p.ui)->zoom, 2, 1e-6);
    assert_true(p.ui->view.camera.distance < 0.6 * distance);
    player_click(&p, ACT_DONE, 0);
    assert_near(view_lens(p.ui)->zoom, 1, 0);
    player_leave(&p);
}

TEST(edits_and_their_undoing_leave_the_stroke_and_the_cursor) {
    player p;
    player_sit(&p, (game_options){.mode = "practice"});
    player_key(&p, '3');
    assert_true(p.state->cursor_shown);
    for (int step = 0; step < 40; step++) {
        player_key(&p, step < 9 ? '+' : KEY_RIGHT);
        player_key(&p, KEY_RIGHT);
    }
    player_key(&p, KEY_SPACE);
    player_wait(&p);
    bd_vec2 cursor = p.state->cursor;
    assert_true(box_holds(p.ui->layout.free, player_sees(&p, cursor)));
    aim_set_spin(p.session, vec2(0.3, 0.1));
    bd_strike stroke = p.state->table.aim;
    player_key(&p, 'u');
    assert_int_equal(p.state->table.scene.ball_count, 16);
    assert_near(vec2_distance(p.state->cursor, cursor), 0, 0);

    static const int move_cue_ball[] = {'2', KEY_SPACE, KEY_UP, KEY_SPACE};
    for (size_t i = 0; i < COUNT_OF(move_cue_ball); i++) {
        player_key(&p, move_cue_ball[i]);
    }
    assert_int_equal(p.state->history.count, 1);
    assert_memory_equal(&p.state->table.aim, &stroke, sizeof stroke);
    player_leave(&p);
}

TEST(clearing_twice_takes_one_undo) {
    static const char *const modes[] = {"practice", "build"};
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        player p;
        player_sit(&p, (game_options){.mode = modes[i]});
        uint64_t full = player_position(&p);
        player_click(&p, ACT_CLEAR, 0);
        player_click(&p, ACT_CLEAR, 0);
        assert_int_equal(p.state->history.count, 1);
        player_click(&p, ACT_UNDO, 0);
        assert_int_equal(player_position(&p), full);
        player_leave(&p);
    }
}

TEST(a_foul_stands_through_paths_replay_undo_and_a_reload) {
    player p;
    sit_on_phone(&p, "nine-ball", "human");
    miss_every_ball(&p);
    player_wait(&p);
    static const int keys[] = {'p', 'r', KEY_ENTER, KEY_SPACE, KEY_SPACE, 'u'};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        player_key(&p, keys[i]);
        if (p.state->phase != PHASE_SHOT) {
            assert_contains(player_reads(&p), "Player 1’s shot. Foul: the cue ball hit no ball.");
        }
    }
    player_reload(&p);
    assert_contains(player_reads(&p), "hit no ball. Player 2 to shoot. Ball in hand");
    player_choose_mode(&p, "nine-ball");
    session_choose(p.session, SETTING_LANGUAGE, LANGUAGE_JAPANESE);
    player_wait(&p);
    const layout *l = &p.ui->layout;
    assert_true(l->status.y + status_height(p.ui, l->status.width) <= l->free.y);
    player_leave(&p);
}

TEST(a_foul_against_the_computer_can_be_read) {
    player p;
    sit_on_phone(&p, "nine-ball", "easy");
    miss_every_ball(&p);
    double seconds = 0;
    while (p.records < 2) {
        player_frame(&p);
        seconds += strstr(player_reads(&p), "Foul") ? p.frame : 0;
    }
    assert_true(seconds > 2.5);
    player_leave(&p);
}

TEST(a_scratch_on_the_break_gives_ball_in_hand_and_an_aim_beyond_the_line) {
    int scratches = 0;
    for (int turn = 0; turn < 400 && scratches < 3; turn++) {
        player p;
        sit_on_phone(&p, "eight-ball", "human");
        p.frame = 0.5;
        aim_turn(p.session, 0.013 * turn - 1.5);
        player_click(&p, ACT_SHOOT, 0);
        player_wait(&p);
        const table *t = &p.state->table;
        if (t->verdict.foul == BD_FOUL_SCRATCH && p.state->phase == PHASE_AIM) {
            scratches++;
            assert_contains(player_reads(&p), "Ball in hand");
            bool aims_beyond = false;
            for (size_t i = 1; i < t->scene.ball_count; i++) {
                bd_vec2 ball = t->scene.balls[i].position;
                double off = bearing(table_cue_ball(t)->position, ball) - t->aim.direction;
                aims_beyond |=
                    fabs(remainder(off, 360)) < 1e-9 && ball.y > bd_match_head_string(&t->match);
            }
            assert_true(aims_beyond);
        }
        player_leave(&p);
    }
    assert_int_equal(scratches, 3);
}

TEST(a_hint_says_when_it_changes_the_push_out) {
    player p;
    sit_on_phone(&p, "nine-ball", "human");
    player_click(&p, ACT_SHOOT, 0);
    player_wait(&p);
    int changes = 0;
    for (int armed = 0; armed < 2; armed++) {
        p.state->table.match.push_out = armed;
        player_click(&p, ACT_HINT, 0);
        player_wait(&p);
        bool changed = p.state->table.match.push_out != armed;
        assert_int_equal(strstr(player_reads(&p), "has turned the push out") != NULL, changed);
        changes += changed;
    }
    assert_int_equal(changes, 1);
    player_leave(&p);
}

TEST(help_is_true_of_each_game_and_platform) {
    player p;
    player_sit(&p, (game_options){.mode = "ring"});
    player_key(&p, KEY_F1);
    assert_contains(game_describe(p.game), "seven wins");
    assert_contains(game_describe(p.game), "or else quit");
    assert_null(strstr(game_describe(p.game), "the cue"));
    p.session->host.quit = NULL;
    assert_null(strstr(game_describe(p.game), "quit\\n"));
    player_key(&p, KEY_ESCAPE);
    player_choose_mode(&p, "practice");
    player_key(&p, KEY_F1);
    assert_contains(game_describe(p.game), "move the cursor");
    player_leave(&p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_double_tap_on_skip_done_or_try_it_fires_nothing),
        cmocka_unit_test(enter_twice_neither_answers_a_push_out_nor_clears_a_result),
        cmocka_unit_test(a_pinch_only_zooms_and_a_slip_moves_no_ball),
        cmocka_unit_test(a_pinch_in_a_replay_zooms_that_and_not_the_next_aim),
        cmocka_unit_test(edits_and_their_undoing_leave_the_stroke_and_the_cursor),
        cmocka_unit_test(clearing_twice_takes_one_undo),
        cmocka_unit_test(a_foul_stands_through_paths_replay_undo_and_a_reload),
        cmocka_unit_test(a_foul_against_the_computer_can_be_read),
        cmocka_unit_test(a_scratch_on_the_break_gives_ball_in_hand_and_an_aim_beyond_the_line),
        cmocka_unit_test(a_hint_says_when_it_changes_the_push_out),
        cmocka_unit_test(help_is_true_of_each_game_and_platform),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
