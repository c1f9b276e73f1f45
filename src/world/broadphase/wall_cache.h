/* For each cell of the grid, the colliders that a ball in it can reach. A cell's are looked up in
 * the wall index when they are first needed. Those that move are not among them. */
#ifndef BD_WORLD_WALL_CACHE_H
#define BD_WORLD_WALL_CACHE_H

#include "world/broadphase/grid/grid.h"
#include "world/broadphase/wall_index.h"

enum {
    CACHED_COLLIDERS = 4
};

/* How far beyond a ball's surface they are complete, in the grid's largest radius. */
#define CACHED_MARGIN 0.25

typedef struct cell_walls {
    cell_spot spot;   /* that they are for, since the cells of a hashed grid are shared */
    uint32_t edition; /* of the wall index then; 0 for never */
    uint32_t count;   /* above CACHED_COLLIDERS if there are too many to list */
    uint32_t colliders[CACHED_COLLIDERS];
} cell_walls;

typedef struct wall_cache {
    ARRAY_OF(cell_walls) cells; /* none if there is no cache */
} wall_cache;

/* Makes an empty one if the grid has none. It does without if memory runs out. */
void bd_wall_cache_prepare(wall_cache *cache, const cell_grid *grid, const wall_index *walls,
                           const bd_allocator *allocator);

void bd_wall_cache_fill(cell_walls *entry, const cell_grid *grid, const wall_index *walls,
                        cell_spot spot);

/* NULL if the wall index has to be searched. */
static inline const cell_walls *walls_near(wall_cache *cache, const cell_grid *grid,
                                           const wall_index *walls, const body *bodies,
                                           uint32_t ball) {
    if (cache->cells.count == 0 || !is_in_grid(&bodies[ball])) {
        return NULL;
    }
    cell_spot spot = spot_of(grid, bodies, ball);
    cell_walls *entry = &cache->cells.items[cell_index(grid, spot)];
    if (entry->edition != walls->edition || entry->spot.column != spot.column ||
        entry->spot.row != spot.row) {
        bd_wall_cache_fill(entry, grid, walls, spot);
    }
    return entry->count <= CACHED_COLLIDERS ? entry : NULL;
}

#endif
