/* A GL context and a framebuffer that need no display. */
#ifndef BD_GAME_PLATFORM_HEADLESS_OFFSCREEN_H
#define BD_GAME_PLATFORM_HEADLESS_OFFSCREEN_H

#include <bidama/base.h>

typedef enum offscreen_api {
    OFFSCREEN_GL,
    OFFSCREEN_GLES
} offscreen_api;

typedef struct offscreen offscreen;

/* Makes it current, with its framebuffer bound. NULL on failure. */
offscreen *offscreen_open(offscreen_api api, int width, int height, bd_error *error);
void offscreen_close(offscreen *screen);

/* What has been drawn, as red, green and blue bytes from the top row down. They stay valid until
 * the next call. */
const uint8_t *offscreen_read(offscreen *screen);

#endif
