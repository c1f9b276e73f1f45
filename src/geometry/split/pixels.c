/* Exact tests of points, crossings and segments against pixels. */
#include "geometry/split/pixels.h"

#include "base/error.h"
#include "base/memory.h"
#include "geometry/predicates/line_intersection.h"
#include "geometry/predicates/orientation.h"

pixel_grid bd_finest_grid(double size) {
    double reach = 0x1p-1021;
    while (reach <= size) {
        reach *= 2;
    }
    return (pixel_grid){reach * 0x1p-51, reach};
}

static double round_to(double value, double pitch) {
    double steps = value / pitch, whole = floor(steps);
    return (whole + (steps - whole >= 0.5)) * pitch + 0.0;
}

bd_vec2 bd_pixel_of(pixel_grid grid, bd_vec2 point) {
    if (max_of(fabs(point.x), fabs(point.y)) > grid.reach + grid.pitch) {
        return point;
    }
    return vec2(round_to(point.x, grid.pitch), round_to(point.y, grid.pitch));
}

static double column_of_crossing(double pitch, bd_segment a, bd_segment b, double rounded) {
    double center = round_to(rounded, pitch);
    bool falls_short = rounded == center - pitch / 2 &&
                       !bd_line_intersection_follows(&a, &b, vec2(rounded, -DBL_MAX));
    return falls_short ? center - pitch : center;
}

static bd_segment transposed(bd_segment segment) {
    return (bd_segment){{segment.from.y, segment.from.x}, {segment.to.y, segment.to.x}};
}

bd_vec2 bd_pixel_of_crossing(pixel_grid grid, bd_segment a, bd_segment b, bd_vec2 rounded) {
    return vec2(column_of_crossing(grid.pitch, a, b, rounded.x),
                column_of_crossing(grid.pitch, transposed(a), transposed(b), rounded.y));
}

/* The right and top sides count as moved inward by next to nothing, which decides for a corner that
 * lies on the segment's line. */
bool bd_enters_pixel(pixel_grid grid, bd_vec2 center, bd_segment segment) {
    bd_vec2 from = segment.from, to = segment.to, half = {grid.pitch / 2, grid.pitch / 2};
    bd_vec2 low = vec2_sub(center, half), high = vec2_add(center, half);
    if (min_of(from.x, to.x) >= high.x || min_of(from.y, to.y) >= high.y) {
        return false;
    }
    int moved_left = (to.y > from.y) - (to.y < from.y),
        moved_down = (to.x < from.x) - (to.x > from.x);
    const struct {
        bd_vec2 corner;
        int if_on_line;
    } corners[] = {{low, 0},
                   {{high.x, low.y}, moved_left},
                   {{low.x, high.y}, moved_down},
                   {high, moved_left ? moved_left : moved_down}};
    int sum = 0;
    for (size_t i = 0; i < 4; i++) {
        int side = orientation(from, to, corners[i].corner);
        sum += side ? side : corners[i].if_on_line;
    }
    return sum != 4 && sum != -4;
}

bd_status bd_search_squares(const edge_list *edges, const bd_vec2 *centers, size_t count,
                            double side, bd_crossing_visitor *visit, void *context,
                            bd_error *error) {
    bd_segment *diagonals = bd_allocate(edges->allocator, 2 * count + 1, sizeof *diagonals);
    if (!diagonals) {
        return BD_FAIL_NO_MEMORY(error);
    }
    for (size_t i = 0; i < 2 * count; i++) {
        bd_vec2 half = {side / 2, i % 2 ? side / 2 : -side / 2};
        diagonals[i] = (bd_segment){vec2_sub(centers[i / 2], half), vec2_add(centers[i / 2], half)};
    }
    bd_status status = bd_edges_search(edges, diagonals, 2 * count, visit, context, error);
    bd_release(edges->allocator, diagonals, 2 * count + 1, sizeof *diagonals);
    return status;
}
