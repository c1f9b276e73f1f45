/* The parts of a game, for the files beside this one and for tests. */
#ifndef GAME_PARTS_H
#define GAME_PARTS_H

#include "input/input.h"
#include "machine.h"

struct game {
    platform machine;
    session session;
    screen ui;
    input input;
    bool has_graphics;
    double now;
    bool resting;      /* so the time since the last update does not count */
    int impacts_heard; /* in this frame */
    unsigned long inputs;
    char *description;
    char title[96]; /* these two as the platform was last told */
    sentence announced;
};

#endif
