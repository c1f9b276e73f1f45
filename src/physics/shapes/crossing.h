/* When a ball's center crosses a sensor. */
#ifndef BD_PHYSICS_CROSSING_H
#define BD_PHYSICS_CROSSING_H

#include "physics/shapes/shape.h"

typedef struct crossing {
    double time; /* INFINITY if there is none */
    int side;    /* that it crosses to: 1 for the left or the inside, and otherwise -1 */
} crossing;

/* The first crossing after the time `after`, or `or_at` it, for a path that starts at the time
 * `start`. The ball's `reach` is its radius. The same path gives the same times, whatever `after`
 * is. */
crossing bd_next_crossing(const shape *sensor, const approach *ball, double start, double after,
                          bool or_at);

#endif
