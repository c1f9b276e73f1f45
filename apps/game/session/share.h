/* The game as a link: for sharing a shot, and for going on later. */
#ifndef GAME_SHARE_H
#define GAME_SHARE_H

#include "session.h"

/* Hands out the last shot, or with `position_only` or before any shot, the table as it lies. */
void share_link(session *s, bool position_only);

void share_keep_progress(session *s);

/* Says so if a shared shot has just been found to end differently. */
void share_check_link(session *s);

#endif
