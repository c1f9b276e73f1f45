/* Searching a strip by sweep and prune: test every pair whose bounding boxes overlap. */
#ifndef BD_GEOMETRY_ALL_PAIRS_SCAN_H
#define BD_GEOMETRY_ALL_PAIRS_SCAN_H

#include "geometry/all_pairs/boxes.h"

/* By an estimate from a sample of the boxes. */
search_method bd_fastest_method(const crossing_search *search, const strip_boxes *boxes);

void bd_scan(crossing_search *search, const strip_boxes *boxes);

#endif
