/* The part of the plane that a figure shows, and the page around it. */
#ifndef BD_CLI_SVG_PLOT_H
#define BD_CLI_SVG_PLOT_H

#include "textio/output.h"
#include "work/bounds.h"

typedef struct plot {
    bd_output *output;
    bd_bounds shown;
    double scale; /* pixels to a unit */
    bd_vec2 size; /* of the plot, in pixels; its top left corner is (0, 0) */
} plot;

/* Shows `content` with a margin, which is a share of its longer side. */
plot plot_of(bd_output *output, bd_bounds content, double margin);

bd_vec2 to_pixels(const plot *plot, bd_vec2 point);

/* `command` is a path's letter, or a space. */
void put_point(const plot *plot, char command, bd_vec2 point);

/* For a path: moves to the start of an arc, and draws it counter-clockwise. Angles are degrees. */
void put_arc(const plot *plot, bd_vec2 center, double radius, double from, double to);

/* These leave the element open for more attributes. A circle is at least `least` pixels wide. */
void open_circle(const plot *plot, bd_vec2 center, double radius, double least);
void open_rectangle(const plot *plot, bd_bounds bounds);

/* All that is drawn between these two is clipped to the plot. Below it, there is room for a legend
 * at LEGEND_DROP pixels. */
#define LEGEND_DROP 46
void open_page(const plot *plot, const char *title, const char *caption);
void close_plot(const plot *plot);
void close_page(const plot *plot);

#endif
