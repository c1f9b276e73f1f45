/* The steps of splitting. Each replaces the edges with their parts. */
#ifndef BD_GEOMETRY_SPLIT_STEPS_H
#define BD_GEOMETRY_SPLIT_STEPS_H

#include "geometry/split/edges.h"

/* Afterwards, any two edges are identical, or have no more than an end in common. */
bd_status bd_cut_at_meetings(edge_list *edges, bd_error *error);

/* The same, with all points moved to whole numbers. None may be beyond BD_MAX_GRID_STEPS. */
bd_status bd_snap_to_whole_numbers(edge_list *edges, bd_error *error);

/* Moves each free end onto the nearest vertex within 0.5, or else onto the nearest edge. */
bd_status bd_join_near_misses(edge_list *edges, bd_error *error);

#endif
