/* The paths and impacts of a picture, and the colors that tell its balls apart. */
#ifndef BD_CLI_PICTURE_PATHS_H
#define BD_CLI_PICTURE_PATHS_H

#include "picture_view.h"
#include "trails.h"

#include <bidama/io.h>

typedef struct picture {
    view view;
    const bd_document *document;
    const bd_world *world;
    const trails *trails;
    const char *ink;
    size_t ball_count;
    bd_vec2 period;
} picture;

typedef struct svg_color {
    char text[32];
} svg_color;

/* A ball's own color, or one from a palette, in a form that every viewer knows. */
svg_color color_of(const picture *picture, size_t ball);

/* For how long a piece is drawn. */
double duration_of(const picture *picture, const piece *piece);

void put_paths(const picture *picture);

#endif
