/* From the events of a shot to its sounds. */
#ifndef GAME_IMPACTS_H
#define GAME_IMPACTS_H

#include "state.h"

/* The context of impacts_hear, for one frame. */
typedef struct impact_listener {
    const game *game;
    int heard;
} impact_listener;

playback_listener impacts_hear;

/* The cue or the thumb that starts the game's shot. */
void impacts_release(const game *g);

#endif
