/* The game as a link: for sharing a shot, and for going on later. */
#ifndef GAME_SHARE_H
#define GAME_SHARE_H

#include "state.h"

/* Hands out the last shot, or with `position_only` or before any shot, the table as it lies. */
void share_link(game *g, bool position_only);

void share_keep_progress(game *g);

/* Both say what is wrong with a text that they cannot use, and then leave the game as it was. */
bool share_open(game *g, const char *text);
bool share_resume(game *g, const char *progress);

/* Says so if a shared shot has just been found to end differently. */
void share_check_link(game *g);

#endif
