/* The link format: what is written comes back to the bit, and damage is noticed. */
#include "support/test.h"

#include "storage/fields.h"
#include "storage/link.h"

#include <stdio.h>
#include <stdlib.h>

static game_state racked(const char *name, bd_table size) {
    game_state game = game_state_empty(mode_named(name));
    table *t = &game.table;
    bd_scene scene = bd_scene_defaults();
    assert_ok(bd_match_start(&t->match, &scene, mode_rules(game.mode)->kind, size, 3, 1, NULL));
    t->stage = game.mode->look;
    t->bounds = bd_match_bounds(&t->match);
    assert_true(table_set_scene(t, &scene, NULL));
    t->aim = (bd_strike){t->aim.ball, 0.7, 91.3, 0.1, -0.2, 15, BD_AUTO, 0.004, {0}};
    bd_scene_free(&scene);
    return game;
}

/* Uses every field that release 1 had and its presets left alone. */
static game_state odd_scene(void) {
    game_state game = game_state_empty(mode_for_files(PLAY_WATCH));
    bd_scene scene = bd_scene_defaults();
    scene.def.period = (bd_vec2){40, 50};
    scene.def.physics.ball_friction = (bd_friction){0.1, 0.2, 0.3};
    bd_ball ball = {{1.0 / 3, 2}, {-0.0, 5e-324}, {1, 2, 3}, 0.25, 7, .pocket = BD_IN_PLAY};
    assert_ok(bd_scene_add_ball(&scene, &ball, NULL));
    ball = (bd_ball){.position = {30, 30}, .radius = 0.25, .mass = 1, .pocket = 0};
    assert_ok(bd_scene_add_ball(&scene, &ball, NULL));
    const bd_vec2 points[] = {{10, 10}, {20, 10}, {15, 20.1}};
    bd_wall wall = {points, 3, true, .restitution = 0.5, .friction = BD_AUTO};
    assert_ok(bd_scene_add_wall(&scene, &wall, NULL));
    wall = (bd_wall){.center = {5, 30}, .radius = 2, .restitution = BD_AUTO, .friction = 0.1};
    assert_ok(bd_scene_add_wall(&scene, &wall, NULL));
    assert_ok(bd_scene_add_pocket(&scene, (bd_vec2){30, 30}, 1.5, NULL));
    assert_true(table_set_scene(&game.shot.table, &scene, NULL));
    bd_scene_free(&scene);
    game.phase = PHASE_REPLAY;
    game.shot.until = 12.5;
    game.shot.speed = 1;
    return game;
}

/* Uses every field that has come since. */
static game_state board(void) {
    game_state game = odd_scene();
    bd_scene *scene = &game.shot.table.scene;
    game.shot.table.stage = LOOK_BOARD;
    scene->def.period = vec2(0, 0);
    scene->def.physics.gravity = vec2(0.1, -9);
    bd_wall wall = bd_wall_defaults();
    wall.center = vec2(-20, 0);
    wall.radius = 3;
    bd_tags tags = {.layer = 31, .ignores = 0x80000002};
    wall.extras = &(bd_wall_extras){-10.5, 200, {0.1, 2}, 3.5, 0.25, .tags = tags};
    assert_ok(bd_scene_add_wall(scene, &wall, NULL));
    bd_sensor sensor = {(bd_vec2[]){{0, 0}, {1, 2}, {3, 0.1}}, 3, true, .tags.ignores = 4};
    assert_ok(bd_scene_add_sensor(scene, &sensor, NULL));
    assert_ok(bd_scene_add_sensor(scene, &(bd_sensor){.center = {1, -4}, .radius = 0.7}, NULL));
    assert_ok(bd_scene_set_tags(scene, 1, tags, NULL));
    return game;
}

#define assert_same(a, b, field) assert_memory_equal(&(a)->field, &(b)->field, sizeof((a)->field))

static void assert_same_wall(const bd_wall *a, const bd_wall *b) {
    assert_same(a, b, point_count);
    assert_memory_equal(a->points, b->points, a->point_count * sizeof(bd_vec2));
    assert_same(a, b, closed);
    assert_same(a, b, center);
    assert_same(a, b, radius);
    assert_same(a, b, restitution);
    assert_same(a, b, friction);
    assert_int_equal(a->extras != NULL, b->extras != NULL);
    if (a->extras && b->extras) {
        assert_memory_equal(a->extras, b->extras, sizeof *a->extras);
    }
}

