/* Saving pixels as a PNG file. */
#ifndef BD_GAME_PLATFORM_HEADLESS_PNG_H
#define BD_GAME_PLATFORM_HEADLESS_PNG_H

#include "common/options.h"

/* Returns an exit status, having said what went wrong. */
int png_save(const char *path, const uint8_t *rgb, pixel_size size);

#endif
