#include "layout.h"

#include "input/actions.h"

#define MARGIN 6.0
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

control *layout_add(game *g, control c) {
    c.enabled = action_is_enabled(g, c.action, c.value);
    c.selected = action_is_selected(g, c.action, c.value);
    control *added = &g->layout.controls[g->layout.control_count++];
    *added = c;
    return added;
}

static void add(game *g, action what, control_style style, phrase label, render_rect box) {
    layout_add(g, (control){.action = what, .style = style, .label = label, .box = box});
}

static void add_plate(layout *l, render_rect box) {
    l->plates[l->plate_count++] = box;
}

/* Shares the longer side of a box between buttons. */
static void add_row(game *g, const button *buttons, int count, render_rect box) {
    bool across = box.width > box.height;
    render_rect cell = box;
    *(across ? &cell.width : &cell.height) /= count;
    for (int i = 0; i < count; i++) {
        layout_add(g, (control){.action = buttons[i].action,
                                .value = buttons[i].value,
                                .style = STYLE_ICON,
                                .label = buttons[i].label,
                                .box = cell});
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

static void add_toolbar(game *g, render_rect *room) {
    static const button playing[] = {{ACT_MENU, 0, SAY_MENU},     {ACT_UNDO, 0, SAY_UNDO},
                                     {ACT_REPLAY, 0, SAY_REPLAY}, {ACT_VIEW, 0, SAY_VIEW},
                                     {ACT_PATHS, 0, SAY_PATHS},   {ACT_HINT, 0, SAY_HINT},
                                     {ACT_SHARE, 0, SAY_SHARE},   {ACT_HELP, 0, SAY_HELP}};
    static const button watching[] = {{ACT_MENU, 0, SAY_MENU},
                                      {ACT_REPLAY, 0, SAY_REPLAY},
                                      {ACT_VIEW, 0, SAY_VIEW},
                                      {ACT_SHARE, 0, SAY_SHARE},
                                      {ACT_HELP, 0, SAY_HELP}};
    int count = g->mode == MODE_SCENE ? COUNT(watching) : COUNT(playing);
    render_rect bar;
    if (g->layout.upright) {
        bar = centered(cut_bottom(room, BUTTON), count * (BUTTON + 12));
    } else {
        bar = cut_left(room, BUTTON + 4);
        bar.height = fmin(bar.height, count * BUTTON);
    }
    add_plate(&g->layout, bar);
    add_row(g, g->mode == MODE_SCENE ? watching : playing, count, bar);
}

static void add_transport(game *g, render_rect bar) {
    bool halted = g->shot.paused || playback_is_over(&g->shot);
    const button buttons[] = {{ACT_PAUSE, 0, halted ? SAY_PLAY : SAY_PAUSE},
                              {ACT_SLOW, 0, SAY_SLOW},
                              {ACT_FAST, 0, SAY_FAST}};
    bar = centered(bar, 640);
    add_plate(&g->layout, bar);
    add_row(g, buttons, COUNT(buttons), cut_left(&bar, COUNT(buttons) * BAR));
    if (g->mode != MODE_SCENE) {
        bool replay = g->phase == PHASE_REPLAY;
        phrase label = !replay ? SAY_SKIP : g->from_link ? SAY_TRY : SAY_DONE;
        add(g, ACT_DONE, replay ? STYLE_PRIMARY : STYLE_TEXT, label,
            box_inset(cut_right(&bar, 80), 4));
    }
    add(g, ACT_SCRUB, STYLE_DRAGGED, SAY_NOTHING, bar);
}

static void add_shoot(game *g, render_rect box) {
    if (g->tool == TOOL_AIM) {
        add(g, ACT_SHOOT, STYLE_PRIMARY, SAY_SHOOT, box);
    } else {
        add(g, ACT_DONE, STYLE_PRIMARY, SAY_DONE, box);
    }
}

/* The choices that only some turns offer, at the two ends of a bar. */
static void add_offers(game *g, render_rect bar) {
    bar = box_inset(bar, 2);
    if (mode_is_match(g->mode) && action_is_enabled(g, ACT_TOOL, TOOL_MOVE) &&
        g->tool == TOOL_AIM) {
        layout_add(g, (control){.action = ACT_TOOL,
                                .value = TOOL_MOVE,
                                .style = STYLE_TEXT,
                                .label = SAY_MOVE_BALL,
                                .box = cut_left(&bar, 116)});
    }
    if (action_is_enabled(g, ACT_PUSH_OUT, 0)) {
        add(g, ACT_PUSH_OUT, STYLE_TEXT, SAY_PUSH_OUT, cut_right(&bar, 116));
    }
}

static void add_wide_stroke(game *g, render_rect *room) {
    render_rect column = cut_right(room, COLUMN);
    column = cut_bottom(&column, fmin(column.height, 440));
    add_plate(&g->layout, column);
    column = box_inset(column, MARGIN);
    add(g, ACT_SPIN, STYLE_DRAGGED, SAY_SPIN, cut_top(&column, column.width + 12));
    add_shoot(g, cut_bottom(&column, 56));
    add(g, ACT_ELEVATION, STYLE_DRAGGED, SAY_ELEVATION, cut_left(&column, 44));
    add(g, ACT_POWER, STYLE_DRAGGED, SAY_POWER, column);

    render_rect bar = cut_bottom(room, BAR);
    if (game_shows_shot(g)) {
        add_transport(g, bar);
    } else if (g->phase == PHASE_AIM) {
        /* To one side, so that the cue in the middle stays within reach. */
        render_rect wheel = cut_right(&bar, fmin(260, bar.width / 2 - 30));
        add_plate(&g->layout, wheel);
        add(g, ACT_FINE_AIM, STYLE_DRAGGED, SAY_FINE_AIM, wheel);
        add_offers(g, cut_left(&bar, 240));
    }
}

static void add_upright_stroke(game *g, render_rect *room) {
    render_rect panel = centered(cut_bottom(room, PANEL), 560);
    if (g->phase == PHASE_CHOOSE || g->phase == PHASE_OVER) {
        return;
    }
    if (game_shows_shot(g)) {
        add_transport(g, cut_bottom(&panel, BUTTON));
        return;
    }
    add_plate(&g->layout, panel);
    add_offers(g, (render_rect){panel.x, panel.y - BAR - 2, panel.width, BAR});
    panel = box_inset(panel, 2);
    add(g, ACT_SPIN, STYLE_DRAGGED, SAY_SPIN, box_inset(cut_left(&panel, 104), 4));
    add_shoot(g, box_inset(cut_right(&panel, 88), 5));
    static const button sliders[] = {{ACT_FINE_AIM, 0, SAY_FINE_AIM},
                                     {ACT_ELEVATION, 0, SAY_ELEVATION},
                                     {ACT_POWER, 0, SAY_POWER}};
    panel.height /= COUNT(sliders);
    for (int i = 0; i < COUNT(sliders); i++) {
        add(g, sliders[i].action, STYLE_DRAGGED, sliders[i].label, panel);
        panel.y += panel.height;
    }
}

static void add_practice_tools(game *g, render_rect bar) {
    button buttons[TOOL_COUNT + 2] = {[TOOL_COUNT] = {ACT_CLEAR, 0, SAY_CLEAR},
                                      {ACT_SAVE, 0, SAY_SAVE}};
    for (int tool = 0; tool < TOOL_COUNT; tool++) {
        buttons[tool] = (button){ACT_TOOL, tool, phrase_after(SAY_TOOL_AIM, tool)};
    }
    bar = centered(bar, COUNT(buttons) * (BUTTON + 8));
    add_plate(&g->layout, bar);
    add_row(g, buttons, COUNT(buttons), bar);
}

static void lay_out_table(game *g, render_rect room) {
    layout *l = &g->layout;
    add_toolbar(g, &room);
    if (g->mode == MODE_SCENE) {
        add_transport(g, cut_bottom(&room, BAR));
    } else if (l->upright) {
        add_upright_stroke(g, &room);
    } else {
        add_wide_stroke(g, &room);
    }
    if (g->mode == MODE_PRACTICE) {
        add_practice_tools(g, cut_top(&room, BAR));
    } else if (mode_is_match(g->mode)) {
        l->score = centered(cut_top(&room, BAR), 560);
    }
    l->status = cut_top(&room, l->upright ? 1.5 * LINE : LINE - MARGIN);
    l->free = room;
}

/* The whole window is the control here, so the buttons keep to one corner. */
static void lay_out_marble(game *g, render_rect room) {
    static const button buttons[] = {{ACT_UNDO, 0, SAY_UNDO},   {ACT_REPLAY, 0, SAY_REPLAY},
                                     {ACT_FAST, 0, SAY_FAST},   {ACT_PATHS, 0, SAY_PATHS},
                                     {ACT_SHARE, 0, SAY_SHARE}, {ACT_HELP, 0, SAY_HELP},
                                     {ACT_MENU, 0, SAY_MENU}};
    layout *l = &g->layout;
    l->free = room;
    if (g->phase == PHASE_REPLAY) {
        add_transport(g, cut_bottom(&room, BAR));
    }
    render_rect top = cut_top(&room, BAR);
    double width = COUNT(buttons) * BUTTON;
    add_row(g, buttons, COUNT(buttons), l->upright ? centered(top, width) : cut_right(&top, width));
    l->status = box_inset(l->upright ? cut_top(&room, BAR) : top, MARGIN);
}

static double scale_for(bd_vec2 window) {
    bool upright = window.y > window.x;
    double fits =
        upright ? fmin(window.x / 380, window.y / 720) : fmin(window.x / 700, window.y / 380);
    double roomy = fmin(fmax(window.x, window.y) / 1280, fmin(window.x, window.y) / 720);
    return fmin(fits, fmax(1, roomy));
}

void layout_update(game *g) {
    bd_vec2 window = {g->width / g->density, g->height / g->density};
    layout *l = &g->layout;
    *l = (layout){.scale = scale_for(window), .upright = window.y > window.x};
    l->size = (bd_vec2){window.x / l->scale, window.y / l->scale};
    render_rect room = box_inset((render_rect){0, 0, l->size.x, l->size.y}, MARGIN);
    if (mode_is_flicked(g->mode)) {
        lay_out_marble(g, room);
    } else {
        lay_out_table(g, room);
    }
    l->first_in_dialog = l->control_count;
    layout_dialog(g);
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
    return vec2_sub(box_middle(c->box), (bd_vec2){0, 9});
}