static void assert_same_scene(const bd_scene *a, const bd_scene *b) {
    const size_t after_flag = offsetof(bd_physics, cloth);
    assert_same(a, b, def.period);
    assert_memory_equal(&a->def.physics, &b->def.physics, offsetof(bd_physics, has_cloth) + 1);
    assert_memory_equal((const char *)&a->def.physics + after_flag,
                        (const char *)&b->def.physics + after_flag,
                        sizeof(bd_physics) - after_flag);
    assert_same(a, b, ball_count);
    assert_memory_equal(a->balls, b->balls, a->ball_count * sizeof *a->balls);
    assert_same(a, b, pocket_count);
    assert_memory_equal(a->pockets, b->pockets, a->pocket_count * sizeof *a->pockets);
    assert_same(a, b, wall_count);
    for (size_t i = 0; i < a->wall_count; i++) {
        assert_same_wall(&a->walls[i], &b->walls[i]);
    }
    assert_same(a, b, sensor_count);
    for (size_t i = 0; i < a->sensor_count; i++) {
        assert_same(a, b, sensors[i].point_count);
        assert_memory_equal(a->sensors[i].points, b->sensors[i].points,
                            a->sensors[i].point_count * sizeof(bd_vec2));
        assert_same(a, b, sensors[i].closed);
        assert_same(a, b, sensors[i].center);
        assert_same(a, b, sensors[i].radius);
        assert_same(a, b, sensors[i].tags);
    }
    assert_int_equal(a->ball_tags != NULL, b->ball_tags != NULL);
    if (a->ball_tags && b->ball_tags) {
        assert_memory_equal(a->ball_tags, b->ball_tags, a->ball_count * sizeof *a->ball_tags);
    }
    assert_same(a, b, has_strike);
}

static void assert_reads_as(const char *text, const game_state *want) {
    game_state got;
    assert_int_equal(link_read(text, &got), LINK_OK);
    assert_ptr_equal(got.mode, want->mode);
    assert_string_equal(got.made_by, bd_version());
    const table *a = game_shown_table(&got);
    const table *b = game_shown_table(want);
    assert_same_scene(&a->scene, &b->scene);
    assert_same(a, b, stage);
    assert_same(a, b, bounds);
    assert_same(a, b, aim);
    assert_same(a, b, match.seed);
    assert_same(a, b, match.player);
    assert_same(a, b, match.hand);
    assert_same(a, b, match.fouls);
    assert_same(a, b, match.score);
    assert_same(a, b, match.bounds);
    assert_same(&got, want, shot.until);
    game_state_free(&got);
}

static char *text_of(const game_state *game) {
    char *text = NULL;
    assert_int_equal(link_write(game, HISTORY_DEPTH, &text), LINK_OK);
    return text;
}

/* Frees the game, and returns the length of its text. */
static size_t assert_round_trip(game_state game) {
    char *text = text_of(&game);
    assert_reads_as(text, &game);
    size_t length = strlen(text);
    free(text);
    game_state_free(&game);
    return length;
}

static link_status status_of(const char *text) {
    game_state game;
    link_status status = link_read(text, &game);
    game_state_free(&game);
    return status;
}

TEST(every_game_comes_back_to_the_bit_from_a_link_that_fits_a_message) {
    for (size_t i = 0; mode_at(i); i++) {
        if (mode_at(i)->style == PLAY_MATCH) {
            game_state game = racked(mode_at(i)->name, i % 2 ? BD_TABLE_7FT : BD_TABLE_9FT);
            game.table.match.fouls[0] = 2;
            game.table.match.score[1] = 3;
            assert_in_range(assert_round_trip(game), 100, 2600);
        }
    }
}

TEST(so_do_odd_scenes_boards_and_altered_tables) {
    assert_round_trip(odd_scene());
    assert_round_trip(board());
    game_state game = racked("eight-ball", BD_TABLE_9FT);
    game.table.scene.walls[7].friction = 0;
    game.table.scene.pockets[2].radius = 0.07;
    assert_round_trip(game);
}

TEST(a_link_is_found_however_it_was_pasted) {
    game_state game = odd_scene();
    char *text = text_of(&game);
    const char *const around[][2] = {{"https://bidama1.example/play?lang=ja#", ""},
                                     {"  ", "\r\n"},
                                     {"Try <file:///index.html#", ">, will you?"},
                                     {"https://example.org/%23", "."},
                                     {"#", "\n\n-- \nSent from my phone"},
                                     {"#", "#utm"},
                                     {"> ", "\n> Bye"}};
    char pasted[2048];
    for (size_t i = 0; i < COUNT_OF(around); i++) {
        (void)snprintf(pasted, sizeof pasted, "%s%s%s", around[i][0], text, around[i][1]);
        assert_reads_as(pasted, &game);
    }
    (void)snprintf(pasted, sizeof pasted, "> %.70s\r\n> %s", text, text + 70);
    assert_reads_as(pasted, &game);
    free(text);
    game_state_free(&game);
}

