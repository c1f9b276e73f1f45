/* The settings and the saved games, in the XDG folders. */
#ifndef GAME_DESKTOP_STORE_H
#define GAME_DESKTOP_STORE_H

#include "session/host.h"

/* The host's `load` and `store`. Damaged settings are reported, and a copy of them is kept. */
char *store_load(void *context, const char *name);
bool store_save(void *context, const char *name, const char *text);

#endif
