#include "input.h"

#include "aim.h"
#include "flow.h"
#include "ui/view.h"

#include <math.h>

#define ZOOM_A_NOTCH 1.15

bool input_cancel(game *g) {
    grip_kind held = g->grip.kind;
    bool under_way = held != GRIP_NONE || g->stroke_key || edit_is_under_way(g);
    g->grip.kind = GRIP_NONE;
    g->stroke_key = 0;
    if (held == GRIP_FLICK) {
        g->keep_deal = true;
        flow_begin_turn(g);
    } else if (held == GRIP_AIM || held == GRIP_SWING || held == GRIP_STROKE) {
        g->table.aim = g->grip.aim_before;
        g->preview_stale = true;
    }
    edit_cancel(g);
    return under_way;
}

bool game_input(game *g, const input_event *event) {
    bd_vec2 at = {event->x / g->layout.scale, event->y / g->layout.scale};
    bool used = true;
    g->inputs++;
    /* A pointer that only passes over the window asks for a frame itself, if it needs one. */
    g->dirty = g->dirty || event->type != INPUT_MOVE;
    if (!g->view.placed) {
        view_update(g, 0);
    }
    switch (event->type) {
    case INPUT_PRESS:
        g->touch = event->pointer >= POINTER_FINGER;
        pointer_press(g, event->pointer, at);
        break;
    case INPUT_MOVE:
        pointer_move(g, event->pointer, at, event->shift);
        break;
    case INPUT_RELEASE:
        pointer_release(g, event->pointer, at);
        break;
    case INPUT_CANCEL:
        input_cancel(g);
        break;
    case INPUT_WHEEL:
        view_zoom(g, pow(ZOOM_A_NOTCH, event->amount), g->grip.last);
        break;
    case INPUT_KEY_DOWN:
        g->touch = false;
        used = keys_press(g, event);
        break;
    case INPUT_KEY_UP:
        keys_release(g, event->key);
        break;
    }
    layout_update(g);
    return used;
}
