/* What a cue stroke gives a ball, after Alciatore. */
#ifndef BD_PHYSICS_CUE_H
#define BD_PHYSICS_CUE_H

#include <bidama/world.h>

/* Replaces the velocity and spin of `ball`. Returns the speed at which the cue drives it down. */
double bd_apply_strike(const bd_strike *strike, bd_ball *ball);

#endif
