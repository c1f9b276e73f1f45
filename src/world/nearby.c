#include "world/nearby.h"

/* The listed balls and the tree. */
static void visit_outside_grid(const bd_world *world, tree_search *search) {
    for (int image = 0; image < image_count(world); image++) {
        search->shift = image_shift(world, image);
        if (!world->listed) {
            bd_tree_search(&world->tree, search);
            continue;
        }
        for (uint32_t ball = 0; ball < world->bodies.count; ball++) {
            if (world->bodies.items[ball].place == IN_LIST) {
                search->visit(search->context, ball, search->shift);
            }
        }
    }
}

void bd_visit_balls_near(const bd_world *world, disc area, double time, ball_visitor *visit,
                         void *context) {
    double reach = area.radius + min_of(0.01 * area.radius, world->grid.cell_size.x);
    bd_grid_visit_ring(&world->grid, world->tags.items, area.center,
                       area.solid ? 0.99 * area.radius : 0, reach, visit, context);
    path still = {.position = area.center};
    tree_search search = {.probe = sweep_of(&still, area.radius, 0),
                          .now = time,
                          .frozen = true,
                          .limit = &time,
                          .visit = visit,
                          .context = context};
    visit_outside_grid(world, &search);
}

static void march_over_grid(const bd_world *world, const stroke *line, const sweep *probe,
                            ball_visitor *visit, void *context) {
    const grid *lattice = &world->grid;
    double step = max_of(2 * lattice->cell_size.x, line->start.radius);
    double from = 0;
    double span = INFINITY;
    if (!is_periodic(world)) {
        box all = {lattice->origin, grid_corner(lattice, lattice->columns, lattice->rows)};
        sweep target = {box_grown(all, lattice->cell_size.x), {{0, 0}, {0, 0}}};
        from = time_to_meet(probe, &target);
        span = 1.5 * (box_extent(target.at) + box_extent(probe->at)) + 0x1p-46 * from;
        step = max_of(step, 0x1p-48 * from);
    }
    for (double gone = 0; gone < span && from + gone <= *line->length && from < INFINITY;) {
        bd_vec2 middle =
            vec2_add_scaled(line->start.center, line->direction, from + gone + step / 2);
        double reach = generous(line->start.radius + step / 2, line->start.center);
        bd_grid_visit_ring(lattice, world->tags.items, middle, 0, reach, visit, context);
        gone += step;
    }
}

typedef struct timed_visitor {
    const stroke *line;
    double start, limit;
    ball_visitor *visit;
    void *context;
} timed_visitor;

static void visit_and_shorten(void *context, uint32_t ball, bd_vec2 shift) {
    timed_visitor *timed = context;
    timed->visit(timed->context, ball, shift);
    timed->limit = timed->start + *timed->line->length;
}

void bd_visit_balls_along(const bd_world *world, const stroke *line, ball_visitor *visit,
                          void *context) {
    path from = {line->start.center, line->direction, {0, 0}};
    timed_visitor timed = {line, world->clock, 0, visit, context};
    tree_search search = {.probe = sweep_of(&from, line->start.radius, 0),
                          .now = world->clock,
                          .frozen = true,
                          .limit = &timed.limit,
                          .visit = visit_and_shorten,
                          .context = &timed};
    if (world->grid.cells.count > 0) {
        march_over_grid(world, line, &search.probe, visit, context);
    }
    timed.limit = timed.start + *line->length;
    visit_outside_grid(world, &search);
}

void bd_visit_fixtures_along(const bd_world *world, fixture_search *search) {
    bd_vec2 position = search->path.position;
    for (int image = 0; world->fixtures.all.count > 0 && image < image_count(world); image++) {
        search->shift = image_shift(world, image);
        search->path.position = vec2_sub(position, search->shift);
        bd_fixtures_search(&world->fixtures, search);
    }
}

void bd_visit_fixtures_near(const bd_world *world, disc area, ball_visitor *visit, void *context) {
    double limit = 0;
    fixture_search search = {.path = {.position = area.center},
                             .radius = area.radius,
                             .limit = &limit,
                             .visit = visit,
                             .context = context};
    bd_visit_fixtures_along(world, &search);
}

static double wrap_coordinate(double value, double period) {
    if (value >= 0 && value < period) {
        return value;
    }
    value = fmod(value, period);
    value = value < 0 ? value + period : value + 0.0;
    return value < period ? value : 0;
}

bd_vec2 bd_wrap(const bd_world *world, bd_vec2 position) {
    if (!is_periodic(world)) {
        return position;
    }
    return vec2(wrap_coordinate(position.x, world->period.x),
                wrap_coordinate(position.y, world->period.y));
}
