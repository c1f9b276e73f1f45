/* Choosing how many segments a curve needs, and drawing them. */
#include "formats/builder/curves.h"

#include "math/vec.h"

#define USUAL_TOLERANCE 1e-4 /* of the page, or without one of the curve */

static double tolerance_for(const drawing_builder *builder, double curve_size) {
    const bd_drawing_extras *extras = builder->options->extras;
    bd_vec2 page = vec2_sub(builder->details.page.max, builder->details.page.min);
    double size = page.x > 0 ? max_of(page.x, page.y) : curve_size;
    return extras && extras->tolerance > 0 ? extras->tolerance : USUAL_TOLERANCE * size;
}

static bd_status take_segments(drawing_builder *builder, double count, size_t *steps,
                               bd_error *error) {
    if (!(count <= (double)(BD_MAX_CURVE_SEGMENTS - builder->curve_segments))) {
        return FAIL(error, BD_LIMIT,
                    "the curves need more than the limit of %d segments; give a larger --tolerance",
                    BD_MAX_CURVE_SEGMENTS);
    }
    *steps = (size_t)count;
    builder->curve_segments += *steps;
    return BD_OK;
}

static void draw_to(drawing_builder *builder, bd_vec2 point) {
    bd_builder_add_point(builder, vec3_flat(point), NEW_VERTEX, false);
}

bd_vec2 bd_point_on_ellipse(const ellipse_arc *arc, double degrees) {
    bd_vec2 way = bd_direction(degrees);
    return vec2_add(arc->center,
                    vec2_add_scaled(vec2_scale(arc->axes[0], way.x), arc->axes[1], way.y));
}

/* A chord over a radians strays by at most r a^2 / 8. Each quarter has the same whole number of
 * them, so that a circle keeps its extreme points. */
bd_status bd_draw_ellipse_arc(drawing_builder *builder, const ellipse_arc *arc, bd_vec2 end,
                              bd_error *error) {
    bd_vec2 u = arc->axes[0], v = vec2_right(arc->axes[1]);
    double major_radius = (vec2_length(vec2_add(u, v)) + vec2_length(vec2_sub(u, v))) / 2;
    double tolerance = tolerance_for(builder, 2 * major_radius);
    double step = major_radius > 0 ? DEGREES_PER_RADIAN * sqrt(8 * tolerance / major_radius) : 90;
    size_t steps = 0;
    TRY(take_segments(builder, ceil(fabs(arc->sweep) / 90 * max_of(ceil(90 / step), 1)), &steps,
                      error));
    for (size_t i = 1; i < steps; i++) {
        draw_to(builder,
                bd_point_on_ellipse(arc, arc->start + arc->sweep * (double)i / (double)steps));
    }
    draw_to(builder, end);
    return BD_OK;
}

/* In n equal steps, a cubic strays by at most 3/4 of its largest second difference over n^2. */
bd_status bd_draw_bezier(drawing_builder *builder, const bd_vec2 points[4], bd_error *error) {
    double size = 0, bend = 0, off_chord = 0;
    for (size_t i = 1; i < 3; i++) {
        bd_vec2 before = vec2_sub(points[i], points[i - 1]),
                after = vec2_sub(points[i + 1], points[i]);
        size = max_of(size, vec2_length(before) + vec2_length(after));
        bend = max_of(bend, vec2_distance(before, after));
        double distance = vec2_distance_to_segment(points[i], points[0], points[3]);
        off_chord += distance >= 0 ? distance : INFINITY;
    }
    double tolerance = tolerance_for(builder, size);
    size_t steps = 0;
    if (off_chord > tolerance && bend > 0) {
        TRY(take_segments(builder, ceil(sqrt(0.75 * bend / tolerance)), &steps, error));
    }
    for (size_t i = 1; i < steps; i++) {
        bd_vec2 between[4] = {points[0], points[1], points[2], points[3]};
        for (size_t count = 3; count > 0; count--) {
            for (size_t k = 0; k < count; k++) {
                between[k] = vec2_lerp(between[k], between[k + 1], (double)i / (double)steps);
            }
        }
        draw_to(builder, between[0]);
    }
    draw_to(builder, points[3]);
    return BD_OK;
}

bool bd_keeps_round_walls(const drawing_builder *builder) {
    return builder->options->extras && builder->options->extras->round_walls;
}

void bd_add_round_wall(drawing_builder *builder, bd_round_wall wall) {
    wall.feature = builder->feature;
    bd_put_bytes(&builder->details.round_walls, (const char *)&wall, sizeof wall);
}
