/* What the game's two commands, play and render, both ask of a desktop. */
#ifndef BD_GAME_RENDER_FILES_H
#define BD_GAME_RENDER_FILES_H

#include <stdbool.h>
#include <stddef.h>

/* Replaces a file only once the new one is whole. A link stays a link, and a device or a pipe is
 * written to. On failure errno says why. */
bool file_replace(const char *path, const void *bytes, size_t size);

/* Reads WIDTHxHEIGHT, each from `least` to `most`. */
bool size_parse(const char *text, int least, int most, int *width, int *height);

#endif
