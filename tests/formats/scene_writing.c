/* Writing scenes, and changing their notes. */
#include "support/test.h"

#include "gather.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static bd_document preset_document(bd_preset_kind kind) {
    bd_preset preset = bd_preset_defaults(kind);
    bd_document document = bd_document_defaults();
    assert_ok(bd_document_from_preset(&preset, &document, NULL));
    return document;
}

static uint64_t hash_after_a_second(const bd_document *document) {
    bd_world *world = NULL;
    assert_ok(bd_document_to_world(document, &world, NULL));
    assert_ok(bd_world_advance_to(world, 1, NULL, NULL));
    uint64_t hash = bd_world_hash(world);
    bd_world_destroy(world);
    return hash;
}

TEST(a_written_preset_plays_to_the_same_bits) {
    for (int kind = BD_PRESET_MARBLE; kind <= BD_PRESET_RING; kind++) {
        bd_document original = preset_document((bd_preset_kind)kind);
        char *text = text_of(&original, (unsigned)kind % 2);
        bd_document copy;
        assert_ok(bd_document_parse(text, strlen(text), &copy, NULL));
        assert_int_equal(hash_after_a_second(&copy), hash_after_a_second(&original));
        free(text);
        bd_document_free(&original);
        bd_document_free(&copy);
    }
}

TEST(notes_are_replaced_and_removed) {
    const char json[] = "{\"balls\": [{\"position\": [0, 0]}],"
                        "\"meta\": {\"a\": [1.50, {\"b\": null}], \"mode\": \"x\", \"gone\": 1}}";
    bd_document document;
    assert_ok(bd_document_parse(json, strlen(json), &document, NULL));
    assert_ok(bd_document_set_meta(&document, "mode", "\"y\"", NULL));
    assert_ok(bd_document_set_meta(&document, "mode", bd_document_meta(&document, "mode"), NULL));
    assert_ok(bd_document_set_meta(&document, "gone", NULL, NULL));
    assert_ok(bd_document_set_label(&document, 0, &(bd_label){.name = "old"}, NULL));
    assert_ok(bd_document_set_label(&document, 0, &(bd_label){.color = "red"}, NULL));
    assert_int_equal(bd_document_set_label(&document, 1, &(bd_label){0}, NULL), BD_NOT_FOUND);
    char *text = text_of(&document, BD_WRITE_ONE_LINE);
    assert_contains(text, "\"meta\": {\"a\": [1.50, {\"b\": null}], \"mode\": \"\\\"y\\\"\"},");
    assert_contains(text, "[{\"color\": \"red\", \"position\"");
    free(text);
    bd_document_free(&document);
}

static size_t count_lines(const char *path) {
    FILE *file = fopen(path, "r");
    size_t lines = 0;
    for (int letter = 0; letter != EOF; letter = fgetc(file)) {
        lines += letter == '\n';
    }
    (void)fclose(file);
    return lines;
}

TEST(a_file_is_added_to_or_left_alone) {
    char path[] = "scene-XXXXXX";
    int file = mkstemp(path);
    assert_int_equal(write(file, "unfinished", 10), 10);
    close(file);
    bd_document document = preset_document(BD_PRESET_NINE_BALL);
    assert_ok(bd_document_append(&document, path, NULL));
    assert_ok(bd_document_append(&document, path, NULL));
    assert_int_equal(count_lines(path), 3);

    document.scene.balls[9].velocity.x = NAN;
    assert_int_equal(bd_document_append(&document, path, NULL), BD_INVALID);
    assert_int_equal(bd_document_save(&document, path, NULL), BD_INVALID);
    assert_int_equal(count_lines(path), 3);

    document.scene.balls[9].velocity.x = 2;
    assert_ok(bd_document_save(&document, path, NULL));
    bd_document_free(&document);
    assert_ok(bd_document_load(path, &document, NULL));
    assert_near(document.scene.balls[9].velocity.x, 2, 0);
    bd_document_free(&document);
    unlink(path);
}

static ptrdiff_t trickle(void *context, char *bytes, size_t room) {
    const char **text = context;
    assert_true(room > 0);
    if (**text == '!' || **text == '\0') {
        return **text ? -1 : 0;
    }
    bytes[0] = *(*text)++;
    return 1;
}

TEST(a_source_may_trickle_or_fail) {
    bd_document document;
    const char *text = "\xef\xbb\xbf{\"balls\": [], \"time\": 12.5}";
    assert_ok(bd_document_read(trickle, &text, &document, NULL));
    assert_near(document.scene.def.time, 12.5, 0);
    bd_document_free(&document);
    text = "{\"balls\": []}!";
    assert_int_equal(bd_document_read(trickle, &text, &document, NULL), BD_IO);
}

TEST(null_pointers_are_refused) {
    bd_document document = bd_document_defaults();
    assert_int_equal(bd_document_load(NULL, &document, NULL), BD_INVALID);
    assert_int_equal(bd_document_parse("{}", 2, NULL, NULL), BD_INVALID);
    assert_int_equal(bd_document_from_preset(NULL, &document, NULL), BD_INVALID);
    assert_int_equal(bd_document_to_world(&document, NULL, NULL), BD_INVALID);
    assert_int_equal(bd_document_save(NULL, "-", NULL), BD_INVALID);
    assert_int_equal(bd_document_append(&document, NULL, NULL), BD_INVALID);
    assert_int_equal(bd_document_write(&document, 0, NULL, NULL, NULL), BD_INVALID);
    assert_int_equal(bd_document_set_label(&document, 0, NULL, NULL), BD_INVALID);
    assert_int_equal(bd_document_set_meta(&document, NULL, "", NULL), BD_INVALID);
    assert_null(bd_document_meta(NULL, "mode"));
    bd_document_free(NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_written_preset_plays_to_the_same_bits),
        cmocka_unit_test(notes_are_replaced_and_removed),
        cmocka_unit_test(a_file_is_added_to_or_left_alone),
        cmocka_unit_test(a_source_may_trickle_or_fail),
        cmocka_unit_test(null_pointers_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
