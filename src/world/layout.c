#include "world/layout.h"

#include "math/random.h"
#include "math/select.h"

enum {
    SAMPLE_SIZE = 63,
    /* The upkeep that a layout may cost before it is made again, for each ball and collision. */
    EFFORT_PER_BALL = 64,
    EFFORT_PER_COLLISION = 8
};

/* Fewer means more crossings, and more means neighbors beyond the two vectors of a scan. */
#define BALLS_PER_CELL 0.75

/* Where most balls are, and how large. */
typedef struct census {
    box area;
    size_t count; /* in that area */
    double median_radius;
} census;

static bool is_in_play(const bd_world *world, size_t ball) {
    return world->bodies.items[ball].place != OUT_OF_PLAY;
}

static bd_vec2 center_of(const bd_world *world, size_t ball) {
    return path_at(world, (uint32_t)ball, world->now).position;
}

/* A sample's quantiles set aside the strays, which would make a grid huge and empty. */
static census take_census(const bd_world *world, size_t in_play) {
    double xs[SAMPLE_SIZE] = {0};
    double ys[SAMPLE_SIZE] = {0};
    double radii[SAMPLE_SIZE] = {0};
    size_t count = 0;
    size_t stride = in_play / SAMPLE_SIZE + 1;
    size_t next = 0;
    for (size_t ball = 0, seen = 0; ball < world->bodies.count && count < SAMPLE_SIZE; ball++) {
        if (is_in_play(world, ball) && seen++ == next) {
            insert_sorted(xs, count, center_of(world, ball).x);
            insert_sorted(ys, count, center_of(world, ball).y);
            insert_sorted(radii, count++, world->bodies.items[ball].radius);
            next = count * stride + (size_t)(mix_bits(count) % stride);
        }
    }
    census found = {{{0, 0}, world->period}, in_play, radii[count / 2]};
    if (is_periodic(world)) {
        return found;
    }
    size_t tail = count / 16;
    box core = {{xs[tail], ys[tail]}, {xs[count - 1 - tail], ys[count - 1 - tail]}};
    box near = box_grown(core, box_extent(core));
    found.area = core;
    found.count = 0;
    for (size_t ball = 0; ball < world->bodies.count; ball++) {
        box point = {center_of(world, ball), center_of(world, ball)};
        if (is_in_play(world, ball) && boxes_meet(point, near)) {
            found.area = box_union(found.area, point);
            found.count++;
        }
    }
    return found;
}

/* Sets the grid's dimensions. `fine` is for balls that are bunched up or of very mixed sizes.
 * Returns false if no grid fits. */
static bool size_grid(bd_world *world, const census *balls, bool growing, bool fine) {
    grid *lattice = &world->grid;
    bd_vec2 span = vec2_sub(balls->area.high, balls->area.low);
    double count = (double)balls->count + 1;
    double size =
        max_of(sqrt(span.x * span.y * BALLS_PER_CELL / count), vec2_l1_norm(span) / count);
    size = fine ? size / 3 : size;

    double most_radius = max_of((fine ? 1.5 : 3) * balls->median_radius, size / 2);
    lattice->largest_radius = 0;
    for (size_t ball = 0; ball < world->bodies.count; ball++) {
        double radius = world->bodies.items[ball].radius;
        if (is_in_play(world, ball) && radius <= most_radius) {
            lattice->largest_radius = max_of(lattice->largest_radius, radius);
        }
    }
    double rounding = 0x1p-46 * (vec2_l1_norm(balls->area.low) + vec2_l1_norm(balls->area.high));
    size = max_of(size, 2 * lattice->largest_radius * (1 + CELL_SLACK) + rounding);
    size = max_of(size, rounding / CELL_SLACK / 8);

    lattice->period = world->period;
    bd_vec2 cells = {floor(span.x / size), floor(span.y / size)};
    if (is_periodic(world)) {
        lattice->origin = vec2(0, 0);
        lattice->cell_size = vec2(span.x / cells.x, span.y / cells.y);
    } else {
        double share = growing ? 0.15 : 0.02;
        bd_vec2 margin = {2 + floor(share * cells.x), 2 + floor(share * cells.y)};
        lattice->origin = vec2_add_scaled(balls->area.low, margin, -size);
        lattice->cell_size = vec2(size, size);
        cells = vec2(cells.x + 2 * margin.x + 1, cells.y + 2 * margin.y + 1);
    }
    if (min_of(cells.x, cells.y) < FEWEST_WRAPPED_CELLS || cells.x * cells.y > 0x1p29) {
        return false;
    }
    lattice->columns = (uint32_t)cells.x;
    lattice->rows = (uint32_t)cells.y;
    return true;
}

/* Returns how many balls found their cell full. Those that do not fit the grid stay listed. */
static size_t fill_grid(bd_world *world) {
    size_t chained = 0;
    for (uint32_t ball = 0; ball < world->bodies.count; ball++) {
        body *self = &world->bodies.items[ball];
        if (!is_in_play(world, ball)) {
            continue;
        }
        uint32_t place = bd_grid_place_for(&world->grid, center_of(world, ball), self->radius);
        if (place != NOTHING) {
            bd_grid_insert(&world->grid, world->tags.items, ball, place);
            chained += is_chained(grid_cell(&world->grid, place));
            self->place = place;
        }
    }
    return chained;
}

