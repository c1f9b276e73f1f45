/* When a ball hits a wall, drops into a pocket or crosses a sensor. */
#include "world/step/predict/colliders.h"

#include "math/roots.h"

/* How far ahead a ball looks first, in radii. */
#define GLANCE 12

/* A ball as a collider sees it, from when both have been on their present paths. */
typedef struct relative_path {
    double start;
    approach motion;
} relative_path;

static inline relative_path path_seen_from(const bd_world *world, uint32_t ball, const path *stored,
                                           const collider *fixed, bd_vec2 shift) {
    const body *self = body_of(world, ball);
    double end = phase_end(world, ball);
    relative_path seen = {self->time,
                          {.path = *stored,
                           .reach = self->radius,
                           .speed = vec2_l1_norm(stored->velocity),
                           .acceleration_size = vec2_l1_norm(stored->acceleration)}};
    if (fixed->traits != NOTHING) {
        const collider_traits *traits = traits_of(&world->walls, fixed);
        seen.start = max_of(self->time, traits->since);
        seen.motion.path = path_at(world, ball, seen.start);
        seen.motion.speed = vec2_l1_norm(seen.motion.path.velocity);
        if (fixed->moves) {
            shift = travel_at(traits, seen.start);
            seen.motion.path.velocity =
                vec2_sub(seen.motion.path.velocity, traits->extras.velocity);
            seen.motion.speed += vec2_l1_norm(traits->extras.velocity);
            end = min_of(end, traits->until);
        }
    }
    seen.motion.path.position = vec2_sub(seen.motion.path.position, shift);
    seen.motion.window = end - seen.start;
    return seen;
}

static double time_to_wall(predictor *ahead, uint32_t index, approach *ball) {
    const shape *form = &collider_of(ahead->world, index)->shape;
    bd_vec2 center = ball->path.position;
    ball->tolerance = shape_tolerance(form, center, ball->reach);
    double sink = 0;
    if (find_hold(&ahead->world->balls, ahead->ball, wall_key(index))) {
        nearest_part part = shape_nearest(form, center, ball->tolerance);
        double gap = vec2_length(part.offset) - part.radius - ball->reach;
        sink = allowed_sink(ahead, wall_key(index), gap, ball->reach);
        ball->reach -= sink;
    }
    bool touching = false;
    double t = form->type->time_of_impact(form, ball, &touching);
    ahead->best.touches_more |= (touching || sink > 0) && index != ahead->hit.collider;
    return t;
}

static void wait_for(approach *ball, double time) {
    ball->path = path_after(&ball->path, time);
    ball->window -= time;
    ball->cutoff -= time;
}

/* A wall with a top is in a ball's way until the ball has risen past that, and again once it has
 * come down to it. If it is over the wall by then, it lands on the top. */
static double time_to_low_wall(predictor *ahead, uint32_t index, approach ball, rise over_top) {
    double first = INFINITY;
    double down = bd_quadratic_descent(over_top.height, over_top.climb, over_top.acceleration / 2);
    if (over_top.height < -TOP_TOLERANCE * ball.reach) {
        double up =
            bd_quadratic_descent(-over_top.height, -over_top.climb, -over_top.acceleration / 2);
        approach below = ball;
        below.window = min_of(ball.window, up);
        first = time_to_wall(ahead, index, &below);
        down = up < INFINITY ? down : INFINITY;
    }
    if (first < INFINITY || !(down <= ball.window && down < INFINITY)) {
        return first;
    }
    wait_for(&ball, down);
    nearest_part part =
        shape_nearest(&collider_of(ahead->world, index)->shape, ball.path.position, 0);
    if (is_within(part.offset, part.radius + ball.reach * (1 - TOP_TOLERANCE))) {
        return down;
    }
    return down + time_to_wall(ahead, index, &ball);
}

/* Cuts the approach down to the time in which it is no faster than `most`. Returns when that
 * starts.
 */
static double wait_until_slow(approach *ball, double most) {
    bd_vec2 v = ball->path.velocity;
    bd_vec2 a = ball->path.acceleration;
    double c[3] = {vec2_dot(v, v) - most * most, 2 * vec2_dot(v, a), vec2_dot(a, a)};
    double wait = c[0] > 0 ? bd_quadratic_descent(c[0], c[1], c[2]) : 0;
    if (!(wait <= ball->window && wait < INFINITY)) {
        return INFINITY;
    }
    double roots[2];
    bd_quadratic_roots(c[0], c[1], c[2], roots);
    ball->window = min_of(ball->window, max_of(roots[0], roots[1]));
    wait_for(ball, wait);
    return wait;
}

static double time_to_pocket(const bd_world *world, const collider *pocket, approach *ball) {
    double most = traits_of(&world->walls, pocket)->max_speed;
    double wait = most > 0 ? wait_until_slow(ball, most) : 0;
    if (wait == INFINITY || is_over_pocket(pocket, ball->path.position)) {
        return wait;
    }
    ball->reach = 0;
    bool touching;
    return wait + pocket->shape.type->time_of_impact(&pocket->shape, ball, &touching);
}

