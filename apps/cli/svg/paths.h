/* The paths and impacts of a figure, and the colors that tell its balls apart. */
#ifndef BD_CLI_SVG_PATHS_H
#define BD_CLI_SVG_PATHS_H

#include "svg/plot.h"
#include "svg/trails.h"

#include <bidama/io.h>

#define FLIGHT_STYLE "stroke-dasharray=\"1 4\""

typedef struct figure {
    plot plot;
    const bd_document *document;
    const bd_world *world;
    const trails *trails;
    const char *foreground;
    size_t ball_count;
    bd_vec2 period;
} figure;

typedef struct svg_color {
    char text[32];
} svg_color;

/* A ball's own color, or one from a palette, in a form that every viewer knows. */
svg_color color_of(const figure *figure, size_t ball);

/* For how long a piece is drawn. */
double duration_of(const figure *figure, const piece *piece);

void put_paths(const figure *figure);

#endif
