/* Putting the balls in the grid and the rest in the tree, and judging when to do so again. */
#include "world/broadphase/partition.h"

#include "world/broadphase/grid/sizing.h"

/* The upkeep that a partition may cost before it is built again, for each ball and collision. */
enum {
    EFFORT_PER_BALL = 64,
    EFFORT_PER_COLLISION = 8
};

void bd_partition_init(partition *space, bd_vec2 period, bool portable) {
    *space = (partition){.brute_force = true,
                         .portable = portable,
                         .period = period,
                         .grid.period = period,
                         .kernels = bd_portable_kernels};
    bd_tree_clear(&space->tree);
#ifdef BD_HAS_AVX2
    if (!portable && has_avx2()) {
        space->kernels = bd_avx2_kernels;
    }
#endif
}

static bool is_in_play(const body_set *balls, size_t ball) {
    return balls->bodies.items[ball].place != OUT_OF_PLAY;
}

static bd_vec2 center_of(const body_set *balls, size_t ball, double now) {
    return body_path(balls, (uint32_t)ball, now).position;
}

size_t bd_partition_clear(partition *space, body_set *balls) {
    size_t in_play = 0;
    for (size_t ball = 0; ball < balls->bodies.count; ball++) {
        if (is_in_play(balls, ball)) {
            balls->bodies.items[ball].place = UNFILED;
            in_play++;
        }
    }
    space->grid.cells.count = space->grid.spots.count = space->nearby_walls.cells.count = 0;
    bd_tree_clear(&space->tree);
    space->brute_force = true;
    return in_play;
}

static bool build_tree(partition *space, body_set *balls, double now,
                       const bd_allocator *allocator) {
    size_t count = 0;
    for (size_t ball = 0; ball < balls->bodies.count; ball++) {
        count += balls->bodies.items[ball].place == UNFILED;
    }
    if (!bd_tree_reserve(&space->tree, count, allocator)) {
        return false;
    }
    for (uint32_t ball = 0; count > 0 && ball < balls->bodies.count; ball++) {
        body *self = &balls->bodies.items[ball];
        if (self->place == UNFILED) {
            moving_box bounds = ball_moving_box(balls, ball, now);
            self->place = IN_TREE + bd_tree_stage(&space->tree, ball, &bounds, now);
        }
    }
    bd_tree_build(&space->tree, now);
    return true;
}

static bool is_spreading(const partition *space, size_t in_play) {
    return space->upkeep.escapes > in_play / 32;
}

/* Whether balls meet so seldom that the tree alone is cheaper: a grid pays for every cell that a
 * ball crosses, and the tree for every collision. */
static bool looks_ballistic(const partition *space, size_t in_play, uint64_t total) {
    const upkeep *spent = &space->upkeep;
    uint64_t collisions = total - spent->collisions;
    if (is_periodic(space->period) || spent->effort < spent->effort_allowed) {
        return space->ballistic;
    }
    if (space->ballistic) {
        return collisions < spent->reviews / 2;
    }
    return spent->crossings > (is_spreading(space, in_play) ? 16 : 256) * collisions;
}

bool bd_partition_build(partition *space, body_set *balls, double now, uint64_t collisions,
                        bool growing, const bd_allocator *allocator) {
    size_t in_play = bd_partition_clear(space, balls);
    space->ballistic = looks_ballistic(space, in_play, collisions);
    growing |= is_spreading(space, in_play);
    if (now > space->upkeep.since) {
        space->tree.lookahead = now - space->upkeep.since;
    }
    space->upkeep = (upkeep){.since = now,
                             .collisions = collisions,
                             .effort_allowed = EFFORT_PER_BALL * (uint64_t)balls->bodies.count};
    if (balls->bodies.count <= FEW_BALLS) {
        return true;
    }
    bool wants_grid = in_play > 0 && !space->ballistic;
    if ((wants_grid && !bd_grid_build(&space->grid, balls, now, in_play, growing, allocator)) ||
        !build_tree(space, balls, now, allocator)) {
        bd_partition_clear(space, balls);
        return false;
    }
    space->brute_force = false;
    return true;
}

bool bd_partition_is_worn(partition *space, const body_set *balls, uint64_t collisions) {
    upkeep *spent = &space->upkeep;
    spent->effort_allowed = EFFORT_PER_BALL * (uint64_t)balls->bodies.count +
                            EFFORT_PER_COLLISION * (collisions - spent->collisions);
    if (space->brute_force) {
        spent->effort = 0;
    }
    return spent->effort > spent->effort_allowed;
}

bool bd_partition_reserve(partition *space, const body_set *balls, const bd_allocator *allocator) {
    return space->brute_force ||
           (bd_tree_reserve(&space->tree, 1, allocator) &&
            (!space->grid.hashed ||
             ARRAY_RESERVE(space->grid.spots, balls->bodies.count + 1, allocator)));
}

void bd_partition_insert(partition *space, body_set *balls, uint32_t ball, double now) {
    body *self = &balls->bodies.items[ball];
    if (space->brute_force) {
        self->place = UNFILED;
        return;
    }
    cell_spot spot;
    if (bd_grid_find_spot(&space->grid, center_of(balls, ball, now), self->radius, &spot)) {
        bd_grid_insert(&space->grid, balls, ball, spot);
    } else {
        moving_box bounds = ball_moving_box(balls, ball, now);
        self->place = IN_TREE + bd_tree_insert(&space->tree, ball, &bounds, now);
    }
}

void bd_partition_remove(partition *space, body_set *balls, uint32_t ball, double now) {
    body *self = &balls->bodies.items[ball];
    if (is_in_grid(self)) {
        bd_grid_remove(&space->grid, balls, ball);
    } else if (is_in_tree(self)) {
        bd_tree_remove(&space->tree, self->place - IN_TREE, now);
    }
    self->place = OUT_OF_PLAY;
}

void bd_partition_review(partition *space, body_set *balls, uint32_t ball, double now) {
    const body *self = &balls->bodies.items[ball];
    cell_spot spot;
    if (is_in_tree(self) &&
        bd_grid_find_spot(&space->grid, center_of(balls, ball, now), self->radius, &spot)) {
        bd_partition_remove(space, balls, ball, now);
        bd_partition_insert(space, balls, ball, now);
    }
}
