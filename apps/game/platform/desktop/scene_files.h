/* Scene files, in and out of the game. */
#ifndef GAME_DESKTOP_SCENE_FILES_H
#define GAME_DESKTOP_SCENE_FILES_H

#include "game.h"

#include <bidama/io.h>

typedef struct loaded_scene {
    bd_document document;
    render_look *looks;
} loaded_scene;

/* Reads a file and points `options` at it. Free it even on failure. */
bool scene_file_load(const char *path, loaded_scene *loaded, game_options *options,
                     bd_error *error);
void scene_file_free(loaded_scene *loaded);

bool scene_file_append(const char *mode, const table *t, const char *path, bd_error *error);

/* Saves in the present folder under a name that is not taken. `message` gets that name, or the
 * error. */
bool scene_file_save(void *context, const char *mode, const table *t, char *message, size_t size);

#endif
