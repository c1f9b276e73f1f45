/* Balls that lasting contact holds, and what ends the piece that their island is on.
 *
 * An island's balls keep their accelerations until its piece ends or is disturbed. Then the island
 * is dissolved, and its balls are due: their forces are solved again before time goes on. */
#ifndef BD_WORLD_HOLDING_H
#define BD_WORLD_HOLDING_H

#include "world/state/world.h"

static inline double skin_of(const bd_world *world, uint32_t ball) {
    return is_held(&world->balls, ball) ? support_of(world, ball)->skin : 0;
}

/* A contact between two balls, or a ball with itself for a wall, has come to last. False if memory
 * runs out. */
bool bd_land(bd_world *world, uint32_t ball, uint32_t other);

/* The piece of this ball's island has run to its end. */
void bd_end_piece(bd_world *world, uint32_t ball);

/* Dissolves the ball's island, if it is in one. */
void bd_dissolve_island(bd_world *world, uint32_t ball);

/* A held ball has had an impact, which dissolves its island. */
void bd_disturb(bd_world *world, uint32_t ball, bd_vec2 velocity_change);

static inline void note_impact(bd_world *world, const contact_body *before,
                               const contact_body *after) {
    if (is_held(&world->balls, after->ball)) {
        bd_disturb(world, after->ball, vec2_sub(after->velocity, before->velocity));
    }
}

/* The first ball that is due, or NOTHING. */
uint32_t bd_next_due(bd_world *world);

/* Before the caller changes anything: what follows starts at the time shown, and an island that is
 * half solved starts again. */
void bd_begin_edit(bd_world *world);

/* Gives up the island that is being solved. Its balls stay due. */
void bd_abandon_solve(bd_world *world);

#endif
