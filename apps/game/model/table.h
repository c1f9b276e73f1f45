/* A position: all that undo brings back. */
#ifndef GAME_TABLE_H
#define GAME_TABLE_H

#include "look/bounds.h"
#include "look/stage.h"

#include <rules/match.h>

enum {
    MOST_TALLY = 1000000000,
    MOST_TARGETS = 100,
    ROUND_SHOTS = 10
};

/* The score of a flicked game. */
typedef struct tally {
    int shots, hits;
    int moved, best;              /* targets set moving by the last shot, and by the best */
    int round_shots, round_score; /* of the round under way, or just over */
} tally;

/* Starts a new round if the last one is over. */
static inline void tally_renew_round(tally *score) {
    if (score->round_shots >= ROUND_SHOTS) {
        score->round_shots = score->round_score = 0;
    }
}

/* A pot that the player has chosen. */
typedef struct pot_choice {
    bool has_ball, has_pocket;
    int ball, pocket;
} pot_choice;

/* What a shot at Drop has done. */
typedef struct drop_result {
    uint32_t lit; /* a bit for each target */
    bool in_cup;
} drop_result;

/* What a board of Drop has beside its scene. */
typedef struct drop_board {
    int level;       /* from 1, or 0 for a board that someone has built */
    int ramps;       /* that the player may lay */
    int fixed_walls; /* the walls after these are the player's ramps */
    bool has_result; /* of the last shot, with nothing changed since */
    drop_result result;
} drop_board;

typedef struct table {
    bd_scene scene; /* its clock reads 0, and it has a strike only in a shot's own copy */
    render_look *looks;
    bd_quat *turns; /* how earlier shots left each ball */
    table_look stage;
    bd_bounds bounds;
    bd_match match;
    bd_strike aim;
    pot_choice pick;
    double turned; /* the marble's aim, in degrees to the right */
    uint64_t deal; /* the random state that deals targets */
    tally tally;
    drop_board board;
    bool is_dealt;        /* the targets have not been shot at, so the next press keeps them */
    bool is_aimed;        /* by the player, and not just at the nearest ball */
    bool awaits_placing;  /* the cue ball is in hand, and has not been put down */
    bool was_edited_next; /* in a history: an edit, and not a shot, led on from here */
    bool has_verdict, has_answer;
    bd_verdict verdict; /* on the shot that led here */
    bd_option answer;   /* that the computer then gave the referee */
} table;

#define OUT_OF_MEMORY ((bd_error){.status = BD_NO_MEMORY, .message = "out of memory"})

table table_empty(void);
void table_free(table *t);

/* These return false if memory runs out, and then leave their first argument as it was. */
bool table_copy(table *to, const table *from);
bool table_add_ball(table *t, const bd_ball *ball, render_look look);
bool table_remove(table *t, bd_item_kind kind, size_t index);

/* Takes a copy of `scene`, and moves its strike to `aim`. With no `looks`, each ball gets the usual
 * one for the stage, which must be set. */
bool table_set_scene(table *t, const bd_scene *scene, const render_look *looks);

/* Takes the balls of a finished shot, and stops any that still move. */
void table_settle(table *t, const bd_world *world);

void table_stop(table *t);

render_stage table_stage(const table *t);

static inline const stage_traits *table_traits(const table *t) {
    return traits_of_look(t->stage);
}

/* The direction from one point to another, in degrees. */
static inline double bearing(bd_vec2 from, bd_vec2 to) {
    return atan2(to.y - from.y, to.x - from.x) / DEGREE;
}

/* The ball that `aim` strikes. */
bd_ball *table_cue_ball(const table *t);

/* The aim, with the cue raised as far as it takes to clear what is behind the ball. */
bd_strike table_stroke(const table *t);

/* The match with the call that a person's stroke makes: the pot that was picked, or a hint's, or
 * else what the aim speaks for. */
bd_match table_with_call(const table *t);

/* A ball ready to draw: as it lies, or in its `state` in a world made from this table. */
render_ball table_dress_ball(const table *t, size_t index, const bd_ball_state *state);

/* As 0xrrggbb. */
uint32_t look_rgb(render_look look);

enum {
    HISTORY_DEPTH = 256
};

/* The latest positions; the oldest give way. */
typedef struct history {
    table items[HISTORY_DEPTH];
    size_t count;
} history;

bool history_push(history *h, const table *t);

/* Replaces `t` by the latest position, of which there must be one. */
void history_pop(history *h, table *t);
void history_clear(history *h);

#endif
