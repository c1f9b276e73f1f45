/* A drawing while it is read: still in three dimensions, and with its repeated points. Running out
 * of memory is remembered and told at the end, so the readers need not check. */
#ifndef BD_FORMATS_BUILDER_BUILDER_H
#define BD_FORMATS_BUILDER_BUILDER_H

#include "formats/builder/details.h"

/* What a point has beyond x and y, each NaN if it has none. */
typedef struct ordinates {
    double height, measure;
} ordinates;

/* Start from zeros, but for the first two. */
typedef struct drawing_builder {
    const bd_drawing_options *options;
    const char *path; /* or NULL */
    bd_drawing drawing;
    bool z_is_height; /* by the format's definition, so the plane is xy */
    size_t capacity;
    bd_vec2 *heights; /* z at each segment's two ends; NULL while all are 0 */
    bool *starts;     /* whether a segment is the first of its polyline */
    bd_status failure;
    uint32_t feature; /* of what is added next; the reader counts it up */

    bd_vec3 last_point, path_start;
    uint32_t last_vertex, path_vertex;
    bool path_is_new;
    size_t vertex_count; /* one more than the highest number in use */
    size_t curve_segments;

    details_builder details;
    ordinates last_ordinates, path_ordinates;
    uint32_t path_feature;
    uint32_t part, part_points; /* of the present polyline; `part` counts from 1 */
} drawing_builder;

/* For a point that shares its number with no other. */
#define NEW_VERTEX UINT32_MAX

/* A builder holds either lone segments, which may have no length, or polylines. */
void bd_builder_add_segment(drawing_builder *builder, bd_vec3 from, bd_vec3 to);

/* Adds a point to the polyline, or with `first` starts a new one there. */
void bd_builder_add_point(drawing_builder *builder, bd_vec3 point, uint32_t vertex, bool first);

/* The same for a point of GeoJSON or WKT, which is a vertex of its own. */
void bd_builder_add_position(drawing_builder *builder, bd_vec2 point, ordinates more, bool first);

static inline bool wants_details(const drawing_builder *builder) {
    const bd_drawing_extras *extras = builder->options->extras;
    return extras && (extras->details || extras->round_walls);
}

/* Draws on to the polyline's first point. */
void bd_builder_close_ring(drawing_builder *builder);

/* Passes a message to the options' `notify`. */
void bd_builder_notify(const drawing_builder *builder, const char *message);

/* One end of a segment, in three dimensions. End 2 i is where segment i starts. */
bd_vec3 bd_builder_end(const drawing_builder *builder, size_t end);

/* Projects the drawing onto a plane, and drops its repeated points. */
bd_status bd_builder_finish(drawing_builder *builder, bd_plane plane, bd_error *error);
void bd_builder_free(drawing_builder *builder);

#endif
