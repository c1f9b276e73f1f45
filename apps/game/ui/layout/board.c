/* Placing the controls of Drop: beside the board in a wide window, and around it in an upright one.
 * The board keeps its place from aim to shot. */
#include "bars.h"

#include "model/drop/levels.h"

#define BOARD_SHAPE 0.82 /* its width over its height */
#define WIDEST_COLUMN 340.0

enum {
    LEVEL_COLUMNS = 5
};

static bool offers_next_level(const screen *ui) {
    const table *t = &ui->game->table;
    return drop_is_solved(t) && drop_level_of(t) && t->board.level < drop_last_level;
}

/* In one row, or in two where a finger would not fit. */
static void add_buttons(screen *ui, const button *buttons, int count, render_rect *room) {
    int across = room->width >= count * FINGER ? count : (count + 1) / 2;
    render_rect box = cut_top(room, across == count ? BAR : 2 * FINGER + 2);
    add_plate(&ui->layout, box);
    box.height /= across == count ? 1 : 2;
    for (int first = 0; first < count; first += across) {
        int length = count - first < across ? count - first : across;
        add_row(ui, buttons + first, length,
                (render_rect){box.x, box.y, box.width * length / across, box.height});
        box.y += box.height;
    }
}

static void add_building_tools(screen *ui, render_rect *room) {
    add_buttons(ui, editing_tools, COUNT(editing_tools), room);
    if (ui->game->tool == TOOL_ADD) {
        button pieces[COUNT(piece_list)];
        for (int i = 0; i < COUNT(pieces); i++) {
            pieces[i] = (button){ACT_PIECE, (int)piece_list[i].piece, piece_list[i].label};
        }
        add_buttons(ui, pieces, COUNT(pieces), room);
        return;
    }
    render_rect bar = cut_top(room, BAR);
    add_plate(&ui->layout, bar);
    add_control(ui, ACT_RAMPS, STYLE_ICON, SAY_RAMPS_ALLOWED, cut_right(&bar, BUTTON));
    add_control(ui, ACT_POWER, STYLE_DRAGGED, SAY_POWER, bar);
}

/* The player's tools, and then the button that launches. */
static void add_launch_bar(screen *ui, render_rect bar) {
    static const button tools[] = {{ACT_TOOL, TOOL_AIM, SAY_TOOL_AIM},
                                   {ACT_TOOL, TOOL_WALL, SAY_TOOL_RAMP},
                                   {ACT_TOOL, TOOL_REMOVE, SAY_TOOL_REMOVE}};
    const table *t = &ui->game->table;
    if (offers_next_level(ui)) {
        add_control(ui, ACT_SHOOT, STYLE_TEXT, SAY_LAUNCH, cut_left(&bar, 0.38 * bar.width));
        layout_add(ui, ACT_LEVEL, t->board.level + 1, STYLE_PRIMARY, SAY_NEXT_LEVEL, bar);
        return;
    }
    if (t->board.ramps > 0 && !ui->game->mode->builds) {
        int first = drop_has_launcher(t) ? 0 : 1;
        render_rect box = cut_left(&bar, (COUNT(tools) - first) * fmin(BUTTON, bar.width / 5));
        add_plate(&ui->layout, box);
        add_row(ui, tools + first, COUNT(tools) - first, box);
    }
    add_control(ui, ACT_SHOOT, STYLE_PRIMARY, SAY_LAUNCH, bar);
}

void lay_out_board(screen *ui, render_rect room) {
    layout *l = &ui->layout;
    add_toolbar(ui, &room);
    render_rect column = room;
    if (!l->upright) {
        double width =
            clamp(room.width - BOARD_SHAPE * room.height - MARGIN, 5 * FINGER + 4, WIDEST_COLUMN);
        room = centered(room, BOARD_SHAPE * room.height + MARGIN + width);
        column = cut_right(&room, width);
    }
    column = centered(column, 560);
    if (!game_shows_shot(ui->game)) {
        add_launch_bar(ui, cut_bottom(&column, l->upright || l->size.y < 480 ? BAR : 64));
    } else {
        add_transport(ui, cut_bottom(&column, l->upright ? BAR : 2 * FINGER + 2));
    }
    if (ui->game->mode->builds && (l->upright || !game_shows_shot(ui->game))) {
        add_building_tools(ui, &column);
    } else if (!ui->game->mode->builds) {
        l->score = cut_top(&column, ui->game->home || !l->upright ? FINGER : 28);
    }
    add_way_home(ui, ui->game->mode->builds ? &column : &l->score);
    l->status = cut_top(&column, 1.5 * LINE);
    l->free = l->upright ? column : room;
}

void layout_levels(screen *ui) {
    layout *l = &ui->layout;
    const double pad = 10;
    const double step = BUTTON;
    int rows = (drop_last_level + LEVEL_COLUMNS - 1) / LEVEL_COLUMNS;
    double height = (rows + 1) * step + MARGIN + 2 * pad;
    l->dialog =
        centered((render_rect){EDGE, (l->size.y - height) / 2, l->size.x - 2 * EDGE, height}, 380);
    render_rect box = box_inset(l->dialog, pad);
    for (int i = 0; i < drop_last_level; i++) {
        int row = i / LEVEL_COLUMNS;
        layout_add(ui, ACT_LEVEL, i + 1, STYLE_LEVEL, SAY_NOTHING,
                   box_cell((render_rect){box.x, box.y + row * step, box.width, step - 4},
                            i % LEVEL_COLUMNS, LEVEL_COLUMNS));
    }
    render_rect bar = cut_bottom(&box, BAR);
    render_rect back = cut_right(&bar, 110);
    add_control(ui, ACT_BUILD, STYLE_TEXT, SAY_BUILD_ON, bar);
    add_control(ui, ACT_CLOSE, STYLE_PRIMARY, SAY_RESUME, back);
}
