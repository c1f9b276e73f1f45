/* Searching the grid, the tree and the unfiled balls as one. */
#include "world/broadphase/nearby.h"

/* The unfiled balls and the tree. */
static void visit_outside_grid(const partition *space, const body_set *balls, tree_search *search) {
    for (int image = 0; image < image_count(space->period); image++) {
        search->shift = image_shift(space->period, image);
        if (!space->brute_force) {
            bd_tree_search(&space->tree, search);
            continue;
        }
        for (uint32_t ball = 0; ball < balls->bodies.count; ball++) {
            if (balls->bodies.items[ball].place == UNFILED) {
                search->visit(search->context, ball, search->shift);
            }
        }
    }
}

void bd_visit_balls_near(const partition *space, const body_set *balls, disc area, double time,
                         visitor *visit, void *context) {
    double reach = area.radius + min_of(0.01 * area.radius, space->grid.cell_size.x);
    bd_grid_visit_ring(&space->grid, balls, area.center, area.solid ? 0.99 * area.radius : 0, reach,
                       visit, context);
    path still = {.position = area.center};
    tree_search search = {.probe = moving_box_of(&still, area.radius, 0),
                          .now = time,
                          .frozen = true,
                          .limit = &time,
                          .visit = visit,
                          .context = context};
    visit_outside_grid(space, balls, &search);
}

static void march_over_grid(const partition *space, const body_set *balls, const disc_cast *line,
                            const moving_box *probe, visitor *visit, void *context) {
    const cell_grid *grid = &space->grid;
    double step = max_of(2 * grid->cell_size.x, line->start.radius);
    double from = 0;
    double span = INFINITY;
    if (!is_periodic(space->period)) {
        moving_box target = still_box(box_grown(grid_bounds(grid), grid->cell_size.x));
        from = time_to_meet(probe, &target);
        span = 1.5 * (box_extent(target.at) + box_extent(probe->at)) + 0x1p-46 * from;
        step = max_of(step, 0x1p-48 * from);
    }
    for (double gone = 0; gone < span && from + gone <= *line->length && from < INFINITY;) {
        if (grid->hashed && gone > step * (double)grid->cells.count / 16) {
            bd_grid_visit_all(grid, balls, visit, context);
            return;
        }
        bd_vec2 middle =
            vec2_add_scaled(line->start.center, line->direction, from + gone + step / 2);
        double reach = padded_radius(line->start.radius + step / 2, line->start.center);
        bd_grid_visit_ring(grid, balls, middle, 0, reach, visit, context);
        gone += step;
    }
}

typedef struct timed_visitor {
    const disc_cast *line;
    double start, limit;
    visitor *visit;
    void *context;
} timed_visitor;

static void visit_and_shorten(void *context, uint32_t ball, bd_vec2 shift) {
    timed_visitor *timed = context;
    timed->visit(timed->context, ball, shift);
    timed->limit = timed->start + *timed->line->length;
}

void bd_visit_balls_along(const partition *space, const body_set *balls, const disc_cast *line,
                          double time, visitor *visit, void *context) {
    path from = {line->start.center, line->direction, {0, 0}};
    timed_visitor timed = {line, time, 0, visit, context};
    tree_search search = {.probe = moving_box_of(&from, line->start.radius, 0),
                          .now = time,
                          .frozen = true,
                          .limit = &timed.limit,
                          .visit = visit_and_shorten,
                          .context = &timed};
    if (space->grid.cells.count > 0) {
        march_over_grid(space, balls, line, &search.probe, visit, context);
    }
    timed.limit = timed.start + *line->length;
    visit_outside_grid(space, balls, &search);
}
