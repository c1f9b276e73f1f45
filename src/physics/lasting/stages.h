/* Solving a piece of lasting contact.
 *
 * The caller lists the bodies and contacts, and then goes through these in order:
 *     bd_piece_plan          picks the length, and sets the solver to stop what still closes
 *     bd_piece_find_forces   takes those impulses, and sets the solver to find the forces
 *     bd_piece_conclude      takes the forces, and finds how long they hold
 *     bd_piece_limit_energy
 * with sweeps of the solver after the first and the second. Nothing here has to prevent an overlap:
 * the engine follows the resulting parabolas as exactly as any others. */
#ifndef BD_PHYSICS_STAGES_H
#define BD_PHYSICS_STAGES_H

#include "physics/lasting/piece.h"

/* The solver must have room. */
void bd_piece_plan(piece *step, const bd_physics *physics);
void bd_piece_find_forces(piece *step, const bd_physics *physics);
void bd_piece_conclude(piece *step, const bd_physics *physics);

/* Last of all: takes the velocities out of the walls' frame. */
void bd_piece_leave_frame(piece *step);

#endif
