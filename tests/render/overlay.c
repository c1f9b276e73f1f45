/* Flat shapes on white, against their areas. */
#include "support/test.h"

#include "canvas.h"

#define BLACK render_rgb(0)
#define PI acos(-1)

typedef struct ink {
    double area;
    bd_vec2 center;
    bd_bounds extent;
} ink;

static void begin(double density) {
    const render_stage far_floor = {LOOK_PLAIN, {{-1, -9}, {1, -8}}, NULL};
    bd_vec2 size = {CANVAS_WIDTH / density, CANVAS_HEIGHT / density};
    canvas_begin(&far_floor, (render_camera){{0, 0, 1}, 1, 90, 0, 60, size, {0, 0}});
    overlay_box(canvas.r, (render_rect){0, 0, size.x, size.y}, 0, render_rgb(0xffffff));
}

/* In pixels. */
static ink end(void) {
    canvas_end();
    ink found = {.extent = {{INFINITY, INFINITY}, {0, 0}}};
    for (int i = 0; i < CANVAS_WIDTH * CANVAS_HEIGHT; i++) {
        int row = i / CANVAS_WIDTH;
        bd_vec2 at = {i % CANVAS_WIDTH + 0.5, row + 0.5};
        double cover = 1 - canvas.pixels[3 * i] / 255.0;
        found.area += cover;
        found.center = (bd_vec2){found.center.x + cover * at.x, found.center.y + cover * at.y};
        if (cover > 0.5) {
            found.extent.min =
                (bd_vec2){fmin(found.extent.min.x, at.x), fmin(found.extent.min.y, at.y)};
            found.extent.max = (bd_vec2){fmax(found.extent.max.x, at.x), at.y};
        }
    }
    found.center = (bd_vec2){found.center.x / found.area, found.center.y / found.area};
    return found;
}

static void assert_ink(double density, double area, bd_vec2 center) {
    ink found = end();
    assert_near(found.area / (density * density * area), 1, 0.005);
    assert_near(found.center.x, density * center.x, 0.06);
    assert_near(found.center.y, density * center.y, 0.06);
}

TEST(shapes_have_their_areas_and_places) {
    for (int density = 1; density <= 2; density++) {
        begin(density);
        overlay_box(canvas.r, (render_rect){20, 30, 100, 50}, 10, BLACK);
        assert_ink(density, 5000 - (4 - PI) * 100, (bd_vec2){70, 55});
        begin(density);
        overlay_outline(canvas.r, (render_rect){20, 30, 100, 50}, 0, 2, BLACK);
        assert_ink(density, 5000 - 96 * 46, (bd_vec2){70, 55});
        begin(density);
        overlay_disc(canvas.r, (bd_vec2){90.3, 80.6}, 25, render_rgba(0, 0.6));
        assert_ink(density, 0.6 * PI * 625, (bd_vec2){90.3, 80.6});
        begin(density);
        overlay_ring(canvas.r, (bd_vec2){90, 80}, 40, 3, BLACK);
        assert_ink(density, PI * 80 * 3, (bd_vec2){90, 80});
        begin(density);
        overlay_line(canvas.r, (bd_vec2){10, 10}, (bd_vec2){130, 100}, 4, BLACK);
        assert_ink(density, 150 * 4 + PI * 4, (bd_vec2){70, 55});
        begin(density);
        overlay_triangle(canvas.r, (bd_vec2){10, 20}, (bd_vec2){40, 130}, (bd_vec2){160, 30},
                         BLACK);
        assert_ink(density, 8100, (bd_vec2){70, 60});
    }
}

TEST(text_lies_in_the_box_that_was_measured) {
    const char *text = "Hold the button and let go. ボタンをはなしてください。";
    for (int density = 1; density <= 2; density++) {
        for (render_align align = ALIGN_LEFT; align <= ALIGN_RIGHT; align++) {
            render_text style = {16, BLACK, align, 140, align == ALIGN_CENTER};
            begin(density);
            bd_vec2 size = overlay_text(canvas.r, (bd_vec2){160, 20}, text, style);
            bd_bounds seen = end().extent;
            double left = 160 - size.x * (int)align / 2;
            assert_near(size.x, text_measure(text, style).x, 0);
            assert_near(seen.min.x / density, left + 2, 2);
            assert_near(seen.max.x / density, left + size.x - 3, 3);
            assert_near(seen.min.y / density, 20 + 4, 3);
            assert_near(seen.max.y / density, 20 + size.y - 4, 3);
        }
    }
}

static double draw_word(double size) {
    begin(1);
    overlay_text(canvas.r, (bd_vec2){0, 0}, "びいだまWM@",
                 (render_text){.size = size, .color = BLACK});
    return end().area;
}

TEST(text_outlasts_a_full_glyph_cache) {
    double first = draw_word(20);
    for (int size = 100; size < 260; size++) {
        begin(1);
        for (int i = 0; i < 3; i++) {
            overlay_text(canvas.r, (bd_vec2){0, 0}, "びいだま",
                         (render_text){.size = size + i / 3.0, .color = BLACK});
        }
    }
    assert_near(draw_word(20), first, 0);
    assert_near(draw_word(80) / first, 16, 0.2);
}

TEST(a_kept_frame_is_shown_upright_in_its_box) {
    begin(1);
    overlay_box(canvas.r, (render_rect){0, 0, CANVAS_WIDTH / 2.0, CANVAS_HEIGHT / 2.0}, 0, BLACK);
    assert_false(renderer_has_picture(canvas.r, 3));
    assert_true(renderer_end_as_picture(canvas.r, 3));
    begin(1);
    overlay_picture(canvas.r, (render_rect){100, 100, 160, 100}, 0, 3);
    overlay_picture(canvas.r, (render_rect){300, 100, 160, 100}, 0, 4);
    ink found = end();
    assert_near(found.area, 80 * 50, 1);
    assert_near(found.center.x, 140, 0.1);
    assert_near(found.center.y, 125, 0.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kept_frame_is_shown_upright_in_its_box),
        cmocka_unit_test(shapes_have_their_areas_and_places),
        cmocka_unit_test(text_lies_in_the_box_that_was_measured),
        cmocka_unit_test(text_outlasts_a_full_glyph_cache),
    };
    return cmocka_run_group_tests(tests, canvas_open, canvas_close);
}
