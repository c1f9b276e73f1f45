/* The lines that say what has happened and what to do. */
#ifndef GAME_STATUS_H
#define GAME_STATUS_H

#include "state.h"

sentence status_of(const game *g);

/* Adds what the referee makes of a shot that left the match as `after`. */
void status_add_verdict(sentence *s, const game *g, const bd_match *after,
                        const bd_verdict *verdict);

const char *status_player_name(const game *g, int player);

#endif
