/* Marble and chain, played with no window. */
#include "player.h"

#include "model/games/marble.h"
#include "session/turn.h"

static void flick(player *p, double x) {
    player_drag(p, POINTER_LEFT, (bd_vec2){640, 400}, (bd_vec2){x, 400});
}

static bd_vec2 end_of(const player *p, size_t ball) {
    bd_ball_state state;
    assert_ok(bd_world_get_ball(p->state->shot.shown, ball, &state, NULL));
    return state.ball.position;
}

static void flick_at_target(player *p) {
    player_point(p, INPUT_PRESS, POINTER_LEFT, (bd_vec2){640, 400});
    bd_vec2 target = p->state->table.scene.balls[1].position;
    double x = 640 + 640 * atan2(target.x, target.y) / DEGREE / 90;
    player_point(p, INPUT_RELEASE, POINTER_LEFT, (bd_vec2){x, 400});
}

TEST(it_opens_behind_the_marble_with_its_target_there_before_any_press) {
    player p;
    player_sit(&p, (game_options){0});
    bd_vec2 target = p.state->table.scene.balls[1].position;
    assert_int_equal(p.state->table.scene.wall_count, 0);
    assert_near(p.ui->view.camera.heading, 90, 0);
    assert_false(game_needs_frame(p.game));
    player_point(&p, INPUT_MOVE, POINTER_LEFT, (bd_vec2){300, 300});
    assert_false(game_needs_frame(p.game));
    flick(&p, 100);
    assert_near(vec2_distance(p.recorded.scene.balls[1].position, target), 0, 0);
    player_leave(&p);
}

TEST(the_pointer_swings_the_view_and_the_marble_follows_it) {
    player p;
    player_sit(&p, (game_options){0});
    for (int x = 0; x <= 1280; x += 160) {
        double r = 90.0 * (x - 640) / 640 * DEGREE;
        player_point(&p, INPUT_PRESS, POINTER_LEFT, (bd_vec2){x, 400});
        assert_true(player_wait(&p) > 0.1); /* it eases */
        camera_axes axes = camera_get_axes(&p.ui->view.camera);
        assert_near(axes.right.x, cos(r), 1e-9);
        assert_near(axes.right.y, -sin(r), 1e-9);
        player_point(&p, INPUT_RELEASE, POINTER_LEFT, (bd_vec2){x, 400});
        assert_near(p.recorded.scene.balls[0].velocity.x, 10 * sin(r), 1e-12);
        assert_near(p.recorded.scene.balls[0].velocity.y, 10 * cos(r), 1e-12);
    }
    player_leave(&p);
}

TEST(targets_cover_their_area_and_never_overlap) {
    table t = table_empty();
    bd_bounds seen = {{0, 10}, {0, 10}};
    for (int deal = 0; deal < 5000; deal++) {
        assert_true(marble_deal(&t, mode_named("marble"), 1));
        bd_vec2 at = t.scene.balls[1].position;
        assert_true(vec2_length(at) > 1 && fabs(at.x) <= 10 && at.y >= 0 && at.y <= 20);
        seen = (bd_bounds){{fmin(seen.min.x, at.x), fmin(seen.min.y, at.y)},
                           {fmax(seen.max.x, at.x), fmax(seen.max.y, at.y)}};
    }
    assert_true(seen.min.x < -9.9 && seen.max.x > 9.9 && seen.min.y < 0.1 && seen.max.y > 19.9);
    for (int targets = 1; targets <= MOST_TARGETS; targets++) {
        bd_world *world = NULL;
        assert_true(marble_deal(&t, mode_named("chain"), targets));
        assert_int_equal(t.scene.ball_count, targets + 1);
        assert_ok(bd_scene_to_world(&t.scene, &world, NULL));
        bd_world_destroy(world);
    }
    table_free(&t);
}

TEST(a_miss_is_told_at_once_and_hurries_to_the_far_plane) {
    player p;
    player_sit(&p, (game_options){.seed = 3});
    flick(&p, 0);
    while (!strstr(player_reads(&p), "Missed")) {
        player_frame(&p);
    }
    assert_in_range(p.state->shot.clock * 1000, 300, 1350);
    assert_true(player_wait(&p) < 4);
    assert_near(vec2_length(end_of(&p, 0)), 100, 1e-9);
    assert_int_equal(p.state->table.tally.shots, 1);
    assert_int_equal(p.state->table.tally.hits, 0);
    player_leave(&p);
}

