/* Pixels are the squares around the points of a grid. Each holds its left and bottom sides, so
 * every point is in one. A pixel is known by its center. */
#ifndef BD_GEOMETRY_SPLIT_PIXELS_H
#define BD_GEOMETRY_SPLIT_PIXELS_H

#include "geometry/split/edges.h"

/* The pitch is a power of two, and the reach at most 2^51 times that. So within reach, all centers
 * and corners are doubles. */
typedef struct pixel_grid {
    double pitch;
    double reach; /* from the origin, along either axis */
} pixel_grid;

/* The finest whose reach is above `size`. */
pixel_grid bd_finest_grid(double size);

/* A point that is out of reach comes back as it is. */
bd_vec2 bd_pixel_of(pixel_grid grid, bd_vec2 point);

/* The pixel of the true point where two segments cross, which `rounded` may lie just beyond. */
bd_vec2 bd_pixel_of_crossing(pixel_grid grid, bd_segment a, bd_segment b, bd_vec2 rounded);

/* Whether a segment that meets the square, sides included, has a point in the pixel. */
bool bd_enters_pixel(pixel_grid grid, bd_vec2 center, bd_segment segment);

/* Visits each edge, as `a`, with each square of that side around `centers[b / 2]` whose diagonals
 * it meets. So it is visited once or twice with every square that it passes right through. */
bd_status bd_search_squares(const edge_list *edges, const bd_vec2 *centers, size_t count,
                            double side, bd_crossing_visitor *visit, void *context,
                            bd_error *error);

#endif
