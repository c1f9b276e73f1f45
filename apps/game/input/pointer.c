/* The mouse and the fingers. */
#include "input.h"

#include "model/games/marble.h"
#include "session/aim.h"
#include "session/turn.h"

#define SLOP 6.0        /* a pointer that moves less has only tapped */
#define FULL_PULL 170.0 /* of the cue, for full power */
#define LEAST_PULL 12.0
#define DEGREES_DRAGGED 0.16 /* for each unit, behind the cue */
#define CUE_RADII 50.0       /* the length of the stick */
#define ARROW_RADII 7.0      /* and of the arrow behind a marble */

static double reach_of(const input *in) {
    return in->ui->touch ? 20 : 10;
}

/* The spot under the pointer, at the height of the balls' centers. */
static bool spot_at(const input *in, bd_vec2 at, bd_vec2 *spot) {
    return camera_unproject(&in->ui->view.camera, at, table_cue_ball(&in->game->table)->radius,
                            spot);
}

/* The cue ball on the screen, and the way from it to the butt of the cue. */
typedef struct stick {
    bd_vec2 ball, back;
    double ball_radius;
} stick;

static stick stick_on_screen(const input *in) {
    const bd_ball *ball = table_cue_ball(&in->game->table);
    bd_vec3 center = vec3_at(ball->position, ball->radius);
    bd_vec2 behind = vec2_sub(
        ball->position, vec2_scale(bd_direction(in->game->table.aim.direction), ball->radius));
    stick s = {.ball_radius = ball->radius * camera_scale_at(&in->ui->view.camera, center)};
    camera_project(&in->ui->view.camera, center, &s.ball);
    camera_project(&in->ui->view.camera, vec3_at(behind, ball->radius), &s.back);
    s.back = vec2_sub(s.back, s.ball);
    s.back = vec2_scale(s.back, 1 / fmax(vec2_length(s.back), 1e-9));
    return s;
}

/* A tap may take its control away, and a second one must not fall on the table behind it. */
static void note_tap(input *in, bd_vec2 at) {
    in->ui->layout.last_tap = at;
    in->ui->layout.tap_guard = GUARD_SECONDS;
}

static grip_kind begin_edit(input *in, bd_vec2 at) {
    bd_vec2 spot;
    if (!spot_at(in, at, &spot)) {
        return GRIP_NONE;
    }
    double reach =
        reach_of(in) / fmax(camera_scale_at(&in->ui->view.camera, vec3_at(spot, 0)), 1e-30);
    if (in->game->tool == TOOL_PICK) {
        if (aim_pick_at(in->session, spot, reach)) {
            action_do(in, ACT_DONE, 0);
            note_tap(in, at);
        }
        return GRIP_NONE;
    }
    edit_end(in->session);
    edit_begin(in->session, spot, reach);
    return GRIP_EDIT;
}

static grip_kind press_while_aiming(input *in, bd_vec2 at) {
    if (in->game->mode->style == PLAY_DROP && in->game->tool == TOOL_AIM) {
        return drop_has_launcher(&in->game->table) ? GRIP_AIM : GRIP_LOOK;
    }
    stick s = stick_on_screen(in);
    bool on_ball = vec2_distance(at, s.ball) <= s.ball_radius + reach_of(in) / 2;
    if (in->game->tool != TOOL_AIM || (on_ball && action_is_enabled(in->ui, ACT_TOOL, TOOL_MOVE))) {
        return begin_edit(in, at);
    }
    double radii = table_traits(&in->game->table)->is_shot_by_thumb ? ARROW_RADII : CUE_RADII;
    bd_vec2 butt = vec2_add_scaled(s.ball, s.back, radii * s.ball_radius);
    bool on_cue = vec2_distance_to_segment(at, s.ball, butt) <= s.ball_radius + reach_of(in);
    return on_cue ? GRIP_CUE : GRIP_AIM;
}

static void aim_marble(input *in, bd_vec2 at) {
    /* In points, so that the window's middle is exactly straight ahead at any scale. */
    double x = (float)(at.x * in->ui->layout.scale);
    in->game->table.turned = marble_turn_for(x, in->ui->width / in->ui->density);
    in->session->preview_stale = true;
}

static bool repeats_tap(const layout *l, bd_vec2 at) {
    return l->tap_guard > 0 && vec2_distance(at, l->last_tap) < FINGER;
}

