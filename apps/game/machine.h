/* What a platform (the desktop, the browser, a test) offers the game. It owns the window and the
 * loop. */
#ifndef GAME_MACHINE_H
#define GAME_MACHINE_H

#include "session/host.h"
#include "sound/sound.h"

typedef struct platform {
    host host;
    void (*play_sound)(void *context, sound_impact impact); /* may be NULL, like those below */
    void (*set_title)(void *context, const char *title, const char *language);
    void (*announce)(void *context, const char *status); /* for a screen reader */
} platform;

#endif
