/* Saving pixels as a PNG file. */
#ifndef BD_GAME_PLATFORM_HEADLESS_PNG_H
#define BD_GAME_PLATFORM_HEADLESS_PNG_H

#include <stdbool.h>
#include <stdint.h>

/* The path "-" is standard output. On failure errno says why, and a file that was there is
 * intact. */
bool png_save(const char *path, const uint8_t *rgb, int width, int height);

#endif
