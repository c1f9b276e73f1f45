/* The rows of buttons that several layouts have. */
#include "bars.h"

void add_control(screen *ui, action what, control_style style, phrase label, render_rect box) {
    layout_add(ui, what, 0, style, label, box);
}

void add_plate(layout *l, render_rect box) {
    l->plates[l->plate_count++] = box;
}

void add_row(screen *ui, const button *buttons, int count, render_rect box) {
    bool across = box.width > box.height;
    render_rect cell = box;
    *(across ? &cell.width : &cell.height) /= count;
    for (int i = 0; i < count; i++) {
        layout_add(ui, buttons[i].action, buttons[i].value, STYLE_ICON, buttons[i].label, cell);
        cell.x += across ? cell.width : 0;
        cell.y += across ? 0 : cell.height;
    }
}

void add_toolbar(screen *ui, render_rect *room) {
    bool on_board = ui->game->mode->style == PLAY_DROP;
    const button playing[] = {
        {ACT_MENU, 0, SAY_MENU},
        {ACT_UNDO, 0, SAY_UNDO},
        {ACT_REPLAY, 0, SAY_REPLAY},
        {on_board ? ACT_LEVELS : ACT_VIEW, 0, on_board ? SAY_LEVELS : SAY_VIEW},
        {ACT_PATHS, 0, SAY_PATHS},
        {ACT_HINT, 0, SAY_HINT},
        {ACT_SHARE, 0, SAY_SHARE},
        {ACT_HELP, 0, SAY_HELP}};
    static const button watching[] = {{ACT_MENU, 0, SAY_MENU},
                                      {ACT_REPLAY, 0, SAY_REPLAY},
                                      {ACT_VIEW, 0, SAY_VIEW},
                                      {ACT_SHARE, 0, SAY_SHARE},
                                      {ACT_HELP, 0, SAY_HELP}};
    int count = ui->game->mode->style == PLAY_WATCH ? COUNT(watching) : COUNT(playing);
    const button *buttons = ui->game->mode->style == PLAY_WATCH ? watching : playing;
    /* A phone on its side has no room for a single column. */
    int columns = !ui->layout.upright && room->height < count * FINGER ? 2 : 1;
    int rows = (count + columns - 1) / columns;
    render_rect bar;
    if (ui->layout.upright) {
        bar = centered(cut_bottom(room, BUTTON), count * (BUTTON + 12));
    } else {
        bar = cut_left(room, columns * BUTTON + 4);
        bar.height = fmin(bar.height, rows * BUTTON);
    }
    add_plate(&ui->layout, bar);
    bar.width /= columns;
    for (int first = 0; first < count; first += rows) {
        int length = count - first < rows ? count - first : rows;
        add_row(ui, buttons + first, length,
                (render_rect){bar.x, bar.y, bar.width, bar.height * length / rows});
        bar.x += bar.width;
    }
}

void add_transport(screen *ui, render_rect bar) {
    bool halted = ui->game->shot.paused || playback_is_over(&ui->game->shot);
    const button buttons[] = {{ACT_PAUSE, 0, halted ? SAY_PLAY : SAY_PAUSE},
                              {ACT_SLOW, 0, SAY_SLOW},
                              {ACT_FAST, 0, SAY_FAST}};
    bar = centered(bar, 640);
    add_plate(&ui->layout, bar);
    /* In a narrow column the bar that is dragged has a row of its own. */
    bool is_stacked = bar.height > 1.5 * BAR;
    render_rect top = {bar.x, bar.y, bar.width, FINGER};
    bar = is_stacked ? (render_rect){bar.x, bar.y + FINGER, bar.width, bar.height - FINGER} : bar;
    add_row(ui, buttons, COUNT(buttons),
            cut_left(&bar, COUNT(buttons) * (is_stacked ? FINGER : BAR)));
    if (ui->game->mode->style != PLAY_WATCH) {
        bool replay = ui->game->phase == PHASE_REPLAY;
        phrase label = !replay ? SAY_SKIP : ui->game->shot_untried ? SAY_TRY : SAY_DONE;
        add_control(ui, ACT_DONE, replay ? STYLE_PRIMARY : STYLE_TEXT, label,
                    box_inset(cut_right(&bar, 80), is_stacked ? 1 : 2));
    }
    add_control(ui, ACT_SCRUB, STYLE_DRAGGED, SAY_NOTHING, is_stacked ? top : bar);
}

void add_way_home(screen *ui, render_rect *status) {
    if (ui->game->home) {
        render_rect box = cut_left(status, ui->layout.upright ? 92 : 120);
        add_control(ui, ACT_HOME, STYLE_TEXT, SAY_HOME,
                    (render_rect){box.x, box.y, box.width, FINGER});
    }
}
