#include "world/predict.h"

#include "math/roots.h"
#include "world/layout.h"
#include "world/nearby.h"

/* A curved path leaves its cell only this many radii past the edge. Otherwise one that turns back
 * right on the edge could cross it for ever. */
#define EDGE_PLAY 0.004

typedef struct forecast {
    bd_world *world;
    uint32_t ball;
    last_hit hit;
    const body *self;
    path stored; /* at the ball's own time */
    path present;
    double end; /* of its phase */
    prediction best;
    size_t balls_seen;
    sieve *waiting;
} forecast;

static void propose(forecast *ahead, double time, entry_kind kind, uint32_t other) {
    if (time < ahead->best.time) {
        ahead->best.time = time;
        ahead->best.kind = (uint8_t)kind;
        ahead->best.other = other;
    }
}

static void propose_review(forecast *ahead, double time) {
    propose(ahead, time, time > ahead->world->now ? DUE_REVIEW : DUE_EPOCH, 0);
}

static double cutoff_from(const forecast *ahead, double start) {
    return (max_of(ahead->best.time, ahead->world->now) - start) * (1 + 0x1p-40) +
           0x1p-50 * fabs(start);
}

static void try_ball(void *context, uint32_t index, bd_vec2 shift) {
    forecast *ahead = context;
    if (index == ahead->ball) {
        return;
    }
    const bd_world *world = ahead->world;
    const body *other = &world->bodies.items[index];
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
                     .thrust = vec2_l1_norm(own.acceleration) + vec2_l1_norm(theirs.acceleration),
                     .window = min_of(ahead->end, phase_end(world, index)) - start,
                     .cutoff = cutoff_from(ahead, start)};
    ahead->best.crowded |=
        index != ahead->hit.ball && is_within(pair.path.position, pair.reach + pair.tolerance);
    propose(ahead, start + bd_time_to_circle(&pair), DUE_BALL, index);
}

static void try_waiting(forecast *ahead) {
    const bd_world *world = ahead->world;
    sieve *batch = ahead->waiting;
    if (batch->count == 0) {
        return;
    }
    batch->path = ahead->present;
    batch->radius = generous(ahead->self->radius, ahead->present.position);
    batch->now = world->now;
    batch->limit = min_of(max_of(ahead->best.time, world->now), HORIZON) * (1 + 0x1p-50);
    uint32_t left = world->sieve(batch, world->bodies.items, world->phases.items);
    for (; left != 0; left &= left - 1) {
        try_ball(ahead, batch->candidates[__builtin_ctz(left)], vec2(0, 0));
    }
    batch->count = 0;
}

/* Tries a ball, now or with the next batch that goes through the sieve. */
static inline void offer_ball(void *context, uint32_t index, bd_vec2 shift) {
    forecast *ahead = context;
    sieve *batch = ahead->waiting;
    ahead->balls_seen++;
    if (!ahead->world->sieve || !vec2_is_zero(shift)) {
        try_ball(ahead, index, shift);
        return;
    }
    batch->candidates[batch->count] = index;
    batch->count += index != ahead->ball;
    if (batch->count == SIEVE_SIZE) {
        try_waiting(ahead);
    }
}

static void try_fixture(void *context, uint32_t index, bd_vec2 shift) {
    forecast *ahead = context;
    const fixture *fixed = &ahead->world->fixtures.all.items[index];
    double start = ahead->self->time;
    approach ball = {.path = ahead->stored,
                     .reach = ahead->self->radius + fixed->radius,
                     .speed = vec2_l1_norm(ahead->stored.velocity),
                     .thrust = vec2_l1_norm(ahead->stored.acceleration),
                     .window = ahead->end - start,
                     .cutoff = cutoff_from(ahead, start)};
    ball.path.position = vec2_sub(ball.path.position, shift);
    ball.tolerance = fixture_tolerance(fixed, ball.path.position, ahead->self->radius);

    bool touching = false;
    double t = 0;
    if (fixed->kind == FIXTURE_SEGMENT) {
        t = bd_time_to_segment(&ball, &fixed->shape, &touching);
    } else if (fixed->kind == FIXTURE_POST) {
        ball.path.position = vec2_sub(ball.path.position, fixed->shape.start);
        touching = is_within(ball.path.position, ball.reach + ball.tolerance);
        t = bd_time_to_circle(&ball);
    } else {
        ball.path.position = vec2_sub(ball.path.position, fixed->shape.start);
        ball.reach = fixed->radius;
        ball.tolerance = 0;
        bool inside = vec2_dot(ball.path.position, ball.path.position) < ball.reach * ball.reach;
        t = inside ? 0 : bd_time_to_circle(&ball);
    }
    ahead->best.crowded |= touching && index != ahead->hit.fixture;
    /* Of two at one time the first added wins, in whatever order they are tried. */
    if (start + t == ahead->best.time && ahead->best.kind == DUE_FIXTURE &&
        index < ahead->best.other) {
        ahead->best.other = index;
    }
    propose(ahead, start + t, DUE_FIXTURE, index);
}