TEST(a_full_hit_ends_when_the_target_is_far_and_the_marble_fades) {
    player p;
    player_sit(&p, (game_options){.seed = 3});
    flick_at_target(&p);
    player_wait(&p);
    assert_near(p.state->shot.end, 9.9, 0.1);
    assert_near(vec2_length(end_of(&p, 1)), 100, 1e-9);
    assert_true(vec2_length(end_of(&p, 0)) < 25);
    assert_near(turn_fade(p.session, 0), 0, 0);
    assert_int_equal(p.state->table.tally.hits, 1);
    assert_int_equal(p.sounds[SOUND_GLASS], 1);
    player_leave(&p);
}

TEST(a_press_during_a_shot_deals_again_and_keeps_the_hit) {
    player p;
    player_sit(&p, (game_options){.seed = 5});
    flick_at_target(&p);
    while (p.state->shot.clock < 3) {
        player_frame(&p);
    }
    player_point(&p, INPUT_PRESS, POINTER_LEFT, (bd_vec2){640, 400});
    assert_int_equal(p.state->phase, PHASE_AIM);
    assert_int_equal(p.state->table.tally.hits, 1);
    assert_near(vec2_length(p.state->table.scene.balls[0].position), 0, 0);
    player_leave(&p);
}

TEST(undo_brings_back_the_same_target) {
    player p;
    player_sit(&p, (game_options){.seed = 5});
    flick_at_target(&p);
    bd_vec2 target = p.recorded.scene.balls[1].position;
    player_wait(&p);
    player_click(&p, ACT_UNDO, 0);
    assert_int_equal(p.state->table.tally.hits + p.state->table.tally.shots, 0);
    flick(&p, 100);
    assert_near(vec2_distance(p.recorded.scene.balls[1].position, target), 0, 0);
    player_leave(&p);
}

TEST(a_chain_scores_the_targets_that_moved_and_lasts_at_most_30_seconds) {
    player p;
    player_sit(&p, (game_options){.mode = "chain", .targets = 30});
    p.frame = 0.1;
    for (int shot = 0; shot < 30; shot++) {
        flick(&p, 500 + 10 * shot);
        assert_true(player_wait(&p) < 30.3);
        int moved = 0;
        for (size_t i = 1; i <= 30; i++) {
            moved += vec2_distance(end_of(&p, i), p.recorded.scene.balls[i].position) > 0;
        }
        assert_int_equal(p.state->table.tally.moved, moved);
    }
    assert_true(p.state->table.tally.best > 5);
    player_leave(&p);
}

/* Holds the button, asks for a hint, and lets go where it points. */
static void flick_as_hinted(player *p) {
    player_point(p, INPUT_PRESS, POINTER_LEFT, (bd_vec2){640, 400});
    player_key(p, 'h');
    player_wait(p);
    assert_contains(player_reads(p), "dashed line");
    bd_vec2 end = p->session->computer.marble_hint.first_contact;
    double x = 640 + 640 * atan2(end.x, end.y) / DEGREE / 90;
    player_point(p, INPUT_RELEASE, POINTER_LEFT, (bd_vec2){x, 400});
    player_wait(p);
}

TEST(a_hint_points_at_the_middle_of_the_target) {
    player p;
    player_sit(&p, (game_options){.seed = 2});
    p.frame = 0.1;
    for (int shot = 1; shot <= 10; shot++) {
        flick_as_hinted(&p);
        const bd_ball *balls = p.recorded.scene.balls;
        assert_near(bearing(balls[0].position, balls[0].velocity),
                    bearing(balls[0].position, balls[1].position), 0.25);
        assert_int_equal(p.state->table.tally.hits, shot);
    }
    player_leave(&p);
}

