/* All that is being played. Input changes it through the calls here and in the headers beside this
 * one; drawing only reads it. */
#ifndef GAME_SESSION_H
#define GAME_SESSION_H

#include "host.h"
#include "model/drop/solver.h"
#include "model/game_state.h"
#include "model/games/marble_hint.h"
#include "model/preview.h"
#include "storage/settings.h"

/* An edit under way, by pointer or by keys. */
typedef struct edit {
    int carried;     /* a ball, or -1 */
    bool moved;      /* that ball has been, or a board has been changed */
    bool using_tool; /* one that adds, removes or draws */
    bd_vec2 start;   /* of the ball, or of the tool's stroke */
    bd_vec2 grab;    /* from the pointer to the ball's center */
    double reach;    /* how near counts as on a thing */
} edit;

/* The search for the computer's own shot, or for a hint. */
typedef struct computer {
    bd_opponent *thinker;
    drop_solver *solver; /* in its place, on a board */
    bd_plan plan;
    bool has_hinted; /* on this turn, so that picking a pot asks again */
    marble_hint marble_hint;
    double windup, windup_from; /* how far the stroke has come, to 1, and the aim before it */
    double pause; /* seconds that it still waits, so that the player can read the verdict */
} computer;

/* What keep.c knows of the store. */
typedef struct keeper {
    char *text;    /* the open game, as it was last stored or read */
    char *summary; /* the same, without its history */
    size_t undo_depth;
    struct unstored *unstored;
    bool has_previous, has_visit; /* there is such a game to go to */
    unsigned modes_begun;         /* a bit for each index of mode_at, as of keep_survey */
    bool is_placed;               /* the store knows which game is open */
    bool is_failing;
    phrase complaint; /* still to be made */
} keeper;

typedef struct session {
    host host;
    settings settings; /* in force: the command line may differ from what is stored */
    uint64_t seed;     /* of the next game */
    int targets;       /* for a new game, if the command line gave them */

    game_state game;
    edit edit;
    computer computer;
    preview preview;
    sentence notice;
    keeper keeper;
    phrase copied; /* what to say once the link that is being shared is copied */
    int record;    /* the best that was ever done in the open game's mode; at Drop, a bit for each
                      level won */

    bool preview_stale, stage_stale;
    unsigned games_opened, phases_entered; /* the screen notices a change by these */
} session;

/* ---- The host's store: store.c ---- */

typedef struct slot {
    char name[64];
} slot;

/* As the host's own, but a text that it refuses is held for as long as this run lasts. */
char *session_load(const session *s, const char *name);
bool session_store(session *s, const char *name, const char *text);
void session_free_store(session *s);

/* A record outlasts every game. There is one for each mode and number of targets, and another for
 * its deal of the day. `better` picks between it and `value`. Both calls set `s->record`. */
void session_load_record(session *s);
void session_raise_record(session *s, int value, int (*better)(int, int));

/* ---- Questions ---- */

static inline int session_language(const session *s) {
    return s->settings.value[SETTING_LANGUAGE];
}

/* Replaces the message that stands until the next move. */
#define NOTIFY(s, ...)                                                                             \
    ((s)->notice.text[0] = '\0', sentence_add(&(s)->notice, session_language(s), __VA_ARGS__))

/* Which setting stands for `which` in this game. A single target would be no challenge with its
 * path shown, so it has a preview setting of its own. */
static inline setting session_setting(const session *s, setting which) {
    bool single = s->game.mode->style == PLAY_FLICK && !s->game.mode->many_targets;
    return single && which == SETTING_PREVIEW ? SETTING_MARBLE_PREVIEW : which;
}

static inline int session_value(const session *s, setting which) {
    bool of_game = which == SETTING_OPPONENT && s->game.mode->style == PLAY_MATCH;
    return of_game ? s->game.opponent : s->settings.value[session_setting(s, which)];
}

static inline bool session_shows_preview(const session *s) {
    bool suits_tool =
        s->game.tool == TOOL_AIM || s->game.tool == TOOL_MOVE || s->game.mode->style == PLAY_DROP;
    return s->game.phase == PHASE_AIM && suits_tool &&
           session_value(s, SETTING_PREVIEW) != PREVIEW_OFF;
}

static inline bool edit_is_under_way(const session *s) {
    return s->edit.carried >= 0 || s->edit.using_tool;
}

static inline void session_stop_thinking(session *s) {
    bd_opponent_destroy(s->computer.thinker);
    drop_solver_destroy(s->computer.solver);
    s->computer.thinker = NULL;
    s->computer.solver = NULL;
}

static inline bool session_is_thinking(const session *s) {
    return s->computer.thinker || s->computer.solver;
}

#endif
