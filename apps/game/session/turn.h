/* The course of a game: shooting, judging, taking back and watching again. */
#ifndef GAME_TURN_H
#define GAME_TURN_H

#include "session.h"

/* Enters the phase that the position calls for. */
void turn_begin(session *s);

/* Lets the chosen opponent take over, unless the game is over. */
void turn_seat_players(session *s);

/* Drops the open game for `game`, which it takes over, and goes on from where that was. */
void turn_take_up(session *s, game_state *game);

/* A flicked game: deals targets unless they are there, and then aims or waits. */
void turn_deal(session *s, game_phase phase);

/* Works out the paths of the present aim, for part of a frame. */
void turn_update_preview(session *s);

void turn_shoot(session *s);

void turn_answer(session *s, bd_option option);
bool turn_can_undo(const session *s);
void turn_undo(session *s);
void turn_replay(session *s);
void turn_leave_replay(session *s);

/* Moves a shot or a replay on. A shot does not end while the player is scrubbing through it. */
void turn_run(session *s, double seconds, bool scrubbing, playback_listener *hear, void *context);

/* How much of a ball is left to see: marbles fade as their shot ends, or they leave a board. */
double turn_fade(const session *s, size_t ball);

#endif
