/* Which balls go in the grid and which in the tree. It decides speed, and not results. */
#ifndef BD_WORLD_LAYOUT_H
#define BD_WORLD_LAYOUT_H

#include "world/state.h"

/* So few balls are quicker to try one by one. */
#define FEW_BALLS 32

/* What it is taken to cost when a ball leaves the grid, which is then soon laid out wider. */
#define ESCAPE_EFFORT 1024

/* Sizes the grid for the balls as they are at `now`, and files them all. `growing` leaves room
 * around them for more. The calendar has to be made again. If memory runs out, it returns false and
 * the world is `listed`, which is slow but right. */
bool bd_layout_plan(bd_world *world, bool growing);

/* Gives up the grid and the tree. */
void bd_layout_drop(bd_world *world);

/* Whether the upkeep has cost enough to pay for a new plan. */
bool bd_layout_is_worn(bd_world *world);

/* Room for bd_layout_insert, which cannot fail. */
bool bd_layout_reserve(bd_world *world);
void bd_layout_insert(bd_world *world, uint32_t ball);
void bd_layout_remove(bd_world *world, uint32_t ball);

/* Moves a ball from the tree into the grid, if it has come over it. */
void bd_layout_review(bd_world *world, uint32_t ball);

static inline sweep ball_sweep(const bd_world *world, uint32_t ball) {
    path from = path_at(world, ball, world->now);
    return sweep_of(&from, world->bodies.items[ball].radius, phase_end(world, ball) - world->now);
}

/* After a ball's path has changed. */
static inline void layout_refit(bd_world *world, uint32_t ball) {
    const body *self = &world->bodies.items[ball];
    if (is_in_tree(self)) {
        sweep bounds = ball_sweep(world, ball);
        bd_tree_update(&world->tree, self->place - IN_TREE, &bounds, world->now);
    }
}

#endif
