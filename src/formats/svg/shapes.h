/* The elements that have an outline: paths and the basic shapes. */
#ifndef BD_FORMATS_SVG_SHAPES_H
#define BD_FORMATS_SVG_SHAPES_H

#include "formats/svg/pen.h"

/* Draws the pen's source element. */
typedef bd_status svg_shape(svg_pen *pen, bool is_filled);

/* NULL if an element of that name is no shape. */
svg_shape *bd_svg_shape_named(const char *name);

svg_shape bd_svg_draw_path;

#endif
