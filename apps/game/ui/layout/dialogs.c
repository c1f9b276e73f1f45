/* The layout of the settings, the help, the referee's questions and the end of a game. */
#include "ui/screen.h"

#define PAD 10.0
#define GAP 4.0
#define ROW FINGER
#define CAPTION 19.0
#define CHOICE_HEIGHT (CAPTION + ROW + GAP)
#define HEADING 84.0 /* of a question */

/* clang-format off */
const choice choices[] = {
    {SETTING_OPPONENT, BD_LEVEL_EASY, SAY_EASY}, {SETTING_OPPONENT, BD_LEVEL_MEDIUM, SAY_MEDIUM},
    {SETTING_OPPONENT, BD_LEVEL_HARD, SAY_HARD}, {SETTING_OPPONENT, OPPONENT_HUMAN, SAY_HUMAN},
    {SETTING_PREVIEW, PREVIEW_FULL, SAY_PREVIEW_FULL},
    {SETTING_PREVIEW, PREVIEW_CONTACT, SAY_PREVIEW_CONTACT},
    {SETTING_PREVIEW, PREVIEW_OFF, SAY_PREVIEW_OFF},
    {SETTING_TABLE, BD_TABLE_9FT, SAY_TABLE_9FT}, {SETTING_TABLE, BD_TABLE_8FT, SAY_TABLE_8FT},
    {SETTING_TABLE, BD_TABLE_7FT, SAY_TABLE_7FT},
    {SETTING_CALLS, false, SAY_CALLS_OFF}, {SETTING_CALLS, true, SAY_CALLS_ON},
    {SETTING_SOUND, SOUND_ON, SAY_SOUND_ON}, {SETTING_SOUND, SOUND_OFF, SAY_SOUND_OFF},
    {SETTING_LANGUAGE, LANGUAGE_ENGLISH, SAY_ENGLISH},
    {SETTING_LANGUAGE, LANGUAGE_JAPANESE, SAY_JAPANESE}};
/* clang-format on */

static const choice setting_rows[] = {
    {SETTING_OPPONENT, 0, SAY_OPPONENT}, {SETTING_PREVIEW, 0, SAY_PREVIEW},
    {SETTING_TABLE, 0, SAY_TABLE},       {SETTING_CALLS, 0, SAY_CALLS},
    {SETTING_SOUND, 0, SAY_SOUND},       {SETTING_LANGUAGE, 0, SAY_LANGUAGE}};

enum {
    SETTING_ROWS = COUNT_OF(setting_rows)
};

int choice_index(setting which, int value) {
    int index = 0;
    while (choices[index].setting != which || choices[index].value != value) {
        index++;
    }
    return index;
}

static render_rect open_dialog(layout *l, double width, double height) {
    width = fmin(width, l->size.x - 8);
    height = fmin(height, l->size.y - 8);
    l->dialog = (render_rect){(l->size.x - width) / 2, (l->size.y - height) / 2, width, height};
    return box_inset(l->dialog, PAD);
}

/* A cell of a grid that is filled column by column. */
static render_rect grid_cell(render_rect box, int index, int count, int columns) {
    int rows = (count + columns - 1) / columns;
    double step = (box.height + GAP) / rows;
    render_rect row = {box.x, box.y + index % rows * step, box.width, step - GAP};
    return box_cell(row, index / rows, columns);
}

static void add_choice(screen *ui, setting which, phrase name, render_rect box) {
    layout *l = &ui->layout;
    l->captions[l->caption_count++] = (caption){name, {box.x + 2, box.y}};
    render_rect row = {box.x, box.y + CAPTION, box.width, fmin(box.height - CAPTION, ROW + 4)};
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        count += choices[i].setting == which;
    }
    for (int i = 0, cell = 0; cell < count; i++) {
        if (choices[i].setting == which) {
            layout_add(ui, ACT_SET, i, STYLE_TEXT, choices[i].label, box_cell(row, cell++, count));
        }
    }
}

static void add_settings(screen *ui, render_rect box, int columns) {
    for (int i = 0; i < SETTING_ROWS; i++) {
        render_rect cell = grid_cell(box, i, SETTING_ROWS, columns);
        cell.width -= columns > 1 && cell.x == box.x ? PAD : 0;
        add_choice(ui, setting_rows[i].setting, setting_rows[i].label, cell);
    }
}

static void lay_out_settings(screen *ui) {
    layout *l = &ui->layout;
    int columns = 1;
    int rows = SETTING_ROWS;
    while (rows > 1 && rows * CHOICE_HEIGHT + ROW + 2 * GAP + 2 * PAD > l->size.y - 8) {
        columns++;
        rows = (SETTING_ROWS + columns - 1) / columns;
    }
    render_rect box =
        open_dialog(l, 420 * columns, rows * (CHOICE_HEIGHT + GAP) + ROW + 2 * GAP + 2 * PAD);
    box.height -= ROW + 2 * GAP;
    add_settings(ui, box, columns);
    render_rect row = {box.x, box.y + box.height + 2 * GAP, box.width, ROW};
    layout_add(ui, ACT_MENU, 0, STYLE_TEXT, SAY_MENU, box_cell(row, 0, 2));
    layout_add(ui, ACT_CLOSE, 0, STYLE_PRIMARY, SAY_RESUME, box_cell(row, 1, 2));
}

static void lay_out_help(screen *ui) {
    layout *l = &ui->layout;
    bool brief =
        ui->touch || (!mode_is_struck(ui->game->mode) && ui->game->mode->style != PLAY_DROP);
    render_rect box = l->upright ? open_dialog(l, 440, ui->touch ? 420 : 760)
                                 : open_dialog(l, ui->touch ? 560 : 820, brief ? 310 : 470);
    layout_add(ui, ACT_CLOSE, 0, STYLE_PRIMARY, SAY_RESUME,
               (render_rect){box.x + box.width - 96, box.y, 96, ROW});
}

/* Below the table, which the player must still see. Returns the first row for buttons. */
static render_rect open_low_dialog(layout *l, double width, int rows) {
    double height = HEADING + rows * (ROW + 2 * GAP) + GAP;
    double bottom = l->upright ? l->size.y - 62 : l->size.y - 4;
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
                   stacked ? row : box_cell(row, i, count));
        row.y += stacked ? ROW + 2 * GAP : 0;
    }
}

static void lay_out_ending(screen *ui) {
    render_rect row = open_low_dialog(&ui->layout, 420, 1);
    layout_add(ui, ACT_NEW_GAME, 0, STYLE_PRIMARY, SAY_NEW_GAME, box_cell(row, 0, 2));
    layout_add(ui, ACT_MENU, 0, STYLE_TEXT, SAY_MENU, box_cell(row, 1, 2));
}

void layout_dialog(screen *ui) {
    if (ui->panel == PANEL_MENU) {
        layout_start_screen(ui);
    } else if (ui->panel == PANEL_LEVELS) {
        layout_levels(ui);
    } else if (ui->panel == PANEL_SETTINGS) {
        lay_out_settings(ui);
    } else if (ui->panel == PANEL_HELP) {
        lay_out_help(ui);
    } else if (ui->game->phase == PHASE_CHOOSE) {
        lay_out_question(ui);
    } else if (ui->game->phase == PHASE_OVER) {
        lay_out_ending(ui);
    }
}
