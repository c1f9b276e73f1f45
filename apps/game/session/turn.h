/* The course of a game: shooting, judging, taking back and watching again. */
#ifndef GAME_TURN_H
#define GAME_TURN_H

#include "session.h"

/* Enters the phase that the position calls for. */
void turn_begin(session *s);

/* A flicked game: the button went down. */
void turn_deal(session *s);

/* Works out the paths of the present aim, for part of a frame. */
void turn_update_preview(session *s);

void turn_shoot(session *s);

/* Sets going a shot from the present position, for real or as a replay. */
bool turn_play(session *s, const table *shot, double until, game_phase phase, bd_error *error);

void turn_answer(session *s, bd_option option);
bool turn_can_undo(const session *s);
void turn_undo(session *s);
void turn_replay(session *s);
void turn_leave_replay(session *s);

/* Moves a shot or a replay on. A shot does not end while the player is scrubbing through it. */
void turn_run(session *s, double seconds, bool scrubbing, playback_listener *hear, void *context);

/* The score, counting a marble that is still on its way. */
tally turn_tally(const session *s);

/* How much of a ball is left to see: marbles fade as their shot ends. */
double turn_fade(const session *s, size_t ball);

#endif