/* Returns the number of balls in play. */
static size_t list_all(bd_world *world) {
    size_t in_play = 0;
    for (size_t ball = 0; ball < world->bodies.count; ball++) {
        if (is_in_play(world, ball)) {
            world->bodies.items[ball].place = IN_LIST;
            in_play++;
        }
    }
    world->grid.cells.count = 0;
    bd_tree_clear(&world->tree);
    world->listed = true;
    world->scheduled = false;
    return in_play;
}

void bd_layout_drop(bd_world *world) {
    list_all(world);
}

static bool plan_grid(bd_world *world, size_t in_play, bool growing) {
    census balls = take_census(world, in_play);
    for (int fine = 0; fine < 2; fine++) {
        if (!size_grid(world, &balls, growing, fine)) {
            continue;
        }
        if (!bd_grid_clear(&world->grid, &world->allocator)) {
            return false;
        }
        if (fill_grid(world) <= (fine ? in_play * 3 / 4 : in_play / 8)) {
            break;
        }
        list_all(world);
    }
    return true;
}

static bool plan_tree(bd_world *world) {
    size_t count = 0;
    for (size_t ball = 0; ball < world->bodies.count; ball++) {
        count += world->bodies.items[ball].place == IN_LIST;
    }
    if (!bd_tree_reserve(&world->tree, count, &world->allocator)) {
        return false;
    }
    for (uint32_t ball = 0; count > 0 && ball < world->bodies.count; ball++) {
        body *self = &world->bodies.items[ball];
        if (self->place == IN_LIST) {
            sweep bounds = ball_sweep(world, ball);
            self->place = IN_TREE + bd_tree_stage(&world->tree, ball, &bounds, world->now);
        }
    }
    bd_tree_build(&world->tree, world->now);
    return true;
}

static bool is_spreading(const bd_world *world, size_t in_play) {
    return world->upkeep.escapes > in_play / 32;
}

/* A grid pays for every cell that a ball crosses, and the tree for every collision. */
static bool looks_ballistic(const bd_world *world, size_t in_play) {
    const upkeep *spent = &world->upkeep;
    uint64_t collisions = collision_total(world) - spent->collisions;
    if (is_periodic(world) || spent->effort < spent->effort_allowed) {
        return world->ballistic;
    }
    if (world->ballistic) {
        return collisions < spent->reviews / 2;
    }
    return spent->crossings > (is_spreading(world, in_play) ? 16 : 256) * collisions;
}

bool bd_layout_plan(bd_world *world, bool growing) {
    size_t in_play = list_all(world);
    world->ballistic = looks_ballistic(world, in_play);
    growing |= is_spreading(world, in_play);
    if (world->now > world->upkeep.since) {
        world->tree.lookahead = world->now - world->upkeep.since;
    }
    world->upkeep = (upkeep){.since = world->now,
                             .collisions = collision_total(world),
                             .effort_allowed = EFFORT_PER_BALL * (uint64_t)world->bodies.count};
    if (world->bodies.count <= FEW_BALLS) {
        return true;
    }
    bool wants_grid = in_play > 0 && !world->ballistic;
    if ((wants_grid && !plan_grid(world, in_play, growing)) || !plan_tree(world)) {
        list_all(world);
        return false;
    }
    world->listed = false;
    return true;
}

bool bd_layout_is_worn(bd_world *world) {
    upkeep *spent = &world->upkeep;
    spent->effort_allowed = EFFORT_PER_BALL * (uint64_t)world->bodies.count +
                            EFFORT_PER_COLLISION * (collision_total(world) - spent->collisions);
    if (world->listed) {
        spent->effort = 0;
    }
    return spent->effort > spent->effort_allowed;
}

bool bd_layout_reserve(bd_world *world) {
    return world->listed || bd_tree_reserve(&world->tree, 1, &world->allocator);
}

void bd_layout_insert(bd_world *world, uint32_t ball) {
    body *self = &world->bodies.items[ball];
    if (world->listed) {
        self->place = IN_LIST;
        return;
    }
    self->place = bd_grid_place_for(&world->grid, center_of(world, ball), self->radius);
    if (self->place != NOTHING) {
        bd_grid_insert(&world->grid, world->tags.items, ball, self->place);
    } else {
        sweep bounds = ball_sweep(world, ball);
        self->place = IN_TREE + bd_tree_insert(&world->tree, ball, &bounds, world->now);
    }
}

void bd_layout_remove(bd_world *world, uint32_t ball) {
    body *self = &world->bodies.items[ball];
    if (is_in_grid(self)) {
        bd_grid_remove(&world->grid, world->tags.items, ball, self->place);
    } else if (is_in_tree(self)) {
        bd_tree_remove(&world->tree, self->place - IN_TREE, world->now);
    }
    self->place = OUT_OF_PLAY;
}

void bd_layout_review(bd_world *world, uint32_t ball) {
    const body *self = &world->bodies.items[ball];
    if (is_in_tree(self) &&
        bd_grid_place_for(&world->grid, center_of(world, ball), self->radius) != NOTHING) {
        bd_layout_remove(world, ball);
        bd_layout_insert(world, ball);
    }
}
