/* All that is on the screen but the session: the camera, the controls, and what is held. */
#ifndef GAME_SCREEN_H
#define GAME_SCREEN_H

#include "crowd.h"
#include "layout.h"
#include "render/render.h"
#include "session/session.h"
#include "sound/sound.h"

typedef enum game_panel {
    PANEL_NONE,
    PANEL_MENU, /* the start screen */
    PANEL_SETTINGS,
    PANEL_LEVELS,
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

typedef struct lens {
    double zoom;
    bd_vec2 pan;
} lens;

typedef struct view {
    render_camera camera;
    bool placed, settled;
    lens lens;
    lens watch_lens;           /* for the camera that follows a shot, until the next aim */
    double pitch;              /* behind the cue */
    double watch_heading;      /* of the last aim, from which its shot is watched */
    double orbit, orbit_pitch; /* added while watching */
    double retreat;            /* from behind a marble, from 0 to 1 */
    uint64_t deal;             /* that it is for */
} view;

typedef struct screen {
    const session *session;
    const game_state *game; /* the session's */
    renderer *renderer;
    int width, height; /* in pixels */
    double density;
    bool touch, dirty;
    game_panel panel;
    bool is_greeting;     /* the start screen of a first visit, with no game chosen yet */
    bd_vec2 picture_size; /* in pixels, of the start screen's pictures */
    size_t pictures_drawn;
    view view;
    crowd crowd;
    layout layout;
    grip grip;
    int hovered, focused; /* controls of the layout, or -1 */
    int stroke_key;       /* that holds the cue back, or 0 */
} screen;

static inline const char *say(const screen *ui, phrase what) {
    return words_in(session_language(ui->session), what);
}

static inline const char *translate(const screen *ui, wording text) {
    return wording_in(session_language(ui->session), text);
}

static inline bool is_holding(const screen *ui, action what) {
    return ui->grip.kind == GRIP_CONTROL && ui->grip.control.action == what;
}

/* Appends a phrase to a sentence, in the player's language. */
#define ADD(ui, line, ...) sentence_add(line, session_language((ui)->session), __VA_ARGS__)

/* ---- The camera and its easing: view.c ---- */

/* Forgets zoom and pan. The camera jumps to its next place. */
void view_reset(view *v);
void view_update(screen *ui, double seconds);
bool view_is_overhead(const screen *ui);

/* Overhead, the spot under `about` stays where it is. */
void view_zoom(screen *ui, double factor, bd_vec2 about);
void view_zoom_on_cue_ball(screen *ui, double factor);

/* Pans as far as it takes to see a spot. */
void view_reveal(screen *ui, bd_vec2 spot);

/* Of the camera in use. */
const lens *view_lens(const screen *ui);

/* A drag, which pans overhead and otherwise tilts and orbits. */
void view_look(screen *ui, bd_vec2 drag);

/* A step on the screen, as one of the same length on the floor. */
bd_vec2 view_on_floor(const screen *ui, bd_vec2 step);

/* ---- The lines that say what has happened and what to do: status.c ---- */

sentence status_of(const screen *ui);
bool status_tells_of_foul(const screen *ui);

/* The style of the status in a box of this width, and the height that it then needs. */
render_text status_style(const screen *ui, double width);
double status_height(const screen *ui, double width);

typedef struct heading {
    sentence title, reason;
} heading;

/* The referee's question, or the result of a game or a round. It is empty if there is none. */
heading status_heading(const screen *ui);

/* All of those that are on the screen, for a screen reader. */
sentence status_spoken(const screen *ui);

/* Adds what the referee makes of a shot that left the match as `after`. */
/* "the 3" or "3", and at snooker "the blue" or "blue". */
sentence status_ball_name(const screen *ui, const bd_match *match, int ball, bool with_article);
void status_add_verdict(sentence *line, const screen *ui, const bd_match *after,
                        const bd_verdict *verdict);
const char *status_player_name(const screen *ui, int player);

/* ---- The flicked games: marble_view.c and marble_status.c ---- */

render_camera marble_camera(screen *ui);
render_camera marble_camera_at(bd_vec2 size, double turned, double retreat);

void marble_add_prompt(sentence *line, const screen *ui);
heading marble_result(const screen *ui);
sentence marble_score(const screen *ui);
sentence marble_footnote(const screen *ui);

/* ---- Drop: drop_status.c ---- */

void drop_add_prompt(sentence *line, const screen *ui);
sentence drop_title(const screen *ui);

/* ---- Sounds: impacts.c ---- */

/* False if there is nothing to hear. A null event is the cue or the thumb that starts the shot. */
bool impact_of(const screen *ui, const bd_event *event, sound_impact *impact);

#endif
