/* How long a piece of lasting contact is. It depends on the island's state alone. */
#ifndef BD_PHYSICS_TIMING_H
#define BD_PHYSICS_TIMING_H

#include "physics/lasting/piece.h"

/* The longest piece for balls of this radius, at this scale of acceleration. */
static inline double longest_piece(double radius, double scale) {
    return LONGEST_PIECE * sqrt(radius / scale);
}

static inline double shortest_piece(const piece *step) {
    return SHORTEST_PIECE * sqrt(step->radius / step->scale);
}

/* Before the forces are known: a time in which they will change little. */
double bd_piece_length(const piece *step, const bd_physics *physics);

/* Once they are known: for how long they stay exactly right, as on a straight wall or at rest. */
double bd_piece_steady_time(const piece *step, const bd_physics *physics);

#endif
