#include "impacts.h"

#define BREAK_SPEED 8.0 /* of a pool ball, in meters a second */

enum {
    MOST_IN_A_FRAME = 64
};

static bool is_on_table(const table *t) {
    return t->stage == STAGE_POOL || t->stage == STAGE_CAROM;
}

static void play(const game *g, sound_kind kind, double speed, bd_vec2 point, double delay) {
    if (!g->host.play_sound || g->settings.value[SETTING_SOUND] == SOUND_OFF) {
        return;
    }
    double hard = is_on_table(&g->shot.table) ? BREAK_SPEED : 1.5 * g->shot.fastest;
    bd_vec2 screen;
    camera_project(&g->view.camera, vec3_at(point, 0), &screen);
    double pan = 0.6 * clamp(2 * screen.x / g->layout.size.x - 1, -1, 1);
    g->host.play_sound(g->host.context, (sound_impact){kind, fmin(1, speed / hard), delay, pan});
}

void impacts_hear(void *context, const bd_event *event, double delay) {
    impact_listener *listener = context;
    const game *g = listener->game;
    if (listener->heard++ >= MOST_IN_A_FRAME) {
        return;
    }
    bool table = is_on_table(&g->shot.table);
    double speed = event->impulse / g->shot.table.scene.balls[event->a].mass;
    if (event->type == BD_EVENT_BALL) {
        play(g, table ? SOUND_BALL : SOUND_GLASS, speed, event->point, delay);
    } else if (event->type == BD_EVENT_WALL) {
        play(g, table ? SOUND_CUSHION : SOUND_WALL, speed / 2, event->point, delay);
    } else if (event->type == BD_EVENT_POCKET) {
        play(g, SOUND_POCKET, vec2_length(event->velocity), event->point, delay);
    }
}

void impacts_release(const game *g) {
    const table *t = &g->shot.table;
    if (t->scene.has_strike || mode_is_flicked(g->mode)) {
        play(g, is_on_table(t) ? SOUND_CUE : SOUND_FLICK, g->shot.fastest,
             table_cue_ball(t)->position, 0);
    }
}
