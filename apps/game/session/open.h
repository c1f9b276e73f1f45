/* Putting another game on the table. The one that was there stays in its slot. */
#ifndef GAME_OPEN_H
#define GAME_OPEN_H

#include "session.h"

/* Goes on with the player's own game of a mode, or starts one. A null `mode` is the last visit. */
bool session_go_to(session *s, const game_mode *mode);

/* A new game of a mode; a null one is that of the open game, against the same opponent. If memory
 * runs out it says so, and the old one goes on. */
bool session_start(session *s, const game_mode *mode);

/* Fills the table of an empty game as a new one would have it. False if memory runs out. */
bool session_lay_table(const session *s, int breaker, game_state *game);

/* These start a game of Drop, and one of building with a copy of the open board. */
void session_start_level(session *s, int number);
void session_build_on_board(session *s);

/* Swaps the open game with the one before it. */
void session_go_to_previous(session *s);

/* Visits today's round of the open mode, which has the same targets for everyone. */
void session_open_deal_of_the_day(session *s);

/* These begin a visit. A board must be one that drop_accepts. Any other scene becomes a practice
 * table if it has cloth, and is otherwise watched. */
bool session_open_board(session *s, render_stage stage, int ramps, bd_error *error);
bool session_open_scene(session *s, render_stage stage, const render_look *looks, bd_error *error);

/* Says what is wrong with a text that it cannot use, and then leaves the game as it was. */
void session_open_link(session *s, const char *text);

/* Sets and stores a setting. A new opponent takes over the open game, unless that is over. */
void session_choose(session *s, setting which, int value);

#endif
