/* The mouse and the fingers. */
#include "input.h"

#include "actions.h"
#include "aim.h"
#include "flow.h"
#include "play/marble.h"
#include "ui/view.h"

#define SLOP 6.0        /* a pointer that moves less has only tapped */
#define FULL_PULL 170.0 /* of the cue, for full power */
#define LEAST_PULL 12.0
#define DEGREES_DRAGGED 0.16 /* for each unit, behind the cue */
#define CUE_RADII 50.0       /* the length of the stick */
#define ARROW_RADII 7.0      /* and of the arrow behind a marble */

static double reach_of(const game *g) {
    return g->touch ? 20 : 10;
}

/* The spot under the pointer, at the height of the balls' centers. */
static bool spot_at(const game *g, bd_vec2 at, bd_vec2 *spot) {
    return camera_unproject(&g->view.camera, at, table_cue_ball(&g->table)->radius, spot);
}

/* The cue ball on the screen, and the way from it to the butt of the cue. */
typedef struct stick {
    bd_vec2 ball, back;
    double ball_radius;
} stick;

static stick stick_on_screen(const game *g) {
    const bd_ball *ball = table_cue_ball(&g->table);
    bd_vec3 center = vec3_at(ball->position, ball->radius);
    bd_vec2 behind =
        vec2_sub(ball->position, vec2_scale(bd_direction(g->table.aim.direction), ball->radius));
    stick s = {.ball_radius = ball->radius * camera_scale_at(&g->view.camera, center)};
    camera_project(&g->view.camera, center, &s.ball);
    camera_project(&g->view.camera, vec3_at(behind, ball->radius), &s.back);
    s.back = vec2_sub(s.back, s.ball);
    s.back = vec2_scale(s.back, 1 / fmax(vec2_length(s.back), 1e-9));
    return s;
}

static grip_kind begin_edit(game *g, bd_vec2 at) {
    bd_vec2 spot;
    if (!spot_at(g, at, &spot)) {
        return GRIP_NONE;
    }
    edit_end(g);
    g->edit.cursor_shown = false;
    edit_begin(g, spot,
               reach_of(g) / fmax(camera_scale_at(&g->view.camera, vec3_at(spot, 0)), 1e-30));
    return GRIP_EDIT;
}

static grip_kind press_while_aiming(game *g, bd_vec2 at) {
    stick s = stick_on_screen(g);
    bool on_ball = vec2_distance(at, s.ball) <= s.ball_radius + reach_of(g) / 2;
    if (g->tool != TOOL_AIM || (on_ball && action_is_enabled(g, ACT_TOOL, TOOL_MOVE))) {
        return begin_edit(g, at);
    }
    double radii = g->table.stage == STAGE_EARTH ? ARROW_RADII : CUE_RADII;
    bd_vec2 butt = vec2_add_scaled(s.ball, s.back, radii * s.ball_radius);
    bool on_cue = vec2_distance_to_segment(at, s.ball, butt) <= s.ball_radius + reach_of(g);
    return on_cue ? GRIP_CUE : GRIP_AIM;
}

static void turn_marble(game *g, bd_vec2 at) {
    /* In points, so that the window's middle is exactly straight ahead at any scale. */
    double x = (float)(at.x * g->layout.scale);
    g->table.turned = marble_turn_for(x, g->width / g->density);
    g->preview_stale = true;
}

static grip_kind press_control(game *g, const control *c, bd_vec2 at) {
    if (!c->enabled) {
        return GRIP_NONE;
    }
    g->grip.control = *c;
    slider_drag(g, c, at, at, false);
    return GRIP_CONTROL;
}

static grip_kind press(game *g, int pointer, bd_vec2 at) {
    const layout *l = &g->layout;
    if (pointer == POINTER_RIGHT) {
        return g->panel == PANEL_NONE ? GRIP_LOOK : GRIP_NONE;
    }
    if (g->panel != PANEL_NONE && !box_holds(l->dialog, at)) {
        action_do(g, ACT_CLOSE, 0);
        return GRIP_NONE;
    }
    if (layout_covers(l, at)) {
        int index = layout_control_at(l, at);
        return index >= 0 ? press_control(g, &l->controls[index], at) : GRIP_NONE;
    }
    if (mode_is_flicked(g->mode)) {
        flow_deal(g);
        turn_marble(g, at);
        return GRIP_FLICK;
    }
    return g->phase == PHASE_AIM ? press_while_aiming(g, at) : GRIP_LOOK;
}

/* A second finger zooms, and the other button cancels. */
static void press_second(game *g, int pointer, bd_vec2 at) {
    bool fingers = pointer >= POINTER_FINGER && g->grip.pointer >= POINTER_FINGER;
    if (fingers && (g->grip.kind == GRIP_CONTROL || g->grip.kind == GRIP_PINCH)) {
        return;
    }
    input_cancel(g);
    if (fingers) {
        g->grip.kind = GRIP_PINCH;
        g->grip.second_pointer = pointer;
        g->grip.second = at;
    }
}

void pointer_press(game *g, int pointer, bd_vec2 at) {
    if (g->grip.kind != GRIP_NONE && pointer != g->grip.pointer) {
        press_second(g, pointer, at);
        return;
    }
    g->stroke_key = 0;
    g->focused = -1;
    g->grip = (grip){.pointer = pointer, .start = at, .last = at, .aim_before = g->table.aim};
    g->grip.kind = press(g, pointer, at);
}

