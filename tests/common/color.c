/* CSS colors, against the values that the standard gives. */
#include "support/test.h"

#include "common/color.h"

TEST(each_form_gives_its_color) {
    static const struct {
        const char *text;
        css_color color;
    } cases[] = {
        {"skyblue", {0x87ceeb, 1}},
        {" RebeccaPurple ", {0x663399, 1}},
        {"green", {0x008000, 1}},
        {"greenyellow", {0xadff2f, 1}},
        {"transparent", {0, 0}},
        {"#F80", {0xff8800, 1}},
        {"#f803", {0xff8800, 0.2}},
        {"#12aB56", {0x12ab56, 1}},
        {"#12345633", {0x123456, 0.2}},
        {"rgb(255,0,0)", {0xff0000, 1}},
        {"RGBA( 1, 2, 3, .5 )", {0x010203, 0.5}},
        {"rgb(100% 50% 0% / 25%)", {0xff8000, 0.25}},
        {"rgb(300, -4, 1e1, 7)", {0xff000a, 1}},
        {"rgb(none 9 none)", {0x000900, 1}},
        {"hsl(120, 100%, 25%)", {0x008000, 1}},
        {"hsl(270 50% 40%)", {0x663399, 1}},
        {"HSLA(-330deg,100%,50%,0)", {0xff8000, 0}},
        {"hsl(0.5turn 100% 50%)", {0x00ffff, 1}},
        {"hsl(200grad 100 50)", {0x00ffff, 1}},
        {"hsl(3.14159rad 100% 75%)", {0x80ffff, 1}},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        css_color color = {0};
        assert_true(css_color_parse(cases[i].text, &color));
        assert_int_equal(color.rgb, cases[i].color.rgb);
        assert_near(color.opacity, cases[i].color.opacity, 1e-15);
    }
}

TEST(anything_else_changes_nothing) {
    static const char *const texts[] = {NULL,
                                        "",
                                        "sky blue",
                                        "redd",
                                        "#",
                                        "#12",
                                        "#12345",
                                        "#12345g",
                                        "ff0000",
                                        "rgb",
                                        "rgb(1,2)",
                                        "rgb(1,2,3",
                                        "rgb(1,2,3,4,5)",
                                        "rgb(1,2,3)x",
                                        "rgb 1 2 3)",
                                        "rgb(nan,0,0)",
                                        "rgb(0x10,0,0)",
                                        "hsl(1e999,0%,0%)",
                                        "hsl(5%,0%,0%)",
                                        "rgb(1deg,0,0)",
                                        "url(#a)"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        css_color color = {7, 1};
        assert_false(css_color_parse(texts[i], &color));
        assert_int_equal(color.rgb, 7);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_form_gives_its_color),
        cmocka_unit_test(anything_else_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
