/* Handing each event to the keys or the pointer, and canceling gestures. */
#include "input.h"

#include "session/aim.h"
#include "session/turn.h"

#define ZOOM_A_NOTCH 1.15

bool input_cancel(input *in) {
    grip_kind held = in->ui->grip.kind;
    bool under_way = held != GRIP_NONE || in->ui->stroke_key || edit_is_under_way(in->session);
    in->ui->grip.kind = GRIP_NONE;
    in->ui->stroke_key = 0;
    if (held == GRIP_FLICK) {
        turn_begin(in->session);
    } else if (held == GRIP_AIM || held == GRIP_SWING || held == GRIP_STROKE) {
        in->game->table.aim = in->ui->grip.aim_before;
        in->session->preview_stale = true;
    }
    edit_cancel(in->session);
    return under_way;
}

void input_follow(input *in) {
    screen *ui = in->ui;
    if (in->games_seen != in->session->games_opened) {
        ui->panel = PANEL_NONE;
        crowd_free(&ui->crowd);
        view_reset(&ui->view);
    }
    if (in->phases_seen != in->session->phases_entered) {
        ui->stroke_key = 0;
        ui->focused = ui->hovered = -1;
        /* A gesture belongs to the phase in which it began, but a button may outlast it. */
        if (ui->grip.kind != GRIP_CONTROL && ui->grip.kind != GRIP_PINCH) {
            ui->grip.kind = GRIP_NONE;
        }
    }
    in->games_seen = in->session->games_opened;
    in->phases_seen = in->session->phases_entered;
}

bool input_take(input *in, const input_event *event) {
    bd_vec2 at = {event->x / in->ui->layout.scale, event->y / in->ui->layout.scale};
    bool used = true;

    /* A pointer that only passes over the window asks for a frame itself, if it needs one. */
    in->ui->dirty = in->ui->dirty || event->type != INPUT_MOVE;
    if (!in->ui->view.placed) {
        view_update(in->ui, 0);
    }
    switch (event->type) {
    case INPUT_PRESS:
        in->ui->touch = event->pointer >= POINTER_FINGER;
        pointer_press(in, event->pointer, at);
        break;
    case INPUT_MOVE:
        pointer_move(in, event->pointer, at, event->shift);
        break;
    case INPUT_RELEASE:
        pointer_release(in, event->pointer, at);
        break;
    case INPUT_CANCEL:
        input_cancel(in);
        break;
    case INPUT_WHEEL:
        view_zoom(in->ui, pow(ZOOM_A_NOTCH, event->amount), in->ui->grip.last);
        break;
    case INPUT_KEY_DOWN:
        in->ui->touch = false;
        used = keys_press(in, event);
        break;
    case INPUT_KEY_UP:
        keys_release(in, event->key);
        break;
    }

    input_follow(in);
    layout_update(in->ui);
    /* Whoever presses some other key is no longer in the middle of a double tap. */
    if (event->type == INPUT_KEY_DOWN && !key_confirms(event->key)) {
        layout_age(&in->ui->layout, INFINITY);
    }
    return used;
}
