/* The game as a platform sees it: give it input, and draw a frame whenever it wants one.
 *
 *     while (running) {
 *         for each event: game_input(game, &event);    // block here unless game_needs_frame
 *         game_update(game, seconds);
 *         game_draw(game);
 *     } */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "input/event.h"
#include "machine.h"

typedef struct game game;

/* Zero is the default of every field. The game copies what it keeps. */
typedef struct game_options {
    const char *mode;         /* whose game is opened; NULL, or an unknown name, is the first */
    bool resume;              /* with no `mode`, the game that was last played */
    bool menu;                /* open on the start screen */
    bool greets;              /* likewise, but only if there is no game to resume */
    bool afresh;              /* a new game of that mode. The old one becomes the previous game */
    render_stage stage;       /* if it has a scene, that is visited */
    const render_look *looks; /* of the scene's balls; NULL for the usual ones */
    const char *scene_mode;   /* that the scene names, or NULL */
    int ramps;                /* that it lets a player of Drop lay */
    const char *link;         /* visited: a whole link, or its fragment */
    const char *language;     /* "en" or "ja", in place of the setting */
    const char *locale; /* if nothing else names a language: such as "ja_JP.UTF-8" or "en-US" */
    /* Without `resume`, these two start a new game if the stored one has others. */
    const char *opponent; /* "human", "easy", "medium" or "hard" */
    int targets;          /* where there are many, up to MOST_TARGETS */
    uint64_t seed;
    bool touch; /* word the hints for fingers from the start */
} game_options;

/* The names of the modes, and then NULL. */
const char *game_mode_name(size_t index);

/* Needs no GL context. NULL, with `error` filled, if the scene is refused or memory runs out. A
 * damaged link or settings text is not a failure: the game says so, and starts as usual. */
game *game_create(const platform *machine, const game_options *options, bd_error *error);
void game_destroy(game *g);

/* Call with a GL context current: at the start, and again once a lost context is back. */
bool game_start_graphics(game *g, bd_error *error);

/* The context is gone, and all that was in it. The game goes on, and game_draw does nothing. */
void game_lose_graphics(game *g);

/* The size of the drawing surface in pixels, and how many of them make a point. */
void game_resize(game *g, int width, int height, float density);

/* False for a key that the game has no use for, which a browser should then handle itself. */
bool game_input(game *g, const input_event *event);

/* Opens a link that was pasted, dropped or navigated to. A damaged one gets a message. */
void game_open_link(game *g, const char *link);

/* The answer to the host's `share`. */
void game_link_copied(game *g, bool copied);

/* The window is hidden or closing: lets go of any gesture, and stores how far a shot has rolled. */
void game_suspend(game *g);

/* The window is in front again, and another may have played on. */
void game_wake(game *g);

/* Moves everything on to `now`, a reading of the platform's clock. Its work is bounded. */
void game_update(game *g, double now);

/* Into the framebuffer that is bound. */
void game_draw(game *g);

/* False when nothing will change before the next input, resize or link. */
bool game_needs_frame(const game *g);

/* The state as one line of JSON, for tests to wait on: `mode`, `phase`, `shots`, `hash`, the
 * rectangle of each control and more. Valid until the next call. */
const char *game_describe(game *g);

#endif