TEST(every_cut_and_every_wrong_character_is_noticed) {
    game_state game = racked("three-cushion", BD_TABLE_9FT);
    char *text = text_of(&game);
    for (size_t i = strlen("bidama2."); text[i]; i++) {
        char right = text[i];
        text[i] = '\0';
        assert_int_equal(status_of(text), LINK_DAMAGED);
        text[i] = right >= 'A' && right <= 'P' ? '_' : 'A';
        assert_int_equal(status_of(text), LINK_DAMAGED);
        text[i] = right;
    }
    free(text);
    game_state_free(&game);
}

TEST(other_texts_are_told_apart) {
    assert_int_equal(status_of(""), LINK_ABSENT);
    assert_int_equal(status_of("https://example.org/#top"), LINK_ABSENT);
    assert_int_equal(status_of("bidama.json"), LINK_ABSENT);
    assert_int_equal(status_of("#bidama1"), LINK_DAMAGED);
    assert_int_equal(status_of("#bidama3.AAAA"), LINK_NEWER);
    assert_int_equal(status_of("#bidama99999999999999999999999.AAAA"), LINK_NEWER);
}

TEST(a_later_field_is_passed_over_unless_it_changes_the_play) {
    game_state game = odd_scene();
    char *text = text_of(&game);
    for (unsigned tag = 1000; tag <= 1001; tag++) {
        unsigned version = 0;
        byte_stream bytes = bytes_from_text(text, 2, &version);
        bytes.at = bytes.size - 1; /* over the zero that ends the game */
        field_stream later = {.bytes = &bytes};
        record_open(&later, tag, true);
        field_real(&later, 2, &(double){0.7}, 0);
        record_close(&later);
        fields_finish(&later);
        char *longer = NULL;
        assert_int_equal(bytes_to_text(&bytes, version, &longer), LINK_OK);
        assert_int_equal(status_of(longer), tag % 2 ? LINK_OK : LINK_NEWER);
        free(longer);
        free(bytes.data);
    }
    free(text);
    game_state_free(&game);
}

TEST(a_table_that_cannot_be_played_is_refused) {
    for (int fault = 0; fault < 4; fault++) {
        game_state game = racked("nine-ball", BD_TABLE_9FT);
        table *t = &game.table;
        t->scene.balls[1].position = t->scene.balls[fault == 0 ? 2 : 1].position;
        t->aim.cue_speed = fault == 1 ? NAN : 1;
        t->aim.ball = fault == 2 ? 3 : 0;
        game.phase = fault == 3 ? PHASE_SHOT : PHASE_AIM;
        char *text = text_of(&game);
        assert_int_equal(status_of(text), LINK_DAMAGED);
        free(text);
        game_state_free(&game);
    }
}

TEST(a_table_past_the_limits_is_not_written) {
    game_state game = odd_scene();
    bd_ball ball = bd_ball_defaults();
    for (int i = 0; i <= LINK_MAX_BALLS; i++) {
        assert_true(table_add_ball(&game.shot.table, &ball, look_of_marble(0)));
    }
    char *text = NULL;
    assert_int_equal(link_write(&game, 0, &text), LINK_TOO_BIG);
    game_state_free(&game);
}

/* Release 1's own tests wrote these, under a mode that no game has, but for the first. Each must be
 * read to its last byte. tests/game/release_1.c opens the links that its game made. */
TEST(release_1s_test_links_are_read_whole) {
    FILE *file = fopen(FIXTURES "/links-1.txt", "r");
    assert_non_null(file);
    game_state want = odd_scene();
    want.shot.table.scene.def.physics.slate = (bd_slate){0, 0};
    for (int line = 0; line < 5; line++) {
        char text[1024];
        game_state got;
        assert_non_null(fgets(text, sizeof text, file));
        assert_int_equal(link_read(text, &got), line ? LINK_NEWER : LINK_OK);
        if (line == 0) {
            assert_same_scene(&got.shot.table.scene, &want.shot.table.scene);
        }
        game_state_free(&got);
    }
    game_state_free(&want);
    assert_int_equal(fclose(file), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_comes_back_to_the_bit_from_a_link_that_fits_a_message),
        cmocka_unit_test(so_do_odd_scenes_boards_and_altered_tables),
        cmocka_unit_test(a_link_is_found_however_it_was_pasted),
        cmocka_unit_test(every_cut_and_every_wrong_character_is_noticed),
        cmocka_unit_test(other_texts_are_told_apart),
        cmocka_unit_test(a_later_field_is_passed_over_unless_it_changes_the_play),
        cmocka_unit_test(a_table_that_cannot_be_played_is_refused),
        cmocka_unit_test(a_table_past_the_limits_is_not_written),
        cmocka_unit_test(release_1s_test_links_are_read_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
