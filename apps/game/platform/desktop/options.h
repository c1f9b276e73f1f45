/* The command line of `bidama play`. */
#ifndef GAME_DESKTOP_OPTIONS_H
#define GAME_DESKTOP_OPTIONS_H

#include "common/messages.h"
#include "common/options.h"
#include "game.h"

typedef struct play_options {
    game_options game;
    const char *scene_path, *record_path;
    pixel_size size;
    bool size_given;
} play_options;

/* False if the program is to end with `*status`, having printed the help or a mistake. */
bool play_options_parse(int argc, char **argv, play_options *options, int *status);

#endif
