#include "formats/segments/sketch.h"

#include "math/vec.h"
#include "textio/error.h"

#include <stdlib.h>

/* How much thinner than wide a drawing must be to count as flat. Modeling programs keep single
 * precision, so a turned plane is flat to about seven digits. */
#define FLATNESS 1e-6

/* Returns the old array if memory runs out. */
static void *resized(sketch *sketch, void *array, size_t size) {
    void *grown = reallocarray(array, sketch->capacity, size);
    if (!grown) {
        sketch->failure = BD_NO_MEMORY;
    }
    return grown ? grown : array;
}

static void grow(sketch *sketch, bool joined) {
    bd_drawing *drawing = &sketch->drawing;
    sketch->capacity += sketch->capacity / 2 + 64;
    drawing->segments = resized(sketch, drawing->segments, sizeof *drawing->segments);
    drawing->features = resized(sketch, drawing->features, sizeof *drawing->features);
    if (joined) {
        drawing->joints = resized(sketch, drawing->joints, sizeof *drawing->joints);
        sketch->starts = resized(sketch, sketch->starts, sizeof *sketch->starts);
    }
    if (sketch->heights) {
        sketch->heights = resized(sketch, sketch->heights, sizeof *sketch->heights);
    }
}

static bool append(sketch *sketch, bd_vec3 from, bd_vec3 to, bool joined) {
    bd_drawing *drawing = &sketch->drawing;
    if (drawing->count == BD_MAX_CROSSING_SEGMENTS) {
        sketch->failure = BD_LIMIT;
    }
    if (sketch->failure == BD_OK && drawing->count == sketch->capacity) {
        grow(sketch, joined);
    }
    if (sketch->failure == BD_OK && !sketch->heights && (from.z != 0 || to.z != 0)) {
        sketch->heights = calloc(sketch->capacity, sizeof *sketch->heights);
        sketch->failure = sketch->heights ? BD_OK : BD_NO_MEMORY;
    }
    if (sketch->failure != BD_OK) {
        return false;
    }
    if (sketch->heights) {
        sketch->heights[drawing->count] = vec2(from.z, to.z);
    }
    drawing->segments[drawing->count] = (bd_segment){vec3_xy(from), vec3_xy(to)};
    drawing->features[drawing->count++] = sketch->feature;
    return true;
}

void bd_sketch_segment(sketch *sketch, bd_vec3 from, bd_vec3 to) {
    append(sketch, from, to, false);
}

void bd_sketch_point(sketch *sketch, bd_vec3 point, uint32_t vertex, bool first) {
    vertex = vertex == NEW_VERTEX ? (uint32_t)sketch->vertex_count : vertex;
    if (vertex >= sketch->vertex_count) {
        sketch->vertex_count = (size_t)vertex + 1;
    }
    if (first) {
        sketch->path_start = point;
        sketch->path_vertex = vertex;
    } else if (append(sketch, sketch->pen, point, true)) {
        size_t last = sketch->drawing.count - 1;
        sketch->drawing.joints[last] = (bd_joints){sketch->pen_vertex, vertex};
        sketch->starts[last] = sketch->path_is_new;
    }
    sketch->pen = point;
    sketch->pen_vertex = vertex;
    sketch->path_is_new = first;
}

void bd_sketch_close(sketch *sketch) {
    bd_sketch_point(sketch, sketch->path_start, sketch->path_vertex, false);
}

/* ---- From three dimensions to two ---- */

static bd_vec3 end_of(const sketch *sketch, size_t index, bool second) {
    bd_segment segment = sketch->drawing.segments[index];
    bd_vec2 heights = sketch->heights ? sketch->heights[index] : vec2(0, 0);
    return second ? vec3(segment.to.x, segment.to.y, heights.y)
                  : vec3(segment.from.x, segment.from.y, heights.x);
}

/* How far the sketch reaches from its first point, along each axis. */
static bd_vec3 reach_of(const sketch *sketch) {
    bd_vec3 reach = {0, 0, 0};
    for (size_t end = 0; end < 2 * sketch->drawing.count; end++) {
        bd_vec3 way = vec3_add_scaled(end_of(sketch, end / 2, end % 2), end_of(sketch, 0, 0), -1);
        reach = vec3(max_of(reach.x, fabs(way.x)), max_of(reach.y, fabs(way.y)),
                     max_of(reach.z, fabs(way.z)));
    }
    return reach;
}

static bool is_flat(double thickness, double width, double length) {
    return thickness <= FLATNESS * min_of(width, length);
}

