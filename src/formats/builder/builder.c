/* Collecting segments, projecting them onto a plane, and dropping repeated points. */
#include "formats/builder/builder.h"

#include "math/vec.h"
#include "textio/error.h"

#include <stdlib.h>

/* Returns the old array if memory runs out. */
static void *resized(drawing_builder *builder, void *array, size_t size) {
    void *grown = reallocarray(array, builder->capacity, size);
    if (!grown) {
        builder->failure = BD_NO_MEMORY;
    }
    return grown ? grown : array;
}

static void grow(drawing_builder *builder, bool joined) {
    bd_drawing *drawing = &builder->drawing;
    builder->capacity += builder->capacity / 2 + 64;
    drawing->segments = resized(builder, drawing->segments, sizeof *drawing->segments);
    drawing->features = resized(builder, drawing->features, sizeof *drawing->features);
    if (joined) {
        drawing->joints = resized(builder, drawing->joints, sizeof *drawing->joints);
        builder->starts = resized(builder, builder->starts, sizeof *builder->starts);
    }
    if (builder->heights) {
        builder->heights = resized(builder, builder->heights, sizeof *builder->heights);
    }
}

static bool append(drawing_builder *builder, bd_vec3 from, bd_vec3 to, bool joined) {
    bd_drawing *drawing = &builder->drawing;
    if (drawing->count == BD_MAX_CROSSING_SEGMENTS) {
        builder->failure = BD_LIMIT;
    }
    if (builder->failure == BD_OK && drawing->count == builder->capacity) {
        grow(builder, joined);
    }
    if (builder->failure == BD_OK && !builder->heights && (from.z != 0 || to.z != 0)) {
        builder->heights = calloc(builder->capacity, sizeof *builder->heights);
        builder->failure = builder->heights ? BD_OK : BD_NO_MEMORY;
    }
    if (builder->failure != BD_OK) {
        return false;
    }
    if (builder->heights) {
        builder->heights[drawing->count] = vec2(from.z, to.z);
    }
    drawing->segments[drawing->count] = (bd_segment){vec3_xy(from), vec3_xy(to)};
    drawing->features[drawing->count++] = builder->feature;
    return true;
}

static const ordinates no_ordinates = {NAN, NAN};

static void add_details(drawing_builder *builder, bd_segment_details details) {
    if (wants_details(builder)) {
        bd_put_bytes(&builder->details.segments, (const char *)&details, sizeof details);
        builder->failure = builder->details.segments.failure ? BD_NO_MEMORY : builder->failure;
    }
}

void bd_builder_add_segment(drawing_builder *builder, bd_vec3 from, bd_vec3 to) {
    if (append(builder, from, to, false)) {
        add_details(builder, (bd_segment_details){.heights = {NAN, NAN}, .measures = {NAN, NAN}});
    }
}

static void add_point(drawing_builder *builder, bd_vec3 point, ordinates more, uint32_t vertex,
                      bool first) {
    vertex = vertex == NEW_VERTEX ? (uint32_t)builder->vertex_count : vertex;
    if (vertex >= builder->vertex_count) {
        builder->vertex_count = (size_t)vertex + 1;
    }
    if (first) {
        builder->path_start = point;
        builder->path_vertex = vertex;
        builder->path_ordinates = more;
        builder->part = builder->path_feature == builder->feature ? builder->part + 1 : 1;
        builder->path_feature = builder->feature;
        builder->part_points = 0;
    } else if (append(builder, builder->last_point, point, true)) {
        size_t last = builder->drawing.count - 1;
        builder->drawing.joints[last] = (bd_joints){builder->last_vertex, vertex};
        builder->starts[last] = builder->path_is_new;
        add_details(builder, (bd_segment_details){builder->part - 1,
                                                  builder->part_points++,
                                                  {builder->last_ordinates.height, more.height},
                                                  {builder->last_ordinates.measure, more.measure}});
    }
    builder->last_ordinates = more;
    builder->last_point = point;
    builder->last_vertex = vertex;
    builder->path_is_new = first;
}

void bd_builder_add_point(drawing_builder *builder, bd_vec3 point, uint32_t vertex, bool first) {
    add_point(builder, point, no_ordinates, vertex, first);
}

void bd_builder_add_position(drawing_builder *builder, bd_vec2 point, ordinates more, bool first) {
    add_point(builder, vec3_at(point, isnan(more.height) ? 0 : more.height), more, NEW_VERTEX,
              first);
}

void bd_builder_close_ring(drawing_builder *builder) {
    add_point(builder, builder->path_start, builder->path_ordinates, builder->path_vertex, false);
}

void bd_builder_notify(const drawing_builder *builder, const char *message) {
    if (builder->options->notify) {
        builder->options->notify(builder->options->context, builder->path, message);
    }
}

bd_vec3 bd_builder_end(const drawing_builder *builder, size_t end) {
    bd_segment segment = builder->drawing.segments[end / 2];
    bd_vec2 heights = builder->heights ? builder->heights[end / 2] : vec2(0, 0);
    return end % 2 ? vec3(segment.to.x, segment.to.y, heights.y)
                   : vec3(segment.from.x, segment.from.y, heights.x);
}

