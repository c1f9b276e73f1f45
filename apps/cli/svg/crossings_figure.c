/* The segments as SVG, with their meetings marked. Shapes tell the kinds apart, as colors do. */
#include "svg/crossings_figure.h"

#include "common/files.h"
#include "common/messages.h"
#include "svg/plot.h"
#include "textio/escape.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define SEGMENTS_A_PATH 2000 /* renderers limit the size of an attribute */
#define LARGEST_DRAWN 1e300
#define FEW_MARKS 300

static const char *const line_colors[] = {"#57606a", "#56b4e9"};
static const char *const mark_styles[] = {
    [BD_MEET_CROSS] = "fill=\"#d55e00\" stroke=\"#fff\" stroke-width=\"0.6\"",
    [BD_MEET_TOUCH] = "fill=\"#fff\" stroke=\"#0072b2\" stroke-width=\"1.1\"",
    [BD_MEET_OVERLAP] = "fill=\"none\" stroke=\"#009e73\" stroke-width=\"3\"",
};

static void put_drawing(const plot *plot, const bd_drawing *drawing, const char *color) {
    bd_output *output = plot->output;
    bd_put_format(output, "<g fill=\"none\" stroke=\"%s\" stroke-width=\"%s\">\n", color,
                  drawing->count > 1000 ? "0.7" : "1.4");
    for (size_t i = 0; i < drawing->count; i++) {
        const bd_segment *segment = &drawing->segments[i];
        bool opens = i % SEGMENTS_A_PATH == 0;
        bd_put(output, opens ? "<path d=\"" : "");
        if (opens || segment[-1].to.x != segment->from.x || segment[-1].to.y != segment->from.y) {
            put_point(plot, 'M', segment->from);
        }
        put_point(plot, 'L', segment->to);
        bool closes = (i + 1) % SEGMENTS_A_PATH == 0 || i + 1 == drawing->count;
        bd_put(output, closes ? "\"/>\n" : "");
    }
    bd_put(output, "</g>\n");
}

/* The title shows when the pointer rests on the mark. */
static void put_mark(const plot *plot, const bd_crossing *crossing, double width) {
    bd_output *output = plot->output;
    const bd_meeting *meeting = &crossing->meeting;
    bool is_overlap = meeting->kind == BD_MEET_OVERLAP;
    if (is_overlap) {
        bd_put(output, "<path d=\"");
        put_point(plot, 'M', meeting->point);
        put_point(plot, 'L', meeting->point2);
        bd_put_char(output, '"');
    } else {
        open_circle(plot, meeting->point, 0, width);
    }
    bd_put_format(output, "><title>%zu and %zu %s at ", crossing->a, crossing->b,
                  bd_meet_kind_name(meeting->kind));
    bd_put_number(output, meeting->point.x);
    bd_put_number_after(output, ", ", meeting->point.y);
    bd_put(output, is_overlap ? "</title></path>\n" : "</title></circle>\n");
}

static uint64_t count_of(const crossing_list *list, bd_meet_kind kind) {
    const bd_crossing_counts *counts = &list->counts;
    return kind == BD_MEET_CROSS   ? counts->cross
           : kind == BD_MEET_TOUCH ? counts->touch
                                   : counts->overlap;
}

/* Marks the pixels from one point to another as taken. Returns whether any was free. */
static bool take_pixels(const plot *plot, bool *taken, bd_vec2 from, bd_vec2 to) {
    size_t columns = (size_t)plot->size.x + 1, rows = (size_t)plot->size.y + 1;
    size_t steps = (size_t)fmax(fabs(to.x - from.x), fabs(to.y - from.y));
    bool was_free = false;
    for (size_t i = 0; i <= steps; i++) {
        double share = i == 0 ? 0 : (double)i / (double)steps;
        size_t x = (size_t)(from.x + share * (to.x - from.x)),
               y = (size_t)(from.y + share * (to.y - from.y));
        bool *pixel = &taken[(y < rows ? y : rows - 1) * columns + (x < columns ? x : columns - 1)];
        was_free |= !*pixel;
        *pixel = true;
    }
    return was_free;
}

