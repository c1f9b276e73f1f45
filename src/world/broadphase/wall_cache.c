/* Listing the colliders near a cell. */
#include "world/broadphase/wall_cache.h"

#include "world/broadphase/moving_box.h"

#include <string.h>

void bd_wall_cache_prepare(wall_cache *cache, const cell_grid *grid, const wall_index *walls,
                           const bd_allocator *allocator) {
    size_t count = grid->cells.count;
    if (cache->cells.count == 0 && count > 0 && walls->colliders.count > 0 &&
        ARRAY_RESERVE(cache->cells, count, allocator)) {
        memset(cache->cells.items, 0, count * sizeof(cell_walls));
        cache->cells.count = count;
    }
}

typedef struct lister {
    cell_walls *entry;
    const wall_index *walls;
    box area;
} lister;

static void list_collider(void *context, uint32_t index, bd_vec2 shift) {
    const lister *search = context;
    cell_walls *entry = search->entry;
    const shape *form = &search->walls->colliders.items[index].shape;
    box area = {vec2_sub(search->area.low, shift), vec2_sub(search->area.high, shift)};
    if (entry->count > CACHED_COLLIDERS || !boxes_meet(search->walls->bounds.items[index], area) ||
        !form->type->may_meet(form, area)) {
        return;
    }
    /* A periodic image would need its shift. */
    entry->count = vec2_is_zero(shift) ? entry->count : CACHED_COLLIDERS + 1;
    for (uint32_t i = 0; i < entry->count && i < CACHED_COLLIDERS; i++) {
        if (entry->colliders[i] == index) {
            return;
        }
    }
    if (entry->count++ < CACHED_COLLIDERS) {
        entry->colliders[entry->count - 1] = index;
    }
}

void bd_wall_cache_fill(cell_walls *entry, const cell_grid *grid, const wall_index *walls,
                        cell_spot spot) {
    *entry = (cell_walls){.spot = spot, .edition = walls->edition};
    bd_vec2 corner = cell_corner(grid, spot);
    double reach = padded_radius(grid->largest_radius * (1 + CACHED_MARGIN), corner) +
                   CELL_SLACK * vec2_l1_norm(grid->cell_size);
    lister search = {entry, walls,
                     box_grown((box){corner, vec2_add(corner, grid->cell_size)}, reach)};
    bd_wall_index_visit_near(walls, grid->period, box_center(search.area),
                             box_extent(search.area) / 2, 0, list_collider, &search);
}
