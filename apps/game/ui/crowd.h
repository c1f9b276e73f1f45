/* Which balls to draw of a scene that has too many for one frame.
 *
 * Culling looks at some of the balls in each frame and notes those in view. Of these an even sample
 * is drawn, so that zooming in brings out all of them. */
#ifndef GAME_CROWD_H
#define GAME_CROWD_H

#include "model/playback.h"
#include "render/camera.h"

enum {
    CROWD_DRAWN = 40000 /* about the most in a frame, and as many again are looked at */
};

/* All zeros draws every ball. */
typedef struct crowd {
    bool *hidden;
    size_t count, hidden_count;
    size_t next;   /* to be looked at */
    size_t unseen; /* balls not looked at since something last moved */
    uint32_t one_in;
} crowd;

/* `moved` says that the balls or the camera did. Free it when the scene changes. */
void crowd_cull(crowd *c, const playback *shot, const render_camera *camera, bool moved);
void crowd_free(crowd *c);

static inline bool crowd_shows(const crowd *c, size_t ball) {
    /* Scrambled, or a lattice would be sampled in stripes. */
    uint32_t lot = (uint32_t)ball * 2654435761U;
    return !c->hidden || (!c->hidden[ball] && (uint64_t)lot * c->one_in >> 32 == 0);
}

#endif
