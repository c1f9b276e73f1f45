/* Edges are a network's segments on their way to being split. Each step of the splitting cuts edges
 * into shorter ones, which keep their order and remember where they come from. */
#ifndef BD_GEOMETRY_SPLIT_EDGES_H
#define BD_GEOMETRY_SPLIT_EDGES_H

#include "base/array.h"

#include <bidama/split.h>

typedef struct edge_origin {
    uint32_t segment, line; /* of the network */
    double from, to;        /* where along that segment */
} edge_origin;

/* Start from zeros, but for the allocator. */
typedef struct edge_list {
    const bd_allocator *allocator;
    ARRAY_OF(bd_segment) segments;
    ARRAY_OF(edge_origin) origins;
} edge_list;

/* A point that an edge is to pass through. It lies on the edge, or close by. */
typedef struct edge_cut {
    bd_vec2 point;
    uint32_t edge;
} edge_cut;

typedef struct cut_list {
    const bd_allocator *allocator;
    ARRAY_OF(edge_cut) cuts;
    bool out_of_memory; /* so a cut is missing */
} cut_list;

/* Checks a network, and makes an edge of each of its segments. */
bd_status bd_edges_gather(edge_list *edges, const bd_network *network, bd_error *error);

/* The same pairs as bd_find_crossings gives: among the edges, or between them and `others` if that
 * is not NULL. Only the kinds are worked out. */
bd_status bd_edges_search(const edge_list *edges, const bd_segment *others, size_t other_count,
                          bd_crossing_visitor *visit, void *context, bd_error *error);

void bd_cuts_add(cut_list *list, size_t edge, bd_vec2 point);

/* Where the end of an edge is to go. */
typedef bd_vec2 end_mover(const void *context, bd_vec2 end);

typedef struct cutting {
    const edge_list *edges;
    const cut_list *cuts;
    end_mover *move; /* or NULL */
    const void *context;
    uint32_t *ends; /* or NULL; gets for each edge the index after its last part */
} cutting;

/* Replaces `parts` with the edges' parts between their cuts, but for those of no length. */
bd_status bd_edges_cut(const cutting *cutting, edge_list *parts, bd_error *error);

/* Frees `edges`, and moves `replacement` into its place. */
void bd_edges_replace(edge_list *edges, edge_list *replacement);
void bd_edges_free(edge_list *edges);

#endif