/* In a crowd, a mark that would cover no new pixel is left out, which bounds the file's size. */
static void put_marks(const plot *plot, const crossing_list *list, bd_meet_kind kind) {
    bool is_crowd = count_of(list, kind) > FEW_MARKS;
    bool *taken = is_crowd ? calloc((size_t)plot->size.x + 1, (size_t)plot->size.y + 1) : NULL;
    bd_meeting last = {0};
    bd_put_format(plot->output, "<g class=\"%s\" %s>\n", bd_meet_kind_name(kind),
                  mark_styles[kind]);
    for (size_t i = 0; count_of(list, kind) > 0 && i < list->pair_count; i++) {
        bd_crossing crossing = crossing_at(list, i);
        if (crossing.meeting.kind != kind) {
            continue;
        }
        const bd_meeting *meeting = &crossing.meeting;
        if (taken) {
            bool repeats = last.kind == kind && last.point.x == meeting->point.x &&
                           last.point.y == meeting->point.y && last.point2.x == meeting->point2.x &&
                           last.point2.y == meeting->point2.y;
            last = *meeting;
            bd_vec2 from = to_pixels(plot, meeting->point);
            if (repeats ||
                !take_pixels(plot, taken, from,
                             kind == BD_MEET_OVERLAP ? to_pixels(plot, meeting->point2) : from)) {
                continue;
            }
        }
        put_mark(plot, &crossing, is_crowd ? 3 : 8);
    }
    bd_put(plot->output, "</g>\n");
    free(taken);
}

static void put_legend(const plot *plot, const crossing_list *list) {
    int y = (int)plot->size.y + LEGEND_DROP;
    for (bd_meet_kind kind = BD_MEET_CROSS; kind <= BD_MEET_OVERLAP; kind++) {
        int x = 6 + 140 * ((int)kind - BD_MEET_CROSS);
        if (kind == BD_MEET_OVERLAP) {
            bd_put_format(plot->output, "<path d=\"M%d %dh12\"", x - 8, y - 4);
        } else {
            bd_put_format(plot->output, "<ellipse cx=\"%d\" cy=\"%d\" rx=\"4\" ry=\"4\"", x, y - 4);
        }
        bd_put_format(plot->output, " %s/><text x=\"%d\" y=\"%d\">%s: %llu</text>\n",
                      mark_styles[kind], x + 11, y, bd_meet_kind_name(kind),
                      (unsigned long long)count_of(list, kind));
    }
}

static const char *short_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : input_name(path);
}

static void put_heading(const plot *plot, const crossing_list *list) {
    static const char *const planes[] = {"", "", "; x across and z up", "; y across and z up"};
    const bd_drawing *drawings = list->drawings;
    char caption[256];
    if (list->file_count == 1) {
        (void)snprintf(caption, sizeof caption, "%zu segments%s", drawings[0].count,
                       planes[drawings[0].plane]);
    } else {
        const char *name = short_name(list->paths[1]);
        (void)snprintf(caption, sizeof caption, "%zu segments in gray, and %zu of %s in blue%s",
                       drawings[0].count, drawings[1].count, EXCERPT(name),
                       planes[drawings[0].plane]);
    }
    open_page(plot, short_name(list->paths[0]), caption);
}

int save_crossings_figure(const char *path, const crossing_list *list) {
    bd_bounds bounds = no_bounds();
    for (size_t file = 0; file < list->file_count; file++) {
        widen_to_drawing(&bounds, &list->drawings[file]);
    }
    if (fmax(fmax(bounds.max.x, bounds.max.y), -fmin(bounds.min.x, bounds.min.y)) > LARGEST_DRAWN) {
        return REFUSE("--svg cannot draw coordinates beyond %g", LARGEST_DRAWN);
    }
    bd_output output;
    PROCEED(start_output(&output, path));
    plot plot = plot_of(&output, bounds, 0.03);
    put_heading(&plot, list);
    put_drawing(&plot, &list->drawings[0], line_colors[0]);
    put_drawing(&plot, &list->drawings[1], line_colors[1]);
    for (bd_meet_kind kind = BD_MEET_OVERLAP; kind >= BD_MEET_CROSS; kind--) {
        put_marks(&plot, list, kind);
    }
    close_plot(&plot);
    put_legend(&plot, list);
    close_page(&plot);
    return finish_output(&output);
}
