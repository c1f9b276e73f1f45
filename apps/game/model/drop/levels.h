/* The levels of Drop. They are the scene files in apps/game/levels, compiled in, since the page has
 * no reader of scenes. Level 0 is the board that a builder starts from. */
#ifndef GAME_DROP_LEVELS_H
#define GAME_DROP_LEVELS_H

#include "drop.h"
#include "words/words.h"

typedef struct drop_level {
    wording title, tip;
    int ramps;
    bd_scene scene; /* its arrays are constant */
} drop_level;

/* These two are written by levels/embed.py. */
extern const drop_level drop_levels[];
extern const int drop_last_level;

/* NULL for a board that is no level. */
static inline const drop_level *drop_level_of(const table *t) {
    bool is_level = t->board.level >= 1 && t->board.level <= drop_last_level;
    return is_level ? &drop_levels[t->board.level] : NULL;
}

/* Into an empty table. False if memory runs out. */
bool drop_level_build(int number, table *t);

#endif
