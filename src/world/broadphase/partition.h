/* The broadphase for balls: which go in the grid and which in the tree, and when that is decided
 * afresh. It decides speed, and not results. */
#ifndef BD_WORLD_PARTITION_H
#define BD_WORLD_PARTITION_H

#include "world/bodies/body_set.h"
#include "world/bodies/periodic.h"
#include "world/broadphase/kernels/kernels.h"
#include "world/broadphase/tree.h"
#include "world/broadphase/wall_cache.h"

/* So few balls are quicker to try one by one. */
#define FEW_BALLS 32

/* What it is taken to cost when a ball leaves the grid, which is then soon rebuilt wider. */
#define ESCAPE_EFFORT 1024

/* What keeping the grid and the tree up to date has cost since they were built. */
typedef struct upkeep {
    double since;
    uint64_t collisions; /* the world's total at that time */
    uint64_t effort;     /* in cell crossings, or as much in other work */
    uint64_t effort_allowed;
    uint64_t crossings; /* from cell to cell */
    uint64_t reviews;   /* predictions that only went on from where a search of the tree ended */
    uint64_t escapes;   /* from the grid */
    size_t added;       /* balls */
} upkeep;

/* A ball in play is in the grid or the tree, unless every pair is tried by brute force. */
typedef struct partition {
    bool brute_force;
    bool ballistic; /* balls seldom meet, and the tree serves them better than a grid */
    bool portable;  /* the caller has asked to do without AVX2 */
    bd_vec2 period;
    cell_grid grid;
    wall_cache nearby_walls;
    box_tree tree;
    upkeep upkeep;
    kernel_set kernels;
} partition;

/* Starts with brute force, and picks the kernels for this processor unless they must be `portable`.
 */
void bd_partition_init(partition *space, bd_vec2 period, bool portable);

static inline void partition_list_arrays(partition *space, array_list *list) {
    LIST_ARRAY(list, space->grid.cells);
    LIST_ARRAY(list, space->grid.spots);
    LIST_SCRATCH(list, space->nearby_walls.cells);
    LIST_ARRAY(list, space->tree.nodes);
    LIST_SCRATCH(list, space->tree.items);
}

/* Sizes the grid for the balls as they are at `now`, and files them all, which outdates the event
 * queue. `growing` leaves room around them for more. If memory runs out, it returns false and falls
 * back on brute force, which is slow but right. */
bool bd_partition_build(partition *space, body_set *balls, double now, uint64_t collisions,
                        bool growing, const bd_allocator *allocator);

/* Gives up the grid and the tree for brute force. Returns the number of balls in play. */
size_t bd_partition_clear(partition *space, body_set *balls);

/* True when cell crossings and the like have cost more than building it again would. */
bool bd_partition_is_worn(partition *space, const body_set *balls, uint64_t collisions);

/* Room for bd_partition_insert, which cannot fail. */
bool bd_partition_reserve(partition *space, const body_set *balls, const bd_allocator *allocator);
void bd_partition_insert(partition *space, body_set *balls, uint32_t ball, double now);
void bd_partition_remove(partition *space, body_set *balls, uint32_t ball, double now);

/* Moves a ball from the tree into the grid, if it has come over it. */
void bd_partition_review(partition *space, body_set *balls, uint32_t ball, double now);

static inline moving_box ball_moving_box(const body_set *balls, uint32_t ball, double now) {
    path from = body_path(balls, ball, now);
    return moving_box_of(&from, balls->bodies.items[ball].radius,
                         body_phase_end(balls, ball) - now);
}

/* After a ball's trajectory has changed. */
static inline void partition_refit(partition *space, const body_set *balls, uint32_t ball,
                                   double now) {
    const body *self = &balls->bodies.items[ball];
    if (is_in_tree(self)) {
        moving_box bounds = ball_moving_box(balls, ball, now);
        bd_tree_update(&space->tree, self->place - IN_TREE, &bounds, now);
    }
}

#endif
