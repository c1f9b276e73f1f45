/* The part of the plane that a picture shows, and the page around it. */
#ifndef BD_CLI_PICTURE_VIEW_H
#define BD_CLI_PICTURE_VIEW_H

#include "textio/output.h"

#include <bidama/presets.h>

typedef struct view {
    bd_output *output;
    bd_bounds shown;
    double scale; /* pixels to a unit */
    bd_vec2 size; /* of the plot, in pixels; its top left corner is (0, 0) */
} view;

/* Bounds that hold nothing yet. */
bd_bounds no_bounds(void);
void widen(bd_bounds *bounds, bd_vec2 center, double radius);
double longer_side(bd_bounds bounds);

/* Shows `content` with a margin, which is a share of its longer side. */
view view_of(bd_output *output, bd_bounds content, double margin);

bd_vec2 to_pixels(const view *view, bd_vec2 point);

/* `command` is a path's letter, or a space. */
void put_point(const view *view, char command, bd_vec2 point);

/* These leave the element open for more attributes. A circle is at least `least` pixels wide. */
void open_circle(const view *view, bd_vec2 center, double radius, double least);
void open_rectangle(const view *view, bd_bounds bounds);

/* All that is drawn between these two is clipped to the plot. Below it, there is room for a legend
 * at LEGEND_DROP pixels. */
#define LEGEND_DROP 46
void open_page(const view *view, const char *title, const char *caption);
void close_plot(const view *view);
void close_page(const view *view);

#endif
