/* The keyboard, which can do all that the pointer can. */
#include "input.h"

#include "actions.h"
#include "aim.h"
#include "flow.h"
#include "play/editor.h"
#include "ui/view.h"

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
    {'6', false, ACT_CLEAR},
};

static bool is_confirm(int key) {
    return key == KEY_SPACE || key == KEY_ENTER;
}

/* On the screen, with y down; zero for any other key. */
static bd_vec2 arrow_of(int key) {
    return (bd_vec2){(key == KEY_RIGHT) - (key == KEY_LEFT), (key == KEY_DOWN) - (key == KEY_UP)};
}

/* A key that is held takes longer and longer steps. */
static double stride(const game *g) {
    return fmin(1 + g->key_repeats * 0.2, 6);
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
        bool same_column =
            way.x != 0 || l->upright ||
            (l->controls[i].style == STYLE_MODE) == (l->controls[from].style == STYLE_MODE);
        if (ahead > 1 && same_column && cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

static bool key_in_dialog(game *g, const input_event *event) {
    const layout *l = &g->layout;
    int count = l->control_count - l->first_in_dialog;
    bd_vec2 way = arrow_of(event->key);
    if (!is_confirm(event->key) && event->key != KEY_TAB && vec2_is_zero(way)) {
        return false;
    }
    if (g->focused < l->first_in_dialog || g->focused >= l->control_count) {
        bool in_menu = g->panel == PANEL_MENU && g->mode != MODE_SCENE;
        g->focused = l->first_in_dialog + (in_menu ? (int)g->mode : 0);
    }
    if (event->key == KEY_TAB) {
        int step = event->shift ? count - 1 : 1;
        g->focused = l->first_in_dialog + (g->focused - l->first_in_dialog + step) % count;
    } else if (vec2_length(way) > 0) {
        g->focused = nearest_toward(l, g->focused, way);
    } else if (!event->repeat) {
        action_do(g, l->controls[g->focused].action, l->controls[g->focused].value);
    }
    return true;
}

static bool key_in_shot(game *g, const input_event *event) {
    playback *shot = &g->shot;
    bd_vec2 way = arrow_of(event->key);
    if (event->shift && vec2_length(way) > 0) {
        view_look(g, vec2_scale(way, -LOOK_STEP));
    } else if (way.x != 0) {
        shot->paused = true;
        playback_seek(shot, shot->clock + way.x * stride(g) * shot->tempo * shot->speed / 20);
    } else if (way.y != 0) {
        shot->speed = clamp(shot->speed * (way.y < 0 ? 2 : 0.5), 1.0 / 64, 64);
    } else if (event->key == KEY_HOME || event->key == KEY_END) {
        playback_seek(shot, event->key == KEY_HOME ? 0 : INFINITY);
    } else if (is_confirm(event->key)) {
        if (!event->repeat) {
            action_do(g, event->key == KEY_SPACE ? ACT_PAUSE : ACT_DONE, 0);
        }
    } else {
        return false;
    }
    return true;
}

static bool key_turns(game *g, const input_event *event) {
    double way = arrow_of(event->key).x;
    if (way != 0) {
        aim_turn(g, -way * stride(g) * (event->shift ? FINE_TURN_STEP : TURN_STEP));
    }
    return way != 0;
}

static bool key_with_marble(game *g, const input_event *event) {
    if (!is_confirm(event->key)) {
        return g->phase == PHASE_AIM && key_turns(g, event);
    }
    if (!event->repeat && g->phase == PHASE_AIM) {
        flow_shoot(g);
    } else if (!event->repeat) {
        flow_deal(g);
    }
    return true;
}

static bool key_with_cue(game *g, const input_event *event) {
    const bd_strike *aim = &g->table.aim;
    int key = event->key;
    bd_vec2 nudge = {(key == 'd') - (key == 'a'), (key == 'w') - (key == 's')};
    if (key == KEY_UP || key == KEY_DOWN) {
        double step = -arrow_of(key).y * (event->shift ? 0.5 : 2);
        aim_set_power(g, round(2 * (100 * aim_power(g, &g->table) + step)) / 200);
    } else if (vec2_length(nudge) > 0) {
        aim_set_spin(g, vec2_add((bd_vec2){aim->side, aim->top},
                                 vec2_scale(nudge, event->shift ? 0.01 : SPIN_STEP)));
    } else if (key == 'c') {
        aim_set_spin(g, (bd_vec2){0, 0});
        aim_set_elevation(g, 0);
    } else if (key == 'e' || key == 'x' || key == KEY_PAGE_UP || key == KEY_PAGE_DOWN) {
        double step = event->shift ? 1 : 5;
        aim_set_elevation(g, aim->elevation + (key == 'e' || key == KEY_PAGE_UP ? step : -step));
    } else if (key == KEY_TAB) {
        aim_at_next_ball(g, event->shift ? -1 : 1);
    } else if (is_confirm(key)) {
        g->stroke_key = event->repeat ? g->stroke_key : key;
    } else {
        return key_turns(g, event);
    }
    return true;
}

static void cursor_to_next_ball(game *g) {
    const bd_scene *scene = &g->table.scene;
    int under = editor_ball_at(&g->table, g->edit.cursor, 0);
    size_t next = under < 0 ? 0 : (size_t)under + 1;
    for (size_t tried = 0; tried < scene->ball_count; tried++) {
        const bd_ball *ball = &scene->balls[(next + tried) % scene->ball_count];
        if (ball->pocket == BD_IN_PLAY) {
            g->edit.cursor = ball->position;
            return;
        }
    }
}

static bool key_with_tool(game *g, const input_event *event) {
    const bd_ball *cue_ball = table_cue_ball(&g->table);
    double radius = cue_ball->radius;
    bd_vec2 way = arrow_of(event->key);
    if (vec2_is_zero(way) && !is_confirm(event->key) && event->key != KEY_TAB) {
        return false;
    }
    if (mode_is_match(g->mode)) {
        /* The ball is in hand already. A cursor that it could not follow is brought back. */
        bool strayed = vec2_distance(g->edit.cursor, cue_ball->position) > 4 * radius;
        g->edit.cursor = strayed ? cue_ball->position : g->edit.cursor;
        g->edit.carried = (int)g->table.aim.ball;
    }
    g->edit.cursor_shown = !mode_is_match(g->mode);
    if (vec2_length(way) > 0) {
        double step = radius * stride(g) * (event->shift ? 0.05 : 0.5);
        edit_drag(g, vec2_add(g->edit.cursor, vec2_scale(view_on_floor(g, way), step)));
    } else if (event->key == KEY_TAB && !edit_is_under_way(g)) {
        cursor_to_next_ball(g);
    } else if (is_confirm(event->key) && !event->repeat) {
        if (edit_is_under_way(g)) {
            edit_end(g);
        } else {
            edit_begin(g, g->edit.cursor, radius);
        }
    }
    return true;
}

static bool key_in_phase(game *g, const input_event *event) {
    if (g->layout.dialog.width > 0) {
        return key_in_dialog(g, event);
    }
    if (mode_is_flicked(g->mode) && g->phase != PHASE_REPLAY) {
        return key_with_marble(g, event);
    }
    if (game_shows_shot(g)) {
        return key_in_shot(g, event);
    }
    if (g->phase == PHASE_AIM) {
        return g->tool == TOOL_AIM ? key_with_cue(g, event) : key_with_tool(g, event);
    }
    return false;
}

/* Backs out of one thing. With nothing to back out of, and always with a marble, it quits. */
static void escape(game *g) {
    if (g->panel != PANEL_NONE) {
        action_do(g, ACT_CLOSE, 0);
    } else if (mode_is_flicked(g->mode) && g->phase != PHASE_REPLAY && g->host.quit) {
        action_do(g, ACT_QUIT, 0);
    } else if (!input_cancel(g)) {
        bool busy = g->phase != PHASE_SHOT && action_is_enabled(g, ACT_DONE, 0);
        action_do(g, busy ? ACT_DONE : g->host.quit ? ACT_QUIT : ACT_MENU, 0);
    }
}

static bool key_shortcut(game *g, const input_event *event) {
    for (size_t i = 0; i < sizeof shortcuts / sizeof *shortcuts; i++) {
        const shortcut *s = &shortcuts[i];
        if (s->key != event->key || s->control != event->control ||
            !action_is_enabled(g, s->action, 0)) {
            continue;
        }
        bool over_panel = s->action == ACT_HELP || s->action == ACT_MENU || s->action == ACT_QUIT ||
                          s->action == ACT_PASTE;
        if (!event->repeat && (g->panel == PANEL_NONE || over_panel)) {
            bool only_shows = s->action == ACT_PATHS || s->action == ACT_VIEW ||
                              (s->action == ACT_HINT && mode_is_flicked(g->mode));
            if (!only_shows) {
                input_cancel(g);
            }
            action_do(g, s->action, 0);
        }
        return true;
    }
    return false;
}

bool keys_press(game *g, const input_event *event) {
    int key = event->key;
    g->key_repeats =
        event->repeat && g->key_repeats < 100 ? g->key_repeats + 1 : 100 * event->repeat;
    if (event->control) {
        return key_shortcut(g, event);
    }
    if (key == KEY_ESCAPE) {
        if (!event->repeat) {
            escape(g);
        }
    } else if (key == '+' || key == '=' || key == '-') {
        view_zoom_on_cue_ball(g, key == '-' ? 1 / ZOOM_STEP : ZOOM_STEP);
    } else if (g->panel == PANEL_NONE && key >= '1' && key < '1' + TOOL_COUNT) {
        action_do(g, ACT_TOOL, key - '1');
    } else if (g->panel == PANEL_NONE && key == 'b') {
        action_do(g, ACT_TOOL, g->tool == TOOL_MOVE ? TOOL_AIM : TOOL_MOVE);
    } else {
        return key_in_phase(g, event) || key_shortcut(g, event);
    }
    return true;
}

void keys_release(game *g, int key) {
    if (key == g->stroke_key && key != 0) {
        g->stroke_key = 0;
        action_do(g, ACT_SHOOT, 0);
    }
}
