/* From coordinates to pixels, and the page around a plot: title, frame and ticks. */
#include "svg/plot.h"

#include "textio/escape.h"

#include <math.h>

#define PLOT_SIZE 840.0 /* the longer side, in pixels */
#define MIN_ASPECT 0.25
#define MIN_PAGE_WIDTH 560.0
#define LEFT 72.0
#define RIGHT 28.0
#define TOP 62.0
#define BOTTOM 64.0
#define TICK_SPACING 70.0 /* at least */
#define FAR_PIXELS 1e6    /* renderers overflow somewhere beyond */

plot plot_of(bd_output *output, bd_bounds content, double margin) {
    if (!(content.min.x <= content.max.x)) {
        content = (bd_bounds){{-1, -1}, {1, 1}};
    }
    bd_vec2 center = {(content.min.x + content.max.x) / 2, (content.min.y + content.max.y) / 2};
    double least = fmax(BD_MIN_SIZE, 1e-13 * fmax(fabs(center.x), fabs(center.y)));
    double side = fmax(longer_side(content), least);
    bd_vec2 half = {fmax(content.max.x - content.min.x, MIN_ASPECT * side) / 2 + margin * side,
                    fmax(content.max.y - content.min.y, MIN_ASPECT * side) / 2 + margin * side};
    double scale = PLOT_SIZE / (2 * fmax(half.x, half.y));
    return (plot){
        .output = output,
        .shown = {{center.x - half.x, center.y - half.y}, {center.x + half.x, center.y + half.y}},
        .scale = scale,
        .size = {2 * half.x * scale, 2 * half.y * scale}};
}

/* To a hundredth of a pixel. */
static double round_pixels(double pixels) {
    return round(fmin(fmax(pixels, -FAR_PIXELS), FAR_PIXELS) * 100) / 100 + 0.0;
}

bd_vec2 to_pixels(const plot *plot, bd_vec2 point) {
    return (bd_vec2){round_pixels((point.x - plot->shown.min.x) * plot->scale),
                     round_pixels((plot->shown.max.y - point.y) * plot->scale)};
}

void put_point(const plot *plot, char command, bd_vec2 point) {
    bd_vec2 pixel = to_pixels(plot, point);
    bd_put_char(plot->output, command);
    bd_put_number(plot->output, pixel.x);
    bd_put_number_after(plot->output, " ", pixel.y);
}

/* In quarters, since an arc whose ends nearly meet is ill defined by them. */
void put_arc(const plot *plot, bd_vec2 center, double radius, double from, double to) {
    int parts = (int)ceil((to - from) / 90);
    put_point(plot, 'M', point_on_circle(center, radius, from));
    for (int i = 1; i <= parts; i++) {
        double pixels = round(radius * plot->scale * 100) / 100;
        bd_put_number_after(plot->output, "A", pixels);
        bd_put_number_after(plot->output, " ", pixels);
        bd_put(plot->output, " 0 0 0");
        put_point(plot, ' ', point_on_circle(center, radius, from + (to - from) * i / parts));
    }
}

static void put_length(const plot *plot, const char *attribute, double pixels) {
    bd_put_number_after(plot->output, attribute, round_pixels(pixels));
    bd_put_char(plot->output, '"');
}

void open_circle(const plot *plot, bd_vec2 center, double radius, double least) {
    bd_vec2 pixel = to_pixels(plot, center);
    put_length(plot, "<circle cx=\"", pixel.x);
    put_length(plot, " cy=\"", pixel.y);
    put_length(plot, " r=\"", fmax(radius * plot->scale, least / 2));
}

void open_rectangle(const plot *plot, bd_bounds bounds) {
    bd_vec2 corner = to_pixels(plot, (bd_vec2){bounds.min.x, bounds.max.y});
    put_length(plot, "<rect x=\"", corner.x);
    put_length(plot, " y=\"", corner.y);
    put_length(plot, " width=\"", (bounds.max.x - bounds.min.x) * plot->scale);
    put_length(plot, " height=\"", (bounds.max.y - bounds.min.y) * plot->scale);
}

void open_page(const plot *plot, const char *title, const char *caption) {
    bd_output *output = plot->output;
    double width = ceil(fmax(LEFT + plot->size.x + RIGHT, MIN_PAGE_WIDTH));
    double height = ceil(TOP + plot->size.y + BOTTOM);
    bd_put_format(output,
                  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0f\" height=\"%.0f\" "
                  "viewBox=\"0 0 %.0f %.0f\" font-family=\"Helvetica, Arial, sans-serif\" "
                  "font-size=\"12\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n<title>",
                  width, height, width, height);
    bd_put_xml_text(output, title);
    bd_put_format(output,
                  "</title>\n<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n"
                  "<g transform=\"translate(%.0f %.0f)\" fill=\"#444c56\">\n"
                  "<text y=\"-32\" font-size=\"17\" font-weight=\"bold\" fill=\"#1c2128\">",
                  LEFT, TOP);
    bd_put_xml_text(output, EXCERPT(title));
    bd_put(output, "</text>\n<text y=\"-13\">");
    bd_put_xml_text(output, caption);
    bd_put(output, "</text>\n<clipPath id=\"plot\">");
    open_rectangle(plot, plot->shown);
    bd_put(output, "/></clipPath>\n<g clip-path=\"url(#plot)\">\n");
}

/* 1, 2 or 5 times a power of ten. */
static double tick_step(double least) {
    double power = 1;
    while (power > least) {
        power /= 10;
    }
    while (power * 10 < least) {
        power *= 10;
    }
    return power * (2 * power >= least ? 2 : 5 * power >= least ? 5 : 10);
}

static void put_ticks(const plot *plot, double from, double to, bool upright) {
    double step = tick_step(TICK_SPACING / plot->scale);
    double first = ceil(from / step);
    for (int i = 0; i < PLOT_SIZE / TICK_SPACING + 1 && (first + i) * step <= to; i++) {
        double value = (first + i) * step + 0.0;
        bd_vec2 at = to_pixels(plot, (bd_vec2){value, value});
        at = upright ? (bd_vec2){0, at.y} : (bd_vec2){at.x, plot->size.y};
        bd_put_format(plot->output,
                      "<path d=\"M%.1f %.1f%s\" stroke=\"#8b949e\"/>"
                      "<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"%s\">%.*g</text>\n",
                      at.x, at.y, upright ? "h-5" : "v5", at.x - (upright ? 8 : 0),
                      at.y + (upright ? 4 : 19), upright ? "end" : "middle",
                      fabs(first) < 1e4 ? 6 : 15, value);
    }
}

void close_plot(const plot *plot) {
    bd_put(plot->output, "</g>\n");
    open_rectangle(plot, plot->shown);
    bd_put(plot->output, " fill=\"none\" stroke=\"#8b949e\"/>\n");
    put_ticks(plot, plot->shown.min.x, plot->shown.max.x, false);
    put_ticks(plot, plot->shown.min.y, plot->shown.max.y, true);
}

void close_page(const plot *plot) {
    bd_put(plot->output, "</g>\n</svg>\n");
}
