/* The quick way through a strip: test every pair whose boxes overlap. */
#ifndef BD_GEOMETRY_SCAN_H
#define BD_GEOMETRY_SCAN_H

#include "geometry/boxes.h"

/* Judges from a sample whether a scan would take less time than a sweep. */
bool bd_scan_pays(const crossing_search *search, const strip_boxes *boxes);

void bd_scan(crossing_search *search, const strip_boxes *boxes);

#endif
