/* The computer at the table: its own turns, and hints for a person's. */
#ifndef GAME_COMPUTER_H
#define GAME_COMPUTER_H

#include "state.h"

/* Starts thinking for whoever is to play. In marble and chain it turns the hint on or off. */
void computer_start(game *g);
void computer_stop(game *g);

/* Thinks for part of a frame, or moves the cue, and at last shoots. */
void computer_run(game *g, double seconds);

#endif