static bd_status choose_plane(const sketch *sketch, bd_plane *plane, bd_error *error) {
    bd_drawing_format format = sketch->drawing.format;
    *plane = BD_PLANE_XY;
    if (!sketch->heights || format == BD_DRAWING_GEOJSON) {
        return BD_OK;
    }
    bd_vec3 reach = reach_of(sketch);
    bool flat_in_xy = is_flat(reach.z, reach.x, reach.y);
    /* A straight line is flat in two planes, and then the format's usual one wins. */
    if (is_flat(reach.y, reach.x, reach.z) && (!flat_in_xy || format == BD_DRAWING_OBJ)) {
        *plane = BD_PLANE_XZ;
    } else if (!flat_in_xy && is_flat(reach.x, reach.y, reach.z)) {
        *plane = BD_PLANE_YZ;
    } else if (!flat_in_xy && format == BD_DRAWING_OBJ) {
        return FAIL(error, BD_INVALID,
                    "the model is not flat, so choose the plane to see it in: xz (from above), "
                    "xy or yz (--plane)");
    }
    return BD_OK;
}

static void project(sketch *sketch, bd_plane plane) {
    for (size_t i = 0; plane != BD_PLANE_XY && i < sketch->drawing.count; i++) {
        bd_vec3 from = end_of(sketch, i, false), to = end_of(sketch, i, true);
        sketch->drawing.segments[i] = plane == BD_PLANE_XZ
                                          ? (bd_segment){{from.x, from.z}, {to.x, to.z}}
                                          : (bd_segment){{from.y, from.z}, {to.y, to.z}};
    }
}

/* ---- Repeated points ---- */

static bool is_same_place(bd_vec2 a, bd_vec2 b) {
    return a.x == b.x && a.y == b.y;
}

/* Merged vertices form trees. A link is its parent's number plus one, so a root's is 0. */
static uint32_t root_of(uint32_t *links, uint32_t vertex) {
    uint32_t root = vertex;
    while (links[root]) {
        root = links[root] - 1;
    }
    while (vertex != root) {
        uint32_t parent = links[vertex] - 1;
        links[vertex] = root + 1;
        vertex = parent;
    }
    return root;
}

static void merge(uint32_t *links, uint32_t a, uint32_t b) {
    a = root_of(links, a);
    b = root_of(links, b);
    if (a != b) {
        links[b] = a + 1;
    }
}

/* The ends of a dropped segment become one vertex, as do those of a polyline that ends where it
 * starts. So the segments on either side are neighbors. */
static bd_status drop_repeated_points(sketch *sketch, bd_error *error) {
    bd_drawing *drawing = &sketch->drawing;
    bd_segment *segments = drawing->segments;
    bd_joints *joints = drawing->joints;
    uint32_t *links = calloc(sketch->vertex_count, sizeof *links);
    if (!links) {
        return FAIL_NO_MEMORY(error);
    }
    for (size_t i = 0, first = 0; i < drawing->count; i++) {
        first = sketch->starts[i] ? i : first;
        if (is_same_place(segments[i].from, segments[i].to)) {
            merge(links, joints[i].from, joints[i].to);
        }
        bool is_last = i + 1 == drawing->count || sketch->starts[i + 1];
        if (is_last && is_same_place(segments[first].from, segments[i].to)) {
            merge(links, joints[first].from, joints[i].to);
        }
    }
    size_t kept = 0;
    for (size_t i = 0; i < drawing->count; i++) {
        if (!is_same_place(segments[i].from, segments[i].to)) {
            segments[kept] = segments[i];
            joints[kept].from = root_of(links, joints[i].from);
            joints[kept].to = root_of(links, joints[i].to);
            drawing->features[kept++] = drawing->features[i];
        }
    }
    drawing->count = kept;
    free(links);
    return BD_OK;
}

bd_status bd_sketch_finish(sketch *sketch, bd_plane plane, bd_drawing *drawing, bd_error *error) {
    if (sketch->failure == BD_LIMIT) {
        return FAIL(error, BD_LIMIT, "it has more than %d segments", BD_MAX_CROSSING_SEGMENTS);
    }
    if (sketch->failure != BD_OK) {
        return FAIL_NO_MEMORY(error);
    }
    if ((unsigned)plane > BD_PLANE_YZ) {
        return FAIL(error, BD_INVALID, "the plane is not a bd_plane");
    }
    if (plane == BD_PLANE_AUTO) {
        TRY(choose_plane(sketch, &plane, error));
    }
    project(sketch, plane);
    if (sketch->drawing.joints) {
        TRY(drop_repeated_points(sketch, error));
    }
    *drawing = sketch->drawing;
    drawing->plane = plane;
    sketch->drawing = (bd_drawing){0};
    return BD_OK;
}

void bd_sketch_free(sketch *sketch) {
    bd_drawing_free(&sketch->drawing);
    free(sketch->heights);
    free(sketch->starts);
}
