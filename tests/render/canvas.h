/* A renderer with no display, and the pixels that it drew. */
#ifndef BD_TESTS_RENDER_CANVAS_H
#define BD_TESTS_RENDER_CANVAS_H

#include "platform/headless/offscreen.h"
#include "render/render.h"

enum {
    CANVAS_WIDTH = 640,
    CANVAS_HEIGHT = 400,
    CANVAS_BYTES = 3 * CANVAS_WIDTH * CANVAS_HEIGHT
};

typedef struct canvas_state {
    offscreen *screen;
    renderer *r;
    render_camera camera;
    const uint8_t *pixels;
} canvas_state;

extern canvas_state canvas;

/* cmocka's set-up and tear-down of a group. */
int canvas_open(void **unused);
int canvas_close(void **unused);

/* Sets the stage, unless it is NULL, and begins a frame. */
void canvas_begin(const render_stage *stage, render_camera camera);

/* Ends the frame, asserts that GL found no fault, and reads the pixels. */
void canvas_end(void);

render_color canvas_pixel(int x, int y);

#endif
