/* The few properties of an element that bear on its geometry, from its attributes, its `style` and
 * the style sheets. Drawing programs write selectors of one name, class or id, and only those are
 * read. */
#ifndef BD_FORMATS_SVG_STYLE_H
#define BD_FORMATS_SVG_STYLE_H

#include "formats/svg/values.h"

typedef enum svg_property {
    SVG_DISPLAY,
    SVG_VISIBILITY,
    SVG_OPACITY,
    SVG_FILL,
    SVG_FILL_OPACITY,
    SVG_TRANSFORM,
    SVG_TRANSFORM_ORIGIN,
    SVG_CLIP_PATH,
    SVG_MASK,
    SVG_PROPERTIES
} svg_property;

typedef struct svg_style {
    bd_span values[SVG_PROPERTIES]; /* empty if not set, or inherited */
    uint64_t priorities[SVG_PROPERTIES];
} svg_style;

/* Start from zeros. */
typedef struct svg_sheet {
    bd_output rules;     /* an array, sorted by selector */
    size_t unread_count; /* of selectors that matter, but are not simple */
} svg_sheet;

/* Blanks out the comments in the tree's CSS, which must outlive the sheet. False if memory ran out.
 */
bool bd_svg_read_sheet(svg_tree *tree, svg_sheet *sheet);

svg_style bd_svg_style(const svg_sheet *sheet, const svg_source *source);

#endif
