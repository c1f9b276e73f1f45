/* Trying a ball's path against the walls, pockets and sensors. */
#ifndef BD_WORLD_COLLIDERS_H
#define BD_WORLD_COLLIDERS_H

#include "physics/shapes/crossing.h"
#include "world/step/predict/predictor.h"

void bd_try_colliders(predictor *ahead);

/* The crossing that an entry for this ball and sensor stands for. */
crossing bd_due_crossing(const bd_world *world, uint32_t ball, uint32_t sensor);

#endif
