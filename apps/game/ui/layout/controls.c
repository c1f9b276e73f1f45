/* Which controls can be used, the layout as a whole, and what lies under a pointer. */
#include "bars.h"

#include "model/drop/levels.h"
#include "session/turn.h"

static bool is_enabled_in_general(const screen *ui, action what, int value) {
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
    case ACT_LEVELS:
    case ACT_LEVEL:
    case ACT_BUILD:
    case ACT_PIECE:
    case ACT_RAMPS:
        return false;
    default:
        return true;
    }
}

static bool is_tool_for_board(const game_state *game, game_tool tool) {
    if (game->mode->builds) {
        return tool != TOOL_PICK;
    }
    return tool == TOOL_AIM
               ? drop_has_launcher(&game->table)
               : game->table.board.ramps > 0 && (tool == TOOL_WALL || tool == TOOL_REMOVE);
}

static bool is_enabled_on_board(const screen *ui, action what, int value) {
    bool aiming = ui->game->phase == PHASE_AIM;
    switch (what) {
    case ACT_VIEW:
        return false;
    case ACT_LEVELS:
        return true;
    case ACT_LEVEL:
        return value >= 1 && value <= drop_last_level;
    case ACT_BUILD:
        return !ui->game->mode->builds;
    case ACT_SHOOT:
    case ACT_HINT:
        return aiming;
    case ACT_DONE:
        return game_shows_shot(ui->game);
    case ACT_TOOL:
        return aiming && is_tool_for_board(ui->game, (game_tool)value);
    case ACT_PIECE:
    case ACT_RAMPS:
    case ACT_POWER:
    case ACT_CLEAR:
    case ACT_SAVE:
        return aiming && ui->game->mode->builds;
    default:
        return is_enabled_in_general(ui, what, value);
    }
}

bool action_is_enabled(const screen *ui, action what, int value) {
    return (ui->game->mode->style == PLAY_DROP ? is_enabled_on_board
                                               : is_enabled_in_general)(ui, what, value);
}

static bool action_is_selected(const screen *ui, action what, int value) {
    switch (what) {
    case ACT_SLOW:
        return game_shows_shot(ui->game) && ui->game->shot.speed < 1;
    case ACT_FAST:
        return game_shows_shot(ui->game) && ui->game->shot.speed > 1;
    case ACT_HINT:
        return (ui->game->phase == PHASE_AIM && session_is_thinking(ui->session)) ||
               ui->session->computer.marble_hint.asked;
    case ACT_TOOL:
        return (int)ui->game->tool == value;
    case ACT_PUSH_OUT:
        return ui->game->table.match.push_out;
    case ACT_MODE:
        return !ui->is_greeting && !ui->game->home && ui->game->mode == mode_at((size_t)value);
    case ACT_PIECE:
        return (int)ui->game->piece == value;
    case ACT_LEVEL:
        return ui->game->table.board.level == value;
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
    } else if (ui->game->mode->style == PLAY_DROP) {
        lay_out_board(ui, room);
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
