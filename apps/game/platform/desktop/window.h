/* The SDL window, and its events as the game's input. */
#ifndef GAME_DESKTOP_WINDOW_H
#define GAME_DESKTOP_WINDOW_H

#include "options.h"

#include <SDL.h>

enum {
    MOST_FINGERS = 4
};

typedef struct window {
    SDL_Window *handle;
    SDL_GLContext context;
    float scale; /* of the window's coordinates to points */

    struct {
        bool down;
        SDL_FingerID id;
    } fingers[MOST_FINGERS];
} window;

/* Says what is missing if it fails. Close it either way. */
bool window_open(window *w, const play_options *options, const char *title);
void window_close(window *w);

/* Tells the game the window's size. */
void window_measure(const window *w, game *g);

void window_pass_event(window *w, game *g, const SDL_Event *event);

#endif
