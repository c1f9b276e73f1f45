/* All that the game holds. Input changes it, and drawing only reads it. */
#ifndef GAME_STATE_H
#define GAME_STATE_H

#include "game.h"
#include "play/marble_hint.h"
#include "play/mode.h"
#include "play/playback.h"
#include "play/preview.h"
#include "render/render.h"
#include "storage/settings.h"
#include "ui/crowd.h"
#include "ui/layout.h"

#include <rules/opponent.h>

typedef enum game_phase {
    PHASE_WAIT, /* marble and chain, before a press */
    PHASE_AIM,
    PHASE_CHOOSE, /* a person must answer the referee's question */
    PHASE_THINK,
    PHASE_WINDUP, /* the computer turns its cue and draws it back */
    PHASE_SHOT,
    PHASE_REPLAY,
    PHASE_OVER
} game_phase;

/* What the pointer does on the table. A match has only the first two. */
typedef enum game_tool {
    TOOL_AIM,
    TOOL_MOVE,
    TOOL_ADD,
    TOOL_REMOVE,
    TOOL_WALL,
    TOOL_COUNT
} game_tool;

typedef enum game_panel {
    PANEL_NONE,
    PANEL_MENU,
    PANEL_HELP
} game_panel;

/* What the pointer that is down has hold of. */
typedef enum grip_kind {
    GRIP_NONE,
    GRIP_CONTROL,
    GRIP_FLICK,
    GRIP_AIM,
    GRIP_CUE, /* the stick, before it is clear whether to aim or to draw it back */
    GRIP_SWING,
    GRIP_STROKE,
    GRIP_EDIT,
    GRIP_LOOK,
    GRIP_PINCH
} grip_kind;

typedef struct grip {
    grip_kind kind;
    int pointer, second_pointer;
    bd_vec2 start, last, second;
    bool moved, fine;
    control control;
    bd_strike aim_before; /* brought back if the gesture is canceled */
} grip;

/* An edit under way, by pointer or by keys. */
typedef struct edit {
    bd_vec2 cursor;
    bool cursor_shown;
    int carried; /* a ball, or -1 */
    bool drawing;
    bd_vec2 wall_start;
} edit;

typedef struct view {
    render_camera camera;
    bool placed, settled;
    double zoom;
    double pitch;              /* behind the cue */
    double watch_heading;      /* of the last aim, from which its shot is watched */
    double orbit, orbit_pitch; /* added while watching */
    bd_vec2 pan;
} view;

struct game {
    platform host;
    renderer *renderer;
    bool has_graphics, stage_stale, dirty;
    int width, height; /* in pixels */
    double density;
    double now;
    bool resting; /* so the time since the last update does not count */

    settings stored;   /* as the player chose them */
    settings settings; /* in force: the command line may differ */
    uint64_t seed;
    int targets;
    bool touch;

    game_mode mode;
    game_phase phase;
    table table;
    history history;
    playback shot; /* the last one */
    preview preview;
    bool preview_stale;
    bool keep_deal; /* the next press tries the same targets again */
    bool has_verdict;
    bd_verdict verdict;
    sentence notice;

    int computer;         /* the player that it is, or BD_NOBODY */
    bd_opponent *thinker; /* for the computer's turn, or for a hint */
    bd_plan plan;
    marble_hint marble_hint;
    double windup, windup_from;

    bool from_link;     /* `shot` came from a link, and has not been tried yet */
    bool checking_link; /* its end is still to be compared with `link_hash` */
    uint64_t link_hash;

    game_tool tool;
    game_panel panel;
    edit edit;
    grip grip;
    view view;
    crowd crowd;
    layout layout;
    int hovered, focused; /* controls of the layout, or -1 */
    int stroke_key;       /* that holds the cue back, or 0 */
    int key_repeats;
    unsigned long inputs;
    char *description;
};

static inline int game_language(const game *g) {
    return g->settings.value[SETTING_LANGUAGE];
}

static inline const char *say(const game *g, phrase what) {
    return words_in(game_language(g), what);
}

/* Replaces the message that stands until the next move. */
#define NOTIFY(g, ...)                                                                             \
    ((g)->notice.text[0] = '\0', sentence_add(&(g)->notice, game_language(g), __VA_ARGS__))

static inline bool game_shows_shot(const game *g) {
    return g->phase == PHASE_SHOT || g->phase == PHASE_REPLAY;
}

static inline const table *game_shown_table(const game *g) {
    return game_shows_shot(g) ? &g->shot.table : &g->table;
}

static inline setting game_preview_setting(const game *g) {
    return g->mode == MODE_MARBLE ? SETTING_MARBLE_PREVIEW : SETTING_PREVIEW;
}

static inline bool game_shows_preview(const game *g) {
    return g->phase == PHASE_AIM && g->tool <= TOOL_MOVE &&
           g->settings.value[game_preview_setting(g)] != PREVIEW_OFF;
}

#endif
