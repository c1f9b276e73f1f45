/* Placing the controls of a flicked game. */
#include "bars.h"

/* The whole window is the control here, so the buttons keep to one corner. */
void lay_out_marble(screen *ui, render_rect room) {
    static const button buttons[] = {{ACT_UNDO, 0, SAY_UNDO}, {ACT_REPLAY, 0, SAY_REPLAY},
                                     {ACT_FAST, 0, SAY_FAST}, {ACT_PATHS, 0, SAY_PATHS},
                                     {ACT_HINT, 0, SAY_HINT}, {ACT_SHARE, 0, SAY_SHARE},
                                     {ACT_HELP, 0, SAY_HELP}, {ACT_MENU, 0, SAY_MENU}};
    layout *l = &ui->layout;
    if (ui->game->phase == PHASE_REPLAY) {
        add_transport(ui, cut_bottom(&room, BAR));
    } else {
        render_rect foot = cut_bottom(&room, FINGER);
        if (ui->game->home) {
            add_control(ui, ACT_HOME, STYLE_TEXT, SAY_HOME, cut_right(&foot, 120));
        } else if (action_is_enabled(ui, ACT_TODAY, 0)) {
            add_control(ui, ACT_TODAY, STYLE_TEXT, SAY_TODAY, cut_right(&foot, 120));
        }
        l->footnote = cut_bottom(&foot, 28);
    }
    render_rect top = cut_top(&room, BAR);
    double width = COUNT(buttons) * (l->size.x < 760 && !l->upright ? FINGER : BUTTON);
    render_rect bar = l->upright ? centered(top, width) : cut_right(&top, width);
    add_plate(l, bar);
    add_row(ui, buttons, COUNT(buttons), bar);
    l->score =
        l->upright ? centered(cut_top(&room, LINE), width) : cut_left(&top, fmin(top.width, 320));
    l->status = cut_top(&room, l->upright ? 1.5 * LINE : LINE);
    if (ui->game->phase == PHASE_REPLAY) {
        add_way_home(ui, &l->status);
    }
    l->free = room;
    if (game_round_is_over(ui->game)) {
        /* Clear of the targets, which in a wide window are near its top. */
        room = box_inset(room, EDGE);
        l->result = centered(l->upright ? cut_top(&room, 80) : cut_bottom(&room, 80), 420);
    }
}
