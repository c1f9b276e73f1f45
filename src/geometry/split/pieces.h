/* Chaining split edges into pieces, which run from one junction to the next. */
#ifndef BD_GEOMETRY_SPLIT_PIECES_H
#define BD_GEOMETRY_SPLIT_PIECES_H

#include "geometry/split/edges.h"

/* `line_count` is how many lines there were before any edge was dropped. */
bd_status bd_chain_pieces(const edge_list *edges, size_t line_count, bool merge, bd_pieces *pieces,
                          bd_error *error);

#endif
