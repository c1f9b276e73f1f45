/* Searching a strip with a sweep line, in O((n + k) log n) time however the boxes overlap. */
#ifndef BD_GEOMETRY_ALL_PAIRS_SWEEP_H
#define BD_GEOMETRY_ALL_PAIRS_SWEEP_H

#include "geometry/all_pairs/search.h"

/* False if memory ran out. */
bool bd_sweep(crossing_search *search, const strip *members);

#endif
