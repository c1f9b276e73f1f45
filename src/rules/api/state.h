/* A match as a line of text. */
#ifndef BD_RULES_API_STATE_H
#define BD_RULES_API_STATE_H

#include "rules/api/roles.h"

#include <rules/match.h>

/* A turn in mid-game, with nothing in hand and no score. It is what a state of no words means. */
bd_match bd_ordinary_turn(const bd_rules *rules);

void bd_state_write(const bd_match *match, const ball_roles *roles, char text[BD_GAME_STATE_SIZE]);

/* Changes what the text names. Whether the result can be played is for bd_match_flaw to say. */
bd_status bd_state_read(const char *text, bd_match *match, ball_roles *roles, bd_error *error);

#endif
