/* All that is being played. Input changes it through the calls here and in the headers beside this
 * one; drawing only reads it. */
#ifndef GAME_SESSION_H
#define GAME_SESSION_H

#include "host.h"
#include "marble_hint.h"
#include "model/game_state.h"
#include "model/preview.h"
#include "storage/settings.h"

#include <rules/opponent.h>

/* An edit under way, by pointer or by keys. */
typedef struct edit {
    bd_vec2 cursor;
    bool cursor_shown;
    int carried; /* a ball, or -1 */
    bool drawing;
    bd_vec2 wall_start;
} edit;

/* The search for the computer's own shot, or for a hint. */
typedef struct computer {
    bd_opponent *thinker;
    bd_plan plan;
    marble_hint marble_hint;
    double windup, windup_from; /* how far the stroke has come, to 1, and the aim before it */
} computer;

typedef struct session {
    host host;
    settings stored;   /* as the player chose them */
    settings settings; /* in force: the command line may differ */
    uint64_t seed;     /* of the next game */
    int targets;
    game_state game;
    edit edit;
    computer computer;
    preview preview;
    sentence notice;
    struct {
        bool untried;  /* the game's shot came from a link, and has not been tried yet */
        bool checking; /* its end is still to be compared with `hash` */
        uint64_t hash;
    } link;
    bool preview_stale, stage_stale;
    unsigned games_opened, phases_entered; /* the screen notices a change by these */
} session;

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
    return s->settings.value[session_setting(s, which)];
}

static inline bool session_shows_preview(const session *s) {
    return s->game.phase == PHASE_AIM && (s->game.tool == TOOL_AIM || s->game.tool == TOOL_MOVE) &&
           session_value(s, SETTING_PREVIEW) != PREVIEW_OFF;
}

static inline bool edit_is_under_way(const session *s) {
    return s->edit.carried >= 0 || s->edit.drawing;
}

static inline void session_stop_thinking(session *s) {
    bd_opponent_destroy(s->computer.thinker);
    s->computer.thinker = NULL;
}

/* Keeps the position for undo. */
static inline bool session_remember(session *s) {
    bool kept = history_push(&s->game.history, &s->game.table);
    if (!kept) {
        NOTIFY(s, SAY_NO_MEMORY);
    }
    return kept;
}

#endif
