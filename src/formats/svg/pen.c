/* Mapping lines and curves into the drawing's plane, and telling which arcs are still circular. */
#include "formats/svg/pen.h"

#define FARTHEST 1e100
#define ROUNDNESS 1e-6 /* programs print a rotation's matrix to six or seven digits */

static bd_status check_size(const svg_pen *pen, bd_vec2 vector) {
    if (vec2_l1_norm(vector) <= FARTHEST) {
        return BD_OK;
    }
    return FAIL_WITH(pen->source->error, BD_LIMIT, ((bd_place){pen->source->element->line, 0}),
                     "a point is past the limit of 1e100");
}

static bd_status place(const svg_pen *pen, bd_vec2 point, bd_vec2 *placed) {
    *placed = vec2_add(map_point(&pen->matrix, point), vec2(0, 0)); /* never -0 */
    return check_size(pen, *placed);
}

/* Gives the ends of the next stretch in the drawing's plane, and moves on to its end. */
static bd_status advance(svg_pen *pen, bd_vec2 to, bd_vec2 ends[2]) {
    TRY(place(pen, pen->at, &ends[0]));
    pen->at = to;
    return place(pen, to, &ends[1]);
}

static void put_down(svg_pen *pen, bd_vec2 placed) {
    if (!pen->is_down) {
        bd_builder_add_point(pen->builder, vec3_flat(placed), NEW_VERTEX, true);
    }
    pen->is_down = true;
}

void bd_pen_move(svg_pen *pen, bd_vec2 to) {
    pen->at = pen->start = to;
    pen->is_down = false;
}

bd_status bd_pen_line(svg_pen *pen, bd_vec2 to) {
    bd_vec2 ends[2];
    TRY(advance(pen, to, ends));
    put_down(pen, ends[0]);
    bd_builder_add_point(pen->builder, vec3_flat(ends[1]), NEW_VERTEX, false);
    return BD_OK;
}

bd_status bd_pen_cubic(svg_pen *pen, bd_vec2 first, bd_vec2 second, bd_vec2 to) {
    bd_vec2 ends[2], controls[2];
    TRY(advance(pen, to, ends));
    TRY(place(pen, first, &controls[0]));
    TRY(place(pen, second, &controls[1]));
    put_down(pen, ends[0]);
    return bd_draw_bezier(pen->builder, (bd_vec2[]){ends[0], controls[0], controls[1], ends[1]},
                          pen->source->error);
}

/* ---- Arcs ---- */

/* To a billionth of a degree, so that a right angle is one. */
static double angle_of(bd_vec2 way) {
    return round(atan2(way.y, way.x) * DEGREES_PER_RADIAN * 1e9) / 1e9;
}

static bool is_circular(const ellipse_arc *arc) {
    bd_vec2 u = arc->axes[0], v = vec2_right(arc->axes[1]);
    double off = min_of(vec2_distance(u, v), vec2_length(vec2_add(u, v)));
    return off < ROUNDNESS * vec2_length(u);
}

static bd_round_wall as_round_wall(const ellipse_arc *arc, bool is_solid) {
    bd_round_wall wall = {.center = arc->center, .radius = vec2_length(arc->axes[0])};
    if (fabs(arc->sweep) == 360) {
        wall.arc_to = is_solid ? 0 : 360;
        return wall;
    }
    bool is_counter_clockwise = (vec2_cross(arc->axes[0], arc->axes[1]) > 0) == (arc->sweep > 0);
    ellipse_arc centered = {.axes = {arc->axes[0], arc->axes[1]}};
    double from = angle_of(
        bd_point_on_ellipse(&centered, arc->start + (is_counter_clockwise ? 0 : arc->sweep)));
    wall.arc_from = from < 0 ? from + 360 : from + 0.0;
    wall.arc_to = wall.arc_from + fabs(arc->sweep);
    return wall;
}

/* `arc` is in the element's coordinates, and runs from where the pen is to `to`. */
static bd_status draw_arc(svg_pen *pen, ellipse_arc arc, bd_vec2 to, bool is_solid) {
    bd_vec2 ends[2];
    TRY(advance(pen, to, ends));
    TRY(place(pen, arc.center, &arc.center));
    for (size_t i = 0; i < 2; i++) {
        arc.axes[i] = map_vector(&pen->matrix, arc.axes[i]);
        TRY(check_size(pen, arc.axes[i]));
    }
    if (bd_keeps_round_walls(pen->builder) && is_circular(&arc)) {
        bd_add_round_wall(pen->builder, as_round_wall(&arc, is_solid));
        pen->is_down = false;
        return BD_OK;
    }
    put_down(pen, ends[0]);
    return bd_draw_ellipse_arc(pen->builder, &arc, ends[1], pen->source->error);
}

/* Seen along the ellipse's axes and in units of its radii, the arc is one of a unit circle. Radii
 * that are too small to span the chord grow until they do. */
bd_status bd_pen_arc(svg_pen *pen, svg_arc arc, bd_vec2 to) {
    bd_vec2 radii = {fabs(arc.radii.x), fabs(arc.radii.y)}, way = bd_direction(arc.turn);
    bd_vec2 half = vec2_scale(vec2_sub(to, pen->at), 0.5);
    half = vec2(vec2_dot(half, way) / radii.x, vec2_cross(way, half) / radii.y);
    double length = vec2_length(half);
    if (!(length > 1e-7 && length < INFINITY)) { /* a radius of 0, or as good as straight */
        return bd_pen_line(pen, to);
    }
    double growth = max_of(length, 1);
    half = vec2_divide(half, growth);
    length /= growth;
    double rise = length > 1 - 1e-15 ? 0 : sqrt((1 - length) * (1 + length));
    bd_vec2 center =
        vec2_scale(vec2_left(half), (arc.is_large == arc.is_positive ? -rise : rise) / length);
    double sweep = 2 * angle_of(vec2(arc.is_large ? -rise : rise, length));
    svg_matrix ellipse = {
        {vec2_scale(way, radii.x * growth), vec2_scale(vec2_left(way), radii.y * growth)},
        vec2_midpoint(pen->at, to)};
    return draw_arc(pen,
                    (ellipse_arc){map_point(&ellipse, center),
                                  {ellipse.axes[0], ellipse.axes[1]},
                                  angle_of(vec2_scale(vec2_add(half, center), -1)),
                                  arc.is_positive ? sweep : -sweep},
                    to, false);
}

bd_status bd_pen_ellipse(svg_pen *pen, bd_vec2 center, bd_vec2 radii, bool is_filled) {
    bd_pen_move(pen, vec2(center.x + radii.x, center.y));
    return draw_arc(pen, (ellipse_arc){center, {{radii.x, 0}, {0, radii.y}}, 0, 360}, pen->at,
                    is_filled);
}
