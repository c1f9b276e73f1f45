/* The search for all pairs, with a say in its method, so that each method can be tested alone. */
#ifndef BD_GEOMETRY_ALL_PAIRS_CROSSINGS_H
#define BD_GEOMETRY_ALL_PAIRS_CROSSINGS_H

#include "geometry/all_pairs/search.h"

/* `visit` and `counts` may be NULL. */
bd_status bd_search_crossings(const bd_crossing_query *query, search_method method,
                              bd_crossing_visitor *visit, void *context, bd_crossing_counts *counts,
                              bd_error *error);

#endif