static void try_leaving(forecast *ahead, bd_vec2 low, bd_vec2 size) {
    if (vec2_is_zero(ahead->present.acceleration)) {
        prediction leaving = straight_exit(ahead->self, low, size);
        propose(ahead, leaving.time, (entry_kind)leaving.kind, 0);
        return;
    }
    box edges = box_grown((box){low, vec2_add(low, size)}, EDGE_PLAY * ahead->self->radius);
    bd_vec2 p = ahead->present.position;
    bd_vec2 v = ahead->present.velocity;
    bd_vec2 half = vec2_scale(ahead->present.acceleration, 0.5);
    double now = ahead->world->now;
    propose(ahead, now + bd_quadratic_descent(p.x - edges.low.x, v.x, half.x), DUE_LEFT, 0);
    propose(ahead, now + bd_quadratic_descent(edges.high.x - p.x, -v.x, -half.x), DUE_RIGHT, 0);
    propose(ahead, now + bd_quadratic_descent(p.y - edges.low.y, v.y, half.y), DUE_BOTTOM, 0);
    propose(ahead, now + bd_quadratic_descent(edges.high.y - p.y, -v.y, -half.y), DUE_TOP, 0);
}

/* What a visitor may lower is never behind `now`, though a time of impact can be by rounding. */
typedef struct bounded_search {
    forecast *ahead;
    ball_visitor *attempt;
    double limit;
} bounded_search;

static bounded_search bounded(forecast *ahead, ball_visitor *attempt) {
    return (bounded_search){ahead, attempt, max_of(ahead->best.time, ahead->world->now)};
}

static void attempt_and_tighten(void *context, uint32_t index, bd_vec2 shift) {
    bounded_search *search = context;
    search->attempt(search->ahead, index, shift);
    *search = bounded(search->ahead, search->attempt);
}

static void try_fixtures(forecast *ahead) {
    bounded_search bound = bounded(ahead, try_fixture);
    fixture_search search = {.path = ahead->present,
                             .radius = ahead->self->radius,
                             .now = ahead->world->now,
                             .limit = &bound.limit,
                             .visit = attempt_and_tighten,
                             .context = &bound};
    bd_visit_fixtures_along(ahead->world, &search);
}

static sweep own_sweep(const forecast *ahead) {
    return sweep_of(&ahead->present, ahead->self->radius, ahead->best.time - ahead->world->now);
}

static void try_tree(forecast *ahead) {
    bd_world *world = ahead->world;
    if (world->tree.ball_count == 0) {
        return;
    }
    bounded_search bound = bounded(ahead, try_ball);
    tree_search search = {.probe = own_sweep(ahead),
                          .now = world->now,
                          .limit = &bound.limit,
                          .visit = attempt_and_tighten,
                          .context = &bound};
    for (int image = 0; image < image_count(world); image++) {
        search.shift = image_shift(world, image);
        propose_review(ahead, bd_tree_search(&world->tree, &search));
    }
    world->upkeep.effort += search.effort / 4;
    world->work += search.effort / 16;
}

