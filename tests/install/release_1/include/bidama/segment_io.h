/* Segments from files: rows of numbers, GeoJSON, WKT, OBJ and scenes. This header belongs to
 * libbidama-io, which takes its memory from malloc.
 *
 * The path "-" is standard input. A message gives the line of a mistake, and leaves naming the file
 * to the caller. */
#ifndef BIDAMA_SEGMENT_IO_H
#define BIDAMA_SEGMENT_IO_H

#include <bidama/crossings.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum bd_drawing_format {
    BD_DRAWING_AUTO = 0, /* by the file's suffix, or else by its content */
    BD_DRAWING_ROWS = 1,
    BD_DRAWING_GEOJSON = 2,
    BD_DRAWING_WKT = 3,
    BD_DRAWING_OBJ = 4,
    BD_DRAWING_SCENE = 5
} bd_drawing_format;

/* Which two coordinates of 3D input become x and y. */
typedef enum bd_plane {
    /* GeoJSON is xy. Other input takes the plane in which it is flat. If there is none, OBJ is
     * refused and the rest is xy. */
    BD_PLANE_AUTO = 0,
    BD_PLANE_XY = 1,
    BD_PLANE_XZ = 2,
    BD_PLANE_YZ = 3
} bd_plane;

typedef struct bd_drawing_options {
    bd_drawing_format format;
    bd_plane plane;
    uint64_t reserved[4];
} bd_drawing_options;

/* The segments of a file, in its order, without a polyline's repeated points. */
typedef struct bd_drawing {
    bd_segment *segments;
    uint32_t *features; /* for each segment, the index of its row, geometry, object or wall */
    bd_joints *joints;  /* for each segment, as bd_crossing_query takes them; NULL for plain rows */
    size_t count;
    size_t point_count;       /* of the lone points and round posts, which give no segment */
    bd_drawing_format format; /* as found */
    bd_plane plane;           /* as found */
    uint64_t reserved[4];
} bd_drawing;

/* Both are automatic. */
BD_API bd_drawing_options bd_drawing_options_defaults(void);

/* These fill `drawing` without freeing what it held. `options` may be NULL. */
BD_API bd_status bd_drawing_load(const char *path, const bd_drawing_options *options,
                                 bd_drawing *drawing, bd_error *error);
BD_API bd_status bd_drawing_parse(const char *text, size_t size, const bd_drawing_options *options,
                                  bd_drawing *drawing, bd_error *error);

/* Frees the arrays and leaves the drawing empty. Takes NULL too. */
BD_API void bd_drawing_free(bd_drawing *drawing);

/* Takes one row. Any status but BD_OK ends the reading, which returns it with the row's line in
 * front of the message. `error` is never NULL. */
typedef bd_status bd_pair_visitor(void *context, bd_segment a, bd_segment b, bd_error *error);

/* Reads rows of eight numbers, two segments a row. */
BD_API bd_status bd_read_segment_pairs(const char *path, bd_pair_visitor *visit, void *context,
                                       bd_error *error);

#ifdef __cplusplus
}
#endif

#endif
