/* Input, as every platform hands it to the game. */
#ifndef GAME_EVENT_H
#define GAME_EVENT_H

#include <stdbool.h>

typedef enum input_type {
    INPUT_PRESS,    /* pointer, x, y */
    INPUT_MOVE,     /* pointer, x, y; keep sending while a button is held outside the window */
    INPUT_RELEASE,  /* pointer, x, y */
    INPUT_CANCEL,   /* focus or the touches were lost: let go of everything, and shoot nothing */
    INPUT_WHEEL,    /* amount: notches, positive away from the user */
    INPUT_KEY_DOWN, /* key, with `repeat` set if the system repeats it */
    INPUT_KEY_UP    /* key */
} input_type;

/* Fingers are POINTER_FINGER + 0, 1, ... The game makes a pinch out of two of them. */
enum {
    POINTER_LEFT = 0, /* also a mouse that moves with no button down */
    POINTER_RIGHT = 1,
    POINTER_FINGER = 2
};

/* A key that prints is its ASCII character, in lower case. */
enum {
    KEY_BACKSPACE = 8,
    KEY_TAB = 9,
    KEY_ENTER = 13,
    KEY_ESCAPE = 27,
    KEY_SPACE = 32,
    KEY_DELETE = 127,
    KEY_LEFT = 256,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_F1
};

typedef struct input_event {
    input_type type;
    int pointer;
    float x, y; /* in points (CSS pixels) from the top left corner */
    float amount;
    int key;
    bool repeat;
    bool shift, control; /* on every event; Command counts as control */
} input_event;

#endif
