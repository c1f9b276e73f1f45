/* The games with a cue, played with no window. */
#include "player.h"

#include "session/aim.h"

static const char *const struck_modes[] = {"ring", "eight-ball", "nine-ball", "three-cushion",
                                           "practice"};

static void sit_with_friend(player *p, const char *mode) {
    player_sit(p, (game_options){.mode = mode, .opponent = "human", .seed = 1});
    player_wait(p);
}

TEST(preview_shot_and_record_agree_at_any_frame_rate) {
    for (size_t i = 0; i < 5; i++) {
        player p;
        sit_with_friend(&p, struck_modes[i]);
        p.frame = 0.013 + 0.07 * (double)i;
        for (const char *key = "cdddwwe"; *key; key++) {
            player_key(&p, *key);
        }
        player_wait(&p);
        uint64_t foreseen = p.session->preview.hash;
        player_key(&p, KEY_SPACE);
        player_wait(&p);
        assert_near(p.recorded.scene.strike.side, 0.15, 0);
        assert_near(p.recorded.scene.strike.elevation, 5, 0);
        assert_int_equal(hash_at_end(&p.recorded.scene, INFINITY), foreseen);
        assert_int_equal(bd_world_hash(p.state->shot.shown), foreseen);
        player_leave(&p);
    }
}

TEST(every_ball_stays_on_its_previewed_path) {
    static bd_vec2 points[4096];
    player p;
    sit_with_friend(&p, "practice");
    aim_set_spin(p.session, (bd_vec2){0.4, -0.3});
    aim_set_elevation(p.session, 20);
    player_wait(&p);
    player_key(&p, KEY_SPACE);
    while (p.state->phase == PHASE_SHOT) {
        for (size_t i = 0; i < 16; i++) {
            bd_ball_state state;
            assert_ok(bd_world_get_ball(p.state->shot.shown, i, &state, NULL));
            size_t count = preview_path(&p.session->preview, i, INFINITY, points, 4096);
            double gap = vec2_distance(points[0], state.ball.position);
            for (size_t k = 1; k < count; k++) {
                gap = fmin(gap,
                           vec2_distance_to_segment(state.ball.position, points[k - 1], points[k]));
            }
            assert_near(gap, 0, 1e-3);
        }
        player_frame(&p);
    }
    player_leave(&p);
}

TEST(a_replay_scrubs_both_ways_and_changes_nothing) {
    player p;
    sit_with_friend(&p, "nine-ball");
    player_click(&p, ACT_SHOOT, 0);
    player_wait(&p);
    uint64_t after = player_position(&p);
    player_click(&p, ACT_REPLAY, 0);
    track bar = control_track(player_find(&p, ACT_SCRUB, 0));
    player_drag(&p, POINTER_LEFT, vec2_lerp(bar.from, bar.to, 0.9),
                vec2_lerp(bar.from, bar.to, 0.25));
    player_wait(&p);
    const playback *shot = &p.state->shot;
    assert_near(shot->clock / playback_length(shot), 0.25, 1e-6);
    assert_int_equal(bd_world_hash(shot->shown), hash_at_end(&p.recorded.scene, shot->clock));
    double left = playback_length(shot) - shot->clock;
    player_click(&p, ACT_SLOW, 0);
    player_click(&p, ACT_PAUSE, 0);
    assert_near(player_wait(&p), 5 * left, 0.1);
    player_click(&p, ACT_DONE, 0);
    assert_int_equal(player_position(&p), after);
    assert_int_equal(p.records, 1);
    player_leave(&p);
}

TEST(a_stroke_can_be_canceled_in_every_way) {
    player p;
    sit_with_friend(&p, "eight-ball");
    double speed = p.state->table.aim.cue_speed;
    bd_vec2 grip =
        vec2_add(player_sees(&p, table_cue_ball(&p.state->table)->position), (bd_vec2){0, 70});
    bd_vec2 drawn = vec2_add(grip, (bd_vec2){0, 91});
    for (int way = 0; way < 4; way++) {
        player_point(&p, INPUT_PRESS, POINTER_LEFT, grip);
        player_point(&p, INPUT_MOVE, POINTER_LEFT, drawn);
        assert_int_equal(p.ui->grip.kind, GRIP_STROKE);
        if (way == 0) {
            player_key(&p, KEY_ESCAPE);
        } else if (way < 3) {
            player_point(&p, way == 1 ? INPUT_PRESS : INPUT_CANCEL, POINTER_RIGHT, drawn);
        }
        player_point(&p, INPUT_RELEASE, POINTER_LEFT, way == 3 ? grip : drawn);
        assert_near(p.state->table.aim.cue_speed, speed, 0);
    }
    player_key_event(&p, INPUT_KEY_DOWN, KEY_SPACE, false);
    player_key(&p, KEY_ESCAPE);
    player_key_event(&p, INPUT_KEY_UP, KEY_SPACE, false);
    player_drag(&p, POINTER_LEFT, player_middle(&p, ACT_SHOOT, 0), grip);
    assert_int_equal(p.records + p.quits, 0);

    player_drag(&p, POINTER_LEFT, grip, drawn);
    assert_int_equal(p.records, 1);
    assert_near(aim_power(p.session, &p.state->table), 0.5, 1e-9);
    player_leave(&p);
}

