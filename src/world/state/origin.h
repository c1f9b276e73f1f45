/* What a world remembers of the scene that it was made from, so that bd_scene_update can tell which
 * ball is which. Clones copy it, and the engine never reads it. */
#ifndef BD_WORLD_ORIGIN_H
#define BD_WORLD_ORIGIN_H

#include "base/array.h"

#include <bidama/world.h>

/* Identifies a ball across the worlds made from one scene: its index or id when it first appeared,
 * and how often the scene's balls had been renumbered by then. */
typedef struct ball_key {
    uint64_t epoch, id;
} ball_key;

/* All zero for a world that was made by hand. */
typedef struct world_origin {
    uint64_t epoch;
    ARRAY_OF(ball_key) keys; /* by id; a ball beyond them has the key {epoch, id} */
    unsigned
        unchanged_kinds; /* of item: 1 << BD_ITEM_WALL if the walls are the scene's, and so on */
} world_origin;

world_origin *bd_world_origin(const bd_world *world);

/* These make room at once, which spares a large world the copying and the slack of growing. False
 * if memory runs out. */
bool bd_world_expect_balls(bd_world *world, size_t count);
bool bd_world_expect_walls(bd_world *world, size_t count, size_t points);

#endif
