/* Lines, polylines, polygons, rectangles, circles and ellipses. */
#include "formats/svg/shapes.h"

static bd_status draw_line(svg_pen *pen, bool is_filled) {
    (void)is_filled;
    bd_vec2 from = {0, 0}, to = {0, 0};
    TRY(bd_svg_lengths(pen->source, "x1", "y1", &from));
    TRY(bd_svg_lengths(pen->source, "x2", "y2", &to));
    bd_pen_move(pen, from);
    return bd_pen_line(pen, to);
}

static bd_status draw_polyline(svg_pen *pen, bool is_filled) {
    (void)is_filled;
    bd_span rest = bd_svg_value(pen->source, "points");
    for (bool is_first = true; rest.size > 0; is_first = false) {
        bd_vec2 point;
        if (!bd_svg_take_number(&rest, &point.x) || !bd_svg_take_number(&rest, &point.y)) {
            return bd_svg_refuse(pen->source, "points", "a number", rest);
        }
        if (is_first) {
            bd_pen_move(pen, point);
        } else {
            TRY(bd_pen_line(pen, point));
        }
    }
    return BD_OK;
}

static bd_status draw_polygon(svg_pen *pen, bool is_filled) {
    TRY(draw_polyline(pen, is_filled));
    return pen->is_down ? bd_pen_line(pen, pen->start) : BD_OK;
}

/* Either stands for the other if that is missing. */
static bd_status read_radii(const svg_source *source, bd_vec2 *radii) {
    bd_vec2 given = {-1, -1};
    TRY(bd_svg_lengths(source, "rx", "ry", &given));
    *radii = vec2(given.x < 0 ? given.y : given.x, given.y < 0 ? given.x : given.y);
    return BD_OK;
}

static bd_status draw_rectangle(svg_pen *pen, bool is_filled) {
    (void)is_filled;
    bd_vec2 low = {0, 0}, size = {0, 0}, radii;
    TRY(bd_svg_lengths(pen->source, "x", "y", &low));
    TRY(bd_svg_lengths(pen->source, "width", "height", &size));
    TRY(read_radii(pen->source, &radii));
    if (size.x <= 0 || size.y <= 0) {
        return BD_OK;
    }
    bool is_rounded = radii.x > 0 && radii.y > 0;
    radii =
        is_rounded ? vec2(min_of(radii.x, size.x / 2), min_of(radii.y, size.y / 2)) : vec2(0, 0);
    bd_vec2 high = vec2_add(low, size), inner_low = vec2_add(low, radii);
    bd_vec2 inner_high = vec2_add(inner_low, vec2_add_scaled(size, radii, -2));
    const bd_vec2 sides[][2] = {{{inner_low.x, low.y}, {inner_high.x, low.y}},
                                {{high.x, inner_low.y}, {high.x, inner_high.y}},
                                {{inner_high.x, high.y}, {inner_low.x, high.y}},
                                {{low.x, inner_high.y}, {low.x, inner_low.y}}};
    bd_pen_move(pen, sides[0][0]);
    for (size_t i = 0; i < 4; i++) {
        TRY(bd_pen_line(pen, sides[i][1]));
        TRY(is_rounded
                ? bd_pen_arc(pen, (svg_arc){radii, .is_positive = true}, sides[(i + 1) % 4][0])
                : BD_OK);
    }
    return BD_OK;
}

static bd_status draw_with_radii(svg_pen *pen, bd_vec2 radii, bool is_filled) {
    bd_vec2 center = {0, 0};
    TRY(bd_svg_lengths(pen->source, "cx", "cy", &center));
    return radii.x > 0 && radii.y > 0 ? bd_pen_ellipse(pen, center, radii, is_filled) : BD_OK;
}

static bd_status draw_circle(svg_pen *pen, bool is_filled) {
    double radius = 0;
    TRY(bd_svg_length(pen->source, "r", &radius));
    return draw_with_radii(pen, vec2(radius, radius), is_filled);
}

static bd_status draw_ellipse(svg_pen *pen, bool is_filled) {
    bd_vec2 radii;
    TRY(read_radii(pen->source, &radii));
    return draw_with_radii(pen, radii, is_filled);
}

svg_shape *bd_svg_shape_named(const char *name) {
    static const struct {
        const char *name;
        svg_shape *draw;
    } shapes[] = {{"path", bd_svg_draw_path}, {"line", draw_line},      {"polyline", draw_polyline},
                  {"polygon", draw_polygon},  {"rect", draw_rectangle}, {"circle", draw_circle},
                  {"ellipse", draw_ellipse}};
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        if (strcmp(name, shapes[i].name) == 0) {
            return shapes[i].draw;
        }
    }
    return NULL;
}
