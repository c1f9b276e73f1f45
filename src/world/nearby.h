/* Finding what lies near a point or a line, whatever the layout. A visitor gets at least all that
 * does, with the shift of its periodic image, and some things more than once. */
#ifndef BD_WORLD_NEARBY_H
#define BD_WORLD_NEARBY_H

#include "world/state.h"

typedef struct disc {
    bd_vec2 center; /* in the periodic box */
    double radius;
    bool solid; /* no ball's center is inside, so there is no need to look there */
} disc;

/* A disc that moves at unit speed, among things that stay where they are at the world's clock. */
typedef struct stroke {
    disc start;
    bd_vec2 direction;
    const double *length; /* the visitor may lower it. In a periodic box it ends near the box */
} stroke;

void bd_visit_balls_near(const bd_world *world, disc area, double time, ball_visitor *visit,
                         void *context);
void bd_visit_balls_along(const bd_world *world, const stroke *line, ball_visitor *visit,
                          void *context);

/* For these the visitor's index is a fixture's. */
void bd_visit_fixtures_near(const bd_world *world, disc area, ball_visitor *visit, void *context);
void bd_visit_fixtures_along(const bd_world *world, fixture_search *search);

/* A position, brought into the periodic box if there is one. */
bd_vec2 bd_wrap(const bd_world *world, bd_vec2 position);

#endif