static bool lands_in_pocket(const predictor *ahead, const collider *pocket, const approach *ball) {
    double most = traits_of(&ahead->world->walls, pocket)->max_speed;
    return ahead->world->balls.phases.items[ahead->ball].motion == BD_MOTION_FLYING &&
           is_over_pocket(pocket, path_position(&ball->path, ball->window)) &&
           (most == 0 || is_within(ball->path.velocity, most));
}

static crossing next_crossing(const bd_world *world, uint32_t ball, uint32_t sensor,
                              const relative_path *seen) {
    last_crossing last = world->balls.crossings.items[ball];
    return bd_next_crossing(&collider_of(world, sensor)->shape, &seen->motion, seen->start,
                            last.time, sensor > last.collider);
}

crossing bd_due_crossing(const bd_world *world, uint32_t ball, uint32_t sensor) {
    path stored = path_at(world, ball, body_of(world, ball)->time);
    crossing first = {INFINITY, 0};
    for (int image = 0; image < image_count(world->period); image++) {
        relative_path seen = path_seen_from(world, ball, &stored, collider_of(world, sensor),
                                            image_shift(world->period, image));
        crossing next = next_crossing(world, ball, sensor, &seen);
        first = next.time < first.time ? next : first;
    }
    return first;
}

static void try_collider(void *context, uint32_t index, bd_vec2 shift) {
    predictor *ahead = context;
    const bd_world *world = ahead->world;
    const collider *fixed = collider_of(world, index);
    relative_path seen = path_seen_from(world, ahead->ball, &ahead->stored, fixed, shift);
    seen.motion.cutoff = cutoff_from(ahead, seen.start);
    bd_tags tags = tags_of(&world->balls, ahead->ball);
    double time = INFINITY;
    bool aloft = is_aloft(world, ahead->ball);
    if (is_obstacle(world, fixed, tags) && aloft && extras_of(world, fixed)->height > 0) {
        rise over_top = rise_at(world, ahead->ball, seen.start);
        over_top.height -= extras_of(world, fixed)->height;
        time = seen.start + time_to_low_wall(ahead, index, seen.motion, over_top);
    } else if (is_obstacle(world, fixed, tags)) {
        time = seen.start + time_to_wall(ahead, index, &seen.motion);
    } else if (fixed->kind == BD_ITEM_POCKET && !aloft) {
        time = seen.start + time_to_pocket(world, fixed, &seen.motion);
    } else if (fixed->kind == BD_ITEM_POCKET && lands_in_pocket(ahead, fixed, &seen.motion)) {
        /* It takes the place of the landing. */
        time = ahead->end;
        ahead->best.time = ahead->best.kind == DUE_PHASE ? INFINITY : ahead->best.time;
    } else if (fixed->kind == BD_ITEM_SENSOR &&
               !(extras_of(world, fixed)->tags.ignores >> tags.layer & 1)) {
        time = next_crossing(world, ahead->ball, index, &seen).time;
    }
    /* Of two at one time the first added wins, in whatever order they are tried. */
    if (time == ahead->best.time && ahead->best.kind == DUE_COLLIDER && index < ahead->best.other) {
        ahead->best.other = index;
    }
    propose(ahead, time, DUE_COLLIDER, index);
}

/* Searches the wall index for what the ball meets up to `until`. */
static void search_walls(predictor *ahead, double until, bool only_moving) {
    bd_world *world = ahead->world;
    bounded_search bound = bounded(ahead, try_collider, until);
    site crowded = {.square = NOTHING};
    wall_search search = {.path = ahead->present,
                          .radius = ahead->self->radius,
                          .now = world->clock.now,
                          .limit = &bound.limit,
                          .visit = attempt_and_tighten,
                          .context = &bound,
                          .crowded = &crowded};
    if (only_moving) {
        bd_wall_index_search_moving(&world->walls, &search);
        return;
    }
    bd_wall_index_search(&world->walls, world->period, &search);
    if (crowded.square != NOTHING) {
        bd_wall_index_refine(&world->walls, crowded, &world->allocator);
    }
}

void bd_try_colliders(predictor *ahead) {
    bd_world *world = ahead->world;
    const cell_walls *near = cached_walls(world, ahead->ball);
    if (near) {
        for (uint32_t i = 0; i < near->count; i++) {
            try_collider(ahead, near->colliders[i], vec2(0, 0));
        }
        if (world->walls.moving.count > 0) {
            search_walls(ahead, INFINITY, true);
        }
        return;
    }
    /* Among many walls, a hit close by spares searching the whole of a long path. */
    if (world->walls.filed > 0) {
        double glance = GLANCE * ahead->self->radius / vec2_l1_norm(ahead->present.velocity);
        if (world->clock.now + 4 * glance < ahead->best.time) {
            search_walls(ahead, world->clock.now + glance, false);
            if (ahead->best.time < world->clock.now + glance) {
                return;
            }
        }
    }
    search_walls(ahead, INFINITY, false);
}