TEST(a_hinted_chain_beats_shooting_at_a_target) {
    int moved[2] = {0, 0};
    for (int hinted = 0; hinted < 2; hinted++) {
        player p;
        player_sit(&p, (game_options){.mode = "chain", .seed = 2});
        p.frame = 0.1;
        for (int shot = 0; shot < 10; shot++) {
            (hinted ? flick_as_hinted : flick_at_target)(&p);
            player_wait(&p);
            moved[hinted] += p.state->table.tally.moved;
        }
        player_leave(&p);
    }
    assert_true(moved[1] > moved[0] + 10);
}

TEST(the_keyboard_plays_and_quits) {
    player p;
    player_sit(&p, (game_options){0});
    player_key(&p, KEY_SPACE);
    player_key(&p, KEY_RIGHT);
    player_key(&p, KEY_SPACE);
    assert_near(p.recorded.scene.balls[0].velocity.x, 10 * sin(0.5 * DEGREE), 1e-12);
    player_key(&p, 'q');
    player_key(&p, KEY_ESCAPE);
    assert_int_equal(p.quits, 2);
    player_leave(&p);
}

TEST(a_hit_outlasts_a_replay_and_a_reload_in_mid_shot) {
    player p;
    player_sit(&p, (game_options){.mode = "chain", .seed = 5});
    flick_at_target(&p);
    while (p.state->table.tally.moved == 0) {
        player_frame(&p);
    }
    player_reload(&p);
    assert_true(p.state->table.tally.best > 0);
    player_key(&p, 'r');
    player_frame(&p);
    flick(&p, 0);
    assert_int_equal(p.state->table.tally.hits, 1);
    player_key(&p, 'u');
    uint64_t targets = player_position(&p);
    player_reload(&p);
    player_key(&p, KEY_SPACE);
    assert_int_equal(player_position(&p), targets);
    player_leave(&p);
}

static void assert_in_view(const player *p, bd_vec2 spot) {
    assert_true(box_holds((render_rect){0, 0, p->ui->width, p->ui->height}, player_sees(p, spot)));
}

TEST(the_targets_and_every_hit_stay_in_view_on_any_screen) {
    static const int sizes[][2] = {{390, 844}, {844, 390}, {1280, 720}};
    for (int trial = 0; trial < 6; trial++) {
        player p;
        const int *size = sizes[trial / 2];
        player_sit(&p, (game_options){.mode = trial % 2 ? "chain" : "marble", .seed = 11});
        game_resize(p.game, size[0], size[1], 1);
        p.frame = 0.05;
        uint64_t random = 1;
        for (int shot = 0; shot < 20; shot++) {
            const bd_scene *scene = &p.state->table.scene;
            bd_vec2 at = {size[0] * (0.25 + 0.5 * bd_random(&random)), size[1] / 2.0};
            for (int pressed = 0; pressed < 2; pressed++) {
                player_wait(&p);
                for (size_t i = 0; i < scene->ball_count; i++) {
                    assert_in_view(&p, scene->balls[i].position);
                }
                player_point(&p, pressed ? INPUT_RELEASE : INPUT_PRESS, POINTER_LEFT, at);
            }
            while (p.state->phase == PHASE_SHOT) {
                for (size_t i = 1; i < scene->ball_count; i++) {
                    if (!p.state->shot.stories[i].touched) {
                        assert_in_view(&p, scene->balls[i].position);
                    }
                }
                player_frame(&p);
            }
        }
        player_leave(&p);
    }
}

TEST(a_press_does_not_cut_a_chain_short) {
    int scores[2];
    for (int hasty = 0; hasty < 2; hasty++) {
        player p;
        player_sit(&p, (game_options){.mode = "chain", .seed = 2});
        p.frame = 0.1;
        for (int shot = 0; shot < 5; shot++) {
            flick_at_target(&p);
            assert_string_equal(player_reads(&p), "");
            assert_true(hasty || player_wait(&p) < 12);
        }
        player_key(&p, KEY_SPACE);
        scores[hasty] = p.state->table.tally.round_score;
        player_leave(&p);
    }
    assert_true(scores[0] > 10);
    assert_int_equal(scores[1], scores[0]);
}

