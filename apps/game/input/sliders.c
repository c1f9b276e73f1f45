/* The controls that are dragged. */
#include "input.h"

#include "session/aim.h"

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

void slider_drag(input *in, const control *c, bd_vec2 from, bd_vec2 at, bool fine) {
    if (c->action == ACT_POWER) {
        aim_set_power(in->session, round(200 * share_along(c, at)) / 200);
    } else if (c->action == ACT_ELEVATION) {
        aim_set_elevation(in->session, AIM_MAX_ELEVATION * share_along(c, at));
    } else if (c->action == ACT_SPIN) {
        bd_vec2 offset =
            vec2_scale(vec2_sub(at, control_dial_center(c)), 1 / control_dial_radius(c));
        aim_set_spin(in->session, vec2(snapped(offset.x), snapped(-offset.y)));
    } else if (c->action == ACT_FINE_AIM) {
        aim_turn(in->session, (from.x - at.x) * FINE_DEGREES * (fine ? 0.1 : 1));
    } else if (c->action == ACT_SCRUB) {
        in->game->shot.paused = true;
        playback_seek(&in->game->shot, share_along(c, at) * playback_length(&in->game->shot));
    }
}
