/* Curves as segments that stay within the tolerance. Each goes on from the builder's last point. */
#ifndef BD_FORMATS_BUILDER_CURVES_H
#define BD_FORMATS_BUILDER_CURVES_H

#include "formats/builder/builder.h"

#define DEGREES_PER_RADIAN 57.29577951308232

/* The points center + axes[0] cos a + axes[1] sin a, for a in degrees from `start` to `start +
 * sweep`. The axes need not be at right angles. */
typedef struct ellipse_arc {
    bd_vec2 center, axes[2];
    double start, sweep;
} ellipse_arc;

bd_vec2 bd_point_on_ellipse(const ellipse_arc *arc, double degrees);

/* `end` stands for the last point, so that rounding leaves no gap there. These fail if curves have
 * given too many segments. */
bd_status bd_draw_ellipse_arc(drawing_builder *builder, const ellipse_arc *arc, bd_vec2 end,
                              bd_error *error);
bd_status bd_draw_bezier(drawing_builder *builder, const bd_vec2 points[4], bd_error *error);

/* Whether the options ask for circles and circular arcs as they are. */
bool bd_keeps_round_walls(const drawing_builder *builder);

/* Its feature is the builder's present one. */
void bd_add_round_wall(drawing_builder *builder, bd_round_wall wall);

#endif
