/* The settings and the game in progress, in the XDG folders. */
#ifndef GAME_DESKTOP_STORE_H
#define GAME_DESKTOP_STORE_H

#include "platform/platform.h"

/* The stored text, which the caller frees; NULL if there is none. Damaged settings are reported,
 * and a copy of them is kept. */
char *store_load(store_slot slot);

bool store_save(store_slot slot, const char *text);

/* Replaces a file only once the new one is whole. */
bool replace_file(const char *path, const char *text, size_t size);

#endif
