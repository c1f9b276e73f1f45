/* Sizing the grid from a sample of the balls, and putting the rest in the tree. */
#include "world/broadphase/partition.h"

#include "math/random.h"
#include "math/select.h"
#include "world/broadphase/kernels/avx2.h"

enum {
    SAMPLE_SIZE = 63,
    /* The upkeep that a partition may cost before it is built again, for each ball and collision.
     */
    EFFORT_PER_BALL = 64,
    EFFORT_PER_COLLISION = 8
};

/* With fewer, balls change cell more often. With more, the scan needs more than its two vectors. */
#define BALLS_PER_CELL 0.75

/* Where most balls are, and how large. */
typedef struct census {
    box area;
    size_t count; /* in that area */
    double median_radius;
} census;

void bd_partition_init(partition *space, bd_vec2 period, bool portable) {
    *space = (partition){
        .brute_force = true, .portable = portable, .period = period, .scan = bd_scan_portable};
    bd_tree_clear(&space->tree);
#ifdef BD_HAS_AVX2
    if (!portable && has_avx2()) {
        space->scan = bd_scan_avx2;
        space->cull = bd_cull_avx2;
    }
#endif
}

static bool is_in_play(const body_set *balls, size_t ball) {
    return balls->bodies.items[ball].place != OUT_OF_PLAY;
}

static bd_vec2 center_of(const body_set *balls, size_t ball, double now) {
    return body_path(balls, (uint32_t)ball, now).position;
}

/* A sample's quantiles set aside the strays, which would make a grid huge and empty. */
static census take_census(const partition *space, const body_set *balls, double now,
                          size_t in_play) {
    double xs[SAMPLE_SIZE] = {0};
    double ys[SAMPLE_SIZE] = {0};
    double radii[SAMPLE_SIZE] = {0};
    size_t count = 0;
    size_t stride = in_play / SAMPLE_SIZE + 1;
    size_t next = 0;
    for (size_t ball = 0, seen = 0; ball < balls->bodies.count && count < SAMPLE_SIZE; ball++) {
        if (is_in_play(balls, ball) && seen++ == next) {
            insert_sorted(xs, count, center_of(balls, ball, now).x);
            insert_sorted(ys, count, center_of(balls, ball, now).y);
            insert_sorted(radii, count++, balls->bodies.items[ball].radius);
            next = count * stride + (size_t)(mix_bits(count) % stride);
        }
    }
    census found = {{{0, 0}, space->period}, in_play, radii[count / 2]};
    if (is_periodic(space->period)) {
        return found;
    }
    size_t tail = count / 16;
    box core = {{xs[tail], ys[tail]}, {xs[count - 1 - tail], ys[count - 1 - tail]}};
    box near = box_grown(core, box_extent(core));
    found.area = core;
    found.count = 0;
    for (size_t ball = 0; ball < balls->bodies.count; ball++) {
        box point = {center_of(balls, ball, now), center_of(balls, ball, now)};
        if (is_in_play(balls, ball) && boxes_meet(point, near)) {
            found.area = box_union(found.area, point);
            found.count++;
        }
    }
    return found;
}

/* Sets the grid's dimensions. `fine` is for balls that are bunched up or of very mixed sizes.
 * Returns false if no grid fits. */
static bool size_grid(partition *space, const body_set *balls, const census *most, bool growing,
                      bool fine) {
    cell_grid *grid = &space->grid;
    bd_vec2 span = vec2_sub(most->area.high, most->area.low);
    double count = (double)most->count + 1;
    double size =
        max_of(sqrt(span.x * span.y * BALLS_PER_CELL / count), vec2_l1_norm(span) / count);
    size = fine ? size / 3 : size;

    double most_radius = max_of((fine ? 1.5 : 3) * most->median_radius, size / 2);
    grid->largest_radius = 0;
    for (size_t ball = 0; ball < balls->bodies.count; ball++) {
        double radius = balls->bodies.items[ball].radius;
        if (is_in_play(balls, ball) && radius <= most_radius) {
            grid->largest_radius = max_of(grid->largest_radius, radius);
        }
    }
    double rounding = 0x1p-46 * (vec2_l1_norm(most->area.low) + vec2_l1_norm(most->area.high));
    size = max_of(size, 2 * grid->largest_radius * (1 + CELL_SLACK) + rounding);
    size = max_of(size, rounding / CELL_SLACK / 8);

    grid->period = space->period;
    bd_vec2 cells = {floor(span.x / size), floor(span.y / size)};
    if (is_periodic(space->period)) {
        grid->origin = vec2(0, 0);
        grid->cell_size = vec2(span.x / cells.x, span.y / cells.y);
    } else {
        double share = growing ? 0.15 : 0.02;
        bd_vec2 margin = {2 + floor(share * cells.x), 2 + floor(share * cells.y)};
        grid->origin = vec2_add_scaled(most->area.low, margin, -size);
        grid->cell_size = vec2(size, size);
        cells = vec2(cells.x + 2 * margin.x + 1, cells.y + 2 * margin.y + 1);
    }
    if (min_of(cells.x, cells.y) < FEWEST_WRAPPED_CELLS || cells.x * cells.y > 0x1p29) {
        return false;
    }
    grid->columns = (uint32_t)cells.x;
    grid->rows = (uint32_t)cells.y;
    return true;
}

