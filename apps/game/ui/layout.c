/* Placing the controls around the table. */
#include "screen.h"

#include "session/turn.h"

#define MARGIN 6.0
#define EDGE 4.0    /* of the window */
#define BUTTON 52.0 /* the side of a button with an icon, where there is room */
#define BAR 48.0
#define COLUMN 112.0 /* the width of the stroke's controls in a wide window */
#define PANEL 136.0  /* their height in an upright one */
#define LINE 32.0    /* kept free for the status */
#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

typedef struct button {
    action action;
    int value;
    phrase label;
} button;

bool action_is_enabled(const screen *ui, action what, int value) {
    bool aiming = ui->game->phase == PHASE_AIM && mode_is_struck(ui->game->mode);
    bool practicing = aiming && ui->game->mode->style == PLAY_PRACTICE;
    const bd_match *match = &ui->game->table.match;
    switch (what) {
    case ACT_UNDO:
        /* Friends compare a deal of the day, so it has no second tries and no hints. */
        return (turn_can_undo(ui->session) && !ui->game->day) ||
               (!ui->game->begun && ui->session->keeper.has_previous);
    case ACT_TODAY:
        return ui->game->mode->style == PLAY_FLICK && ui->session->host.today && !ui->game->day;
    case ACT_PREVIOUS_GAME:
        return ui->session->keeper.has_previous;
    case ACT_LAST_VISIT:
        return ui->session->keeper.has_visit && !ui->game->home;
    case ACT_HOME:
        return ui->game->home != NULL;
    case ACT_REPLAY:
        return playback_is_open(&ui->game->shot);
    case ACT_VIEW:
        return ui->game->mode->style != PLAY_FLICK;
    case ACT_PATHS:
        return ui->game->mode->style != PLAY_WATCH;
    case ACT_NEW_GAME:
        return mode_can_start(ui->game->mode);
    case ACT_SHARE:
        return ui->session->host.share != NULL;
    case ACT_PASTE:
        return ui->session->host.paste != NULL;
    case ACT_QUIT:
        return ui->session->host.quit != NULL;
    case ACT_HINT:
        return ui->game->mode->style == PLAY_FLICK
                   ? ui->game->phase != PHASE_REPLAY && !ui->game->day
                   : aiming;
    case ACT_SHOOT:
    case ACT_POWER:
    case ACT_ELEVATION:
    case ACT_SPIN:
    case ACT_FINE_AIM:
        return aiming;
    case ACT_PAUSE:
    case ACT_SLOW:
    case ACT_FAST:
    case ACT_SCRUB:
        return game_shows_shot(ui->game);
    case ACT_DONE:
        return (game_shows_shot(ui->game) && ui->game->mode->style != PLAY_WATCH) ||
               ui->game->tool != TOOL_AIM;
    case ACT_TOOL:
        if (value == TOOL_PICK) {
            return aiming && table_traits(&ui->game->table)->has_rails &&
                   ui->game->table.scene.pocket_count > 0;
        }
        return practicing || (aiming && (value == TOOL_AIM ||
                                         (value == TOOL_MOVE && match->hand != BD_HAND_NONE)));
    case ACT_CLEAR:
        return practicing;
    case ACT_SAVE:
        return practicing && (ui->session->host.save_table || ui->session->host.share);
    case ACT_PUSH_OUT:
        return aiming && !practicing && match->may_push_out;
    case ACT_OPTION:
        return ui->game->phase == PHASE_CHOOSE;
    default:
        return true;
    }
}

static bool action_is_selected(const screen *ui, action what, int value) {
    switch (what) {
    case ACT_SLOW:
        return game_shows_shot(ui->game) && ui->game->shot.speed < 1;
    case ACT_FAST:
        return game_shows_shot(ui->game) && ui->game->shot.speed > 1;
    case ACT_HINT:
        return (ui->game->phase == PHASE_AIM && ui->session->computer.thinker) ||
               ui->session->computer.marble_hint.asked;
    case ACT_TOOL:
        return (int)ui->game->tool == value;
    case ACT_PUSH_OUT:
        return ui->game->table.match.push_out;
    case ACT_MODE:
        return !ui->is_greeting && !ui->game->home && ui->game->mode == mode_at((size_t)value);
    case ACT_SET:
        return session_value(ui->session, choices[value].setting) == choices[value].value;
    default:
        return false;
    }
}

