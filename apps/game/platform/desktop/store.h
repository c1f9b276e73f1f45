/* The settings and the game in progress, in the XDG folders. */
#ifndef GAME_DESKTOP_STORE_H
#define GAME_DESKTOP_STORE_H

#include "session/host.h"

/* The stored text, which the caller frees; NULL if there is none. Damaged settings are reported,
 * and a copy of them is kept. */
char *store_load(store_slot slot);

bool store_save(void *context, store_slot slot, const char *text);

#endif