/* Returns how many balls found their cell full. Those that do not fit the grid stay unfiled. */
static size_t fill_grid(partition *space, body_set *balls, double now) {
    size_t chained = 0;
    for (uint32_t ball = 0; ball < balls->bodies.count; ball++) {
        body *self = &balls->bodies.items[ball];
        if (!is_in_play(balls, ball)) {
            continue;
        }
        uint32_t place = bd_grid_place_for(&space->grid, center_of(balls, ball, now), self->radius);
        if (place != NOTHING) {
            bd_grid_insert(&space->grid, balls->infos.items, ball, place);
            chained += is_chained(grid_cell(&space->grid, place));
            self->place = place;
        }
    }
    return chained;
}

size_t bd_partition_clear(partition *space, body_set *balls) {
    size_t in_play = 0;
    for (size_t ball = 0; ball < balls->bodies.count; ball++) {
        if (is_in_play(balls, ball)) {
            balls->bodies.items[ball].place = UNFILED;
            in_play++;
        }
    }
    space->grid.cells.count = 0;
    bd_tree_clear(&space->tree);
    space->brute_force = true;
    return in_play;
}

static bool build_grid(partition *space, body_set *balls, double now, size_t in_play, bool growing,
                       const bd_allocator *allocator) {
    census most = take_census(space, balls, now, in_play);
    for (int fine = 0; fine < 2; fine++) {
        if (!size_grid(space, balls, &most, growing, fine)) {
            continue;
        }
        if (!bd_grid_clear(&space->grid, allocator)) {
            return false;
        }
        if (fill_grid(space, balls, now) <= (fine ? in_play * 3 / 4 : in_play / 8)) {
            break;
        }
        bd_partition_clear(space, balls);
    }
    return true;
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

/* A grid pays for every cell that a ball crosses, and the tree for every collision. */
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
    if ((wants_grid && !build_grid(space, balls, now, in_play, growing, allocator)) ||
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

bool bd_partition_reserve(partition *space, const bd_allocator *allocator) {
    return space->brute_force || bd_tree_reserve(&space->tree, 1, allocator);
}

void bd_partition_insert(partition *space, body_set *balls, uint32_t ball, double now) {
    body *self = &balls->bodies.items[ball];
    if (space->brute_force) {
        self->place = UNFILED;
        return;
    }
    self->place = bd_grid_place_for(&space->grid, center_of(balls, ball, now), self->radius);
    if (self->place != NOTHING) {
        bd_grid_insert(&space->grid, balls->infos.items, ball, self->place);
    } else {
        moving_box bounds = ball_moving_box(balls, ball, now);
        self->place = IN_TREE + bd_tree_insert(&space->tree, ball, &bounds, now);
    }
}

void bd_partition_remove(partition *space, body_set *balls, uint32_t ball, double now) {
    body *self = &balls->bodies.items[ball];
    if (is_in_grid(self)) {
        bd_grid_remove(&space->grid, balls->infos.items, ball, self->place);
    } else if (is_in_tree(self)) {
        bd_tree_remove(&space->tree, self->place - IN_TREE, now);
    }
    self->place = OUT_OF_PLAY;
}

void bd_partition_review(partition *space, body_set *balls, uint32_t ball, double now) {
    const body *self = &balls->bodies.items[ball];
    if (is_in_tree(self) &&
        bd_grid_place_for(&space->grid, center_of(balls, ball, now), self->radius) != NOTHING) {
        bd_partition_remove(space, balls, ball, now);
        bd_partition_insert(space, balls, ball, now);
    }
}
