/* The link format: what is written comes back to the bit, and damage is noticed. */
#include "support/test.h"

#include "storage/link.h"

#include <stdio.h>
#include <stdlib.h>

static game_link game_of(bd_preset_kind kind, bd_table table) {
    game_link link = {.mode = "some-mode", .has_match = true, .seed = UINT64_MAX};
    assert_ok(bd_match_start(&link.match, &link.scene, kind, table, 3, 1, NULL));
    link.scene.strike = (bd_strike){0, 0.7, 91.3, 0.1, -0.2, 15, BD_AUTO, 0.004, {0}};
    link.has_shot = true;
    link.until = INFINITY;
    link.hash = 0xfedcba9876543210U;
    return link;
}

/* Uses every field that a preset leaves alone. */
static game_link odd_table(void) {
    game_link link = {.mode = "practice", .scene = bd_scene_defaults(), .has_looks = true};
    link.scene.def.period = (bd_vec2){40, 50};
    link.scene.def.time = -2.5;
    link.scene.def.physics.ball_friction = (bd_friction){0.1, 0.2, 0.3};
    bd_ball ball = {{1.0 / 3, 2}, {-0.0, 5e-324}, {1, 2, 3}, 0.25, 7, BD_IN_PLAY, {0}};
    assert_ok(bd_scene_add_ball(&link.scene, &ball, NULL));
    ball = (bd_ball){.position = {30, 30}, .radius = 0.25, .mass = 1, .pocket = 0};
    assert_ok(bd_scene_add_ball(&link.scene, &ball, NULL));
    const bd_vec2 points[] = {{10, 10}, {20, 10}, {15, 20.1}};
    bd_wall wall = {points, 3, true, .restitution = 0.5, .friction = BD_AUTO};
    assert_ok(bd_scene_add_wall(&link.scene, &wall, NULL));
    wall = (bd_wall){.center = {5, 30}, .radius = 2, .restitution = BD_AUTO, .friction = 0.1};
    assert_ok(bd_scene_add_wall(&link.scene, &wall, NULL));
    assert_ok(bd_scene_add_pocket(&link.scene, (bd_vec2){30, 30}, 1.5, NULL));
    link.has_shot = true;
    link.until = 12.5;
    link.number_count = 3;
    link.numbers[0] = INT64_MIN;
    link.numbers[1] = INT64_MAX;
    link.looks[1] = UINT32_MAX;
    return link;
}

#define assert_same(a, b, field) assert_memory_equal(&(a)->field, &(b)->field, sizeof((a)->field))

static void assert_same_scene(const bd_scene *a, const bd_scene *b) {
    assert_same(a, b, def.time);
    assert_same(a, b, def.period);
    assert_memory_equal(&a->def.physics, &b->def.physics, offsetof(bd_physics, has_cloth) + 1);
    assert_same(a, b, def.physics.cloth);
    assert_same(a, b, ball_count);
    assert_memory_equal(a->balls, b->balls, a->ball_count * sizeof *a->balls);
    assert_same(a, b, pocket_count);
    assert_memory_equal(a->pockets, b->pockets, a->pocket_count * sizeof *a->pockets);
    assert_same(a, b, wall_count);
    for (size_t i = 0; i < a->wall_count; i++) {
        assert_same(a, b, walls[i].point_count);
        assert_memory_equal(a->walls[i].points, b->walls[i].points,
                            a->walls[i].point_count * sizeof(bd_vec2));
        assert_same(a, b, walls[i].closed);
        assert_same(a, b, walls[i].center);
        assert_same(a, b, walls[i].radius);
        assert_same(a, b, walls[i].restitution);
        assert_same(a, b, walls[i].friction);
    }
    assert_same(a, b, has_strike);
    assert_same(a, b, strike);
}

static void assert_reads_as(const char *text, const game_link *want) {
    game_link got;
    assert_int_equal(link_decode(text, &got), LINK_OK);
    assert_string_equal(got.mode, want->mode);
    assert_same_scene(&got.scene, &want->scene);
    assert_same(&got, want, has_shot);
    assert_same(&got, want, until);
    assert_same(&got, want, hash);
    assert_same(&got, want, has_match);
    assert_memory_equal(&got.match, &want->match, offsetof(bd_match, push_out) + 1);
    assert_memory_equal(&got.match.group, &want->match.group,
                        offsetof(bd_match, ending) + sizeof(bd_ending) - offsetof(bd_match, group));
    assert_same(&got, want, seed);
    assert_same(&got, want, number_count);
    assert_same(&got, want, numbers);
    assert_same(&got, want, looks);
    bd_scene_free(&got.scene);
}

static char *text_of(const game_link *link) {
    char *text = NULL;
    assert_int_equal(link_encode(link, &text), LINK_OK);
    return text;
}

/* Frees the link, and returns the length of its text. */
static size_t assert_round_trip(game_link *link) {
    char *text = text_of(link);
    assert_reads_as(text, link);
    size_t length = strlen(text);
    free(text);
    bd_scene_free(&link->scene);
    return length;
}

static link_status status_of(const char *text) {
    game_link link;
    link_status status = link_decode(text, &link);
    bd_scene_free(&link.scene);
    return status;
}

TEST(every_game_comes_back_to_the_bit_from_a_short_link) {
    for (bd_preset_kind kind = BD_PRESET_EIGHT_BALL; kind <= BD_PRESET_RING; kind++) {
        for (bd_table table = BD_TABLE_9FT; table <= BD_TABLE_7FT; table++) {
            game_link link = game_of(kind, table);
            link.match.group[1] = BD_GROUP_STRIPES;
            link.match.fouls[0] = 2;
            link.match.score[1] = 3;
            link.match.push_out = true;
            assert_in_range(assert_round_trip(&link), 100, 600);
        }
    }
}

