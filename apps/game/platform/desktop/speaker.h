/* The sound device. With none, everything here does nothing. */
#ifndef GAME_DESKTOP_SPEAKER_H
#define GAME_DESKTOP_SPEAKER_H

#include "sound/sound.h"

#include <SDL.h>

/* All zeros is a closed one. */
typedef struct speaker {
    sound_mixer *mixer;
    SDL_AudioDeviceID device;
    bool missing;
} speaker;

/* Opens the device if it is closed. */
void speaker_play(speaker *s, sound_impact impact);

/* An open device is fed even when it is paused, which would keep the CPU awake. This closes it once
 * it is silent, and returns false if it should be asked again later. */
bool speaker_rest(speaker *s);

void speaker_close(speaker *s);

#endif
