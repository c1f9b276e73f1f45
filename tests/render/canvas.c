/* Opening the offscreen renderer, and reading its pixels. */
#include "support/test.h"

#include "canvas.h"

#include <epoxy/gl.h>

canvas_state canvas;

int canvas_open(void **unused __attribute__((unused))) {
    bd_error error;
    canvas.screen = offscreen_open(OFFSCREEN_GL, CANVAS_WIDTH, CANVAS_HEIGHT, &error);
    canvas.r = canvas.screen ? renderer_create(&error) : NULL;
    if (!canvas.r) {
        print_error("%s\n", error.message);
    }
    return canvas.r ? 0 : -1;
}

int canvas_close(void **unused __attribute__((unused))) {
    renderer_destroy(canvas.r);
    offscreen_close(canvas.screen);
    return 0;
}

void canvas_begin(const render_stage *stage, render_camera camera) {
    canvas.camera = camera;
    assert_true(!stage || renderer_set_stage(canvas.r, stage));
    renderer_begin(canvas.r, &camera, CANVAS_WIDTH, CANVAS_HEIGHT);
}

void canvas_end(void) {
    assert_true(renderer_end(canvas.r));
    canvas.pixels = offscreen_read(canvas.screen);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

render_color canvas_pixel(int x, int y) {
    assert_in_range(x, 0, CANVAS_WIDTH - 1);
    assert_in_range(y, 0, CANVAS_HEIGHT - 1);
    const uint8_t *rgb = &canvas.pixels[3 * (y * CANVAS_WIDTH + x)];
    return render_rgb((uint32_t)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]));
}