/* For a ball in the tree: the cells around its rim, for as long as it takes to travel one. */
static void try_grid_from_outside(forecast *ahead) {
    bd_world *world = ahead->world;
    const grid *lattice = &world->grid;
    sweep probe = own_sweep(ahead);
    double leash = lattice->cell_size.x;
    box all = {lattice->origin, grid_corner(lattice, lattice->columns, lattice->rows)};
    if (!is_periodic(world) && !boxes_meet(probe.at, box_grown(all, 2 * leash))) {
        sweep target = {box_grown(all, leash), {{0, 0}, {0, 0}}};
        propose_review(ahead, world->now + time_to_meet(&probe, &target));
        return;
    }
    bd_vec2 fastest = {max_of(-probe.velocity.low.x, probe.velocity.high.x),
                       max_of(-probe.velocity.low.y, probe.velocity.high.y)};
    propose_review(ahead, world->now + leash / vec2_length(fastest));
    double radius = ahead->self->radius;
    size_t cells = bd_grid_visit_ring(lattice, world->tags.items, ahead->present.position,
                                      radius * (1 - 2 * ACCEPTED_OVERLAP) - leash, radius + leash,
                                      offer_ball, ahead);
    world->work += cells / 128;
}

static void try_listed(forecast *ahead) {
    const bd_world *world = ahead->world;
    const body *bodies = world->bodies.items;
    if (world->sieve && !is_periodic(world)) {
        _Static_assert(FEW_BALLS <= SIEVE_SIZE, "listed balls fit one batch");
        uint32_t count = 0;
        for (uint32_t index = 0; index < world->bodies.count; index++) {
            ahead->waiting->candidates[count] = index;
            count += (uint32_t)(bodies[index].place == IN_LIST) & (uint32_t)(index != ahead->ball);
        }
        ahead->waiting->count = count;
        return;
    }
    for (int image = 0; image < image_count(world); image++) {
        for (uint32_t index = 0; index < world->bodies.count; index++) {
            if (bodies[index].place == IN_LIST) {
                try_ball(ahead, index, image_shift(world, image));
            }
        }
    }
}

static forecast begin_forecast(bd_world *world, uint32_t ball, last_hit hit) {
    const body *self = &world->bodies.items[ball];
    double end = phase_end(world, ball);
    return (forecast){.world = world,
                      .ball = ball,
                      .hit = hit,
                      .self = self,
                      .stored = path_at(world, ball, self->time),
                      .present = path_at(world, ball, world->now),
                      .end = end,
                      .best = {.time = end, .kind = DUE_PHASE}};
}

prediction bd_predict_carefully(bd_world *world, uint32_t ball, last_hit hit) {
    forecast ahead = begin_forecast(world, ball, hit);
    sieve waiting;
    waiting.count = 0;
    ahead.waiting = &waiting;
    const grid *lattice = &world->grid;
    uint32_t place = ahead.self->place;
    if (is_in_grid(ahead.self)) {
        try_leaving(&ahead, cell_corner(lattice, place), lattice->cell_size);
    } else if (is_periodic(world)) {
        try_leaving(&ahead, vec2(0, 0), world->period);
    }
    try_fixtures(&ahead);
    if (world->listed) {
        try_listed(&ahead);
    } else if (is_in_grid(ahead.self)) {
        bd_grid_visit_around(lattice, world->tags.items, place, offer_ball, &ahead);
        world->upkeep.effort += ahead.balls_seen > 24 ? ahead.balls_seen / 4 : 0;
    } else if (lattice->cells.count > 0) {
        try_grid_from_outside(&ahead);
    }
    try_waiting(&ahead);
    try_tree(&ahead);
    world->work += ahead.balls_seen / 32;
    return ahead.best;
}

/* Most balls of a gas in a box are far from its walls for as long as they stay in their cells. */
static bool has_only_grid_in_reach(const bd_world *world, const body *self) {
    const grid *lattice = &world->grid;
    bd_vec2 corner = cell_corner(lattice, self->place);
    double reach = generous(vec2_l1_norm(lattice->cell_size) + self->radius, corner);
    return world->tree.ball_count == 0 && !is_periodic(world) &&
           !bd_fixtures_may_meet(&world->fixtures, vec2_add_scaled(corner, lattice->cell_size, 0.5),
                                 reach);
}

prediction bd_predict_beyond_grid(bd_world *world, uint32_t ball, last_hit hit,
                                  prediction scanned) {
    if (has_only_grid_in_reach(world, &world->bodies.items[ball])) {
        return scanned;
    }
    forecast ahead = begin_forecast(world, ball, hit);
    ahead.best = scanned;
    try_fixtures(&ahead);
    try_tree(&ahead);
    return ahead.best;
}