static grip_kind press_control(input *in, const control *c, bd_vec2 at) {
    if (!c->enabled || c->guard > 0) {
        return GRIP_NONE;
    }
    in->ui->grip.control = *c;
    slider_drag(in, c, at, at, false);
    return GRIP_CONTROL;
}

static grip_kind press(input *in, int pointer, bd_vec2 at) {
    const layout *l = &in->ui->layout;
    if (pointer == POINTER_RIGHT) {
        return in->ui->panel == PANEL_NONE ? GRIP_LOOK : GRIP_NONE;
    }
    if (in->ui->panel != PANEL_NONE && !box_holds(l->dialog, at)) {
        if (l->controls[l->control_count - 1].guard == 0 && !repeats_tap(l, at)) {
            action_do(in, ACT_CLOSE, 0);
            note_tap(in, at);
        }
        return GRIP_NONE;
    }
    if (layout_covers(l, at)) {
        int index = layout_control_at(l, at);
        return index >= 0 ? press_control(in, &l->controls[index], at) : GRIP_NONE;
    }
    if (repeats_tap(l, at)) {
        return GRIP_NONE;
    }
    if (in->game->mode->style == PLAY_FLICK) {
        turn_deal(in->session, PHASE_AIM);
        input_follow(in);
        aim_marble(in, at);
        return GRIP_FLICK;
    }
    return in->game->phase == PHASE_AIM ? press_while_aiming(in, at) : GRIP_LOOK;
}

/* A second finger zooms, and the other button cancels. */
static void press_second(input *in, int pointer, bd_vec2 at) {
    bool fingers = pointer >= POINTER_FINGER && in->ui->grip.pointer >= POINTER_FINGER;
    if (fingers && (in->ui->grip.kind == GRIP_CONTROL || in->ui->grip.kind == GRIP_PINCH)) {
        return;
    }
    input_cancel(in);
    if (fingers) {
        in->ui->grip.kind = GRIP_PINCH;
        in->ui->grip.second_pointer = pointer;
        in->ui->grip.second = at;
    }
}

void pointer_press(input *in, int pointer, bd_vec2 at) {
    if (in->ui->grip.kind != GRIP_NONE && pointer != in->ui->grip.pointer) {
        press_second(in, pointer, at);
        return;
    }
    in->ui->stroke_key = 0;
    in->ui->focused = -1;
    in->game->cursor_shown = false;
    in->ui->grip =
        (grip){.pointer = pointer, .start = at, .last = at, .aim_before = in->game->table.aim};
    in->ui->grip.kind = press(in, pointer, at);
}

static double pull_of(const input *in, bd_vec2 at) {
    return vec2_dot(vec2_sub(at, in->ui->grip.start), stick_on_screen(in).back);
}

static void drag_stroke(input *in, bd_vec2 at) {
    double pull = pull_of(in, at);
    aim_set_power(in->session, round(100 * (pull - LEAST_PULL) / (FULL_PULL - LEAST_PULL)) / 100);
}

static void drag_aim(input *in, bd_vec2 at, bool fine) {
    bd_vec2 step = vec2_sub(at, in->ui->grip.last);
    bd_vec2 spot;
    if (!view_is_overhead(in->ui)) {
        aim_turn(in->session, -step.x * DEGREES_DRAGGED * (fine ? 0.1 : 1));
    } else if (fine) {
        bd_vec2 back = stick_on_screen(in).back;
        aim_turn(in->session, (back.x * step.y - back.y * step.x) * DEGREES_DRAGGED * 0.1);
    } else if (spot_at(in, at, &spot)) {
        aim_at(in->session, spot);
    }
}

static void pinch(input *in, int pointer, bd_vec2 at) {
    bd_vec2 *moving = pointer == in->ui->grip.pointer ? &in->ui->grip.last : &in->ui->grip.second;
    bd_vec2 other = pointer == in->ui->grip.pointer ? in->ui->grip.second : in->ui->grip.last;
    view_zoom(in->ui, fmax(vec2_distance(at, other), 1) / fmax(vec2_distance(*moving, other), 1),
              vec2_lerp(at, other, 0.5));
    view_look(in->ui, vec2_scale(vec2_sub(at, *moving), 0.5));
    *moving = at;
}

