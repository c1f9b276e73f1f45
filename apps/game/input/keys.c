/* The keyboard, which can do all that the pointer can. */
#include "input.h"

#include "model/editor.h"
#include "session/aim.h"
#include "session/turn.h"

#define TURN_STEP 0.5
#define FINE_TURN_STEP 0.02
#define SPIN_STEP 0.05
#define ZOOM_STEP 1.2
#define LOOK_STEP 40.0

typedef struct shortcut {
    int key;
    bool control;
    action action;
} shortcut;

static const shortcut shortcuts[] = {
    {KEY_F1, false, ACT_HELP},        {'?', false, ACT_HELP},
    {'/', false, ACT_HELP},           {'m', false, ACT_MENU},
    {'q', false, ACT_QUIT},           {'u', false, ACT_UNDO},
    {KEY_BACKSPACE, false, ACT_UNDO}, {'z', true, ACT_UNDO},
    {'r', false, ACT_REPLAY},         {'v', false, ACT_VIEW},
    {'p', false, ACT_PATHS},          {'h', false, ACT_HINT},
    {'l', false, ACT_SHARE},          {'c', true, ACT_SHARE},
    {'v', true, ACT_PASTE},           {'s', true, ACT_SAVE},
    {'n', false, ACT_NEW_GAME},       {'o', false, ACT_PUSH_OUT},
    {'f', false, ACT_FAST},           {'g', false, ACT_SLOW},
    {'6', false, ACT_CLEAR},          {'y', false, ACT_HOME},
    {'t', false, ACT_TODAY},          {'j', false, ACT_LEVELS},
    {'7', false, ACT_RAMPS},
};

/* On the screen, with y down; zero for any other key. */
static bd_vec2 arrow_of(int key) {
    return vec2((key == KEY_RIGHT) - (key == KEY_LEFT), (key == KEY_DOWN) - (key == KEY_UP));
}

/* A key that is held takes longer and longer steps. */
static double stride(const input *in) {
    return fmin(1 + in->key_repeats * 0.2, 6);
}

