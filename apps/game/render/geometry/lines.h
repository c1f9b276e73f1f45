/* Lines on the floor, as the segments that shaders/line.glsl takes. No GL. */
#ifndef BD_GAME_RENDER_GEOMETRY_LINES_H
#define BD_GAME_RENDER_GEOMETRY_LINES_H

#include "render/geometry/mesh.h"
#include "render/render.h"

typedef struct line_segment {
    float ends[4];
    render_color color;
    float dashes_at_start, dashes_at_end, opacity_at_end, width;
    float neighbors[4];
} line_segment;

void lines_add_path(render_list *lines, stage_space space, const bd_vec2 *points, size_t count,
                    render_line line);

enum {
    MAX_CIRCLE_STEPS = 128
};

void lines_add_circle(render_list *lines, stage_space space, bd_vec2 center, double radius,
                      size_t steps, render_line line);

#endif
