/* The computer at the table: its own turns, and hints for a person's. */
#ifndef GAME_COMPUTER_H
#define GAME_COMPUTER_H

#include "session.h"

/* Starts thinking for whoever is to play. In a flicked game it turns the hint on or off. */
void computer_start(session *s);

/* Thinks for part of a frame, or moves the cue, and at last shoots. */
void computer_run(session *s, double seconds);

#endif
