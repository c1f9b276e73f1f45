/* A game in a scene file. */
#include "support/test.h"

#include <bidama/io.h>

typedef struct text {
    char letters[32768];
    size_t size;
} text;

static bool gather(void *context, const char *letters, size_t size) {
    text *all = context;
    assert_true(all->size + size < sizeof all->letters);
    memcpy(all->letters + all->size, letters, size);
    all->size += size;
    return true;
}

static void write_game(const bd_game *game, text *file) {
    bd_document document;
    *file = (text){.size = 0};
    assert_ok(bd_document_from_game(game, &document, NULL));
    assert_ok(bd_document_write(&document, 0, gather, file, NULL));
    bd_document_free(&document);
}

TEST(a_game_of_a_few_balls_goes_through_a_file) {
    bd_preset preset = bd_preset_defaults(BD_PRESET_NINE_BALL);
    preset.table = BD_TABLE_8FT;
    bd_document document;
    assert_ok(bd_document_from_preset(&preset, &document, NULL));
    document.scene.ball_count = 3;
    assert_ok(
        bd_document_set_label(&document, 1, &(bd_label){.number = 9, .has_number = true}, NULL));
    bd_game *games[2] = {NULL};
    assert_ok(bd_document_to_game(&document, NULL, &games[0], NULL));
    assert_int_equal(bd_game_turn(games[0]).targets, 1 << 2);
    assert_near(bd_game_turn(games[0]).bounds.max.y, 88 * 0.0254, 1e-12);

    bd_error error;
    assert_ok(
        bd_document_set_label(&document, 2, &(bd_label){.number = 12, .has_number = true}, NULL));
    assert_int_equal(bd_document_to_game(&document, NULL, &games[1], &error), BD_INVALID);
    assert_contains(error.message, "balls[2]");
    bd_document_free(&document);

    static text files[2];
    write_game(games[0], &files[0]);
    assert_ok(bd_document_parse(files[0].letters, files[0].size, &document, NULL));
    assert_near(bd_document_label(&document, 1).number, 9, 0);
    assert_ok(bd_document_to_game(&document, NULL, &games[1], NULL));
    bd_document_free(&document);
    bd_stroke stroke = bd_stroke_defaults();
    stroke.strike.cue_speed = 0.3;
    for (int i = 0; i < 2; i++) {
        assert_ok(bd_game_play(games[i], &stroke, NULL, NULL));
        write_game(games[i], &files[i]);
        bd_game_destroy(games[i]);
    }
    assert_string_equal(files[0].letters, files[1].letters);
    assert_contains(files[0].letters,
                    "table=8ft player=1 shots=3 hand=anywhere fouls=1,0 roles=0,9,2");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_game_of_a_few_balls_goes_through_a_file)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
