/* What drawings must share to be laid over each other: a plane and a coordinate system. */
#ifndef BD_FORMATS_DRAWING_OVERLAY_H
#define BD_FORMATS_DRAWING_OVERLAY_H

#include "formats/builder/builder.h"

/* How much thinner than wide a drawing must be to count as flat. Modeling programs keep single
 * precision, so a turned plane is flat to about seven digits. */
#define FLATNESS 1e-6

/* The automatic plane of drawing `index`, among `count` that are not yet projected. */
bd_status bd_choose_plane(const drawing_builder *builders, size_t count, size_t index,
                          bd_plane *plane, bd_error *error);

/* Notifies if the two are known to be in different coordinate reference systems. */
void bd_compare_crs(const drawing_builder *first, const drawing_builder *second);

/* What tells one crs from another: an EPSG code, however it is spelled, or else the whole text.
 * NULL if it is unknown. GeoJSON that names none is in longitude and latitude. */
bd_span bd_crs_identity(const bd_drawing *drawing);

/* Notifies if longitudes jump from one edge of the map to the other. */
void bd_check_meridian(const drawing_builder *builder);

#endif