void layout_add(screen *ui, action what, int value, control_style style, phrase label,
                render_rect box) {
    ui->layout.controls[ui->layout.control_count++] =
        (control){what,
                  value,
                  style,
                  label,
                  box,
                  .enabled = action_is_enabled(ui, what, value),
                  .selected = action_is_selected(ui, what, value)};
}

static void add(screen *ui, action what, control_style style, phrase label, render_rect box) {
    layout_add(ui, what, 0, style, label, box);
}

static void add_plate(layout *l, render_rect box) {
    l->plates[l->plate_count++] = box;
}

/* Shares the longer side of a box between buttons. */
static void add_row(screen *ui, const button *buttons, int count, render_rect box) {
    bool across = box.width > box.height;
    render_rect cell = box;
    *(across ? &cell.width : &cell.height) /= count;
    for (int i = 0; i < count; i++) {
        layout_add(ui, buttons[i].action, buttons[i].value, STYLE_ICON, buttons[i].label, cell);
        cell.x += across ? cell.width : 0;
        cell.y += across ? 0 : cell.height;
    }
}

static render_rect centered(render_rect within, double width) {
    width = fmin(width, within.width);
    return (render_rect){within.x + (within.width - width) / 2, within.y, width, within.height};
}

static render_rect cut_top(render_rect *from, double height) {
    render_rect piece = {from->x, from->y, from->width, height};
    from->y += height + MARGIN;
    from->height -= height + MARGIN;
    return piece;
}

static render_rect cut_bottom(render_rect *from, double height) {
    from->height -= height + MARGIN;
    return (render_rect){from->x, from->y + from->height + MARGIN, from->width, height};
}

static render_rect cut_left(render_rect *from, double width) {
    render_rect piece = {from->x, from->y, width, from->height};
    from->x += width + MARGIN;
    from->width -= width + MARGIN;
    return piece;
}

static render_rect cut_right(render_rect *from, double width) {
    from->width -= width + MARGIN;
    return (render_rect){from->x + from->width + MARGIN, from->y, width, from->height};
}

