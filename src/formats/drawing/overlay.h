/* What drawings must share to be laid over each other: a plane and a coordinate system. */
#ifndef BD_FORMATS_DRAWING_OVERLAY_H
#define BD_FORMATS_DRAWING_OVERLAY_H

#include "formats/drawing/builder.h"

/* The automatic plane of drawing `index`, among `count` that are not yet projected. */
bd_status bd_choose_plane(const drawing_builder *builders, size_t count, size_t index,
                          bd_plane *plane, bd_error *error);

/* Notifies if the two are known to be in different coordinate reference systems. */
void bd_compare_crs(const drawing_builder *first, const drawing_builder *second);

#endif
