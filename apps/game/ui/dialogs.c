/* The layout of the menu, the help, the referee's questions and the end of a game. */
#include "screen.h"

#include "session/computer.h"

#define PAD 10.0
#define GAP 4.0
#define ROW 40.0
#define CAPTION 19.0
#define HEADING 84.0 /* of a question */

/* clang-format off */
const choice choices[] = {
    {SETTING_OPPONENT, BD_LEVEL_EASY, SAY_EASY}, {SETTING_OPPONENT, BD_LEVEL_MEDIUM, SAY_MEDIUM},
    {SETTING_OPPONENT, BD_LEVEL_HARD, SAY_HARD}, {SETTING_OPPONENT, OPPONENT_HUMAN, SAY_HUMAN},
    {SETTING_PREVIEW, PREVIEW_FULL, SAY_PREVIEW_FULL},
    {SETTING_PREVIEW, PREVIEW_CONTACT, SAY_PREVIEW_CONTACT},
    {SETTING_PREVIEW, PREVIEW_OFF, SAY_PREVIEW_OFF},
    {SETTING_TABLE, BD_TABLE_9FT, SAY_TABLE_9FT}, {SETTING_TABLE, BD_TABLE_7FT, SAY_TABLE_7FT},
    {SETTING_SOUND, SOUND_ON, SAY_SOUND_ON}, {SETTING_SOUND, SOUND_OFF, SAY_SOUND_OFF},
    {SETTING_LANGUAGE, LANGUAGE_ENGLISH, SAY_ENGLISH},
    {SETTING_LANGUAGE, LANGUAGE_JAPANESE, SAY_JAPANESE}};
/* clang-format on */

int choice_index(setting which, int value) {
    int index = 0;
    while (choices[index].setting != which || choices[index].value != value) {
        index++;
    }
    return index;
}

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

static void add_modes(screen *ui, render_rect box) {
    int count = 1;
    while (mode_at((size_t)count)) {
        count++;
    }
    double step = (box.height + GAP) / count;
    for (int mode = 0; mode < count; mode++) {
        layout_add(ui, ACT_MODE, mode, STYLE_MODE, SAY_NOTHING,
                   (render_rect){box.x, box.y + mode * step, box.width, step - GAP});
    }
}

static void add_choice(screen *ui, setting which, phrase name, render_rect box) {
    layout *l = &ui->layout;
    l->captions[l->caption_count++] = (caption){name, {box.x + 2, box.y}};
    render_rect row = {box.x, box.y + CAPTION, box.width,
                       fmin(box.height - CAPTION - GAP, ROW + 4)};
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        count += choices[i].setting == which;
    }
    for (int i = 0, cell = 0; cell < count; i++) {
        if (choices[i].setting == which) {
            layout_add(ui, ACT_SET, i, STYLE_TEXT, choices[i].label, cell_of(row, cell++, count));
        }
    }
}

static void add_settings(screen *ui, render_rect box) {
    static const choice rows[] = {{SETTING_OPPONENT, 0, SAY_OPPONENT},
                                  {SETTING_PREVIEW, 0, SAY_PREVIEW},
                                  {SETTING_TABLE, 0, SAY_TABLE},
                                  {SETTING_SOUND, 0, SAY_SOUND},
                                  {SETTING_LANGUAGE, 0, SAY_LANGUAGE}};
    const int count = COUNT_OF(rows);
    double step = (box.height - ROW - 2 * GAP) / count;
    for (int i = 0; i < count; i++) {
        add_choice(ui, rows[i].setting, rows[i].label,
                   (render_rect){box.x, box.y + i * step, box.width, step});
    }
    render_rect row = {box.x, box.y + box.height - ROW, box.width, ROW};
    int buttons = 1 + (ui->session->host.quit != NULL) + (ui->session->host.paste != NULL);
    int next = 0;
    if (ui->session->host.quit) {
        layout_add(ui, ACT_QUIT, 0, STYLE_TEXT, SAY_QUIT, cell_of(row, next++, buttons));
    }
    if (ui->session->host.paste) {
        layout_add(ui, ACT_PASTE, 0, STYLE_TEXT, SAY_PASTE, cell_of(row, next++, buttons));
    }
    layout_add(ui, ACT_CLOSE, 0, STYLE_PRIMARY, SAY_RESUME, cell_of(row, next, buttons));
}

static void lay_out_menu(screen *ui) {
    layout *l = &ui->layout;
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
    add_modes(ui, modes);
    add_settings(ui, rest);
}

static void lay_out_help(screen *ui) {
    layout *l = &ui->layout;
    bool brief = ui->touch || !mode_is_struck(ui->game->mode);
    render_rect box = l->upright ? open_dialog(l, 440, ui->touch ? 420 : 700)
                                 : open_dialog(l, ui->touch ? 560 : 820, brief ? 300 : 440);
    layout_add(ui, ACT_CLOSE, 0, STYLE_PRIMARY, SAY_RESUME,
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

static void lay_out_question(screen *ui) {
    bd_option options[BD_MATCH_MAX_OPTIONS];
    int count = bd_match_options(&ui->game->table.match, options);
    bool stacked = ui->layout.upright;
    render_rect row =
        open_low_dialog(&ui->layout, stacked ? 560 : 260 * count, stacked ? count : 1);
    for (int i = 0; i < count; i++) {
        layout_add(ui, ACT_OPTION, (int)options[i], STYLE_TEXT, option_phrases[options[i]],
                   stacked ? row : cell_of(row, i, count));
        row.y += stacked ? ROW + 2 * GAP : 0;
    }
}

static void lay_out_ending(screen *ui) {
    render_rect row = open_low_dialog(&ui->layout, 420, 1);
    layout_add(ui, ACT_NEW_GAME, 0, STYLE_PRIMARY, SAY_NEW_GAME, cell_of(row, 0, 2));
    layout_add(ui, ACT_MENU, 0, STYLE_TEXT, SAY_MENU, cell_of(row, 1, 2));
}

void layout_dialog(screen *ui) {
    if (ui->panel == PANEL_MENU) {
        lay_out_menu(ui);
    } else if (ui->panel == PANEL_HELP) {
        lay_out_help(ui);
    } else if (ui->game->phase == PHASE_CHOOSE) {
        lay_out_question(ui);
    } else if (ui->game->phase == PHASE_OVER) {
        lay_out_ending(ui);
    }
}
