/* Keeping the session, so that nothing is lost to a reload, a link or another window.
 *
 * Each mode has a slot in the host's store, and visits share one more. The open game is written to
 * its slot, whole, after every change. A slot remembers one game before the present one: whatever
 * pushes a game out, be it New game or another window, moves it there. */
#ifndef GAME_KEEP_H
#define GAME_KEEP_H

#include "session.h"

/* Stores the open game, if it has changed. */
void session_keep(session *s);

/* If another window has played the open game further, takes that up, says so and returns true. */
bool session_catch_up(session *s);

/* Each takes up a stored game, or returns false and changes nothing. A null `mode` is the visit. */
bool keep_open(session *s, const game_mode *mode);
bool keep_open_previous(session *s);
bool keep_open_last(session *s);

/* Takes up the last visit, if that is this day's deal of the open game's mode. */
bool keep_open_day(session *s, int day);

/* Finds which modes have a game in progress. */
void keep_survey(session *s);

/* Takes over a game that has never been stored. */
void keep_open_new(session *s, game_state *game);

/* Reads the settings, and moves a game that release 1 saved to its slot. Returns the first damaged
 * line of the settings, or 0. */
int keep_start(session *s);
void keep_free(session *s);

/* Stores one setting, and leaves the others as any window last stored them. */
bool keep_setting(session *s, setting which, int value);

#endif