TEST(one_thumb_aims_spins_and_shoots_and_two_fingers_zoom) {
    for (int upright = 0; upright < 2; upright++) {
        player p;
        sit_with_friend(&p, "nine-ball");
        game_resize(p.game, 3 * (upright ? 390 : 844), 3 * (upright ? 844 : 390), 3);
        double direction = p.state->table.aim.direction;
        player_drag(&p, POINTER_FINGER, (bd_vec2){200, 150}, (bd_vec2){250, 150});
        assert_near(p.state->table.aim.direction, direction - 8, 1e-4);
        bd_vec2 dial = player_middle(&p, ACT_SPIN, 0);
        player_drag(&p, POINTER_FINGER, dial, vec2_add(dial, (bd_vec2){-20, 10}));
        player_point(&p, INPUT_PRESS, POINTER_FINGER, (bd_vec2){200, 150});
        player_drag(&p, POINTER_FINGER + 1, (bd_vec2){250, 150}, (bd_vec2){300, 150});
        player_point(&p, INPUT_RELEASE, POINTER_FINGER, (bd_vec2){200, 150});
        assert_near(p.ui->view.lens.zoom, 2, 1e-6);
        player_click(&p, ACT_SHOOT, 0);
        const bd_strike *strike = &p.recorded.scene.strike;
        assert_true(strike->side < -0.2 && strike->top < -0.2);
        assert_near(strike->direction, direction - 8, 1e-4);
        player_leave(&p);
    }
}

TEST(a_foul_is_explained_and_gives_ball_in_hand) {
    player p;
    sit_with_friend(&p, "nine-ball");
    aim_turn(p.session, 180);
    aim_set_power(p.session, 0.1);
    player_key(&p, KEY_ENTER);
    player_wait(&p);
    assert_contains(player_reads(&p), "Foul: the cue ball hit no ball.");
    assert_contains(player_reads(&p), "Player 2 to shoot. Ball in hand");
    bd_vec2 spot = {0.3, 1.2};
    player_drag(&p, POINTER_LEFT, player_sees(&p, (bd_vec2){1, 1}), player_sees(&p, spot));
    assert_near(vec2_distance(table_cue_ball(&p.state->table)->position, spot), 0, 1e-4);
    assert_int_equal(p.state->tool, TOOL_AIM);

    player_key(&p, 'b');
    player_key(&p, KEY_RIGHT);
    player_key(&p, KEY_SPACE);
    assert_near(table_cue_ball(&p.state->table)->position.y, spot.y + 0.028575 / 2, 1e-4);
    assert_int_equal(p.records, 1);
    player_leave(&p);
}

TEST(each_foul_has_a_sentence_of_its_own) {
    static const char *const words[] = {
        "pocketed",          "no ball.",        "the 12 first, instead of a solid",
        "reached a cushion", "fewer than four", "behind the line"};
    player p;
    sit_with_friend(&p, "eight-ball");
    for (int foul = BD_FOUL_SCRATCH; foul <= BD_FOUL_KITCHEN; foul++) {
        bd_verdict verdict = {.foul = (bd_foul)foul, .first_hit = 12, .targets = 0x0c};
        sentence said = {""};
        status_add_verdict(&said, p.ui, &p.state->table.match, &verdict);
        assert_contains(said.text, words[foul - BD_FOUL_SCRATCH]);
    }
    player_leave(&p);
}

TEST(undo_takes_back_the_computers_answer_too) {
    player p;
    player_sit(&p, (game_options){.mode = "nine-ball", .opponent = "easy"});
    p.frame = 0.25;
    uint64_t racked = player_position(&p);
    aim_set_power(p.session, 0.05);
    player_key(&p, KEY_SPACE);
    player_wait(&p);
    assert_true(p.records >= 2);
    player_key(&p, 'u');
    assert_int_equal(player_position(&p), racked);
    assert_int_equal(p.state->table.match.player, 0);
    assert_int_equal(p.state->history.count, 0);
    player_leave(&p);
}

