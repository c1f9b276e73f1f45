/* The search between two sets that never looks at the meetings within either. */
#ifndef BD_GEOMETRY_ALL_PAIRS_BUNDLES_H
#define BD_GEOMETRY_ALL_PAIRS_BUNDLES_H

#include "geometry/all_pairs/search.h"

/* False if memory ran out. */
bool bd_search_bundles(crossing_search *search, const strip *members);

#endif
