/* Keeping a piece of lasting contact from gaining energy.
 *
 * On a parabola that follows a curve the energy wavers, and keeping a skin takes some. So an island
 * has a credit: a little of the energy that it has just lost, which it may have back. It never has
 * more energy than it had plus that credit. */
#ifndef BD_PHYSICS_ENERGY_H
#define BD_PHYSICS_ENERGY_H

#include "physics/lasting/piece.h"

double bd_piece_kinetic_energy(const piece *step);

/* Cuts the credit down to its limit, unless the piece is lossless. Returns how much of
 * the lifting of every ball by its skin the uncut credit would pay for. */
double bd_piece_credit_share(piece *step, const bd_physics *physics);

/* For a lossless piece: speeds the balls up by what its approximations have cost. */
void bd_piece_restore_energy(piece *step);

/* Cuts the concluded piece short and slows it down as far as it must, and sets its `excess`. */
void bd_piece_limit_energy(piece *step, const bd_physics *physics);

static inline double excess_at(const energy_excess *excess, double time) {
    return excess->c[0] + time * (excess->c[1] + time * excess->c[2]);
}

/* When the excess is greatest, between two times. */
static inline double time_of_most_excess(const energy_excess *excess, double from, double to) {
    if (excess->c[2] < 0) {
        return clamp(excess->c[1] / (-2 * excess->c[2]), from, to);
    }
    return excess_at(excess, to) > excess_at(excess, from) ? to : from;
}

#endif
