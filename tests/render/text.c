/* Measuring and wrapping text. */
#include "support/test.h"

#include "render/render.h"

static bd_vec2 measure(const char *text, double wrap) {
    return text_measure(text, (render_text){.size = 10, .wrap = wrap});
}

static void assert_lines(const char *text, double wrap, int lines, const char *widest) {
    assert_near(measure(text, wrap).y, lines * 10 * TEXT_LINE_HEIGHT, 1e-9);
    assert_near(measure(text, wrap).x, measure(widest, 0).x, 1e-4);
}

TEST(kana_are_an_em_wide) {
    assert_near(measure("びいだま", 0).x, 40, 1e-4);
    assert_near(text_measure("ビー", (render_text){.size = 33, .bold = true}).x, 66, 1e-4);
}

TEST(english_breaks_at_spaces) {
    double width = measure("one two", 0).x;
    assert_lines("one two one two one", width, 3, "one two");
    assert_lines("one two", width - 0.01, 2,
                 measure("one", 0).x > measure("two", 0).x ? "one" : "two");
    assert_lines("one\n\none two", 0, 3, "one two");
    assert_lines("", 0, 1, "");
}

TEST(a_word_longer_than_the_line_is_cut) {
    assert_lines("mmmmmmm", measure("mmm", 0).x + 1, 3, "mmm");
    assert_lines("mmm", 0.5, 3, "m");
}

TEST(japanese_keeps_marks_and_katakana_with_their_words) {
    assert_lines("あいうえおかき", 35, 3, "あいう");
    assert_lines("あいう。", 35, 2, "あい");
    assert_lines("あい「う", 35, 2, "あい");
    assert_lines("あいボール", 45, 2, "ボール");
}

TEST(the_font_has_what_it_promises) {
    assert_true(text_is_covered("Aé°× ~\nぁゔァヺー、。「」…"));
    assert_false(text_is_covered("\xf0\x9f\x8e\xb1"));
}

TEST(malformed_text_is_measured_a_byte_at_a_time) {
    double one = measure("\xff", 0).x;
    assert_true(one > 0);
    assert_near(measure("\xe3\x81", 0).x, 2 * one, 1e-4);
    assert_near(measure("\xf0", 0).x, one, 1e-4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kana_are_an_em_wide),
        cmocka_unit_test(english_breaks_at_spaces),
        cmocka_unit_test(a_word_longer_than_the_line_is_cut),
        cmocka_unit_test(japanese_keeps_marks_and_katakana_with_their_words),
        cmocka_unit_test(the_font_has_what_it_promises),
        cmocka_unit_test(malformed_text_is_measured_a_byte_at_a_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
