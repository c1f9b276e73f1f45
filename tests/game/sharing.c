/* Links and scenes. */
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
        if (mode_at(mode)->style == PLAY_WATCH) {
            continue;
        }
        player maker;
        player guest;
        player_sit(&maker, (game_options){.mode = mode_at(mode)->name, .seed = 7});
        shoot(&maker);
        player_click(&maker, ACT_SHARE, 0);
        player_sit(&guest, (game_options){.link = maker.link});
        guest.frame = 0.3;
        player_wait(&guest);
        assert_ptr_equal(guest.state->mode,
                         mode_at(mode)->builds ? mode_named("drop") : mode_at(mode));
        assert_int_equal(bd_world_hash(guest.state->shot.shown), maker.state->shot.hash);
        assert_contains(player_reads(&guest), "A shared shot");
        player_click(&guest, ACT_DONE, 0);
        if (mode_at(mode)->style == PLAY_FLICK) {
            player_key(&guest, KEY_SPACE);
        }
        player_key(&guest, KEY_SPACE);
        assert_int_equal(guest.records, 1);
        assert_int_equal(hash_at_end(&guest.recorded.scene, 1),
                         hash_at_end(&maker.recorded.scene, 1));
        player_leave(&maker);
        player_leave(&guest);
    }
}

TEST(a_link_that_ends_differently_or_is_damaged_says_so) {
    player p;
    player_sit(&p, (game_options){.mode = "nine-ball"});
    shoot(&p);
    player_key(&p, 'l');
    game_state shared;
    char *altered = NULL;
    assert_int_equal(link_read(p.link, &shared), LINK_OK);
    shared.shared_end.hash++;
    for (int moved = 0; moved < 2; moved++) {
        /* Another hash alone is a change of rounding, which nobody would see. */
        shared.shared_end.balls[0].position.x += moved ? 0.01 : 1e-9;
        free(altered);
        assert_int_equal(link_write(&shared, 0, &altered), LINK_OK);
        game_open_link(p.game, altered);
        player_wait(&p);
        assert_int_equal(
            strstr(player_reads(&p), "ends differently than in bidama " BD_VERSION) != NULL, moved);
    }

    uint64_t position = player_position(&p);
    altered[strlen(altered) / 2] = '\0';
    game_open_link(p.game, altered);
    assert_contains(player_reads(&p), "damaged");
    assert_int_equal(player_position(&p), position);
    free(altered);
    game_state_free(&shared);
    player_leave(&p);
}

TEST(share_copies_what_is_on_the_screen_and_owns_up_to_a_refusal) {
    player p;
    game_state shared;
    player_sit(&p, (game_options){.mode = "practice"});
    shoot(&p);
    player_wait(&p);
    player_click(&p, ACT_SHARE, 0);
    assert_contains(player_reads(&p), "A link to the shot");
    player_click(&p, ACT_CLEAR, 0);
    player_click(&p, ACT_SHARE, 0);
    assert_contains(player_reads(&p), "A link to this table");
    assert_int_equal(link_read(p.link, &shared), LINK_OK);
    assert_int_equal(shared.table.scene.ball_count, 1);
    assert_false(playback_is_open(&shared.shot));
    p.clipboard_refuses = true;
    player_click(&p, ACT_SHARE, 0);
    assert_contains(player_reads(&p), "could not be copied");
    game_state_free(&shared);
    player_leave(&p);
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

TEST(a_scene_with_gravity_stands_upright_and_falls_down_the_screen) {
    static const bd_vec2 gravities[] = {{0, -9.81}, {3, 0}, {-2, 5}};
    for (size_t i = 0; i < COUNT_OF(gravities); i++) {
        bd_scene scene = bd_scene_defaults();
        bd_ball ball = bd_ball_defaults();
        bd_wall ring = bd_wall_defaults();
        ring.radius = 6;
        ring.extras = &(bd_wall_extras){.arc_to = 360};
        scene.def.physics.gravity = gravities[i];
        assert_ok(bd_scene_add_ball(&scene, &ball, NULL));
        assert_ok(bd_scene_add_wall(&scene, &ring, NULL));
        player p;
        player_sit(&p, (game_options){.stage = stage_with_look(&scene, LOOK_BOARD)});
        bd_vec2 fall =
            vec2_sub(player_sees(&p, vec2_scale(gravities[i], 0.5)), player_sees(&p, vec2(0, 0)));
        assert_true(fall.y > 20 && fabs(fall.x) < 1e-3);
        uint64_t later = hash_at_end(&scene, 8);
        bd_scene_free(&scene);
        player_reload(&p);
        p.frame = 0.25;
        while (p.state->shot.clock < 2) {
            player_frame(&p);
        }
        assert_int_equal(hash_at_end(&p.state->shot.table.scene, 8), later);
        assert_true(bd_world_collisions(p.state->shot.shown).wall > 0);
        player_leave(&p);
    }
}

TEST(the_galton_board_pours_anew_and_goes_on_after_a_reload) {
    player p;
    player_sit(&p, (game_options){.mode = "galton"});
    uint64_t first = bd_world_hash(p.state->shot.start);
    player_click(&p, ACT_NEW_GAME, 0);
    assert_int_not_equal(bd_world_hash(p.state->shot.start), first);
    while (p.state->shot.clock < 1) {
        player_frame(&p);
    }
    player_click(&p, ACT_PAUSE, 0);
    uint64_t paused = bd_world_hash(p.state->shot.shown);
    player_reload(&p);
    player_wait(&p);
    assert_int_equal(bd_world_hash(p.state->shot.shown), paused);
    assert_null(strstr(player_reads(&p), "All at rest."));
    player_click(&p, ACT_PAUSE, 0);
    player_wait(&p);
    assert_contains(player_reads(&p), "All at rest.");
    player_leave(&p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_replays_its_shot_and_lets_one_try_it),
        cmocka_unit_test(a_link_that_ends_differently_or_is_damaged_says_so),
        cmocka_unit_test(share_copies_what_is_on_the_screen_and_owns_up_to_a_refusal),
        cmocka_unit_test(a_scene_that_ends_comes_to_rest_whatever_its_units),
        cmocka_unit_test(a_scene_with_cloth_plays_its_strike_and_becomes_a_practice_table),
        cmocka_unit_test(a_scene_too_heavy_for_real_time_slows_down_instead_of_stalling),
        cmocka_unit_test(a_crowd_is_sampled_until_one_zooms_in),
        cmocka_unit_test(a_scene_with_gravity_stands_upright_and_falls_down_the_screen),
        cmocka_unit_test(the_galton_board_pours_anew_and_goes_on_after_a_reload),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
