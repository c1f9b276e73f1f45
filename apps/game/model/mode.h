/* The games on offer. No other code asks which game it is: it asks the mode, or its rules. */
#ifndef GAME_MODE_H
#define GAME_MODE_H

#include "table.h"
#include "words/words.h"

typedef enum play_style {
    PLAY_FLICK,    /* by pressing, turning and letting go */
    PLAY_MATCH,    /* by two, under a referee */
    PLAY_PRACTICE, /* alone, on a table that can be edited */
    PLAY_DROP,     /* alone, on an upright board */
    PLAY_WATCH     /* not at all */
} play_style;

typedef struct game_mode {
    const char *name; /* links store it; a match has that of its rules */
    play_style style;
    table_look look;
    const char *rules;     /* the bd_rules that rack the balls and give hints */
    double usual_power;    /* of a stroke that has not been set yet */
    bool many_targets;     /* flicked: a cluster of targets between walls, and not a single one */
    bool builds;           /* Drop: every piece can be changed */
    bool takes_files;      /* scene files of its style open in it */
    bd_preset_kind preset; /* watched: what a new one shows, unless it only takes files */
    wording title, about, goal;
} game_mode;

/* In the order of the menu, from the default on. NULL past the last that can be chosen. */
const game_mode *mode_at(size_t index);

/* NULL if there is none. */
const game_mode *mode_named(const char *name);

/* The one of a style that takes files, which there must be. */
const game_mode *mode_for_files(play_style style);

/* The one that builds boards. */
const game_mode *mode_for_building(void);

/* False for the one that has nothing to show but a file. */
static inline bool mode_can_start(const game_mode *mode) {
    return mode->style != PLAY_WATCH || !mode->takes_files;
}

static inline const bd_rules *mode_rules(const game_mode *mode) {
    return bd_rules_named(mode->rules);
}

/* Played with aim, power and spin. */
static inline bool mode_is_struck(const game_mode *mode) {
    return mode->style == PLAY_MATCH || mode->style == PLAY_PRACTICE;
}

#endif