static void hover(input *in, int pointer, bd_vec2 at) {
    int hovered = pointer == POINTER_LEFT ? layout_control_at(&in->ui->layout, at) : -1;
    if (in->ui->panel != PANEL_NONE && hovered < in->ui->layout.first_in_dialog) {
        hovered = -1;
    }
    in->ui->dirty = in->ui->dirty || hovered != in->ui->hovered;
    in->ui->hovered = hovered;
    in->ui->grip.last = at;
}

/* From the stick, a pull along it is a stroke, and a drag across it swings it. */
static void decide_on_cue(input *in, bd_vec2 at) {
    bool along = pull_of(in, at) > 0.7 * vec2_distance(at, in->ui->grip.start);
    in->ui->grip.kind = along ? GRIP_STROKE : GRIP_SWING;
}

static void swing(input *in, bd_vec2 at, bool fine) {
    bd_vec2 ball = stick_on_screen(in).ball;
    if (view_is_overhead(in->ui)) {
        double turn = remainder(bearing(ball, in->ui->grip.last) - bearing(ball, at), 360);
        aim_turn(in->session, turn * (fine ? 0.1 : 1));
    } else {
        drag_aim(in, at, fine);
    }
}

static void drag(input *in, bd_vec2 at, bool fine) {
    bd_vec2 spot;
    if (in->ui->grip.kind == GRIP_CUE && in->ui->grip.moved) {
        decide_on_cue(in, at);
    }
    switch (in->ui->grip.kind) {
    case GRIP_CONTROL:
        if (action_is_enabled(in->ui, in->ui->grip.control.action, 0)) {
            slider_drag(in, &in->ui->grip.control, in->ui->grip.last, at, fine);
        }
        break;
    case GRIP_FLICK:
        aim_marble(in, at);
        break;
    case GRIP_AIM:
        drag_aim(in, at, fine);
        break;
    case GRIP_SWING:
        swing(in, at, fine);
        break;
    case GRIP_STROKE:
        drag_stroke(in, at);
        break;
    case GRIP_EDIT:
        if (in->ui->grip.moved && spot_at(in, at, &spot)) {
            edit_drag(in->session, spot);
        }
        break;
    case GRIP_LOOK:
        view_look(in->ui, vec2_sub(at, in->ui->grip.last));
        break;
    default:
        break;
    }
}

void pointer_move(input *in, int pointer, bd_vec2 at, bool fine) {
    grip *held = &in->ui->grip;
    bool mouse = pointer < POINTER_FINGER && held->pointer < POINTER_FINGER;
    if (held->kind == GRIP_NONE) {
        hover(in, pointer, at);
    } else if (held->kind == GRIP_PINCH &&
               (pointer == held->pointer || pointer == held->second_pointer)) {
        pinch(in, pointer, at);
        in->ui->dirty = true;
    } else if (mouse || pointer == held->pointer) {
        held->moved = held->moved || vec2_distance(at, held->start) > SLOP;
        held->fine = held->fine || fine;
        drag(in, at, fine);
        held->last = at;
        in->ui->dirty = true;
    }
}

void pointer_release(input *in, int pointer, bd_vec2 at) {
    grip held = in->ui->grip;
    bd_vec2 spot;
    if (pointer != held.pointer && !(held.kind == GRIP_PINCH && pointer == held.second_pointer)) {
        return;
    }
    if (held.kind == GRIP_STROKE && pull_of(in, at) <= LEAST_PULL) {
        input_cancel(in);
        return;
    }
    in->ui->grip.kind = GRIP_NONE;
    if (held.kind == GRIP_CONTROL && held.control.action == ACT_SCRUB) {
        in->game->shot.paused = !playback_is_over(&in->game->shot);
    } else if (held.kind == GRIP_CONTROL && box_holds(held.control.box, at)) {
        action_do(in, held.control.action, held.control.value);
        note_tap(in, at);
    } else if (held.kind == GRIP_FLICK) {
        aim_marble(in, at);
        turn_shoot(in->session);
    } else if (held.kind == GRIP_STROKE) {
        turn_shoot(in->session);
    } else if (held.kind == GRIP_EDIT) {
        edit_end(in->session);
    } else if (held.kind == GRIP_AIM && !held.moved && !held.fine && spot_at(in, at, &spot)) {
        aim_at(in->session, spot);
    }
}
