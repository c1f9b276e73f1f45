/* Turning paths and circles into dashed, fading segments. */
#include "render/geometry/lines.h"

#include "math/vec.h"

#include <string.h>

static void store_pair(stage_space space, bd_vec2 first, bd_vec2 second, float out[4]) {
    float stored[5];
    space_store(space, vec3_at(first, 0), stored);
    space_store(space, vec3_at(second, 0), &stored[2]);
    memcpy(out, stored, 4 * sizeof stored[0]);
}

void lines_add_path(render_list *lines, stage_space space, const bd_vec2 *points, size_t count,
                    render_line line) {
    double total = 0;
    for (size_t i = 0; i + 1 < count; i++) {
        total += vec2_distance(points[i], points[i + 1]);
    }
    if (!(total > 0) || !isfinite(total)) {
        return;
    }
    double done = 0;
    for (size_t i = 0; i + 1 < count; i++) {
        double length = vec2_distance(points[i], points[i + 1]);
        line_segment segment = {
            .color = line.color,
            .dashes_at_start = 0.5F, /* the middle of a dash, where a solid line stays */
            .dashes_at_end = 0.5F,
            .opacity_at_end = line.color.a * (float)(1 - line.fade * (done + length) / total),
            .width = (float)line.width,
        };
        store_pair(space, points[i], points[i + 1], segment.ends);
        store_pair(space, points[i > 0 ? i - 1 : i], points[i + 2 < count ? i + 2 : i + 1],
                   segment.neighbors);
        segment.color.a *= (float)(1 - line.fade * done / total);
        if (line.dash > 0) {
            segment.dashes_at_start = (float)fmod(done / line.dash, 2);
            segment.dashes_at_end = segment.dashes_at_start + (float)(length / line.dash);
        }
        if (length > 0) {
            LIST_ADD(lines, segment);
        }
        done += length;
    }
}

void lines_add_circle(render_list *lines, stage_space space, bd_vec2 center, double radius,
                      size_t steps, render_line line) {
    bd_vec2 points[MAX_CIRCLE_STEPS + 1] = {{0, 0}};
    for (size_t i = 0; i <= steps; i++) {
        points[i] =
            vec2_add_scaled(center, bd_direction(360.0 * (double)i / (double)steps), radius);
    }
    if (line.dash > 0) {
        /* A whole number of dashes, so that the ends meet. */
        double half_way = 180 * DEGREE * radius;
        line.dash = half_way / fmax(round(half_way / line.dash), 1);
    }
    lines_add_path(lines, space, points, steps + 1, line);
}