static double off_plane(bd_vec3 point, bd_plane plane) {
    return plane == BD_PLANE_XY ? point.z : plane == BD_PLANE_XZ ? point.y : point.x;
}

/* Where the format does not tell which points have a height, all do unless all would be 0. */
static void keep_heights(drawing_builder *builder, bd_plane plane) {
    size_t end_count = 2 * builder->drawing.count;
    bool has_heights = false;
    for (size_t end = 0; end < end_count && !has_heights; end++) {
        has_heights = off_plane(bd_builder_end(builder, end), plane) != 0;
    }
    for (size_t end = 0; end < end_count; end++) {
        segment_details(&builder->details)[end / 2].heights[end % 2] =
            has_heights ? off_plane(bd_builder_end(builder, end), plane) : NAN;
    }
}

static void project(drawing_builder *builder, bd_plane plane) {
    for (size_t i = 0; plane != BD_PLANE_XY && i < builder->drawing.count; i++) {
        bd_vec3 from = bd_builder_end(builder, 2 * i), to = bd_builder_end(builder, 2 * i + 1);
        builder->drawing.segments[i] = plane == BD_PLANE_XZ
                                           ? (bd_segment){{from.x, from.z}, {to.x, to.z}}
                                           : (bd_segment){{from.y, from.z}, {to.y, to.z}};
    }
}

/* ---- Repeated points ---- */

static bool is_same_place(bd_vec2 a, bd_vec2 b) {
    return a.x == b.x && a.y == b.y;
}

/* Union-find over the vertices. An entry is the parent's number plus one, so a root's is 0. */
static uint32_t find_root(uint32_t *parents, uint32_t vertex) {
    uint32_t root = vertex;
    while (parents[root]) {
        root = parents[root] - 1;
    }
    while (vertex != root) {
        uint32_t parent = parents[vertex] - 1;
        parents[vertex] = root + 1;
        vertex = parent;
    }
    return root;
}

static void merge(uint32_t *parents, uint32_t a, uint32_t b) {
    a = find_root(parents, a);
    b = find_root(parents, b);
    if (a != b) {
        parents[b] = a + 1;
    }
}

/* The ends of a dropped segment become one vertex, as do those of a polyline that ends where it
 * starts. So the segments on either side are neighbors. */
static bd_status drop_repeated_points(drawing_builder *builder, bd_error *error) {
    bd_drawing *drawing = &builder->drawing;
    bd_segment *segments = drawing->segments;
    bd_joints *joints = drawing->joints;
    bd_segment_details *details = segment_details(&builder->details);
    uint32_t *parents = calloc(builder->vertex_count, sizeof *parents);
    if (!parents) {
        return FAIL_NO_MEMORY(error);
    }
    for (size_t i = 0, first = 0; i < drawing->count; i++) {
        first = builder->starts[i] ? i : first;
        if (is_same_place(segments[i].from, segments[i].to)) {
            merge(parents, joints[i].from, joints[i].to);
        }
        bool is_last = i + 1 == drawing->count || builder->starts[i + 1];
        if (is_last && is_same_place(segments[first].from, segments[i].to)) {
            merge(parents, joints[first].from, joints[i].to);
        }
    }
    size_t kept = 0;
    for (size_t i = 0; i < drawing->count; i++) {
        if (!is_same_place(segments[i].from, segments[i].to)) {
            segments[kept] = segments[i];
            if (details) {
                details[kept] = details[i];
            }
            joints[kept].from = find_root(parents, joints[i].from);
            joints[kept].to = find_root(parents, joints[i].to);
            drawing->features[kept++] = drawing->features[i];
        }
    }
    drawing->count = kept;
    free(parents);
    return BD_OK;
}

bd_status bd_builder_finish(drawing_builder *builder, bd_plane plane, bd_error *error) {
    if (builder->failure == BD_LIMIT) {
        return FAIL(error, BD_LIMIT, "it has more than %d segments", BD_MAX_CROSSING_SEGMENTS);
    }
    if (builder->failure != BD_OK) {
        return FAIL_NO_MEMORY(error);
    }
    if (wants_details(builder) && (!builder->z_is_height || plane != BD_PLANE_XY)) {
        keep_heights(builder, plane);
    }
    project(builder, plane);
    bd_drawing *drawing = &builder->drawing;
    TRY(drawing->joints ? drop_repeated_points(builder, error) : BD_OK);
    if (wants_details(builder)) {
        drawing->details = bd_details_finish(&builder->details, builder->feature);
        TRY(drawing->details ? BD_OK : FAIL_NO_MEMORY(error));
    }
    return BD_OK;
}

void bd_builder_free(drawing_builder *builder) {
    bd_drawing_free(&builder->drawing);
    bd_details_discard(&builder->details);
    free(builder->heights);
    free(builder->starts);
}
