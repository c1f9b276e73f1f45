/* Putting walls, pockets and sensors down at the clock's `now`, and taking them away. */
#ifndef BD_WORLD_ITEMS_H
#define BD_WORLD_ITEMS_H

#include "world/state/world.h"

/* Any of the three, in the terms of a wall. */
typedef struct item_def {
    bd_item_kind kind;
    size_t index;          /* which may be one past the last */
    bd_wall wall;          /* its `extras` are not read, since they may be about to move */
    bd_wall_extras extras; /* all zero unless it has them */
    bool has_extras;
    double max_speed;
    bd_vec2 offset; /* to add to its points or its center */
} item_def;

static inline bool is_arc(const item_def *def) {
    return def->extras.arc_from != 0 || def->extras.arc_to != 0;
}

static inline bd_vec2 item_point(const item_def *def, size_t index) {
    bd_vec2 point = def->wall.point_count > 0 ? def->wall.points[index] : def->wall.center;
    return vec2_is_zero(def->offset) ? point : vec2_add(point, def->offset);
}

/* One that exists, as it is at `time`. Its points are the world's own. */
item_def bd_item_at(const bd_world *world, bd_item_kind kind, size_t index, double time);

/* An item has this many places for colliders. */
size_t bd_collider_count(const item_def *def);

/* The collider for one of those places. Its kind is BD_ITEM_NONE for a segment of no length. */
collider bd_make_collider(const bd_world *world, const item_def *def, size_t place);

/* Makes room for bd_place_item at `time`, and keeps `def` valid if its points are the world's own.
 * False if memory runs out. */
bool bd_reserve_item(bd_world *world, item_def *def, double time);
void bd_place_item(bd_world *world, const item_def *def);
void bd_remove_item(bd_world *world, bd_item_kind kind, size_t index);

/* Works out item_set.next_stop again. */
void bd_find_next_stop(bd_world *world);

/* Stops the walls whose time has come. False if memory runs out. */
bool bd_stop_walls(bd_world *world);

/* A wall has left a ball no room. The run ends, and the wall will stop when it goes on. */
void bd_crush(bd_world *world, uint32_t ball, uint32_t wall_collider, bd_vec2 normal);

/* Brings what bd_world_get_wall shows of the moving walls up to the clock. */
void bd_show_moving_walls(bd_world *world);

#endif
