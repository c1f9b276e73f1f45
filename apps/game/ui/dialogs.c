/* The layout of the menu, the help, the referee's questions and the end of a game. */
#include "screen.h"

#define PAD 10.0
#define GAP 4.0
#define ROW FINGER
#define CAPTION 19.0
#define CHOICE_HEIGHT (CAPTION + ROW + GAP)
#define COMMANDS_HEIGHT (2 * ROW + 3 * GAP)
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

static const choice setting_rows[] = {{SETTING_OPPONENT, 0, SAY_OPPONENT},
                                      {SETTING_PREVIEW, 0, SAY_PREVIEW},
                                      {SETTING_TABLE, 0, SAY_TABLE},
                                      {SETTING_SOUND, 0, SAY_SOUND},
                                      {SETTING_LANGUAGE, 0, SAY_LANGUAGE}};

enum {
    SETTING_ROWS = COUNT_OF(setting_rows)
};

typedef struct command {
    action action;
    phrase label;
} command;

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

static render_rect cell_of(render_rect row, int index, int count) {
    double width = (row.width + GAP) / count;
    return (render_rect){row.x + index * width, row.y, width - GAP, row.height};
}

/* A cell of a grid that is filled column by column. */
static render_rect grid_cell(render_rect box, int index, int count, int columns) {
    int rows = (count + columns - 1) / columns;
    double step = (box.height + GAP) / rows;
    render_rect row = {box.x, box.y + index % rows * step, box.width, step - GAP};
    return cell_of(row, index / rows, columns);
}

static int mode_count(void) {
    int count = 1;
    while (mode_at((size_t)count)) {
        count++;
    }
    return count;
}

static void add_modes(screen *ui, render_rect box, int columns) {
    for (int mode = 0; mode < mode_count(); mode++) {
        layout_add(ui, ACT_MODE, mode, STYLE_MODE, SAY_NOTHING,
                   grid_cell(box, mode, mode_count(), columns));
    }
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
            layout_add(ui, ACT_SET, i, STYLE_TEXT, choices[i].label, cell_of(row, cell++, count));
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

/* Shares a row between those of the commands that this platform has. */
static void add_commands(screen *ui, const command *commands, int count, render_rect row) {
    command shown[4];
    int cells = 0;
    for (int i = 0; i < count; i++) {
        action what = commands[i].action;
        if ((what != ACT_QUIT && what != ACT_PASTE) || action_is_enabled(ui, what, 0)) {
            shown[cells++] = commands[i];
        }
    }
    for (int i = 0; i < cells; i++) {
        layout_add(ui, shown[i].action, 0,
                   shown[i].action == ACT_CLOSE ? STYLE_PRIMARY : STYLE_TEXT, shown[i].label,
                   cell_of(row, i, cells));
    }
}

/* Two rows at the bottom of `box`, which is left with the room above them. */
static void add_menu_commands(screen *ui, render_rect *box, bool with_settings) {
    static const command games[] = {{ACT_NEW_GAME, SAY_NEW_GAME},
                                    {ACT_PREVIOUS_GAME, SAY_PREVIOUS_GAME},
                                    {ACT_LAST_VISIT, SAY_LAST_VISIT}};
    static const command others[] = {{ACT_SETTINGS, SAY_SETTINGS},
                                     {ACT_QUIT, SAY_QUIT},
                                     {ACT_PASTE, SAY_PASTE},
                                     {ACT_CLOSE, SAY_RESUME}};
    render_rect row = {box->x, box->y + box->height - 2 * ROW - GAP, box->width, ROW};
    add_commands(ui, games, COUNT_OF(games), row);
    row.y += ROW + GAP;
    add_commands(ui, others + !with_settings, (int)COUNT_OF(others) - !with_settings, row);
    box->height -= COMMANDS_HEIGHT;
}

/* Where there is no room for both, the games and the settings have a page each. */
static void lay_out_menu_page(screen *ui) {
    layout *l = &ui->layout;
    int columns = l->upright ? 1 : 2;
    render_rect box = l->upright ? open_dialog(l, 440, 520) : open_dialog(l, 720, 340);
    if (ui->panel == PANEL_MENU) {
        add_menu_commands(ui, &box, true);
        add_modes(ui, box, columns);
    } else {
        box.height -= ROW + 2 * GAP;
        add_settings(ui, box, columns);
        add_commands(ui, (command[]){{ACT_MENU, SAY_MENU}, {ACT_CLOSE, SAY_RESUME}}, 2,
                     (render_rect){box.x, box.y + box.height + 2 * GAP, box.width, ROW});
    }
}

static void lay_out_menu(screen *ui) {
    layout *l = &ui->layout;
    double modes_height = mode_count() * (ROW + 2 * GAP);
    double rest_height = SETTING_ROWS * CHOICE_HEIGHT + COMMANDS_HEIGHT;
    double height =
        2 * PAD + (l->upright ? modes_height + rest_height : fmax(modes_height, rest_height));
    if (height > l->size.y - 8 || ui->panel == PANEL_SETTINGS) {
        lay_out_menu_page(ui);
        return;
    }
    render_rect modes = open_dialog(l, l->upright ? 440 : 760, height);
    render_rect rest = modes;
    if (l->upright) {
        modes.height = modes_height - GAP;
        rest.y += modes_height;
        rest.height = rest_height;
    } else {
        modes.width *= 0.44;
        rest.x += modes.width + 2 * PAD;
        rest.width -= modes.width + 2 * PAD;
    }
    add_modes(ui, modes, 1);
    add_menu_commands(ui, &rest, false);
    add_settings(ui, rest, 1);
}

static void lay_out_help(screen *ui) {
    layout *l = &ui->layout;
    bool brief = ui->touch || !mode_is_struck(ui->game->mode);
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
    if (ui->panel == PANEL_MENU || ui->panel == PANEL_SETTINGS) {
        lay_out_menu(ui);
    } else if (ui->panel == PANEL_HELP) {
        lay_out_help(ui);
    } else if (ui->game->phase == PHASE_CHOOSE) {
        lay_out_question(ui);
    } else if (ui->game->phase == PHASE_OVER) {
        lay_out_ending(ui);
    }
}