/* The first `hits` of its shots hit. */
static void play_round(player *p, int hits) {
    p->frame = 0.2;
    for (int shot = 0; shot < ROUND_SHOTS; shot++) {
        player_wait(p);
        if (shot < hits) {
            flick_at_target(p);
        } else {
            flick(p, p->state->table.scene.balls[1].position.x > 0 ? 0 : 1280);
        }
    }
    player_wait(p);
}

TEST(rounds_of_ten_leave_a_best_that_outlasts_the_game) {
    player p;
    player_sit(&p, (game_options){.seed = 8});
    play_round(&p, 6);
    heading result = status_heading(p.ui);
    assert_string_equal(result.title.text, "Round over: you scored 6");
    assert_string_equal(result.reason.text, "That is your best!");
    assert_contains(player_reads(&p), "Press and hold for a new round.");
    play_round(&p, 4);
    player_reload(&p);
    result = status_heading(p.ui);
    assert_string_equal(result.title.text, "Round over: you scored 4");
    assert_string_equal(result.reason.text, "Your best is 6.");
    assert_true(p.ui->layout.result.width > 0);
    player_key(&p, 'n');
    player_reload(&p);
    sentence score = marble_score(p.ui);
    assert_string_equal(score.text, "Shot 1 / 10   Score 0   Best 6");
    player_leave(&p);
}

TEST(friends_get_the_same_deal_of_the_day_and_compare_by_link) {
    player p;
    player friend;
    player_sit(&p, (game_options){.seed = 1});
    player_sit(&friend, (game_options){.seed = 2});
    player_click(&p, ACT_TODAY, 0);
    player_key(&friend, 't');
    uint64_t first_target = player_position(&p);
    assert_int_equal(player_position(&friend), first_target);
    play_round(&p, 3);
    assert_int_equal(player_position(&p), first_target);
    assert_false(action_is_enabled(p.ui, ACT_UNDO, 0) || action_is_enabled(p.ui, ACT_HINT, 0));
    player_click(&p, ACT_SHARE, 0);

    friend.day++;
    player_click(&friend, ACT_HOME, 0);
    player_click(&friend, ACT_TODAY, 0);
    assert_int_not_equal(player_position(&friend), first_target);
    game_open_link(friend.game, p.link);
    player_reload(&friend);
    assert_int_equal(player_position(&friend), first_target);
    sentence note = marble_footnote(friend.ui);
    assert_string_equal(note.text, "Deal of 2027-01-02 (to beat: 3)");
    play_round(&friend, 4);
    heading result = status_heading(friend.ui);
    assert_contains(result.reason.text, "You beat your friend!");

    player_click(&p, ACT_HOME, 0);
    assert_int_equal(p.session->record, 0);
    player_click(&p, ACT_TODAY, 0);
    assert_int_equal(p.state->table.tally.round_score, 3);
    player_leave(&friend);
    player_leave(&p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_opens_behind_the_marble_with_its_target_there_before_any_press),
        cmocka_unit_test(the_pointer_swings_the_view_and_the_marble_follows_it),
        cmocka_unit_test(targets_cover_their_area_and_never_overlap),
        cmocka_unit_test(a_miss_is_told_at_once_and_hurries_to_the_far_plane),
        cmocka_unit_test(a_full_hit_ends_when_the_target_is_far_and_the_marble_fades),
        cmocka_unit_test(a_press_during_a_shot_deals_again_and_keeps_the_hit),
        cmocka_unit_test(undo_brings_back_the_same_target),
        cmocka_unit_test(a_chain_scores_the_targets_that_moved_and_lasts_at_most_30_seconds),
        cmocka_unit_test(a_hint_points_at_the_middle_of_the_target),
        cmocka_unit_test(a_hinted_chain_beats_shooting_at_a_target),
        cmocka_unit_test(the_keyboard_plays_and_quits),
        cmocka_unit_test(a_hit_outlasts_a_replay_and_a_reload_in_mid_shot),
        cmocka_unit_test(the_targets_and_every_hit_stay_in_view_on_any_screen),
        cmocka_unit_test(a_press_does_not_cut_a_chain_short),
        cmocka_unit_test(rounds_of_ten_leave_a_best_that_outlasts_the_game),
        cmocka_unit_test(friends_get_the_same_deal_of_the_day_and_compare_by_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
