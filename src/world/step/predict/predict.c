/* The general prediction: a ball's path against its cell's edges, the walls and other balls. */
#include "world/step/predict/predict.h"

#include "math/roots.h"
#include "world/step/predict/colliders.h"

/* A curved path leaves its cell only this many radii past the edge. Otherwise one that turns back
 * right on the edge could cross it for ever. */
#define EDGE_PLAY 0.004

static void propose_review(predictor *ahead, double time) {
    propose(ahead, time, time > ahead->world->clock.now ? DUE_REVIEW : DUE_EPOCH, 0);
}

static void try_ball(void *context, uint32_t index, bd_vec2 shift) {
    predictor *ahead = context;
    const bd_world *world = ahead->world;
    if (index == ahead->ball || passes_ball(world, ahead->ball, index)) {
        return;
    }
    const body *other = body_of(world, index);
    double start = max_of(ahead->self->time, other->time);
    path own = start == ahead->self->time ? ahead->stored : path_at(world, ahead->ball, start);
    path theirs = path_at(world, index, start);
    approach pair = {.path = {vec2_add(vec2_sub(theirs.position, own.position), shift),
                              vec2_sub(theirs.velocity, own.velocity),
                              vec2_sub(theirs.acceleration, own.acceleration)},
                     .reach = ahead->self->radius + other->radius,
                     .tolerance = pair_tolerance(own.position, theirs.position,
                                                 min_of(ahead->self->radius, other->radius)),
                     .speed = vec2_l1_norm(own.velocity) + vec2_l1_norm(theirs.velocity),
                     .acceleration_size =
                         vec2_l1_norm(own.acceleration) + vec2_l1_norm(theirs.acceleration),
                     .window = min_of(ahead->end, phase_end(world, index)) - start,
                     .cutoff = cutoff_from(ahead, start)};
    if (world->balls.has_flights) {
        rise above = rise_between(world, ahead->ball, index, start);
        if (is_aloft(world, ahead->ball) || is_aloft(world, index)) {
            bool touching;
            propose(ahead, start + bd_time_to_sphere(&pair, above, &touching), DUE_BALL, index);
            ahead->best.touches_more |= touching && index != ahead->hit.ball;
            return;
        }
        pair.reach = level_reach(pair.reach, above.height);
    }
    ahead->best.touches_more |=
        index != ahead->hit.ball && is_within(pair.path.position, pair.reach + pair.tolerance);
    if (world->balls.has_supports) {
        double gap = vec2_length(pair.path.position) - pair.reach;
        pair.reach -= allowed_sink(ahead, index, gap, min_of(ahead->self->radius, other->radius));
    }
    propose(ahead, start + bd_time_to_circle(&pair), DUE_BALL, index);
}

static void try_batch(predictor *ahead) {
    const bd_world *world = ahead->world;
    cull_batch *batch = ahead->batch;
    if (!batch || batch->count == 0) {
        return;
    }
    batch->path = ahead->present;
    batch->radius = padded_radius(ahead->self->radius, ahead->present.position);
    batch->now = world->clock.now;
    batch->limit = min_of(max_of(ahead->best.time, world->clock.now), HORIZON) * (1 + 0x1p-50);
    uint32_t left =
        world->broadphase.kernels.cull(batch, world->balls.bodies.items, world->balls.phases.items);
    for (; left != 0; left &= left - 1) {
        try_ball(ahead, batch->candidates[__builtin_ctz(left)], vec2(0, 0));
    }
    batch->count = 0;
}

/* Tries a ball, now or with the next batch that is culled. */
static inline void offer_ball(void *context, uint32_t index, bd_vec2 shift) {
    predictor *ahead = context;
    cull_batch *batch = ahead->batch;
    ahead->balls_seen++;
    if (!batch || !vec2_is_zero(shift)) {
        try_ball(ahead, index, shift);
        return;
    }
    batch->candidates[batch->count] = index;
    batch->count += index != ahead->ball;
    if (batch->count == CULL_BATCH_SIZE) {
        try_batch(ahead);
    }
}

static void try_leaving(predictor *ahead, bd_vec2 low, bd_vec2 size) {
    if (vec2_is_zero(ahead->present.acceleration)) {
        prediction leaving = straight_exit(ahead->self, low, size);
        propose(ahead, leaving.time, (entry_kind)leaving.kind, 0);
        return;
    }
    box edges = box_grown((box){low, vec2_add(low, size)}, EDGE_PLAY * ahead->self->radius);
    bd_vec2 p = ahead->present.position;
    bd_vec2 v = ahead->present.velocity;
    bd_vec2 half = vec2_scale(ahead->present.acceleration, 0.5);
    double now = ahead->world->clock.now;
    propose(ahead, now + bd_quadratic_descent(p.x - edges.low.x, v.x, half.x), DUE_LEFT, 0);
    propose(ahead, now + bd_quadratic_descent(edges.high.x - p.x, -v.x, -half.x), DUE_RIGHT, 0);
    propose(ahead, now + bd_quadratic_descent(p.y - edges.low.y, v.y, half.y), DUE_BOTTOM, 0);
    propose(ahead, now + bd_quadratic_descent(edges.high.y - p.y, -v.y, -half.y), DUE_TOP, 0);
}

static moving_box own_moving_box(const predictor *ahead) {
    double end = ahead->end < INFINITY ? ahead->best.time : INFINITY;
    return moving_box_of(&ahead->present, ahead->self->radius, end - ahead->world->clock.now);
}

