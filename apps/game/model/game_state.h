/* One game, from its first position to the shot that is rolling now. */
#ifndef GAME_STATE_H
#define GAME_STATE_H

#include "mode.h"
#include "playback.h"

typedef enum game_phase {
    PHASE_WAIT, /* a flicked game, before a press */
    PHASE_AIM,
    PHASE_CHOOSE, /* a person must answer the referee's question */
    PHASE_THINK,
    PHASE_WINDUP, /* the computer turns its cue and draws it back */
    PHASE_SHOT,
    PHASE_REPLAY,
    PHASE_OVER
} game_phase;

/* What the pointer does on the table. A match has only aiming and moving. */
typedef enum game_tool {
    TOOL_AIM,
    TOOL_MOVE,
    TOOL_ADD,
    TOOL_REMOVE,
    TOOL_WALL
} game_tool;

typedef struct game_state {
    const game_mode *mode;
    game_phase phase;
    game_tool tool;
    table table;
    history history;
    playback shot;  /* the last one */
    bool keep_deal; /* the next press tries the same targets again */
    bool has_verdict;
    bd_verdict verdict;
    int computer; /* the player that it is, or BD_NOBODY */
} game_state;

static inline bool game_shows_shot(const game_state *game) {
    return game->phase == PHASE_SHOT || game->phase == PHASE_REPLAY;
}

static inline const table *game_shown_table(const game_state *game) {
    return game_shows_shot(game) ? &game->shot.table : &game->table;
}

#endif