static double pull_of(const game *g, bd_vec2 at) {
    return vec2_dot(vec2_sub(at, g->grip.start), stick_on_screen(g).back);
}

static void drag_stroke(game *g, bd_vec2 at) {
    double pull = pull_of(g, at);
    aim_set_power(g, round(100 * (pull - LEAST_PULL) / (FULL_PULL - LEAST_PULL)) / 100);
}

static void drag_aim(game *g, bd_vec2 at, bool fine) {
    bd_vec2 step = vec2_sub(at, g->grip.last);
    bd_vec2 spot;
    if (!view_is_overhead(g)) {
        aim_turn(g, -step.x * DEGREES_DRAGGED * (fine ? 0.1 : 1));
    } else if (fine) {
        bd_vec2 back = stick_on_screen(g).back;
        aim_turn(g, (back.x * step.y - back.y * step.x) * DEGREES_DRAGGED * 0.1);
    } else if (spot_at(g, at, &spot)) {
        aim_at(g, spot);
    }
}

static void pinch(game *g, int pointer, bd_vec2 at) {
    bd_vec2 *moving = pointer == g->grip.pointer ? &g->grip.last : &g->grip.second;
    bd_vec2 other = pointer == g->grip.pointer ? g->grip.second : g->grip.last;
    view_zoom(g, fmax(vec2_distance(at, other), 1) / fmax(vec2_distance(*moving, other), 1),
              vec2_lerp(at, other, 0.5));
    view_look(g, vec2_scale(vec2_sub(at, *moving), 0.5));
    *moving = at;
}

static void hover(game *g, int pointer, bd_vec2 at) {
    int hovered = pointer == POINTER_LEFT ? layout_control_at(&g->layout, at) : -1;
    if (g->panel != PANEL_NONE && hovered < g->layout.first_in_dialog) {
        hovered = -1;
    }
    g->dirty = g->dirty || hovered != g->hovered;
    g->hovered = hovered;
    g->grip.last = at;
}

/* From the stick, a pull along it is a stroke, and a drag across it swings it. */
static void decide_on_cue(game *g, bd_vec2 at) {
    bool along = pull_of(g, at) > 0.7 * vec2_distance(at, g->grip.start);
    g->grip.kind = along ? GRIP_STROKE : GRIP_SWING;
}

static void swing(game *g, bd_vec2 at, bool fine) {
    bd_vec2 ball = stick_on_screen(g).ball;
    if (view_is_overhead(g)) {
        double turn = remainder(bearing(ball, g->grip.last) - bearing(ball, at), 360);
        aim_turn(g, turn * (fine ? 0.1 : 1));
    } else {
        drag_aim(g, at, fine);
    }
}

static void drag(game *g, bd_vec2 at, bool fine) {
    bd_vec2 spot;
    if (g->grip.kind == GRIP_CUE && g->grip.moved) {
        decide_on_cue(g, at);
    }
    switch (g->grip.kind) {
    case GRIP_CONTROL:
        if (action_is_enabled(g, g->grip.control.action, 0)) {
            slider_drag(g, &g->grip.control, g->grip.last, at, fine);
        }
        break;
    case GRIP_FLICK:
        turn_marble(g, at);
        break;
    case GRIP_AIM:
        drag_aim(g, at, fine);
        break;
    case GRIP_SWING:
        swing(g, at, fine);
        break;
    case GRIP_STROKE:
        drag_stroke(g, at);
        break;
    case GRIP_EDIT:
        if (spot_at(g, at, &spot)) {
            edit_drag(g, spot);
        }
        break;
    case GRIP_LOOK:
        view_look(g, vec2_sub(at, g->grip.last));
        break;
    default:
        break;
    }
}

void pointer_move(game *g, int pointer, bd_vec2 at, bool fine) {
    grip *held = &g->grip;
    bool mouse = pointer < POINTER_FINGER && held->pointer < POINTER_FINGER;
    if (held->kind == GRIP_NONE) {
        hover(g, pointer, at);
    } else if (held->kind == GRIP_PINCH &&
               (pointer == held->pointer || pointer == held->second_pointer)) {
        pinch(g, pointer, at);
        g->dirty = true;
    } else if (mouse || pointer == held->pointer) {
        held->moved = held->moved || vec2_distance(at, held->start) > SLOP;
        held->fine = held->fine || fine;
        drag(g, at, fine);
        held->last = at;
        g->dirty = true;
    }
}

void pointer_release(game *g, int pointer, bd_vec2 at) {
    grip held = g->grip;
    bd_vec2 spot;
    if (pointer != held.pointer && !(held.kind == GRIP_PINCH && pointer == held.second_pointer)) {
        return;
    }
    if (held.kind == GRIP_STROKE && pull_of(g, at) <= LEAST_PULL) {
        input_cancel(g);
        return;
    }
    g->grip.kind = GRIP_NONE;
    if (held.kind == GRIP_CONTROL && held.control.action == ACT_SCRUB) {
        g->shot.paused = !playback_is_over(&g->shot);
    } else if (held.kind == GRIP_CONTROL && box_holds(held.control.box, at)) {
        action_do(g, held.control.action, held.control.value);
    } else if (held.kind == GRIP_FLICK) {
        turn_marble(g, at);
        flow_shoot(g);
    } else if (held.kind == GRIP_STROKE) {
        flow_shoot(g);
    } else if (held.kind == GRIP_EDIT) {
        edit_end(g);
    } else if (held.kind == GRIP_AIM && !held.moved && !held.fine && spot_at(g, at, &spot)) {
        aim_at(g, spot);
    }
}
