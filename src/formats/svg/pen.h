/* Draws lines and curves, given in an element's own coordinates, into a drawing. */
#ifndef BD_FORMATS_SVG_PEN_H
#define BD_FORMATS_SVG_PEN_H

#include "formats/builder/curves.h"
#include "formats/svg/values.h"

/* Start from zeros, but for the first three. */
typedef struct svg_pen {
    drawing_builder *builder;
    const svg_source *source;
    svg_matrix matrix;
    bd_vec2 at, start; /* of the subpath */
    bool is_down;      /* the builder's last point is `at` */
} svg_pen;

/* As in a path's A command. */
typedef struct svg_arc {
    bd_vec2 radii;
    double turn; /* of the ellipse, in degrees */
    bool is_large, is_positive;
} svg_arc;

void bd_pen_move(svg_pen *pen, bd_vec2 to);
bd_status bd_pen_line(svg_pen *pen, bd_vec2 to);
bd_status bd_pen_cubic(svg_pen *pen, bd_vec2 first, bd_vec2 second, bd_vec2 to);
bd_status bd_pen_arc(svg_pen *pen, svg_arc arc, bd_vec2 to);
bd_status bd_pen_ellipse(svg_pen *pen, bd_vec2 center, bd_vec2 radii, bool is_filled);

#endif
