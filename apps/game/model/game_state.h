/* One game, with all of it that a player would miss. */
#ifndef GAME_STATE_H
#define GAME_STATE_H

#include "drop/drop.h"
#include "mode.h"
#include "playback.h"

#include <rules/opponent.h>

#define UNSEEN_RADII 0.05 /* a shot that ends this near where it once did has the same result */

enum {
    OPPONENT_HUMAN = -1, /* any other opponent is a bd_level */
    USUAL_TARGETS = 7,
    VERSION_SIZE = 24
};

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

/* What the pointer does on the table. A match has only aiming, moving and picking. */
typedef enum game_tool {
    TOOL_AIM,
    TOOL_MOVE,
    TOOL_ADD,
    TOOL_REMOVE,
    TOOL_WALL,
    TOOL_PICK /* a ball and a pocket, to call or to get a hint for */
} game_tool;

typedef struct ball_end {
    bd_vec2 position;
    int pocket;
} ball_end;

/* How a shared shot ended for whoever shared it. */
typedef struct shot_end {
    bool known;
    uint64_t hash;
    ball_end *balls; /* of the first `ball_count` balls; version 1 has none */
    size_t ball_count;
    char made_by[VERSION_SIZE]; /* the engine that played it */
} shot_end;

typedef struct game_state {
    const game_mode *mode;
    const game_mode *home;      /* on a visit, the mode of the player's own game; otherwise NULL */
    uint64_t id, revision;      /* which game this is, and how often it has been stored */
    char made_by[VERSION_SIZE]; /* the version that stored it */
    bool begun;                 /* it has been played on, and so is worth keeping */

    int opponent;        /* as last chosen; a game that is over keeps the two below */
    int level, computer; /* the opponent who plays, and which player that is, or BD_NOBODY */
    int targets;         /* to deal, where there are many; 0 for the usual number */
    int day;             /* of a deal of the day, as YYYYMMDD; otherwise 0 */
    int rival;           /* the score on it of whoever shared it */

    game_phase phase;
    table table;
    history history;
    game_tool tool;
    drop_piece piece;  /* that the tool adds to a board */
    bd_vec2 cursor;    /* where a tool acts */
    bool cursor_shown; /* it is moved by the keys */

    playback shot;      /* the last one */
    bool shot_led_here; /* the table is still as that left it */
    bool shot_untried;  /* it came from a link, and the player is still watching it */
    shot_end shared_end;
} game_state;

game_state game_state_empty(const game_mode *mode);
void game_state_free(game_state *game);
void game_state_forget_shared_end(game_state *game);

/* Sets the table as it was before the shot. False if memory runs out. */
bool game_state_rewind(game_state *game);

/* Lets the chosen opponent play, as player `side` if it is the computer. */
void game_state_seat(game_state *game, int side);

/* Whether the shot has been found to end visibly otherwise than it did. */
bool shot_end_differs(const shot_end *end, const playback *shot);

static inline int game_target_count(const game_state *game) {
    return !game->mode->many_targets ? 1 : game->targets ? game->targets : USUAL_TARGETS;
}

static inline bool game_shows_shot(const game_state *game) {
    return game->phase == PHASE_SHOT || game->phase == PHASE_REPLAY;
}

static inline bool game_round_is_over(const game_state *game) {
    return game->phase == PHASE_WAIT && game->table.tally.round_shots >= ROUND_SHOTS;
}

static inline const table *game_shown_table(const game_state *game) {
    return game_shows_shot(game) ? &game->shot.table : &game->table;
}

#endif
