/* The layout of the menu, the help, the referee's questions and the end of a game. */
#include "layout.h"

#include "state.h"

#include <math.h>

#define PAD 10.0
#define GAP 4.0
#define ROW 40.0
#define CAPTION 19.0
#define HEADING 84.0 /* of a question */

typedef struct choice {
    setting setting;
    phrase name; /* its values' names follow it */
    int count;
} choice;

static render_rect open_dialog(layout *l, double width, double height) {
    width = fmin(width, l->size.x - 12);
    height = fmin(height, l->size.y - 12);
    l->dialog = (render_rect){(l->size.x - width) / 2, (l->size.y - height) / 2, width, height};
    return box_inset(l->dialog, PAD);
}

static render_rect cell_of(render_rect row, int index, int count) {
    double width = (row.width + GAP) / count;
    return (render_rect){row.x + index * width, row.y, width - GAP, row.height};
}

static void add(game *g, action what, int value, control_style style, phrase label,
                render_rect box) {
    layout_add(
        g, (control){.action = what, .value = value, .style = style, .label = label, .box = box});
}

static void add_modes(game *g, render_rect box) {
    double step = (box.height + GAP) / MODE_SCENE;
    for (int mode = 0; mode < MODE_SCENE; mode++) {
        add(g, ACT_MODE, mode, STYLE_MODE, phrase_after(SAY_MARBLE, mode),
            (render_rect){box.x, box.y + mode * step, box.width, step - GAP});
    }
}

static void add_choice(game *g, choice c, render_rect box) {
    layout *l = &g->layout;
    l->captions[l->caption_count++] = (caption){c.name, {box.x + 2, box.y}};
    render_rect row = {box.x, box.y + CAPTION, box.width,
                       fmin(box.height - CAPTION - GAP, ROW + 4)};
    for (int value = 0; value < c.count; value++) {
        add(g, ACT_SET, (int)c.setting * SETTING_STRIDE + value, STYLE_TEXT,
            phrase_after(c.name, 1 + value), cell_of(row, value, c.count));
    }
}

static void add_settings(game *g, render_rect box) {
    const choice choices[] = {{SETTING_OPPONENT, SAY_OPPONENT, 4},
                              {game_preview_setting(g), SAY_PREVIEW, 3},
                              {SETTING_TABLE, SAY_TABLE, 2},
                              {SETTING_SOUND, SAY_SOUND, 2},
                              {SETTING_LANGUAGE, SAY_LANGUAGE, 2}};
    const int count = sizeof choices / sizeof *choices;
    double step = (box.height - ROW - 2 * GAP) / count;
    for (int i = 0; i < count; i++) {
        add_choice(g, choices[i], (render_rect){box.x, box.y + i * step, box.width, step});
    }
    render_rect row = {box.x, box.y + box.height - ROW, box.width, ROW};
    int buttons = 1 + (g->host.quit != NULL) + (g->host.paste != NULL);
    int next = 0;
    if (g->host.quit) {
        add(g, ACT_QUIT, 0, STYLE_TEXT, SAY_QUIT, cell_of(row, next++, buttons));
    }
    if (g->host.paste) {
        add(g, ACT_PASTE, 0, STYLE_TEXT, SAY_PASTE, cell_of(row, next++, buttons));
    }
    add(g, ACT_CLOSE, 0, STYLE_PRIMARY, SAY_RESUME, cell_of(row, next, buttons));
}

static void lay_out_menu(game *g) {
    layout *l = &g->layout;
    render_rect modes = l->upright ? open_dialog(l, 440, 780) : open_dialog(l, 720, 440);
    render_rect rest = modes;
    if (l->upright) {
        modes.height *= 0.47;
        rest.y += modes.height + GAP;
        rest.height -= modes.height + GAP;
    } else {
        modes.width *= 0.44;
        rest.x += modes.width + 2 * PAD;
        rest.width -= modes.width + 2 * PAD;
    }
    add_modes(g, modes);
    add_settings(g, rest);
}

static void lay_out_help(game *g) {
    layout *l = &g->layout;
    bool brief = g->touch || !mode_is_struck(g->mode);
    render_rect box = l->upright ? open_dialog(l, 440, g->touch ? 420 : 700)
                                 : open_dialog(l, g->touch ? 560 : 820, brief ? 300 : 440);
    add(g, ACT_CLOSE, 0, STYLE_PRIMARY, SAY_RESUME,
        (render_rect){box.x + box.width - 96, box.y, 96, ROW});
}

/* Below the table, which the player must still see. Returns the first row for buttons. */
static render_rect open_low_dialog(layout *l, double width, int rows) {
    double height = HEADING + rows * (ROW + 2 * GAP) + GAP;
    double bottom = l->upright ? l->size.y - 64 : l->size.y - 6;
    width = fmin(width, l->free.width);
    l->dialog = (render_rect){box_middle(l->free).x - width / 2, bottom - height, width, height};
    l->free.height = fmin(l->free.height, l->dialog.y - l->free.y);
    return (render_rect){l->dialog.x + PAD, l->dialog.y + HEADING - 2 * GAP, width - 2 * PAD,
                         ROW + GAP};
}

static void lay_out_question(game *g) {
    bd_option options[BD_MATCH_MAX_OPTIONS];
    int count = bd_match_options(&g->table.match, options);
    bool stacked = g->layout.upright;
    render_rect row = open_low_dialog(&g->layout, stacked ? 560 : 260 * count, stacked ? count : 1);
    for (int i = 0; i < count; i++) {
        add(g, ACT_OPTION, (int)options[i], STYLE_TEXT,
            phrase_after(SAY_OPTION_ACCEPT, (int)options[i]),
            stacked ? row : cell_of(row, i, count));
        row.y += stacked ? ROW + 2 * GAP : 0;
    }
}

static void lay_out_ending(game *g) {
    render_rect row = open_low_dialog(&g->layout, 420, 1);
    add(g, ACT_NEW_GAME, 0, STYLE_PRIMARY, SAY_NEW_GAME, cell_of(row, 0, 2));
    add(g, ACT_MENU, 0, STYLE_TEXT, SAY_MENU, cell_of(row, 1, 2));
}

void layout_dialog(game *g) {
    if (g->panel == PANEL_MENU) {
        lay_out_menu(g);
    } else if (g->panel == PANEL_HELP) {
        lay_out_help(g);
    } else if (g->phase == PHASE_CHOOSE) {
        lay_out_question(g);
    } else if (g->phase == PHASE_OVER) {
        lay_out_ending(g);
    }
}
