/* Culling and sampling the balls of a vast scene. */
#include "crowd.h"

#include <stdlib.h>

void crowd_free(crowd *c) {
    free(c->hidden);
    *c = (crowd){0};
}

/* With a margin for the balls that will come in before they are looked at again. */
static bool is_in_view(const playback *shot, size_t index, const render_camera *camera) {
    render_ball ball;
    bd_vec2 at;
    if (!playback_ball(shot, index, &ball) || !camera_project(camera, ball.center, &at)) {
        return false;
    }
    double margin = 40 + 4 * ball.radius * camera_scale_at(camera, ball.center);
    return at.x > -margin && at.x < camera->size.x + margin && at.y > -margin &&
           at.y < camera->size.y + margin;
}

void crowd_cull(crowd *c, const playback *shot, const render_camera *camera, bool moved) {
    if (!c->hidden && shot->table.scene.ball_count > CROWD_DRAWN) {
        c->count = shot->table.scene.ball_count;
        c->hidden = calloc(c->count, sizeof *c->hidden);
    }
    if (!c->hidden) {
        return;
    }
    c->unseen = moved ? c->count : c->unseen;
    for (int i = 0; i < CROWD_DRAWN && c->unseen > 0; i++, c->unseen--) {
        bool hidden = !is_in_view(shot, c->next, camera);
        c->hidden_count = c->hidden_count + hidden - c->hidden[c->next];
        c->hidden[c->next] = hidden;
        c->next = (c->next + 1) % c->count;
    }
    c->one_in = 1;
    while ((c->count - c->hidden_count) / c->one_in > CROWD_DRAWN) {
        c->one_in *= 2;
    }
}
