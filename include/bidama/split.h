/* Lines as a network: cut into pieces wherever they meet, and the places where they do. */
#ifndef BIDAMA_SPLIT_H
#define BIDAMA_SPLIT_H

#include <bidama/crossings.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BD_MAX_SPLIT_COORDINATE 1e307
#define BD_MAX_GRID_STEPS 1e15 /* from the origin to any point */

/* A set of polylines, laid out as in a bd_drawing. A segment continues the one before it if it
 * starts at that one's end, with the same joint and feature. The arrays are only read. */
typedef struct bd_lines {
    const bd_segment *segments;
    size_t count;
    const bd_joints *joints;  /* one for each segment, or NULL: then each is a line of its own */
    const uint32_t *features; /* one for each segment, or NULL */
} bd_lines;

/* In a result, the segments are numbered on from one set to the next. */
typedef struct bd_network {
    const bd_lines *sets;
    size_t set_count;
    bd_allocator allocator; /* of the result too */
    uint64_t reserved[4];
} bd_network;

/* No lines. */
BD_API bd_network bd_network_defaults(void);

/* ---- Splitting ---- */

typedef struct bd_split_options {
    /* With 0, a line is cut at the double nearest each crossing, and no point moves unless that
     * makes new crossings. Then the points concerned move by up to 1e-15 of the largest coordinate.
     * Above 0, every point moves to the nearest multiple of this, after a free end has been moved
     * onto any line within half of it. */
    double grid;
    bool merge; /* keep only the first of identical pieces, whichever way they run */
    uint64_t reserved[4];
} bd_split_options;

/* Polylines that meet only at their ends, by the exact test, or else are identical. They are in the
 * order and direction of the input. Piece i has the points from starts[i] up to starts[i + 1]. */
typedef struct bd_pieces {
    size_t count;
    size_t *starts;
    bd_vec2 *points;
    uint32_t *segments; /* for each point, the segment that it comes from, */
    double *positions;  /* where along that, from 0 to 1, */
    uint32_t *vertices; /* and a number below `vertex_count` that equal points share */
    size_t vertex_count;
    size_t lost_count; /* of lines that had no length, or none left on the grid */
    bd_allocator allocator;
    uint64_t reserved[4];
} bd_pieces;

BD_API bd_split_options bd_split_options_defaults(void);

/* Fills `pieces` without freeing what it held. `options` may be NULL. */
BD_API bd_status bd_split(const bd_network *network, const bd_split_options *options,
                          bd_pieces *pieces, bd_error *error);

/* Frees the arrays and leaves it empty. Takes NULL too. */
BD_API void bd_pieces_free(bd_pieces *pieces);

/* ---- Nodes ---- */

typedef struct bd_node {
    bd_vec2 point; /* the nearest doubles */
    /* BD_MEET_CROSS if two lines pass through each other here, at a vertex or not. Otherwise
     * BD_MEET_OVERLAP if a common stretch ends here, and otherwise BD_MEET_TOUCH. */
    bd_meet_kind kind;
    uint32_t degree;     /* in how many directions lines leave it */
    size_t first, count; /* the segments that meet here, as a part of bd_nodes.segments */
} bd_node;

typedef struct bd_nodes {
    bd_node *items; /* by x, and then by y */
    size_t count;
    uint32_t *segments; /* ascending for each node */
    bd_allocator allocator;
    uint64_t reserved[4];
} bd_nodes;

/* Each place where lines meet, once. A line's own joints are none, nor are the vertices inside a
 * common stretch. With several sets, only the places where different sets meet are kept. Fills
 * `nodes` without freeing what it held. */
BD_API bd_status bd_find_nodes(const bd_network *network, bd_nodes *nodes, bd_error *error);

/* Frees the arrays and leaves it empty. Takes NULL too. */
BD_API void bd_nodes_free(bd_nodes *nodes);

#ifdef __cplusplus
}
#endif

#endif
