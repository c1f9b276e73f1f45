/* Drawing the balls' paths as Bezier curves, and their impacts. */
#include "svg/paths.h"

#include "common/color.h"

#include <math.h>
#include <stdio.h>

#define FEW_PIECES 600 /* up to which paths are bold */
#define MAX_WRAPS 64   /* of one piece of a path round a periodic box */
#define JOINED_PIXELS 0.3
#define STRAY_PIXELS 100000.0

svg_color color_of(const figure *figure, size_t ball) {
    static const uint32_t palette[] = {0x2f6fd6, 0xe8710a, 0x1a9c5b, 0xd6336c,
                                       0x8250df, 0x0e9fb3, 0xb08800, 0x8d5b3a};
    css_color color = {palette[ball % (sizeof palette / sizeof *palette)], 1};
    (void)css_color_parse(bd_document_label(figure->document, ball).color, &color);
    svg_color written = {"#"};
    for (int i = 0; i < 6; i++) { /* printf is slow for a crowd */
        written.text[1 + i] = "0123456789abcdef"[color.rgb >> (20 - 4 * i) & 15];
    }
    if (color.opacity < 1) {
        (void)snprintf(written.text, sizeof written.text, "rgba(%u,%u,%u,%.3f)", color.rgb >> 16,
                       color.rgb >> 8 & 255, color.rgb & 255, color.opacity);
    }
    return written;
}

double duration_of(const figure *figure, const piece *piece) {
    double end = fmin(figure->trails->cut_time, bd_world_time(figure->world));
    return (piece->next ? piece->next->start : end) - piece->start;
}

static bool is_moving(bd_vec2 velocity) {
    return velocity.x != 0 || velocity.y != 0;
}

/* A parabola is exactly a quadratic Bezier curve. `*pen` is where the path has got to, in pixels.
 */
static void put_curve(const plot *plot, const piece *piece, double duration, bd_vec2 *pen) {
    bd_vec2 start = to_pixels(plot, piece->position);
    if (!(fabs(start.x - pen->x) + fabs(start.y - pen->y) < JOINED_PIXELS)) {
        put_point(plot, 'M', piece->position);
    }
    *pen = to_pixels(plot, point_on(piece, duration));
    if (is_moving(piece->acceleration)) {
        put_point(plot, 'Q',
                  (bd_vec2){piece->position.x + piece->velocity.x * duration / 2,
                            piece->position.y + piece->velocity.y * duration / 2});
    }
    put_point(plot, is_moving(piece->acceleration) ? ' ' : 'L', point_on(piece, duration));
}

static double reach_of(const piece *piece, double duration) {
    double speed = fabs(piece->velocity.x) + fabs(piece->velocity.y);
    double acceleration = fabs(piece->acceleration.x) + fabs(piece->acceleration.y);
    return (speed + acceleration * duration / 2) * duration;
}

/* Draws a short piece in each copy of the box that it passes through. */
static void put_wrapped_curve(const figure *figure, const piece *piece, double duration,
                              bd_vec2 *pen) {
    bd_vec2 period = figure->period;
    bd_vec2 end = point_on(piece, duration);
    bd_vec2 from = {floor(piece->position.x / period.x), floor(piece->position.y / period.y)};
    bd_vec2 to = {floor(end.x / period.x), floor(end.y / period.y)};
    for (int copy = 0; copy < 4; copy++) {
        if ((copy & 1 && from.x == to.x) || (copy & 2 && from.y == to.y)) {
            continue;
        }
        struct piece shifted = *piece;
        shifted.position.x -= (copy & 1 ? to.x : from.x) * period.x;
        shifted.position.y -= (copy & 2 ? to.y : from.y) * period.y;
        put_curve(&figure->plot, &shifted, duration, pen);
    }
}

static void put_piece(const figure *figure, const piece *piece, double duration, bd_vec2 *pen) {
    bool wraps = figure->period.x > 0;
    double longest =
        wraps ? fmin(figure->period.x, figure->period.y) / 2 : STRAY_PIXELS / figure->plot.scale;
    double step = duration;
    while (reach_of(piece, step) > longest) {
        step /= 2;
    }
    if (!wraps) {
        put_curve(&figure->plot, piece, step, pen); /* the rest is far out of sight */
    }
    for (int i = 0; wraps && i < MAX_WRAPS && i * step < duration; i++) {
        struct piece part = *piece;
        part.position = point_on(piece, i * step);
        part.velocity.x += piece->acceleration.x * i * step;
        part.velocity.y += piece->acceleration.y * i * step;
        put_wrapped_curve(figure, &part, step, pen);
    }
}

/* The parts in the air, or the others. With no `color`, each has its ball's own. */
static void put_trails(const figure *figure, const char *color, bool in_flight) {
    const trails *trails = figure->trails;
    bd_output *output = figure->plot.output;
    for (size_t ball = 0; ball < figure->ball_count && ball < trails->piece_count; ball++) {
        bool begun = false;
        bd_vec2 pen = {INFINITY, INFINITY};
        for (const piece *piece = &trails->pieces[ball]; piece; piece = piece->next) {
            double duration = duration_of(figure, piece);
            if (duration > 0 && piece->is_flying == in_flight &&
                (is_moving(piece->velocity) || is_moving(piece->acceleration))) {
                if (!begun) {
                    bd_put_format(output, "<path %sstroke=\"%s\" d=\"",
                                  in_flight ? FLIGHT_STYLE " " : "",
                                  color ? color : color_of(figure, ball).text);
                }
                begun = true;
                put_piece(figure, piece, duration, &pen);
            }
        }
        bd_put(output, begun ? "\"/>\n" : "");
    }
}

void put_paths(const figure *figure) {
    const trails *trails = figure->trails;
    bd_output *output = figure->plot.output;
    bool few = trails->piece_count <= FEW_PIECES;
    if (few) {
        /* An edge, so that a path shows even if it has the color of the ground. */
        bd_put(output, "<g fill=\"none\" stroke-width=\"3\" opacity=\"0.25\">\n");
        put_trails(figure, figure->foreground, false);
        bd_put(output, "</g>\n");
    }
    bd_put_format(output, "<g id=\"paths\" fill=\"none\" %s>\n",
                  few ? "stroke-width=\"1.6\"" : "stroke-width=\"0.7\" opacity=\"0.6\"");
    put_trails(figure, NULL, false);
    put_trails(figure, NULL, true);
    bd_put_format(output, "</g>\n<g id=\"impacts\" fill=\"%s\"%s>\n", figure->foreground,
                  few ? "" : " opacity=\"0.5\"");
    for (size_t i = 0; i < trails->impact_count; i++) {
        open_circle(&figure->plot, trails->impacts[i], 0, few ? 4 : 1.6);
        bd_put(output, "/>\n");
    }
    bd_put(output, "</g>\n");
}
