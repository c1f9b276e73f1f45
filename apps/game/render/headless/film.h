/* A scene that is being run for its pictures: where the balls are, and where they have been. */
#ifndef BD_GAME_RENDER_FILM_H
#define BD_GAME_RENDER_FILM_H

#include "render/list.h"
#include "render/render.h"

#include <bidama/io.h>

typedef struct film {
    const bd_document *document;
    render_stage stage;
    bd_world *world;
    bool keeps_paths;
    bd_event *latest;   /* for each ball, the event that began its present path, or pocketed it */
    render_list pieces; /* of paths that have ended */
} film;

/* The document must outlive it. Close it whether or not this succeeds. */
bd_status film_open(film *f, const bd_document *document, bool keeps_paths, bd_error *error);
void film_close(film *f);

/* A time by which all that is worth seeing has happened. */
bd_status film_find_end(const film *f, double *end, bd_error *error);

bd_status film_advance(film *f, double time, bd_error *error);
void film_draw(const film *f, renderer *r);

/* Grows `bounds` to hold the balls as they are now. */
bd_bounds film_include_balls(const film *f, bd_bounds bounds);

#endif
