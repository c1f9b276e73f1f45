/* Keys and pointers become actions on the session and the screen. */
#ifndef GAME_INPUT_H
#define GAME_INPUT_H

#include "event.h"
#include "ui/screen.h"

typedef struct input {
    session *session;
    game_state *game; /* the session's */
    screen *ui;
    int key_repeats;
    unsigned games_seen, phases_seen; /* the session's counts, when they were last followed */
} input;

/* False for a key with no meaning. */
bool input_take(input *in, const input_event *event);

/* Lets go of what belonged to a phase or a game that the session has left. */
void input_follow(input *in);

/* Does what a button or its key does, if that is enabled. */
void action_do(input *in, action what, int value);

/* `at` is in the layout's units. */
void pointer_press(input *in, int pointer, bd_vec2 at);
void pointer_move(input *in, int pointer, bd_vec2 at, bool fine);
void pointer_release(input *in, int pointer, bd_vec2 at);

/* Takes back the gesture or stroke under way. False if there was none. */
bool input_cancel(input *in);

static inline bool key_confirms(int key) {
    return key == KEY_SPACE || key == KEY_ENTER;
}

bool keys_press(input *in, const input_event *event);
void keys_release(input *in, int key);

/* Moves the power, spin or another dragged control from where the pointer was to `at`. */
void slider_drag(input *in, const control *c, bd_vec2 from, bd_vec2 at, bool fine);

#endif
