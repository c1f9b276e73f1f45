/* Placing the controls around a table, or a scene that is watched. */
#include "bars.h"

static void add_shoot(screen *ui, render_rect box) {
    if (ui->game->tool == TOOL_AIM) {
        add_control(ui, ACT_SHOOT, STYLE_PRIMARY, SAY_SHOOT, box);
    } else {
        add_control(ui, ACT_DONE, STYLE_PRIMARY, SAY_DONE, box);
    }
}

/* The choices that only some turns offer, at the two ends of a bar. */
static void add_offers(screen *ui, render_rect bar) {
    bar = box_inset(bar, 2);
    if (ui->game->mode->style == PLAY_MATCH && action_is_enabled(ui, ACT_TOOL, TOOL_MOVE) &&
        ui->game->tool == TOOL_AIM) {
        layout_add(ui, ACT_TOOL, TOOL_MOVE, STYLE_TEXT, SAY_MOVE_BALL, cut_left(&bar, 116));
    }
    if (action_is_enabled(ui, ACT_PUSH_OUT, 0)) {
        add_control(ui, ACT_PUSH_OUT, STYLE_TEXT, SAY_PUSH_OUT, cut_right(&bar, 116));
    }
    const table *t = &ui->game->table;
    bool calls = ui->game->mode->style == PLAY_MATCH && bd_match_callable(&t->match, &t->scene);
    if (action_is_enabled(ui, ACT_TOOL, TOOL_PICK) && ui->game->tool == TOOL_AIM &&
        (calls || t->pick.has_ball || ui->session->computer.has_hinted)) {
        layout_add(ui, ACT_TOOL, TOOL_PICK, STYLE_TEXT, SAY_PICK, cut_right(&bar, 110));
    }
}

static void add_wide_stroke(screen *ui, render_rect *room) {
    render_rect column = cut_right(room, COLUMN);
    column = cut_bottom(&column, fmin(column.height, 440));
    add_plate(&ui->layout, column);
    column = box_inset(column, MARGIN);
    add_control(ui, ACT_SPIN, STYLE_DRAGGED, SAY_SPIN, cut_top(&column, column.width + 12));
    add_shoot(ui, cut_bottom(&column, 56));
    add_control(ui, ACT_ELEVATION, STYLE_DRAGGED, SAY_ELEVATION, cut_left(&column, 44));
    add_control(ui, ACT_POWER, STYLE_DRAGGED, SAY_POWER, column);

    render_rect bar = cut_bottom(room, BAR);
    if (game_shows_shot(ui->game)) {
        add_transport(ui, bar);
    } else if (ui->game->phase == PHASE_AIM) {
        /* To one side, so that the cue in the middle stays within reach. */
        render_rect wheel = cut_right(&bar, fmin(260, bar.width / 2 - 30));
        add_plate(&ui->layout, wheel);
        add_control(ui, ACT_FINE_AIM, STYLE_DRAGGED, SAY_FINE_AIM, wheel);
        add_offers(ui, cut_left(&bar, 240));
    }
}

static void add_upright_stroke(screen *ui, render_rect *room) {
    render_rect panel = centered(cut_bottom(room, PANEL), 560);
    if (ui->game->phase == PHASE_CHOOSE || ui->game->phase == PHASE_OVER) {
        return;
    }
    if (game_shows_shot(ui->game)) {
        add_transport(ui, cut_bottom(&panel, BUTTON));
        return;
    }
    add_plate(&ui->layout, panel);
    add_offers(ui, (render_rect){panel.x, panel.y - BAR - 2, panel.width, BAR});
    panel = box_inset(panel, 2);
    add_control(ui, ACT_SPIN, STYLE_DRAGGED, SAY_SPIN, box_inset(cut_left(&panel, 104), 4));
    add_shoot(ui, box_inset(cut_right(&panel, 88), 5));
    static const button sliders[] = {{ACT_FINE_AIM, 0, SAY_FINE_AIM},
                                     {ACT_ELEVATION, 0, SAY_ELEVATION},
                                     {ACT_POWER, 0, SAY_POWER}};
    panel.height /= COUNT(sliders);
    for (int i = 0; i < COUNT(sliders); i++) {
        add_control(ui, sliders[i].action, STYLE_DRAGGED, sliders[i].label, panel);
        panel.y += panel.height;
    }
}

/* In a corner beside a board, or under it. */
static void add_main_button(screen *ui, render_rect *room, action what, phrase label) {
    render_rect side = ui->layout.upright ? *room : cut_right(room, COLUMN);
    add_control(ui, what, STYLE_PRIMARY, label,
                ui->layout.upright ? centered(cut_bottom(room, BAR), 180) : cut_bottom(&side, 56));
}

static void add_practice_tools(screen *ui, render_rect bar) {
    bar = centered(bar, COUNT(editing_tools) * (BUTTON + 8));
    add_plate(&ui->layout, bar);
    add_row(ui, editing_tools, COUNT(editing_tools), bar);
}

void lay_out_table(screen *ui, render_rect room) {
    layout *l = &ui->layout;
    add_toolbar(ui, &room);
    if (ui->game->mode->style == PLAY_WATCH) {
        add_transport(ui, cut_bottom(&room, BAR));
        if (mode_can_start(ui->game->mode)) {
            add_main_button(ui, &room, ACT_NEW_GAME, SAY_POUR);
        }
    } else if (l->upright) {
        add_upright_stroke(ui, &room);
    } else {
        add_wide_stroke(ui, &room);
    }
    if (ui->game->mode->style == PLAY_PRACTICE) {
        add_practice_tools(ui, cut_top(&room, BAR));
    } else if (ui->game->mode->style == PLAY_MATCH) {
        l->score = centered(cut_top(&room, BAR), 560);
    }
    /* The status gets as many lines as it needs, so that it never covers the table. */
    l->status = room;
    add_way_home(ui, &l->status);
    double least = ui->game->home ? FINGER : l->upright ? 1.5 * LINE : LINE - MARGIN;
    l->status.height = fmax(least, status_height(ui, l->status.width));
    cut_top(&room, l->status.height);
    l->free = room;
}
