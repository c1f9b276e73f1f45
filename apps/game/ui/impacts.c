/* From the events of a shot to its sounds. */
#include "screen.h"

#define BREAK_SPEED 8.0 /* of a pool ball, in meters a second */

bool impact_of(const screen *ui, const bd_event *event, sound_impact *impact) {
    const playback *shot = &ui->game->shot;
    const table *t = &shot->table;
    bool on_table = table_traits(t)->has_rails;
    double speed = event ? event->impulse / t->scene.balls[event->a].mass : shot->fastest;
    if (session_value(ui->session, SETTING_SOUND) == SOUND_OFF ||
        (!event && !t->scene.has_strike && ui->game->mode->style != PLAY_FLICK &&
         ui->game->mode->style != PLAY_DROP)) {
        return false;
    }
    if (event && event->type == BD_EVENT_SENSOR && event->side < 0 &&
        t->scene.sensors[event->b].radius > 0) {
        return false;
    }
    if (!event) {
        impact->kind = on_table ? SOUND_CUE : SOUND_FLICK;
    } else if (event->type == BD_EVENT_BALL) {
        impact->kind = on_table ? SOUND_BALL : SOUND_GLASS;
    } else if (event->type == BD_EVENT_SENSOR) {
        impact->kind = SOUND_CHIME;
        speed = shot->fastest;
    } else if (event->type == BD_EVENT_WALL) {
        const bd_wall_extras *extras = t->scene.walls[event->b].extras;
        impact->kind = extras && extras->kick > 0 ? SOUND_BUMPER
                       : on_table                 ? SOUND_CUSHION
                                                  : SOUND_WALL;
        speed /= 2;
    } else if (event->type == BD_EVENT_SLATE) {
        impact->kind = SOUND_LANDING;
        if (!bounds_contain(bounds_grown(t->bounds, bounds_diagonal(t->bounds) / 16),
                            event->point)) {
            return false;
        }
    } else {
        impact->kind = SOUND_POCKET;
        speed = vec2_length(event->velocity);
    }
    bd_vec2 at = event ? event->point : table_cue_ball(t)->position;
    camera_project(&ui->view.camera, vec3_at(at, 0), &at);
    impact->pan = 0.6 * clamp(2 * at.x / ui->layout.size.x - 1, -1, 1);
    impact->strength = fmin(1, speed / (on_table ? BREAK_SPEED : 1.5 * shot->fastest));
    return true;
}