static void add_toolbar(screen *ui, render_rect *room) {
    static const button playing[] = {{ACT_MENU, 0, SAY_MENU},     {ACT_UNDO, 0, SAY_UNDO},
                                     {ACT_REPLAY, 0, SAY_REPLAY}, {ACT_VIEW, 0, SAY_VIEW},
                                     {ACT_PATHS, 0, SAY_PATHS},   {ACT_HINT, 0, SAY_HINT},
                                     {ACT_SHARE, 0, SAY_SHARE},   {ACT_HELP, 0, SAY_HELP}};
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

static void add_transport(screen *ui, render_rect bar) {
    bool halted = ui->game->shot.paused || playback_is_over(&ui->game->shot);
    const button buttons[] = {{ACT_PAUSE, 0, halted ? SAY_PLAY : SAY_PAUSE},
                              {ACT_SLOW, 0, SAY_SLOW},
                              {ACT_FAST, 0, SAY_FAST}};
    bar = centered(bar, 640);
    add_plate(&ui->layout, bar);
    add_row(ui, buttons, COUNT(buttons), cut_left(&bar, COUNT(buttons) * BAR));
    if (ui->game->mode->style != PLAY_WATCH) {
        bool replay = ui->game->phase == PHASE_REPLAY;
        phrase label = !replay ? SAY_SKIP : ui->game->shot_untried ? SAY_TRY : SAY_DONE;
        add(ui, ACT_DONE, replay ? STYLE_PRIMARY : STYLE_TEXT, label,
            box_inset(cut_right(&bar, 80), 2));
    }
    add(ui, ACT_SCRUB, STYLE_DRAGGED, SAY_NOTHING, bar);
}

static void add_shoot(screen *ui, render_rect box) {
    if (ui->game->tool == TOOL_AIM) {
        add(ui, ACT_SHOOT, STYLE_PRIMARY, SAY_SHOOT, box);
    } else {
        add(ui, ACT_DONE, STYLE_PRIMARY, SAY_DONE, box);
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
        add(ui, ACT_PUSH_OUT, STYLE_TEXT, SAY_PUSH_OUT, cut_right(&bar, 116));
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
    add(ui, ACT_SPIN, STYLE_DRAGGED, SAY_SPIN, cut_top(&column, column.width + 12));
    add_shoot(ui, cut_bottom(&column, 56));
    add(ui, ACT_ELEVATION, STYLE_DRAGGED, SAY_ELEVATION, cut_left(&column, 44));
    add(ui, ACT_POWER, STYLE_DRAGGED, SAY_POWER, column);

    render_rect bar = cut_bottom(room, BAR);
    if (game_shows_shot(ui->game)) {
        add_transport(ui, bar);
    } else if (ui->game->phase == PHASE_AIM) {
        /* To one side, so that the cue in the middle stays within reach. */
        render_rect wheel = cut_right(&bar, fmin(260, bar.width / 2 - 30));
        add_plate(&ui->layout, wheel);
        add(ui, ACT_FINE_AIM, STYLE_DRAGGED, SAY_FINE_AIM, wheel);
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
    add(ui, ACT_SPIN, STYLE_DRAGGED, SAY_SPIN, box_inset(cut_left(&panel, 104), 4));
    add_shoot(ui, box_inset(cut_right(&panel, 88), 5));
    static const button sliders[] = {{ACT_FINE_AIM, 0, SAY_FINE_AIM},
                                     {ACT_ELEVATION, 0, SAY_ELEVATION},
                                     {ACT_POWER, 0, SAY_POWER}};
    panel.height /= COUNT(sliders);
    for (int i = 0; i < COUNT(sliders); i++) {
        add(ui, sliders[i].action, STYLE_DRAGGED, sliders[i].label, panel);
        panel.y += panel.height;
    }
}

/* In a corner beside a board, or under it. */
static void add_main_button(screen *ui, render_rect *room, action what, phrase label) {
    render_rect side = ui->layout.upright ? *room : cut_right(room, COLUMN);
    add(ui, what, STYLE_PRIMARY, label,
        ui->layout.upright ? centered(cut_bottom(room, BAR), 180) : cut_bottom(&side, 56));
}

static void add_practice_tools(screen *ui, render_rect bar) {
    static const button buttons[] = {{ACT_TOOL, TOOL_AIM, SAY_TOOL_AIM},
                                     {ACT_TOOL, TOOL_MOVE, SAY_TOOL_MOVE},
                                     {ACT_TOOL, TOOL_ADD, SAY_TOOL_ADD},
                                     {ACT_TOOL, TOOL_REMOVE, SAY_TOOL_REMOVE},
                                     {ACT_TOOL, TOOL_WALL, SAY_TOOL_WALL},
                                     {ACT_CLEAR, 0, SAY_CLEAR},
                                     {ACT_SAVE, 0, SAY_SAVE}};
    bar = centered(bar, COUNT(buttons) * (BUTTON + 8));
    add_plate(&ui->layout, bar);
    add_row(ui, buttons, COUNT(buttons), bar);
}

/* At the left of the status. */
static void add_way_home(screen *ui, render_rect *status) {
    if (ui->game->home) {
        render_rect box = cut_left(status, ui->layout.upright ? 92 : 120);
        add(ui, ACT_HOME, STYLE_TEXT, SAY_HOME, (render_rect){box.x, box.y, box.width, FINGER});
    }
}

static void lay_out_table(screen *ui, render_rect room) {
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

/* The whole window is the control here, so the buttons keep to one corner. */
static void lay_out_marble(screen *ui, render_rect room) {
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
            add(ui, ACT_HOME, STYLE_TEXT, SAY_HOME, cut_right(&foot, 120));
        } else if (action_is_enabled(ui, ACT_TODAY, 0)) {
            add(ui, ACT_TODAY, STYLE_TEXT, SAY_TODAY, cut_right(&foot, 120));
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
}

static double scale_for(bd_vec2 window) {
    bool upright = window.y > window.x;
    double fits =
        upright ? fmin(window.x / 360, window.y / 560) : fmin(window.x / 640, window.y / 320);
    double roomy = fmin(fmax(window.x, window.y) / 1280, fmin(window.x, window.y) / 720);
    return fmin(fits, fmax(1, roomy));
}

/* A control that was there before keeps what is left of its guard. The very first need none. */
static double guard_after(const layout *before, const control *c) {
    for (int i = 0; i < before->control_count; i++) {
        const control *old = &before->controls[i];
        if (old->exposed && old->action == c->action && old->value == c->value &&
            old->style == c->style) {
            return old->guard;
        }
    }
    return before->control_count > 0 ? GUARD_SECONDS : 0;
}

void layout_update(screen *ui) {
    bd_vec2 window = {ui->width / ui->density, ui->height / ui->density};
    layout *l = &ui->layout;
    const layout before = *l;
    *l = (layout){.scale = scale_for(window),
                  .upright = window.y > window.x,
                  .last_tap = before.last_tap,
                  .tap_guard = before.tap_guard};
    l->size = vec2(window.x / l->scale, window.y / l->scale);
    render_rect room = box_inset((render_rect){0, 0, l->size.x, l->size.y}, EDGE);
    if (ui->game->mode->style == PLAY_FLICK) {
        lay_out_marble(ui, room);
    } else {
        lay_out_table(ui, room);
    }
    l->first_in_dialog = l->control_count;
    layout_dialog(ui);
    for (int i = 0; i < l->control_count; i++) {
        control *c = &l->controls[i];
        c->exposed = c->enabled && (ui->panel == PANEL_NONE || i >= l->first_in_dialog);
        c->guard = c->exposed ? guard_after(&before, c) : 0;
    }
}

void layout_age(layout *l, double seconds) {
    l->tap_guard = fmax(0, l->tap_guard - seconds);
    for (int i = 0; i < l->control_count; i++) {
        l->controls[i].guard = fmax(0, l->controls[i].guard - seconds);
    }
}

bool layout_is_guarded(const layout *l) {
    bool guarded = l->tap_guard > 0;
    for (int i = 0; i < l->control_count; i++) {
        guarded = guarded || l->controls[i].guard > 0;
    }
    return guarded;
}

int layout_control_at(const layout *l, bd_vec2 point) {
    int first = box_holds(l->dialog, point) ? l->first_in_dialog : 0;
    for (int i = l->control_count - 1; i >= first; i--) {
        if (box_holds(l->controls[i].box, point)) {
            return i;
        }
    }
    return -1;
}

bool layout_covers(const layout *l, bd_vec2 point) {
    bool covered = layout_control_at(l, point) >= 0 || box_holds(l->dialog, point);
    for (int i = 0; i < l->plate_count; i++) {
        covered = covered || box_holds(l->plates[i], point);
    }
    return covered;
}

track control_track(const control *c) {
    render_rect box = c->box;
    bd_vec2 middle = box_middle(box);
    if (box.height > box.width) {
        return (track){{middle.x, box.y + box.height - 32}, {middle.x, box.y + 32}};
    }
    double y = middle.y + (c->label == SAY_NOTHING ? 0 : 8);
    return (track){{box.x + 12, y}, {box.x + box.width - 12, y}};
}

double control_dial_radius(const control *c) {
    return fmin(c->box.width, c->box.height - 18) / 2 - 2;
}

bd_vec2 control_dial_center(const control *c) {
    return vec2_sub(box_middle(c->box), vec2(0, 9));
}