static void try_tree(predictor *ahead) {
    bd_world *world = ahead->world;
    if (world->broadphase.tree.ball_count == 0) {
        return;
    }
    bounded_search bound = bounded(ahead, try_ball, INFINITY);
    tree_search search = {.probe = own_moving_box(ahead),
                          .now = world->clock.now,
                          .limit = &bound.limit,
                          .visit = attempt_and_tighten,
                          .context = &bound};
    for (int image = 0; image < image_count(world->period); image++) {
        search.shift = image_shift(world->period, image);
        propose_review(ahead, bd_tree_search(&world->broadphase.tree, &search));
    }
    world->broadphase.upkeep.effort += search.effort / 4;
    world->work += search.effort / 16;
}

/* For a ball in the tree: the cells around its rim, for as long as it takes to travel one. */
static void try_grid_from_outside(predictor *ahead) {
    bd_world *world = ahead->world;
    const cell_grid *grid = &world->broadphase.grid;
    moving_box probe = own_moving_box(ahead);
    double stride = grid->cell_size.x;
    box all = grid_bounds(grid);
    if (!is_periodic(world->period) && !boxes_meet(probe.at, box_grown(all, 2 * stride))) {
        moving_box target = still_box(box_grown(all, stride));
        propose_review(ahead, world->clock.now + time_to_meet(&probe, &target));
        return;
    }
    double speed = vec2_length(box_farthest(probe.velocity));
    double acceleration = vec2_length(box_farthest(probe.acceleration));
    double time =
        acceleration > 0 ? bd_quadratic_descent(stride, -speed, -acceleration / 2) : stride / speed;
    propose_review(ahead, world->clock.now + time);
    double radius = ahead->self->radius;
    double inside = world->balls.has_flights ? 0 : radius * (1 - 2 * ACCEPTED_OVERLAP);
    size_t cells = bd_grid_visit_ring(grid, &world->balls, ahead->present.position, inside - stride,
                                      radius + stride, offer_ball, ahead);
    world->work += cells / 128;
}

static void try_every_ball(predictor *ahead) {
    const bd_world *world = ahead->world;
    const body *bodies = world->balls.bodies.items;
    if (ahead->batch && !is_periodic(world->period)) {
        _Static_assert(FEW_BALLS <= CULL_BATCH_SIZE, "all the balls fit one batch");
        uint32_t count = 0;
        for (uint32_t index = 0; index < slot_count(world); index++) {
            ahead->batch->candidates[count] = index;
            count += (uint32_t)(bodies[index].place == UNFILED) & (uint32_t)(index != ahead->ball);
        }
        ahead->batch->count = count;
        return;
    }
    for (int image = 0; image < image_count(world->period); image++) {
        for (uint32_t index = 0; index < slot_count(world); index++) {
            if (bodies[index].place == UNFILED) {
                try_ball(ahead, index, image_shift(world->period, image));
            }
        }
    }
}

static predictor begin_prediction(bd_world *world, uint32_t ball, last_hit hit) {
    const body *self = body_of(world, ball);
    double end = phase_end(world, ball);
    return (predictor){.world = world,
                       .ball = ball,
                       .hit = hit,
                       .self = self,
                       .stored = path_at(world, ball, self->time),
                       .present = path_at(world, ball, world->clock.now),
                       .end = end,
                       .best = {.time = end, .kind = DUE_PHASE}};
}

prediction bd_predict_general(bd_world *world, uint32_t ball, last_hit hit) {
    predictor ahead = begin_prediction(world, ball, hit);
    cull_batch batch;
    batch.count = 0;
    ahead.batch = world->balls.accelerates ? &batch : NULL;
    const cell_grid *grid = &world->broadphase.grid;
    cell_spot spot = {0, 0};
    if (is_in_grid(ahead.self)) {
        spot = spot_of(grid, world->balls.bodies.items, ball);
        try_leaving(&ahead, cell_corner(grid, spot), grid->cell_size);
    } else if (is_periodic(world->period)) {
        try_leaving(&ahead, vec2(0, 0), world->period);
    }
    bd_try_colliders(&ahead);
    if (world->broadphase.brute_force) {
        try_every_ball(&ahead);
    } else if (is_in_grid(ahead.self)) {
        bd_grid_visit_around(grid, &world->balls, spot, offer_ball, &ahead);
        world->broadphase.upkeep.effort += ahead.balls_seen > 24 ? ahead.balls_seen / 4 : 0;
    } else if (grid->cells.count > 0) {
        try_grid_from_outside(&ahead);
    }
    try_batch(&ahead);
    try_tree(&ahead);
    world->work += ahead.balls_seen / 32;
    /* One entry ends the piece of a whole island. */
    if (ahead.best.kind == DUE_PHASE && is_held(&world->balls, ball) &&
        support_of(world, ball)->leader != ball) {
        ahead.best.time = INFINITY;
    }
    return ahead.best;
}

prediction bd_predict_beyond_grid(bd_world *world, uint32_t ball, last_hit hit,
                                  prediction scanned) {
    /* Most balls of a gas are far from any wall for as long as they stay in their cells. */
    const cell_walls *near = cached_walls(world, ball);
    if (near && near->count + world->walls.moving.count + world->broadphase.tree.ball_count == 0) {
        return scanned;
    }
    predictor ahead = begin_prediction(world, ball, hit);
    ahead.best = scanned;
    bd_try_colliders(&ahead);
    try_tree(&ahead);
    return ahead.best;
}
