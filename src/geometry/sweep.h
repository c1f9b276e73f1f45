/* The sure way through a strip, in O((n + k) log n) time however the boxes overlap. */
#ifndef BD_GEOMETRY_SWEEP_H
#define BD_GEOMETRY_SWEEP_H

#include "geometry/search.h"

/* False if memory ran out. */
bool bd_sweep(crossing_search *search, const strip *members);

#endif