TEST(hints_alone_play_each_game_to_its_end) {
    for (size_t i = 0; i < 4; i++) {
        player p;
        player_sit(&p, (game_options){.mode = struck_modes[i], .opponent = "easy", .seed = 2});
        p.frame = 0.5;
        for (int turn = 0; turn < 200 && p.state->phase != PHASE_OVER; turn++) {
            player_key(&p, 'h');
            player_wait(&p);
            player_key(&p, KEY_ENTER);
            player_wait(&p);
        }
        assert_int_equal(p.state->table.match.winner, 0);
        player_key(&p, KEY_ENTER);
        assert_int_equal(p.state->phase, PHASE_THINK); /* the computer breaks the next game */
        player_leave(&p);
    }
}

TEST(practice_edits_by_pointer_and_undoes_each_edit) {
    player p;
    sit_with_friend(&p, "practice");
    const bd_scene *scene = &p.state->table.scene;
    size_t cushions = scene->wall_count;
    player_click(&p, ACT_CLEAR, 0);
    player_click(&p, ACT_TOOL, TOOL_ADD);
    player_wait(&p);
    bd_vec2 first = player_sees(&p, (bd_vec2){0.4, 1.5});
    player_drag(&p, POINTER_LEFT, first, first);
    player_drag(&p, POINTER_LEFT, first, first); /* goes beside it */
    assert_int_equal(scene->ball_count, 3);
    assert_near(vec2_distance(scene->balls[1].position, scene->balls[2].position), 0.06, 0.004);
    player_click(&p, ACT_TOOL, TOOL_WALL);
    player_drag(&p, POINTER_LEFT, vec2_add(first, (bd_vec2){0, -50}),
                vec2_add(first, (bd_vec2){0, 50}));
    assert_contains(player_reads(&p), "in the way");
    bd_vec2 end = player_sees(&p, (bd_vec2){0.9, 2});
    player_drag(&p, POINTER_LEFT, player_sees(&p, (bd_vec2){0.2, 2}), end);
    assert_int_equal(scene->wall_count, cushions + 1);
    player_click(&p, ACT_TOOL, TOOL_MOVE);
    player_drag(&p, POINTER_LEFT, first, player_sees(&p, (bd_vec2){1, 1}));
    assert_near(vec2_distance(scene->balls[1].position, (bd_vec2){1, 1}), 0, 1e-4);
    player_click(&p, ACT_TOOL, TOOL_REMOVE);
    bd_vec2 targets[] = {end, player_sees(&p, (bd_vec2){1, 1}), player_sees(&p, (bd_vec2){0, 0.6}),
                         player_sees(&p, scene->balls[0].position)};
    for (size_t i = 0; i < 4; i++) {
        player_drag(&p, POINTER_LEFT, targets[i], targets[i]);
    }
    assert_int_equal(scene->wall_count, cushions);
    assert_int_equal(scene->ball_count, 2);
    assert_int_equal(p.state->history.count, 7);
    while (p.state->history.count > 0) {
        player_click(&p, ACT_UNDO, 0);
    }
    assert_int_equal(scene->ball_count, 16);
    player_leave(&p);
}

TEST(practice_edits_by_keyboard_and_gives_hints) {
    player p;
    sit_with_friend(&p, "practice");
    static const int keys[] = {'3',       KEY_UP,    KEY_SPACE, '5',      KEY_RIGHT,
                               KEY_RIGHT, KEY_RIGHT, KEY_SPACE, KEY_DOWN, KEY_DOWN,
                               KEY_DOWN,  KEY_SPACE, '1',       'h'};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        player_key(&p, keys[i]);
    }
    assert_int_equal(p.state->table.scene.ball_count, 17);
    assert_int_equal(p.state->table.scene.wall_count, 31);
    assert_contains(player_reads(&p), "A hint needs");
    player_key(&p, 'u');
    player_key(&p, 'u');
    player_key(&p, 'h');
    player_wait(&p);
    assert_contains(player_reads(&p), "to spare");
    player_leave(&p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(preview_shot_and_record_agree_at_any_frame_rate),
        cmocka_unit_test(every_ball_stays_on_its_previewed_path),
        cmocka_unit_test(a_replay_scrubs_both_ways_and_changes_nothing),
        cmocka_unit_test(a_stroke_can_be_canceled_in_every_way),
        cmocka_unit_test(one_thumb_aims_spins_and_shoots_and_two_fingers_zoom),
        cmocka_unit_test(a_foul_is_explained_and_gives_ball_in_hand),
        cmocka_unit_test(each_foul_has_a_sentence_of_its_own),
        cmocka_unit_test(undo_takes_back_the_computers_answer_too),
        cmocka_unit_test(hints_alone_play_each_game_to_its_end),
        cmocka_unit_test(practice_edits_by_pointer_and_undoes_each_edit),
        cmocka_unit_test(practice_edits_by_keyboard_and_gives_hints),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
