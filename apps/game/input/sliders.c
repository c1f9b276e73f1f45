/* The controls that are dragged. */
#include "input.h"

#include "aim.h"

#define FINE_DEGREES 0.02 /* for each unit that the wheel is dragged */
#define SPIN_SNAP 0.05

static double share_along(const control *c, bd_vec2 at) {
    track rail = control_track(c);
    bd_vec2 along = vec2_sub(rail.to, rail.from);
    return clamp(vec2_dot(vec2_sub(at, rail.from), along) / vec2_dot(along, along), 0, 1);
}

static double snapped(double offset) {
    return fabs(offset) < SPIN_SNAP ? 0 : offset;
}

void slider_drag(game *g, const control *c, bd_vec2 from, bd_vec2 at, bool fine) {
    if (c->action == ACT_POWER) {
        aim_set_power(g, round(200 * share_along(c, at)) / 200);
    } else if (c->action == ACT_ELEVATION) {
        aim_set_elevation(g, AIM_MAX_ELEVATION * share_along(c, at));
    } else if (c->action == ACT_SPIN) {
        bd_vec2 offset =
            vec2_scale(vec2_sub(at, control_dial_center(c)), 1 / control_dial_radius(c));
        aim_set_spin(g, (bd_vec2){snapped(offset.x), snapped(-offset.y)});
    } else if (c->action == ACT_FINE_AIM) {
        aim_turn(g, (from.x - at.x) * FINE_DEGREES * (fine ? 0.1 : 1));
    } else if (c->action == ACT_SCRUB) {
        g->shot.paused = true;
        playback_seek(&g->shot, share_along(c, at) * playback_length(&g->shot));
    }
}
