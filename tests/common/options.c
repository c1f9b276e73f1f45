/* The kinds of value that an option takes, and the forms of getopt_long. */
#include "support/test.h"

#include "common/options.h"

static struct {
    pixel_size size;
    uint64_t count;
    double number;
    const char *word, *path;
    int choice;
} got;

static bool accepts(bool like_getopt, char *first, char *second) {
    static const char *const words[] = {"top", "angled", NULL};
    const option options[] = {
        {"--size", "WxH", "", .size = &got.size, .least = 16, .most = 99},
        {"--sides", "N", "", .count = &got.count, .least = 3, .most = 8},
        {"--fps", "N", "", .number = &got.number, .positive = true},
        {"--view", "VIEW", "", .text = &got.word, .words = words, .choice = &got.choice},
        {"--png", "FILE", "", .text = &got.path, .nonempty = true},
        {0},
    };
    const usage usage = {"test", "", options, "", like_getopt};
    operands operands;
    int status = 0;
    bool accepted = parse_options(&usage, second ? 3 : 2, (char *[]){"test", first, second},
                                  &operands, &status);
    assert_int_equal(status, accepted ? 0 : 2);
    return accepted;
}

TEST(values_are_set) {
    assert_true(accepts(false, "--size", "16X99") && got.size.width == 16 && got.size.height == 99);
    assert_true(accepts(false, "--sides=8", NULL) && got.count == 8);
    assert_true(accepts(false, "--fps", ".5") && got.number == 0.5);
    assert_true(accepts(false, "--view", "Angled") && got.choice == 1);
    assert_string_equal(got.word, "angled");
}

TEST(values_out_of_range_are_refused) {
    static char *const arguments[] = {"--size=15x20", "--size=20x100", "--size=20", "--size=20x",
                                      "--sides=2",    "--sides=9",     "--fps=0",   "--view=side",
                                      "--view",       "--png="};
    for (size_t i = 0; i < sizeof arguments / sizeof *arguments; i++) {
        assert_false(accepts(false, arguments[i], NULL));
    }
}

TEST(the_forms_of_getopt_are_taken_only_on_request) {
    for (int like_getopt = 0; like_getopt < 2; like_getopt++) {
        assert_int_equal(accepts(like_getopt, "--sid", "4"), like_getopt);
        assert_int_equal(accepts(like_getopt, "--png", "--odd"), like_getopt);
        assert_false(accepts(like_getopt, "--si", "4"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_set),
        cmocka_unit_test(values_out_of_range_are_refused),
        cmocka_unit_test(the_forms_of_getopt_are_taken_only_on_request),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
