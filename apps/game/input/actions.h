/* What a button or its key does. */
#ifndef GAME_ACTIONS_H
#define GAME_ACTIONS_H

#include "state.h"

bool action_is_enabled(const game *g, action what, int value);
bool action_is_selected(const game *g, action what, int value);

/* Does nothing if it is not enabled. */
void action_do(game *g, action what, int value);

#endif
