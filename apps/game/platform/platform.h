/* What the game asks of the machine that it runs on, and the input that it is given.
 *
 * A platform (the desktop, the browser, a test) owns the window and the loop, fills in a `platform`
 * and drives the calls of game.h. The game itself touches no file, clock, thread or device. */
#ifndef GAME_PLATFORM_H
#define GAME_PLATFORM_H

#include "render/look.h"
#include "sound/sound.h"

/* ---- Input ---- */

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

/* ---- Services ---- */

typedef enum store_slot {
    STORE_SETTINGS, /* a few lines of text */
    STORE_PROGRESS  /* the game in progress, as the fragment of a link */
} store_slot;

/* A table on its way to a file. */
typedef struct shown_scene {
    const char *mode;
    const bd_scene *scene;
    const render_look *looks; /* one for each ball */
} shown_scene;

/* Only `clock` is required: the game does without whatever is NULL. Text is UTF-8. */
typedef struct platform {
    void *context; /* the first argument of every call */

    /* Seconds from any start, never going back. It bounds the work done in a frame. */
    double (*clock)(void *context);

    /* Keeps a text for game_options of the next start. False if it could not. */
    bool (*store)(void *context, store_slot slot, const char *text);

    /* Hands the user a link that ends in "#" and `fragment`. False if it could not. It is called
     * from within game_input, since browsers open the clipboard only to a gesture. */
    bool (*share)(void *context, const char *fragment);

    /* Saves a table as a scene file, and puts its name, or else what went wrong, in `message`.
     * Without it the table is shared as a link. */
    bool (*save_table)(void *context, shown_scene table, char *message, size_t size);

    /* Told of each shot at its release. Running its scene replays it. False if it was not kept. */
    bool (*record)(void *context, shown_scene shot);

    /* Passes the clipboard's text to game_open_link. */
    void (*paste)(void *context);

    /* Hands an impact to the platform's sound_mixer. */
    void (*play_sound)(void *context, sound_impact impact);

    /* Also called at the start. */
    void (*set_title)(void *context, const char *title);

    /* Without it the game offers no way to quit, as in a browser. */
    void (*quit)(void *context);
} platform;

#endif
