/* Finding the balls near a point or a line, wherever the partition has them. A visitor gets at
 * least all of those, and some more than once. */
#ifndef BD_WORLD_NEARBY_H
#define BD_WORLD_NEARBY_H

#include "world/broadphase/partition.h"

typedef struct disc {
    bd_vec2 center; /* in the periodic box */
    double radius;
    bool solid; /* no ball's center is inside, so there is no need to look there */
} disc;

/* A disc that moves at unit speed among balls that are held still. */
typedef struct disc_cast {
    disc start;
    bd_vec2 direction;
    const double *length; /* the visitor may lower it. In a periodic box it ends near the box */
} disc_cast;

/* Both look at the balls as they are at `time`. */
void bd_visit_balls_near(const partition *space, const body_set *balls, disc area, double time,
                         visitor *visit, void *context);
void bd_visit_balls_along(const partition *space, const body_set *balls, const disc_cast *line,
                          double time, visitor *visit, void *context);

#endif
