/* The parts of game_input. */
#ifndef GAME_INPUT_H
#define GAME_INPUT_H

#include "state.h"

/* `at` is in the layout's units. */
void pointer_press(game *g, int pointer, bd_vec2 at);
void pointer_move(game *g, int pointer, bd_vec2 at, bool fine);
void pointer_release(game *g, int pointer, bd_vec2 at);

/* Takes back the gesture or stroke under way. False if there was none. */
bool input_cancel(game *g);

/* False for a key with no meaning. */
bool keys_press(game *g, const input_event *event);
void keys_release(game *g, int key);

/* Moves the power, spin or another dragged control from where the pointer was to `at`. */
void slider_drag(game *g, const control *c, bd_vec2 from, bd_vec2 at, bool fine);

#endif
