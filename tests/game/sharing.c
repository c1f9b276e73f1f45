/* Links, the game in progress, and scenes. */
#include "player.h"

#include "storage/link.h"

#include <stdlib.h>

static void shoot(player *p) {
    if (p->state->mode->style == PLAY_FLICK) {
        player_key(p, KEY_SPACE);
    }
    player_key(p, KEY_RIGHT);
    player_key(p, KEY_SPACE);
}

TEST(a_link_replays_its_shot_and_lets_one_try_it) {
    for (size_t mode = 0; mode_at(mode); mode++) {
        player maker;
        player guest;
        player_sit(&maker, (game_options){.mode = mode_at(mode)->name, .seed = 7});
        shoot(&maker);
        player_click(&maker, ACT_SHARE, 0);
        player_sit(&guest, (game_options){.link = maker.link});
        guest.frame = 0.3;
        player_wait(&guest);
        assert_ptr_equal(guest.state->mode, mode_at(mode));
        assert_int_equal(bd_world_hash(guest.state->shot.shown), maker.state->shot.hash);
        assert_contains(player_reads(&guest), "A shared shot");
        player_click(&guest, ACT_DONE, 0);
        if (mode_at(mode)->style == PLAY_FLICK) {
            player_key(&guest, KEY_SPACE);
        }
        player_key(&guest, KEY_SPACE);
        assert_int_equal(guest.records, 1);
        assert_near(guest.recorded.scene.balls[1].position.x,
                    maker.recorded.scene.balls[1].position.x, 0);
        player_leave(&maker);
        player_leave(&guest);
    }
}

TEST(a_link_that_ends_differently_or_is_damaged_says_so) {
    player p;
    player_sit(&p, (game_options){.mode = "nine-ball"});
    shoot(&p);
    player_key(&p, 'l');
    game_link link;
    char *altered = NULL;
    assert_int_equal(link_decode(p.link, &link), LINK_OK);
    link.hash++;
    assert_int_equal(link_encode(&link, &altered), LINK_OK);
    game_open_link(p.game, altered);
    player_wait(&p);
    assert_contains(player_reads(&p), "ends differently");

    player guest;
    altered[strlen(altered) / 2] = '\0';
    player_sit(&guest, (game_options){.link = altered});
    assert_ptr_equal(guest.state->mode, mode_named("marble"));
    assert_contains(player_reads(&guest), "damaged");
    free(altered);
    bd_scene_free(&link.scene);
    player_leave(&guest);
    player_leave(&p);
}

TEST(a_game_goes_on_after_a_restart_even_in_mid_shot) {
    for (int finished = 0; finished < 2; finished++) {
        player before;
        player after;
        player_sit(&before, (game_options){.mode = "eight-ball", .opponent = "medium", .seed = 4});
        before.frame = 0.5;
        shoot(&before);
        if (finished) {
            player_wait(&before);
        }
        player_sit(&after, (game_options){.progress = before.stored[STORE_PROGRESS]});
        after.frame = 0.4;
        player_wait(&before);
        player_wait(&after);
        assert_int_equal(hash_at_end(&after.state->table.scene, 0),
                         hash_at_end(&before.state->table.scene, 0));
        assert_int_equal(after.state->table.match.shots, before.state->table.match.shots);
        assert_int_equal(after.session->settings.value[SETTING_OPPONENT], BD_LEVEL_MEDIUM);
        player_leave(&before);
        player_leave(&after);
    }
}

static void sit_at_preset(player *p, bd_preset preset, double speed_up) {
    bd_scene scene = bd_scene_defaults();
    assert_ok(bd_preset_build(&preset, &scene, NULL));
    for (size_t i = 0; i < scene.ball_count; i++) {
        scene.balls[i].velocity.x *= speed_up;
        scene.balls[i].velocity.y *= speed_up;
    }
    player_sit(p, (game_options){.stage = stage_with_look(
                                     &scene, preset.kind == BD_PRESET_THREE_CUSHION ? LOOK_CAROM
                                                                                    : LOOK_PLAIN)});
    bd_scene_free(&scene);
}

TEST(a_scene_that_ends_comes_to_rest_whatever_its_units) {
    for (int power = -6; power <= 6; power += 3) {
        player p;
        sit_at_preset(&p, bd_preset_defaults(BD_PRESET_CRADLE), pow(10, power));
        double seconds = player_wait(&p);
        assert_true(seconds > 0.3 && seconds < 60);
        assert_true(bd_world_collisions(p.state->shot.shown).ball >= 4);
        player_leave(&p);
    }
}

TEST(a_scene_with_cloth_plays_its_strike_and_becomes_a_practice_table) {
    player p;
    sit_at_preset(&p, bd_preset_defaults(BD_PRESET_THREE_CUSHION), 1);
    assert_int_equal(p.state->phase, PHASE_SHOT);
    player_wait(&p);
    assert_ptr_equal(p.state->mode, mode_named("practice"));
    player_click(&p, ACT_SHOOT, 0);
    assert_int_equal(p.records, 1);
    player_leave(&p);
}

/* The clock here counts slices of work, so this bounds work, not time. */
TEST(a_scene_too_heavy_for_real_time_slows_down_instead_of_stalling) {
    player p;
    bd_preset gas = bd_preset_defaults(BD_PRESET_GAS);
    gas.ball_count = 20000;
    gas.area_fraction = 0.8;
    sit_at_preset(&p, gas, 50);
    for (int frame = 0; frame < 5; frame++) {
        uint64_t before = bd_world_collisions(p.state->shot.shown).ball;
        player_frame(&p);
        assert_in_range(bd_world_collisions(p.state->shot.shown).ball - before, 1, 40000);
    }
    player_key(&p, KEY_SPACE);
    player_wait(&p);
    assert_true(p.state->shot.paused);
    player_leave(&p);
}

TEST(a_crowd_is_sampled_until_one_zooms_in) {
    player p;
    bd_preset gas = bd_preset_defaults(BD_PRESET_GAS);
    gas.ball_count = 3 * (size_t)CROWD_DRAWN;
    sit_at_preset(&p, gas, 1);
    player_key(&p, KEY_SPACE);
    size_t drawn = 0;
    for (size_t i = 0; i < gas.ball_count; i++) {
        drawn += crowd_shows(&p.ui->crowd, i);
    }
    assert_in_range(drawn, CROWD_DRAWN / 2, CROWD_DRAWN);
    assert_contains(player_reads(&p), "1 in 4");
    for (int step = 0; step < 12; step++) {
        player_key(&p, '+');
    }
    player_wait(&p);
    for (size_t i = 0; i < gas.ball_count; i++) {
        render_ball ball;
        bd_vec2 at;
        assert_true(playback_ball(&p.state->shot, i, &ball));
        if (camera_project(&p.ui->view.camera, ball.center, &at) &&
            box_holds((render_rect){0, 0, 1280, 720}, at)) {
            assert_true(crowd_shows(&p.ui->crowd, i));
        }
    }
    player_leave(&p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crowd_is_sampled_until_one_zooms_in),
        cmocka_unit_test(a_link_replays_its_shot_and_lets_one_try_it),
        cmocka_unit_test(a_link_that_ends_differently_or_is_damaged_says_so),
        cmocka_unit_test(a_game_goes_on_after_a_restart_even_in_mid_shot),
        cmocka_unit_test(a_scene_that_ends_comes_to_rest_whatever_its_units),
        cmocka_unit_test(a_scene_with_cloth_plays_its_strike_and_becomes_a_practice_table),
        cmocka_unit_test(a_scene_too_heavy_for_real_time_slows_down_instead_of_stalling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
