/* Segments from files: rows of numbers, GeoJSON, WKT, OBJ, SVG and scenes. This header belongs to
 * libbidama-io, which takes its memory from malloc.
 *
 * The path "-" is standard input. A message gives the line of a mistake, and leaves naming the file
 * to the caller. */
#ifndef BIDAMA_SEGMENT_IO_H
#define BIDAMA_SEGMENT_IO_H

#include <bidama/io.h>
#include <bidama/split.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BD_MAX_CURVE_SEGMENTS 20000000 /* that the curves of one drawing become */
#define BD_MAX_SVG_COPIES 100000000    /* bytes of markup that `use` elements stand for */

typedef enum bd_drawing_format {
    BD_DRAWING_AUTO = 0, /* by the file's suffix, or else by its content */
    BD_DRAWING_ROWS = 1,
    BD_DRAWING_GEOJSON = 2,
    BD_DRAWING_WKT = 3,
    BD_DRAWING_OBJ = 4,
    BD_DRAWING_SCENE = 5,
    BD_DRAWING_SVG = 6
} bd_drawing_format;

/* Which two coordinates of 3D input become x and y. */
typedef enum bd_plane {
    /* In GeoJSON and WKT the third coordinate is a height, so they are xy. Other input takes the
     * plane in which it is flat. If there is none, OBJ is refused and the rest is xy. */
    BD_PLANE_AUTO = 0,
    BD_PLANE_XY = 1,
    BD_PLANE_XZ = 2,
    BD_PLANE_YZ = 3
} bd_plane;

/* All zero is the usual reading. */
typedef struct bd_drawing_extras {
    /* How far the segments that replace a curve may stray from it. With 0, 1/10,000 of an SVG's
     * page, or without one of the curve's own size. */
    double tolerance;
    bool details;     /* fill bd_drawing.details */
    bool round_walls; /* the same, with circles and circular arcs there instead of as segments */
    uint64_t reserved[6];
} bd_drawing_extras;

typedef struct bd_drawing_options {
    bd_drawing_format format;
    bd_plane plane;
    /* For rows: the columns of "x1,y1,x2,y2", of "x1,y1,z1,x2,y2,z2" or of one of WKT, by their
     * names or their numbers from 1. NULL leaves it to the header and the content. */
    const char *columns;
    /* Is told of a reading that may not be the one meant. `path` is NULL for parsed text. */
    void (*notify)(void *context, const char *path, const char *message); /* or NULL */
    void *context;
    BD_C11 union {
        const bd_drawing_extras *extras; /* or NULL */
        char reserved[32 - 3 * sizeof(void *)];
    };
} bd_drawing_options;

/* Text is UTF-8 as far as the file's was. */
typedef struct bd_property {
    const char *name;
    const char *json; /* the value */
    const char *text; /* a string without its quotes, "" for null, and otherwise the same */
} bd_property;

/* Its properties are those of GeoJSON, a table's other columns, an OBJ object's "name", or an SVG
 * shape's "id" and "layer". */
typedef struct bd_feature {
    bd_property id; /* of GeoJSON; all NULL if it has none */
    const bd_property *properties;
    size_t property_count;
} bd_feature;

typedef struct bd_segment_details {
    uint32_t part;   /* which line or ring of its feature it is in */
    uint32_t vertex; /* at which point of that it starts, counting repeated points too */
    /* At its two ends, or NaN: the coordinate that is not in the plane, and WKT's M. */
    double heights[2], measures[2];
} bd_segment_details;

/* An arc as in bd_wall_extras, or with both angles 0 a solid post. */
typedef struct bd_round_wall {
    bd_vec2 center;
    double radius, arc_from, arc_to;
    uint32_t feature;
} bd_round_wall;

typedef struct bd_drawing_details {
    bd_segment_details *segments; /* one for each of the drawing's */
    bd_feature *features;
    size_t feature_count;
    bd_round_wall *round_walls;
    size_t round_wall_count;
    bd_bounds page; /* an SVG's viewBox, with y turned upward; otherwise all 0 */
    uint64_t reserved[8];
} bd_drawing_details;

/* The segments of a file, in its order, without a polyline's repeated points. */
typedef struct bd_drawing {
    bd_segment *segments;
    uint32_t
        *features;     /* for each segment, the index of its row, geometry, object, shape or wall */
    bd_joints *joints; /* for each segment, as bd_crossing_query takes them; NULL for plain rows */
    size_t count;
    size_t point_count;       /* of the lone points and round posts, which give no segment */
    bd_drawing_format format; /* as found */
    bd_plane plane;           /* as found */
    char *crs; /* as the JSON of a GeoJSON "crs", from that or from an SRID; or NULL */
    bd_drawing_details *details; /* if the extras asked for them, or NULL */
    char reserved[32 - 2 * sizeof(char *)];
} bd_drawing;

/* All is automatic. */
BD_API bd_drawing_options bd_drawing_options_defaults(void);

/* These fill `drawing` without freeing what it held. `options` may be NULL. */
BD_API bd_status bd_drawing_load(const char *path, const bd_drawing_options *options,
                                 bd_drawing *drawing, bd_error *error);
BD_API bd_status bd_drawing_parse(const char *text, size_t size, const bd_drawing_options *options,
                                  bd_drawing *drawing, bd_error *error);

/* Loads files that are to be laid over each other, so that an automatic plane suits them all, and
 * notifies if their `crs` differ. On failure `error->subject.id` is the index of the file. */
BD_API bd_status bd_drawings_load(const char *const *paths, size_t count,
                                  const bd_drawing_options *options, bd_drawing *drawings,
                                  bd_error *error);

/* Frees the arrays and leaves the drawing empty. Takes NULL too. */
BD_API void bd_drawing_free(bd_drawing *drawing);

/* The property of that name, with "id" also the feature's id, or NULL. */
BD_API const bd_property *bd_feature_property(const bd_feature *feature, const char *name);

/* Adds a wall for each polyline and each round wall, leaving out rows of no length. After a failure
 * the scene may hold some of them. */
BD_API bd_status bd_scene_add_drawing(bd_scene *scene, const bd_drawing *drawing, bd_error *error);

/* For a bd_network. It points into the drawing. */
BD_API bd_lines bd_drawing_lines(const bd_drawing *drawing);

/* Writes the pieces that bd_split made of these drawings, with their details if they were loaded.
 * BD_DRAWING_ROWS is CSV, and BD_DRAWING_AUTO is GeoJSON. */
BD_API bd_status bd_pieces_write(const bd_pieces *pieces, const bd_drawing *drawings, size_t count,
                                 bd_drawing_format format, bd_text_sink *sink, void *context,
                                 bd_error *error);

/* Takes one row. Any status but BD_OK ends the reading, which returns it with the row's line in
 * front of the message. `error` is never NULL. */
typedef bd_status bd_pair_visitor(void *context, bd_segment a, bd_segment b, bd_error *error);

/* Reads rows of eight numbers, two segments a row. */
BD_API bd_status bd_read_segment_pairs(const char *path, bd_pair_visitor *visit, void *context,
                                       bd_error *error);

/* The same, with the `columns` and `notify` of `options`, which may be NULL. */
BD_API bd_status bd_read_segment_pairs_with(const char *path, const bd_drawing_options *options,
                                            bd_pair_visitor *visit, void *context, bd_error *error);

#ifdef __cplusplus
}
#endif

#endif
