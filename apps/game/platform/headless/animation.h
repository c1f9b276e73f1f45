/* A scene that is being run for its pictures: where the balls are, and where they have been. */
#ifndef BD_GAME_PLATFORM_HEADLESS_ANIMATION_H
#define BD_GAME_PLATFORM_HEADLESS_ANIMATION_H

#include "render/list.h"
#include "render/render.h"

#include <bidama/io.h>

typedef struct animation {
    const bd_document *document;
    render_stage stage;
    bd_world *world;
    bool keeps_paths;
    bd_event *latest;    /* for each ball, the event that began its present path, or pocketed it */
    bd_vec2 *undrawn;    /* for each ball, how far it has gone in pieces too short to keep */
    uint64_t *crossings; /* of each sensor */
    render_list pieces;  /* of paths that have ended */
} animation;

/* The document must outlive it. Close it whether or not this succeeds. */
bd_status animation_open(animation *f, const bd_document *document, bool keeps_paths,
                         bd_error *error);
void animation_close(animation *f);

/* A time by which all that is worth seeing has happened. */
bd_status animation_find_end(const animation *f, double *end, bd_error *error);

bd_status animation_advance(animation *f, double time, bd_error *error);
void animation_draw(const animation *f, renderer *r);

/* Grows `bounds` to hold the balls as they are now. */
bd_bounds animation_include_balls(const animation *f, bd_bounds bounds);

#endif
