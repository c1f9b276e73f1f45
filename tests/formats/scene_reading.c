/* What the scene reader takes, and what it says about the rest. */
#include "support/test.h"

#include "textio/output.h"

#include <bidama/io.h>

#include <stdlib.h>

/* In these tests an apostrophe stands for a double quote, and a backtick for an apostrophe. */
static bd_status parse(const char *text, bd_document *document, bd_error *error) {
    bd_output json = {0};
    for (; *text; text++) {
        bd_put_char(&json, (char)(*text == '\'' ? '"' : *text == '`' ? '\'' : *text));
    }
    bd_status status = bd_document_parse(json.text ? json.text : "", json.size, document, error);
    bd_output_discard(&json);
    return status;
}

static void assert_refused(const char *text, const char *words) {
    bd_document document = bd_document_defaults();
    bd_error error = {0};
    bd_world *world = NULL;
    if (parse(text, &document, &error) == BD_OK) {
        assert_int_not_equal(bd_document_to_world(&document, &world, &error), BD_OK);
    }
    bd_document_free(&document);
    assert_contains(error.message, words);
}

TEST(what_is_left_out_is_the_ideal_marble) {
    bd_document document;
    assert_ok(parse("{'balls': [{'position': [1, 2]}]}", &document, NULL));
    const bd_scene *scene = &document.scene;
    assert_true(scene->balls[0].position.x == 1 && scene->balls[0].position.y == 2);
    assert_true(scene->balls[0].radius == 0.5 && scene->balls[0].mass == 1);
    assert_true(scene->def.physics.ball_restitution == 1 && !scene->def.physics.has_cloth);
    assert_false(scene->has_strike);
    assert_null(bd_document_label(&document, 0).name);
    bd_document_free(&document);
}

TEST(keys_may_come_in_any_order) {
    bd_document document;
    assert_ok(parse("{'strike': {'direction': 9, 'cue_speed': 2, 'ball': 1},"
                    "'physics': {'cloth': {'roll': 0}, 'ball_friction': 0.25},"
                    "'balls': [{'position': [0, 0], 'mass': 7}, {'position': [9, 0], 'number': 0}],"
                    "'report': {'x': [[]]}, 'meta': {'mode': 'ring', 'n': 1},"
                    "'defaults': {'mass': 3, 'radius': 2}, 'bidama': 1.0}",
                    &document, NULL));
    const bd_scene *scene = &document.scene;
    assert_true(scene->balls[0].mass == 7 && scene->balls[1].mass == 3);
    assert_true(scene->balls[0].radius == 2 && scene->strike.ball == 1);
    assert_true(scene->def.physics.cloth.roll == 0 && scene->def.physics.cloth.slide == 0.2);
    assert_true(scene->def.physics.ball_friction.base == 0.25);
    assert_true(bd_document_label(&document, 1).has_number);
    assert_string_equal(bd_document_meta(&document, "mode"), "ring");
    assert_null(bd_document_meta(&document, "n"));
    bd_document_free(&document);
}

TEST(syntax_errors_give_the_place_and_the_cause) {
    assert_refused(" \r\n", "empty");
    assert_refused("{'balls': [\r\n  {}", "line 2, column 3: balls[0] lacks \"position\"");
    assert_refused("{'balls': [\n", "line 2, column 1: the text ends too soon");
    assert_refused("{'balls': [],\r }", "line 2, column 2: a comma must not follow");
    assert_refused("{'meta': {'玉': 1 'b': 2}}", "column 18: a comma or a closing brace");
    assert_refused("{'balls': [{'position': [1 2]}]}", "column 28: a comma or a closing bracket");
    assert_refused("{'balls': [] // none\n}", "column 14: JSON has no comments");
    assert_refused("{`balls`: []}", "column 2: text must stand in double quotes");
    assert_refused("{“balls”: []}", "column 2: a typographic quote");
    assert_refused("{'time': NaN}", "column 10: this is not JSON");
    assert_refused("{'time': .5}", "column 10: a number must start with a digit");
    assert_refused("{'balls': []}\n{'balls': []}", "line 2, column 1: more follows");
    assert_refused("{'balls': []} 'x", "column 15");
    assert_refused("{'balls': []} {", "column 15");
    assert_refused("{'balls': []},", "line 1");
    assert_refused("{'meta': {'a': 'caf\xe9'}}", "save the file as UTF-8");
}

