/* Decoding, lines, escaping and spelling. */
#include "support/test.h"

#include "textio/escape.h"
#include "textio/input.h"
#include "textio/span.h"

#include <stdlib.h>

static void assert_gathered(bd_output *output, const char *wanted) {
    char *text = bd_output_take(output);
    assert_string_equal(text, wanted);
    free(text);
}

/* `wanted` has a bar after each line. */
static void assert_lines(const char *bytes, size_t size, const char *wanted) {
    bd_input *input = NULL;
    assert_ok(bd_input_from_memory(bytes, size, &input, NULL));
    bd_output lines = {0};
    bd_span line;
    uint64_t count = 0;
    while (bd_input_line(input, &line, NULL) == BD_OK && line.text) {
        bd_put_bytes(&lines, line.text, line.size);
        bd_put_char(&lines, '|');
        assert_int_equal(bd_input_line_number(input), ++count);
    }
    bd_input_close(input);
    assert_gathered(&lines, wanted);
}

#define ASSERT_LINES(bytes, wanted) assert_lines(bytes, sizeof(bytes) - 1, wanted)

TEST(lines_end_in_any_way) {
    ASSERT_LINES("", "");
    ASSERT_LINES("a", "a|");
    ASSERT_LINES("a\nb\r\nc\rd\r\r\n\ne\r\n", "a|b|c|d|||e|");
}

TEST(wide_text_arrives_as_utf8) {
    ASSERT_LINES("\xef\xbb\xbfx", "x|");
    ASSERT_LINES("\xff\xfe", "");
    ASSERT_LINES("\xff\xfe\x89\x73\r\0\n\0x\0", "玉|x|");
    ASSERT_LINES("\xfe\xff\xd8\x3c\xdf\xb1", "🎱|");
    ASSERT_LINES("x\0y\0", "xy|");
    ASSERT_LINES("\0x\0y", "xy|");
    ASSERT_LINES("\xff\xfe\0\0\xb1\xf3\x01\0", "🎱|");
    ASSERT_LINES("\xff\xfe\x3c\xd8x\0y", "\xef\xbf\xbdx\xef\xbf\xbd|");
    ASSERT_LINES("\0\0\0x\0\0\x73\x89", "x玉|");
    ASSERT_LINES("\xef\xbb\xbf", "");
    ASSERT_LINES("\x95\xc7\n", "\x95\xc7|");
}

/* Five code units a line, so that the input's pieces end at each place in it. */
TEST(characters_and_line_ends_survive_being_cut) {
    bd_output bytes = {0};
    bd_output wanted = {0};
    bd_put(&bytes, "\xff\xfe");
    for (int i = 0; i < 40000; i++) {
        bd_put_bytes(&bytes, "x\0\x3c\xd8\xb1\xdf\r\0\n\0", 10);
        bd_put(&wanted, "x🎱|");
    }
    bd_put_char(&wanted, '\0');
    assert_lines(bytes.text, bytes.size, wanted.text);
    bd_output_discard(&bytes);
    bd_output_discard(&wanted);
}

TEST(text_stays_text) {
    bd_output output = {0};
    bd_put_json_string(&output, "\"\\\n\0\x1b\xff玉", 9);
    assert_gathered(&output, "\"\\\"\\\\\\n\\u0000\\u001b\xef\xbf\xbd玉\"");
    bd_put_xml_text(&output, "<a b=\"'\">&\x01\xef\xbf\xbf");
    assert_gathered(&output, "&lt;a b=&quot;&#39;&quot;&gt;&amp;\xef\xbf\xbd\xef\xbf\xbd");
    static const char *const fields[][2] = {{"red", "red"},       {"=1+1", "'=1+1"},
                                            {" @x", "' @x"},      {"-a,\"b\"", "\"'-a,\"\"b\"\"\""},
                                            {"a;=b", "\"a;=b\""}, {"", ""}};
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
        bd_put_csv_text(&output, fields[i][0]);
        assert_gathered(&output, fields[i][1]);
    }
    assert_string_equal(bd_excerpt_of("\x1b[2J\xc2\x9b", 6).text, "?[2J?");
}

TEST(only_true_utf8_passes) {
    assert_true(bd_is_utf8("é玉🎱", 9));
    static const char *const bad[] = {"\xe9", "\x80", "\xc0\xaf", "\xed\xa0\x80",
                                      "\xf4\x90\x80\x80"};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        assert_false(bd_is_utf8(bad[i], strlen(bad[i])));
    }
}

TEST(the_nearest_word_is_the_one_meant) {
    static const char *const words[] = {"position", "velocity", "spin", "radius", "mass", "color"};
    static const char *const typed[] = {"pos", "vel", "Spin", "raduis", "masss", "colour"};
    for (size_t i = 0; i < 6; i++) {
        assert_int_equal(bd_nearest_word(typed[i], strlen(typed[i]), words, 6), i);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_end_in_any_way),
        cmocka_unit_test(wide_text_arrives_as_utf8),
        cmocka_unit_test(characters_and_line_ends_survive_being_cut),
        cmocka_unit_test(text_stays_text),
        cmocka_unit_test(only_true_utf8_passes),
        cmocka_unit_test(the_nearest_word_is_the_one_meant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
