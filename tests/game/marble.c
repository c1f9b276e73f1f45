/* Marble and chain, played with no window. */
#include "player.h"

#include "model/games/marble.h"

static void flick(player *p, double x) {
    player_drag(p, POINTER_LEFT, (bd_vec2){640, 400}, (bd_vec2){x, 400});
}

static void flick_at_target(player *p) {
    player_point(p, INPUT_PRESS, POINTER_LEFT, (bd_vec2){640, 400});
    bd_vec2 target = p->state->table.scene.balls[1].position;
    double x = 640 + 640 * atan2(target.x, target.y) / DEGREE / 90;
    player_point(p, INPUT_RELEASE, POINTER_LEFT, (bd_vec2){x, 400});
}

TEST(it_opens_on_the_marble_alone_seen_from_behind) {
    player p;
    player_sit(&p, (game_options){0});
    assert_int_equal(p.state->table.scene.ball_count, 1);
    assert_int_equal(p.state->table.scene.wall_count, 0);
    camera_axes axes = camera_get_axes(&p.ui->view.camera);
    assert_near(axes.eye.x, 0, 1e-12);
    assert_near(axes.eye.y, -3, 1e-12);
    assert_near(axes.eye.z, 1.5, 1e-12);
    assert_near(axes.forward.y, 1, 1e-12);
    assert_near(p.ui->view.camera.fov, 60, 0);
    assert_false(game_needs_frame(p.game));
    player_point(&p, INPUT_MOVE, POINTER_LEFT, (bd_vec2){300, 300});
    assert_false(game_needs_frame(p.game));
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
        assert_near(axes.eye.x, -3 * sin(r), 1e-9);
        assert_near(axes.eye.y, -3 * cos(r), 1e-9);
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

TEST(a_miss_ends_at_the_far_plane) {
    player p;
    player_sit(&p, (game_options){.seed = 3});
    flick(&p, 0);
    assert_near(player_wait(&p), 10, 0.1);
    assert_near(vec2_length(p.state->table.scene.balls[0].position), 100, 1e-9);
    assert_int_equal(p.state->table.tally.shots, 1);
    assert_int_equal(p.state->table.tally.hits, 0);
    assert_near(p.state->table.looks[1].color.a, 1, 0);
    player_leave(&p);
}

TEST(a_full_hit_ends_when_the_target_is_far_and_the_marble_fades) {
    player p;
    player_sit(&p, (game_options){.seed = 3});
    flick_at_target(&p);
    assert_near(player_wait(&p), 9.9, 0.1);
    assert_near(vec2_length(p.state->table.scene.balls[1].position), 100, 1e-9);
    assert_true(vec2_length(p.state->table.scene.balls[0].position) < 25);
    assert_near(p.state->table.looks[0].color.a, 0, 0);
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
            moved += vec2_distance(p.state->table.scene.balls[i].position,
                                   p.recorded.scene.balls[i].position) > 0;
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_opens_on_the_marble_alone_seen_from_behind),
        cmocka_unit_test(the_pointer_swings_the_view_and_the_marble_follows_it),
        cmocka_unit_test(targets_cover_their_area_and_never_overlap),
        cmocka_unit_test(a_miss_ends_at_the_far_plane),
        cmocka_unit_test(a_full_hit_ends_when_the_target_is_far_and_the_marble_fades),
        cmocka_unit_test(a_press_during_a_shot_deals_again_and_keeps_the_hit),
        cmocka_unit_test(undo_brings_back_the_same_target),
        cmocka_unit_test(a_chain_scores_the_targets_that_moved_and_lasts_at_most_30_seconds),
        cmocka_unit_test(a_hint_points_at_the_middle_of_the_target),
        cmocka_unit_test(a_hinted_chain_beats_shooting_at_a_target),
        cmocka_unit_test(the_keyboard_plays_and_quits),
        cmocka_unit_test(a_hit_outlasts_a_replay_and_a_reload_in_mid_shot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
