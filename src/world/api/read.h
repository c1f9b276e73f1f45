/* Balls as the caller sees them, for the calls that change many at once. */
#ifndef BD_WORLD_READ_H
#define BD_WORLD_READ_H

#include "world/state/world.h"

bd_status bd_validate_columns(const bd_world *world, const bd_columns *columns, size_t count,
                              bd_error *error);

/* A ball at the clock's time, with what a row of the columns gives in place of its own. */
bd_ball bd_ball_from_columns(const bd_world *world, uint32_t ball, const bd_columns *columns,
                             size_t row);

#endif