TEST(so_do_odd_tables_and_altered_presets) {
    game_link link = odd_table();
    assert_round_trip(&link);
    link = game_of(BD_PRESET_EIGHT_BALL, BD_TABLE_9FT);
    link.scene.walls[7].friction = 0;
    link.scene.pockets[2].radius = 0.07;
    assert_round_trip(&link);
}

TEST(a_link_is_found_however_it_was_pasted) {
    game_link link = odd_table();
    char *text = text_of(&link);
    const char *const around[][2] = {{"https://bidama1.example/play?lang=ja#", ""},
                                     {"  ", "\r\n"},
                                     {"Try <file:///index.html#", ">, will you?"},
                                     {"https://example.org/%23", "."}};
    char pasted[1024];
    for (size_t i = 0; i < 4; i++) {
        snprintf(pasted, sizeof pasted, "%s%s%s", around[i][0], text, around[i][1]);
        assert_reads_as(pasted, &link);
    }
    snprintf(pasted, sizeof pasted, "%.70s\r\n%s", text, text + 70);
    assert_reads_as(pasted, &link);
    free(text);
    bd_scene_free(&link.scene);
}

TEST(every_cut_and_every_wrong_character_is_noticed) {
    game_link link = game_of(BD_PRESET_NINE_BALL, BD_TABLE_9FT);
    char *text = text_of(&link);
    for (size_t i = strlen("bidama1."); text[i]; i++) {
        char right = text[i];
        text[i] = '\0';
        assert_int_equal(status_of(text), LINK_DAMAGED);
        text[i] = right == 'A' || right == 'B' ? '_' : 'A';
        assert_int_equal(status_of(text), LINK_DAMAGED);
        text[i] = right;
    }
    free(text);
    bd_scene_free(&link.scene);
}

TEST(other_texts_are_told_apart) {
    assert_int_equal(status_of(""), LINK_ABSENT);
    assert_int_equal(status_of("https://example.org/#top"), LINK_ABSENT);
    assert_int_equal(status_of("bidama.json"), LINK_ABSENT);
    assert_int_equal(status_of("#bidama1"), LINK_DAMAGED);
    assert_int_equal(status_of("#bidama2.AAAA"), LINK_NEWER);
    assert_int_equal(status_of("#bidama99999999999999999999999.AAAA"), LINK_NEWER);
}

TEST(a_table_that_cannot_be_played_is_refused) {
    for (int fault = 0; fault < 4; fault++) {
        game_link link = game_of(BD_PRESET_NINE_BALL, BD_TABLE_9FT);
        link.scene.balls[1].position = link.scene.balls[fault == 0 ? 2 : 1].position;
        link.scene.strike.cue_speed = fault == 1 ? NAN : 1;
        link.match.player = fault == 2 ? -1 : 0;
        link.until = fault == 3 ? -1 : 1;
        char *text = text_of(&link);
        assert_int_equal(status_of(text), LINK_DAMAGED);
        free(text);
        bd_scene_free(&link.scene);
    }
}

TEST(a_table_past_the_limits_is_not_written) {
    game_link link = {.scene = bd_scene_defaults()};
    bd_ball ball = bd_ball_defaults();
    for (int i = 0; i <= LINK_MAX_BALLS; i++) {
        assert_ok(bd_scene_add_ball(&link.scene, &ball, NULL));
    }
    char *text = NULL;
    assert_int_equal(link_encode(&link, &text), LINK_TOO_BIG);
    bd_scene_free(&link.scene);
}

/* The fixture has a link on each line: the odd table, and then the games in order. A change to a
 * preset's table would move the balls of links that people have kept, and fails here. */
/* The stored links hold the presets' loose racks, which a new game does not deal. */
static game_link stored_game(bd_preset_kind kind, bd_table table) {
    game_link link = game_of(kind, table);
    bd_preset preset = bd_preset_defaults(kind);
    preset.table = table;
    preset.seed = link.match.seed;
    bd_scene loose = bd_scene_defaults();
    assert_ok(bd_preset_build(&preset, &loose, NULL));
    for (size_t i = 1; i < loose.ball_count; i++) {
        link.scene.balls[i].position = loose.balls[i].position;
    }
    bd_scene_free(&loose);
    return link;
}

TEST(links_of_version_1_still_open) {
    FILE *file = fopen(FIXTURES "/links-1.txt", "r");
    assert_non_null(file);
    for (int line = 0; line < 5; line++) {
        char text[1024];
        assert_non_null(fgets(text, sizeof text, file));
        game_link want = line ? stored_game((bd_preset_kind)(BD_PRESET_EIGHT_BALL + line - 1),
                                            (bd_table)(line == 2))
                              : odd_table();
        assert_reads_as(text, &want);
        bd_scene_free(&want.scene);
    }
    fclose(file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_comes_back_to_the_bit_from_a_short_link),
        cmocka_unit_test(so_do_odd_tables_and_altered_presets),
        cmocka_unit_test(a_link_is_found_however_it_was_pasted),
        cmocka_unit_test(every_cut_and_every_wrong_character_is_noticed),
        cmocka_unit_test(other_texts_are_told_apart),
        cmocka_unit_test(a_table_that_cannot_be_played_is_refused),
        cmocka_unit_test(a_table_past_the_limits_is_not_written),
        cmocka_unit_test(links_of_version_1_still_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
