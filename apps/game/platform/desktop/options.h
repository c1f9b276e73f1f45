/* The command line of `bidama play`. */
#ifndef GAME_DESKTOP_OPTIONS_H
#define GAME_DESKTOP_OPTIONS_H

#include "game.h"

enum {
    STATUS_DONE = 0,
    STATUS_FAILED = 1,
    STATUS_USAGE = 2
};

typedef struct play_options {
    game_options game;
    const char *scene_path, *record_path;
    int width, height;
    bool size_given, resume;
} play_options;

/* False if the program is to end with `*status`, having printed the help or a mistake. */
bool play_options_parse(int argc, char **argv, play_options *options, int *status);

/* A line on standard error. */
__attribute__((format(printf, 1, 2))) void complain(const char *format, ...);

#endif