TEST(wrong_values_are_named) {
    assert_refused("[]", "the scene must be an object");
    assert_refused("{}", "the scene lacks \"balls\"");
    assert_refused("{'balls': [{'velocty': 1}]}", "\"velocty\"; the nearest known is \"velocity\"");
    assert_refused("{'balls': [], 'balls': []}", "repeated key \"balls\"");
    assert_refused("{'balls\\u0000': []}", "unknown key");
    assert_refused("{'balls': [{'position': [0, 0, 0]}]}", "position must be a list of 2 numbers");
    assert_refused("{'balls': [{'position': [0, '1']}]}", "position[1] must be a number, not text");
    assert_refused("{'balls': [{'velocity': [1e999, 0]}]}", "velocity[0] is 1e999, but must be");
    assert_refused("{'balls': [{'mass': 1e31}]}", "limits of 1e-30 and 1e30");
    assert_refused("{'balls': [{'name': 'a\\u0000'}]}", "name must not hold a null");
    assert_refused("{'balls': [{'position': [0, 0], 'pocketed': 0}]}", "no such pocket");
    assert_refused("{'walls': [{'points': [[0, 0]]}]}", "walls[0] needs at least 2 points");
    assert_refused("{'walls': [{'center': [0, 0]}]}", "walls[0] must be a polyline");
    assert_refused("{'physics': {'cloth': {'roll': -1}}}", "physics.cloth.roll is -1");
    assert_refused("{'strike': {'cue_speed': 1, 'direction': 0, 'side': 0.8, 'top': 0.8}}",
                   "misses");
    assert_refused("{'balls': [], 'strike': {'cue_speed': 1, 'direction': 0}}", "no such ball");
}

TEST(a_later_version_is_the_first_thing_said) {
    assert_refused("{'bidama': 2, 'ramps': []}", "format version 2");
    assert_refused("{'balls': [{'ramp': {'bidama': 1}}], 'bidama': 2}", "format version 2");
    assert_refused("{'ramps': [], 'meta': {'bidama': 2}}", "unknown key \"ramps\"");
}

TEST(an_overlap_names_both_parties) {
    assert_refused("{'balls': [{'position': [0, 0], 'name': 'red'},"
                   "{'position': [0.5, 0], 'name': 'blue'}]}",
                   "ball 1 (\"blue\") overlaps ball 0 (\"red\")");
    assert_refused("{'balls': [{'position': [5, 3]}],"
                   "'walls': [{'points': [[0, 0], [5, 0], [5, 9]]}]}",
                   "ball 0 overlaps wall 0 (segment 1)");
}

static bd_status parse_nested(int depth, bd_error *error) {
    bd_output text = {0};
    bd_put(&text, "{\"balls\": [], \"report\": ");
    for (int i = 0; i < 2 * (depth - 1); i++) {
        bd_put_char(&text, i < depth - 1 ? '[' : ']');
    }
    bd_put_char(&text, '}');
    bd_document document = bd_document_defaults();
    bd_status status = bd_document_parse(text.text, text.size, &document, error);
    bd_document_free(&document);
    bd_output_discard(&text);
    return status;
}

TEST(nesting_has_a_limit) {
    bd_error error;
    assert_ok(parse_nested(BD_MAX_NESTING, &error));
    assert_int_equal(parse_nested(BD_MAX_NESTING + 1, &error), BD_LIMIT);
    assert_contains(error.message, "limit of 256");
}

TEST(places_stay_right_through_a_long_file) {
    bd_output text = {0};
    bd_put(&text, "{'balls': [\r\n");
    for (int i = 0; i < 20000; i++) {
        bd_put_format(&text, "{'position': [%d.125, 0], 'name': '玉%d'},\r\n", i, i);
    }
    bd_put_format(&text, "{'name': '%0100000d', 'mass': true}]}", 0);
    char *json = bd_output_take(&text);
    assert_refused(json, "line 20002, column 100022: balls[20000].mass must be a number");
    free(json);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_left_out_is_the_ideal_marble),
        cmocka_unit_test(keys_may_come_in_any_order),
        cmocka_unit_test(syntax_errors_give_the_place_and_the_cause),
        cmocka_unit_test(wrong_values_are_named),
        cmocka_unit_test(a_later_version_is_the_first_thing_said),
        cmocka_unit_test(an_overlap_names_both_parties),
        cmocka_unit_test(nesting_has_a_limit),
        cmocka_unit_test(places_stay_right_through_a_long_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