static int nearest_toward(const layout *l, int from, bd_vec2 way) {
    int best = from;
    double least = INFINITY;
    for (int i = l->first_in_dialog; i < l->control_count; i++) {
        bd_vec2 offset =
            vec2_sub(box_middle(l->controls[i].box), box_middle(l->controls[from].box));
        double ahead = vec2_dot(offset, way);
        double aside = vec2_length(vec2_sub(offset, vec2_scale(way, ahead)));
        double cost = way.x != 0 ? ahead + 6 * aside : 6 * ahead + aside;
        if (ahead > 1 && cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

static bool key_in_dialog(input *in, const input_event *event) {
    const layout *l = &in->ui->layout;
    int count = l->control_count - l->first_in_dialog;
    bd_vec2 way = arrow_of(event->key);
    if (!key_confirms(event->key) && event->key != KEY_TAB && vec2_is_zero(way)) {
        return false;
    }
    if (in->ui->focused < l->first_in_dialog || in->ui->focused >= l->control_count) {
        /* With no row lit, Enter must not start a new game. */
        in->ui->focused = l->first_in_dialog;
        bool lit = false;
        for (int i = l->first_in_dialog; i < l->control_count; i++) {
            const control *c = &l->controls[i];
            bool is_lit = c->selected && (c->action == ACT_MODE || c->action == ACT_LEVEL);
            in->ui->focused = is_lit || (c->action == ACT_CLOSE && !lit) ? i : in->ui->focused;
            lit = lit || is_lit;
        }
    }
    if (event->key == KEY_TAB) {
        int step = event->shift ? count - 1 : 1;
        in->ui->focused =
            l->first_in_dialog + (in->ui->focused - l->first_in_dialog + step) % count;
    } else if (!vec2_is_zero(way)) {
        in->ui->focused = nearest_toward(l, in->ui->focused, way);
    } else if (!event->repeat) {
        action_do(in, l->controls[in->ui->focused].action, l->controls[in->ui->focused].value);
    }
    return true;
}

static bool key_in_shot(input *in, const input_event *event) {
    playback *shot = &in->game->shot;
    bd_vec2 way = arrow_of(event->key);
    if (event->shift && !vec2_is_zero(way)) {
        view_look(in->ui, vec2_scale(way, -LOOK_STEP));
    } else if (way.x != 0) {
        shot->paused = true;
        playback_seek(shot, shot->clock + way.x * stride(in) * shot->tempo * shot->speed / 20);
    } else if (way.y != 0) {
        shot->speed = clamp(shot->speed * (way.y < 0 ? 2 : 0.5), 1.0 / 64, 64);
    } else if (event->key == KEY_HOME || event->key == KEY_END) {
        playback_seek(shot, event->key == KEY_HOME ? 0 : INFINITY);
    } else if (key_confirms(event->key)) {
        if (!event->repeat) {
            action_do(in, event->key == KEY_SPACE ? ACT_PAUSE : ACT_DONE, 0);
        }
    } else {
        return false;
    }
    return true;
}

static bool key_turns(input *in, const input_event *event) {
    double way = arrow_of(event->key).x;
    if (way != 0) {
        aim_turn(in->session, -way * stride(in) * (event->shift ? FINE_TURN_STEP : TURN_STEP));
    }
    return way != 0;
}

static bool key_with_marble(input *in, const input_event *event) {
    if (!key_confirms(event->key)) {
        return in->game->phase == PHASE_AIM && key_turns(in, event);
    }
    if (!event->repeat && in->game->phase == PHASE_AIM) {
        turn_shoot(in->session);
    } else if (!event->repeat) {
        turn_deal(in->session, PHASE_AIM);
    }
    return true;
}

static bool key_with_cue(input *in, const input_event *event) {
    const bd_strike *aim = &in->game->table.aim;
    int key = event->key;
    bd_vec2 nudge = {(key == 'd') - (key == 'a'), (key == 'w') - (key == 's')};
    if (key == KEY_UP || key == KEY_DOWN) {
        double step = -arrow_of(key).y * (event->shift ? 0.5 : 2);
        aim_set_power(in->session,
                      round(2 * (100 * aim_power(in->session, &in->game->table) + step)) / 200);
    } else if (vec2_length(nudge) > 0) {
        aim_set_spin(in->session, vec2_add(vec2(aim->side, aim->top),
                                           vec2_scale(nudge, event->shift ? 0.01 : SPIN_STEP)));
    } else if (key == 'c') {
        aim_set_spin(in->session, vec2(0, 0));
        aim_set_elevation(in->session, 0);
    } else if (key == 'e' || key == 'x' || key == KEY_PAGE_UP || key == KEY_PAGE_DOWN) {
        double step = event->shift ? 1 : 5;
        aim_set_elevation(in->session, table_stroke(&in->game->table).elevation +
                                           (key == 'e' || key == KEY_PAGE_UP ? step : -step));
    } else if (key == KEY_TAB) {
        aim_at_next_ball(in->session, event->shift ? -1 : 1);
    } else if (key_confirms(key)) {
        in->ui->stroke_key = event->repeat ? in->ui->stroke_key : key;
    } else {
        return key_turns(in, event);
    }
    return true;
}

static void cursor_to_next_ball(input *in) {
    const bd_scene *scene = &in->game->table.scene;
    int under = editor_ball_at(&in->game->table, in->game->cursor, 0);
    size_t next = under < 0 ? 0 : (size_t)under + 1;
    for (size_t tried = 0; tried < scene->ball_count; tried++) {
        const bd_ball *ball = &scene->balls[(next + tried) % scene->ball_count];
        if (ball->pocket == BD_IN_PLAY) {
            in->game->cursor = ball->position;
            return;
        }
    }
}

static bool key_with_tool(input *in, const input_event *event) {
    const bd_ball *cue_ball = table_cue_ball(&in->game->table);
    double radius = cue_ball->radius;
    bd_vec2 way = arrow_of(event->key);
    if (vec2_is_zero(way) && !key_confirms(event->key) && event->key != KEY_TAB) {
        return false;
    }
    if (in->game->mode->style == PLAY_MATCH) {
        /* The ball is in hand already. A cursor that it could not follow is brought back. */
        bool strayed = vec2_distance(in->game->cursor, cue_ball->position) > 4 * radius;
        in->game->cursor = strayed ? cue_ball->position : in->game->cursor;
        if (!edit_is_under_way(in->session)) {
            in->game->cursor = cue_ball->position;
            edit_carry(in->session, (int)in->game->table.aim.ball, cue_ball->position);
        }
    }
    in->game->cursor_shown = in->game->mode->style != PLAY_MATCH;
    if (!vec2_is_zero(way)) {
        double step = in->game->mode->style == PLAY_DROP
                          ? DROP_GRID
                          : radius * stride(in) * (event->shift ? 0.05 : 0.5);
        edit_drag(in->session, vec2_add_scaled(in->game->cursor, view_on_floor(in->ui, way), step));
    } else if (event->key == KEY_TAB && !edit_is_under_way(in->session)) {
        cursor_to_next_ball(in);
    } else if (key_confirms(event->key) && !event->repeat) {
        if (edit_is_under_way(in->session)) {
            edit_end(in->session);
        } else {
            edit_begin(in->session, in->game->cursor, radius);
            bool is_dragged = in->game->mode->builds &&
                              (in->game->piece == PIECE_BOWL || in->game->piece == PIECE_SLIDER);
            if ((in->game->tool == TOOL_ADD && !is_dragged) || in->game->tool == TOOL_REMOVE) {
                edit_end(in->session);
            }
        }
    }
    view_reveal(in->ui, in->game->cursor);
    return true;
}

static bool key_on_board(input *in, const input_event *event) {
    const table *t = &in->game->table;
    if (event->key == KEY_ENTER && !edit_is_under_way(in->session)) {
        bool goes_on = drop_is_solved(t) && t->board.level > 0 &&
                       action_is_enabled(in->ui, ACT_LEVEL, t->board.level + 1);
        if (!event->repeat) {
            action_do(in, goes_on ? ACT_LEVEL : ACT_SHOOT, t->board.level + 1);
        }
        return true;
    }
    if (in->game->tool != TOOL_AIM) {
        return key_with_tool(in, event);
    }
    bool sets_power = in->game->mode->builds && arrow_of(event->key).y != 0;
    if (sets_power || event->key == KEY_SPACE) {
        return key_with_cue(in, event);
    }
    /* Right turns it clockwise, as a cue. */
    double way = arrow_of(event->key).x;
    if (way == 0 || !drop_has_launcher(t)) {
        return false;
    }
    aim_turn(in->session, -way * (event->shift ? TURN_STEP : round(2 * stride(in)) / 2));
    return true;
}

static bool key_picks(input *in, const input_event *event) {
    bd_vec2 way = event->key == KEY_TAB ? vec2(event->shift ? -1 : 1, 0) : arrow_of(event->key);
    if (!vec2_is_zero(way)) {
        aim_pick_next(in->session, (int)way.x, (int)way.y);
    } else if (key_confirms(event->key) && !event->repeat) {
        action_do(in, ACT_DONE, 0);
    }
    return !vec2_is_zero(way) || key_confirms(event->key);
}

/* Whether what Space and Enter would press has only just appeared. */
static bool confirm_is_guarded(const layout *l) {
    bool guarded = false;
    for (int i = 0; i < l->control_count; i++) {
        const control *c = &l->controls[i];
        bool pressed = i >= l->first_in_dialog || c->action == ACT_SHOOT || c->action == ACT_DONE;
        guarded = guarded || (pressed && c->guard > 0);
    }
    return guarded;
}

static void choose_tool(input *in, game_tool tool) {
    if (tool == TOOL_ADD && in->game->tool == TOOL_ADD && in->game->mode->builds) {
        size_t next = (piece_index(in->game->piece) + 1) % COUNT_OF(piece_list);
        action_do(in, ACT_PIECE, (int)piece_list[next].piece);
        return;
    }
    action_do(in, ACT_TOOL, (int)tool);
    if (in->game->tool != TOOL_AIM && in->game->tool != TOOL_PICK) {
        in->game->cursor_shown = in->game->mode->style != PLAY_MATCH;
        view_reveal(in->ui, in->game->cursor);
    }
}

static bool key_in_phase(input *in, const input_event *event) {
    if (key_confirms(event->key) && confirm_is_guarded(&in->ui->layout)) {
        return true;
    }
    if (in->ui->layout.dialog.width > 0) {
        return key_in_dialog(in, event);
    }
    if (in->game->mode->style == PLAY_FLICK && in->game->phase != PHASE_REPLAY) {
        return key_with_marble(in, event);
    }
    if (game_shows_shot(in->game)) {
        return key_in_shot(in, event);
    }
    if (in->game->mode->style == PLAY_DROP) {
        return key_on_board(in, event);
    }
    if (in->game->phase == PHASE_AIM) {
        return in->game->tool == TOOL_AIM    ? key_with_cue(in, event)
               : in->game->tool == TOOL_PICK ? key_picks(in, event)
                                             : key_with_tool(in, event);
    }
    return false;
}

/* Backs out of one thing. With nothing to back out of, and always with a marble, it quits. */
static void escape(input *in) {
    if (in->ui->panel != PANEL_NONE) {
        action_do(in, ACT_CLOSE, 0);
    } else if (in->game->mode->style == PLAY_FLICK && in->game->phase != PHASE_REPLAY &&
               in->session->host.quit) {
        action_do(in, ACT_QUIT, 0);
    } else if (!input_cancel(in)) {
        bool busy = in->game->phase != PHASE_SHOT && action_is_enabled(in->ui, ACT_DONE, 0);
        action_do(in, busy ? ACT_DONE : in->session->host.quit ? ACT_QUIT : ACT_MENU, 0);
    }
}

static bool key_shortcut(input *in, const input_event *event) {
    for (size_t i = 0; i < COUNT_OF(shortcuts); i++) {
        const shortcut *s = &shortcuts[i];
        if (s->key != event->key || s->control != event->control ||
            !action_is_enabled(in->ui, s->action, 0)) {
            continue;
        }
        bool over_panel = s->action == ACT_HELP || s->action == ACT_MENU || s->action == ACT_QUIT ||
                          s->action == ACT_PASTE;
        if (!event->repeat && (in->ui->panel == PANEL_NONE || over_panel)) {
            bool only_shows = s->action == ACT_PATHS || s->action == ACT_VIEW ||
                              (s->action == ACT_HINT && in->game->mode->style == PLAY_FLICK);
            if (!only_shows) {
                input_cancel(in);
            }
            action_do(in, s->action, 0);
        }
        return true;
    }
    return false;
}

bool keys_press(input *in, const input_event *event) {
    static const game_tool tools[] = {TOOL_AIM, TOOL_MOVE, TOOL_ADD, TOOL_REMOVE, TOOL_WALL};
    int key = event->key;
    in->key_repeats =
        event->repeat && in->key_repeats < 100 ? in->key_repeats + 1 : 100 * event->repeat;
    if (event->control) {
        return key_shortcut(in, event);
    }
    if (key == KEY_ESCAPE) {
        if (!event->repeat) {
            escape(in);
        }
    } else if (key == '+' || key == '=' || key == '-') {
        view_zoom_on_cue_ball(in->ui, key == '-' ? 1 / ZOOM_STEP : ZOOM_STEP);
    } else if (in->ui->panel == PANEL_NONE && key >= '1' && key < '1' + (int)COUNT_OF(tools)) {
        choose_tool(in, tools[key - '1']);
    } else if (in->ui->panel == PANEL_NONE && (key == '[' || key == ']')) {
        input_cancel(in);
        action_do(in, ACT_LEVEL, in->game->table.board.level + (key == ']' ? 1 : -1));
    } else if (in->ui->panel == PANEL_NONE && key == 'k') {
        choose_tool(in, in->game->tool == TOOL_PICK ? TOOL_AIM : TOOL_PICK);
    } else if (in->ui->panel == PANEL_NONE && key == 'b') {
        choose_tool(in, in->game->tool == TOOL_MOVE ? TOOL_AIM : TOOL_MOVE);
    } else {
        return key_in_phase(in, event) || key_shortcut(in, event);
    }
    return true;
}

void keys_release(input *in, int key) {
    if (key == in->ui->stroke_key && key != 0) {
        in->ui->stroke_key = 0;
        action_do(in, ACT_SHOOT, 0);
    }
}
