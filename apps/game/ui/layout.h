/* Where everything is on the screen. It is worked out afresh from the game's state. */
#ifndef GAME_LAYOUT_H
#define GAME_LAYOUT_H

#include "render/camera.h"
#include "storage/settings.h"

struct screen;

/* A control that has just appeared ignores presses for this many seconds. They are the second half
 * of a double tap, or were meant for what stood there before. */
#define GUARD_SECONDS 0.45

#define FINGER 44.0 /* the least side of a control */

typedef enum action {
    ACT_NONE,
    ACT_MENU,
    ACT_HELP,
    ACT_CLOSE,
    ACT_UNDO,
    ACT_REPLAY,
    ACT_VIEW,
    ACT_PATHS,
    ACT_HINT,
    ACT_SHARE,
    ACT_PASTE,
    ACT_SHOOT,
    ACT_PAUSE,
    ACT_SLOW,
    ACT_FAST,
    ACT_DONE,
    ACT_TOOL, /* value: a game_tool */
    ACT_CLEAR,
    ACT_SAVE,
    ACT_PUSH_OUT,
    ACT_OPTION, /* value: a bd_option */
    ACT_NEW_GAME,
    ACT_PREVIOUS_GAME,
    ACT_LAST_VISIT,
    ACT_HOME,  /* from a visit to the player's own game */
    ACT_TODAY, /* the deal of the day */
    ACT_SETTINGS,
    ACT_LEVELS,
    ACT_LEVEL, /* value: its number */
    ACT_BUILD, /* on the open board */
    ACT_PIECE, /* value: a drop_piece */
    ACT_RAMPS, /* how many a built board allows */
    ACT_MODE,  /* value: the index for mode_at */
    ACT_SET,   /* value: an index in `choices` */
    ACT_QUIT,
    /* These are dragged. */
    ACT_POWER,
    ACT_ELEVATION,
    ACT_SPIN,
    ACT_FINE_AIM,
    ACT_SCRUB,
    ACT_COUNT
} action;

enum {
    MAX_CONTROLS = 64,
    MAX_CAPTIONS = 8,
    MAX_PLATES = 6
};

typedef enum control_style {
    STYLE_ICON, /* with its label below */
    STYLE_TEXT,
    STYLE_PRIMARY,
    STYLE_MODE,  /* a picture, a name and a line about it */
    STYLE_LEVEL, /* its number */
    STYLE_DRAGGED
} control_style;

typedef struct control {
    action action;
    int value;
    control_style style;
    phrase label;
    render_rect box;
    bool enabled, selected;
    bool exposed; /* enabled, and not under a panel */
    double guard; /* seconds for which it still ignores a press, having just appeared */
} control;

typedef struct caption {
    phrase text;
    bd_vec2 at;
} caption;

/* Lengths are in units of `scale` points, so that all fits a small window and grows with a large
 * one. */
typedef struct layout {
    double scale;
    bd_vec2 size;
    bool upright;
    render_rect free;  /* left for the table */
    render_rect score; /* of no width if there is none */
    render_rect status;
    render_rect footnote, heading;  /* of a flicked game, and of the start screen */
    render_rect result;             /* of a round; a press goes through it, and starts the next */
    render_rect plates[MAX_PLATES]; /* behind groups of controls */
    int plate_count;
    render_rect dialog; /* of no width if there is none */
    control controls[MAX_CONTROLS];
    int control_count;
    int first_in_dialog; /* controls before this one lie under the dialog */
    caption captions[MAX_CAPTIONS];
    int caption_count;
    bd_vec2 last_tap; /* on the interface */
    double tap_guard; /* like a control's, for the table around that spot */
} layout;

static const phrase option_phrases[] = {[BD_OPTION_ACCEPT] = SAY_OPTION_ACCEPT,
                                        [BD_OPTION_BREAK] = SAY_OPTION_BREAK,
                                        [BD_OPTION_RETURN_BREAK] = SAY_OPTION_RETURN,
                                        [BD_OPTION_PASS] = SAY_OPTION_PASS};

/* In the order of their buttons. */
static const struct {
    drop_piece piece;
    phrase label, use;
} piece_list[] = {
    {PIECE_PEG, SAY_PEG, SAY_USE_ADD_PIECE},       {PIECE_BUMPER, SAY_BUMPER, SAY_USE_ADD_PIECE},
    {PIECE_BOWL, SAY_BOWL, SAY_USE_ADD_BOWL},      {PIECE_SLIDER, SAY_SLIDER, SAY_USE_ADD_SLIDER},
    {PIECE_TARGET, SAY_TARGET, SAY_USE_ADD_PIECE}, {PIECE_CUP, SAY_CUP, SAY_USE_ADD_PIECE},
    {PIECE_MARBLE, SAY_MARBLE, SAY_USE_ADD_PIECE}};

static inline size_t piece_index(drop_piece piece) {
    size_t index = 0;
    while (piece_list[index].piece != piece) {
        index++;
    }
    return index;
}

/* A value of a setting, as the menu offers it. */
typedef struct choice {
    setting setting;
    int value;
    phrase label;
} choice;

extern const choice choices[];
int choice_index(setting which, int value);

void layout_update(struct screen *ui);
bool action_is_enabled(const struct screen *ui, action what, int value);

/* Lets time pass for the controls that have just appeared. INFINITY ends their guard. */
void layout_age(layout *l, double seconds);
bool layout_is_guarded(const layout *l);

/* The index of the control there, or -1. */
int layout_control_at(const layout *l, bd_vec2 point);

/* Whether a press there falls on the interface, and not on the table. */
bool layout_covers(const layout *l, bd_vec2 point);

static inline bool box_holds(render_rect box, bd_vec2 point) {
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
           point.y < box.y + box.height;
}

static inline bd_vec2 box_middle(render_rect box) {
    return vec2(box.x + box.width / 2, box.y + box.height / 2);
}

static inline render_rect box_inset(render_rect box, double margin) {
    return (render_rect){box.x + margin, box.y + margin, box.width - 2 * margin,
                         box.height - 2 * margin};
}

/* One of `count` equal buttons in a row, with a gap between them. */
static inline render_rect box_cell(render_rect row, int index, int count) {
    const double gap = 4;
    double width = (row.width + gap) / count;
    return (render_rect){row.x + index * width, row.y, width - gap, row.height};
}

/* A slider runs from 0 at `from` to 1 at `to`. */
typedef struct track {
    bd_vec2 from, to;
} track;

track control_track(const control *c);

/* The ball drawn on the spin dial. */
bd_vec2 control_dial_center(const control *c);
double control_dial_radius(const control *c);

/* ---- For the parts of the layout ---- */

void layout_add(struct screen *ui, action what, int value, control_style style, phrase label,
                render_rect box);
void layout_dialog(struct screen *ui);
void layout_levels(struct screen *ui);
void layout_start_screen(struct screen *ui);

#endif
