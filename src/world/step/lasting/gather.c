/* Finding the contacts that last: those that are near, and neither close nor part fast. */
#include "world/step/lasting/gather.h"

#include "physics/contacts/impact.h"
#include "physics/lasting/timing.h"
#include "world/broadphase/nearby.h"
#include "world/state/holding.h"

typedef struct gatherer {
    bd_world *world;
    piece_body own;
    uint32_t index;       /* of `own` */
    size_t first_contact; /* of those that it has found */
    double scale;         /* of the world's accelerations */
    double margin;        /* the widest gap of interest */
    double lookahead;     /* the longest that the piece can be */
    double surprise;      /* how much faster than now a contact may come to close in it */
    bool failed;
} gatherer;

static bool add_body(bd_world *world, uint32_t ball) {
    piece *step = &world->lasting.step;
    if (!ARRAY_RESERVE_MORE(step->bodies, 1, &world->allocator)) {
        return false;
    }
    const body *self = body_of(world, ball);
    const support *own = support_of(world, ball);
    if (own->leader != NOTHING) {
        bd_dissolve_island(world, ball);
    }
    path here = path_at(world, ball, world->clock.now);
    step->bodies.items[step->bodies.count++] = (piece_body){
        .center = here.position,
        .motion = {here.velocity, vec3_scale(spin_at(world, ball, world->clock.now), self->radius)},
        .rate = {here.acceleration, vec3_scale(own->spin_rate, own->held ? self->radius : 0)},
        .radius = self->radius,
        .mass = self->mass,
        .ball = ball,
        .loaded = own->held};
    info_of(world, ball)->island_index = (uint32_t)step->bodies.count;
    step->failures = own->failed_pieces > step->failures ? own->failed_pieces : step->failures;
    if (own->held) {
        step->skin = max_of(step->skin, own->skin);
        step->agitation = max_of(step->agitation, own->agitation);
        step->credit += own->credit;
        step->is_owed = step->is_owed && own->lossless;
        step->follows = step->follows && own->undisturbed;
    }
    return true;
}

bool bd_begin_gathering(bd_world *world, uint32_t seed) {
    piece *step = &world->lasting.step;
    step->bodies.count = step->contacts.count = 0;
    step->skin = step->credit = step->agitation = 0;
    step->failures = 0;
    step->is_owed = true;
    step->follows = is_held(&world->balls, seed);
    step->lossless = !world->physics.has_cloth && world->physics.ball_restitution == 1 &&
                     !has_ball_friction(&world->physics);
    return add_body(world, seed);
}

/* `key` names the other ball or the collider. It is kept in `b` until the contacts are in order. */
static void consider(gatherer *search, piece_contact touch, uint32_t key, bd_vec2 velocity,
                     double restitution) {
    bd_world *world = search->world;
    piece *step = &world->lasting.step;
    double closing = vec2_dot(velocity, touch.normal);
    double tolerance = 4 * pair_tolerance(search->own.center, search->own.center, touch.radius);
    double near = 2 * (MOST_SINK + step->skin) * touch.radius + tolerance;
    if (touch.gap > near + max_of(closing + search->surprise, 0) * search->lookahead) {
        return;
    }
    /* Twice the height at which a contact lands, so that rounding loses none that has. */
    double skin = key < wall_key(0) ? max_of(step->skin, skin_of(world, key)) : step->skin;
    double height = 2 * (landing_height(restitution, skin) * touch.radius + tolerance);
    double swing = max_of(-touch.curvature, 0) * vec2_dot(velocity, velocity);
    double scale =
        squeezing_scale(search->scale, world->walls.moving.count > 0, search->own.rate.linear);
    if (!is_gentle(fabs(closing), scale + swing, height) && step->failures < FAILURES_TO_ABSORB) {
        return;
    }
    const hold *last = find_hold(&world->balls, search->own.ball, key);
    touch.overlap = touch.gap < -2 * MOST_SINK * touch.radius ? -touch.gap : 0;
    if (last) {
        touch.force = last->force;
        touch.force.z *= keeps_hold(&world->balls, search->own.ball, key) ? 1 : -1;
        touch.reported = last->reported;
        touch.grips = last->grips;
        touch.overlap = touch.gap < -last->overlap - 2 * MOST_SINK * touch.radius
                            ? -touch.gap
                            : min_of(last->overlap, max_of(-touch.gap, 0));
    }
    touch.gap += touch.overlap;
    touch.a = search->index;
    touch.b = key;
    step->lossless = step->lossless && restitution == 1 && touch.friction == 0;

    /* In the order of their keys, so that nothing depends on how the broadphase finds them. */
    size_t place = step->contacts.count;
    while (place > search->first_contact && step->contacts.items[place - 1].b >= key) {
        const piece_contact *earlier = &step->contacts.items[--place];
        if (earlier->b == key && vec2_dot(earlier->normal, touch.normal) > 0.5) {
            return;
        }
    }
    if (!ARRAY_RESERVE_MORE(step->contacts, 1, &world->allocator)) {
        search->failed = true;
        return;
    }
    for (size_t k = step->contacts.count++; k > place; k--) {
        step->contacts.items[k] = step->contacts.items[k - 1];
    }
    step->contacts.items[place] = touch;
}

static void meet_ball(void *context, uint32_t other, bd_vec2 shift) {
    gatherer *search = context;
    const bd_world *world = search->world;
    /* A ball that has had its turn has found this contact already. */
    if (info_of(world, other)->island_index - 1 <= search->index ||
        passes_ball(world, search->own.ball, other) || is_aloft(world, other)) {
        return;
    }
    path there = path_at(world, other, world->clock.now);
    bd_vec2 offset = vec2_add(vec2_sub(there.position, search->own.center), shift);
    double radius = body_of(world, other)->radius;
    double reach =
        level_reach(search->own.radius + radius,
                    rise_between(world, search->own.ball, other, world->clock.now).height);
    if (!is_within(offset, reach + search->margin)) {
        return;
    }
    double distance = vec2_length(offset);
    piece_contact touch = {.normal = vec2_divide(offset, distance),
                           .gap = distance - reach,
                           .curvature = 1 / distance,
                           .radius = min_of(search->own.radius, radius)};
    consider(search, touch, other, vec2_sub(search->own.motion.linear, there.velocity),
             world->physics.ball_restitution);
}

static void meet_wall(void *context, uint32_t index, bd_vec2 shift) {
    gatherer *search = context;
    const collider *wall = collider_of(search->world, index);
    const piece_body *own = &search->own;
    if (!is_obstacle(search->world, wall, tags_of(&search->world->balls, own->ball))) {
        return;
    }
    bd_vec2 center = vec2_sub(own->center, shift);
    nearest_part part =
        shape_nearest(&wall->shape, center, shape_tolerance(&wall->shape, center, own->radius));
    double distance = vec2_length(part.offset);
    if (distance == 0) {
        return;
    }
    piece_contact touch = {.collider = index,
                           .normal = vec2_divide(part.offset, distance),
                           .gap = distance - (own->radius + part.radius),
                           .curvature = part_curvature(&part, distance),
                           .radius = own->radius,
                           .friction = wall->friction,
                           .wall_velocity = extras_of(search->world, wall)->velocity};
    consider(search, touch, wall_key(index), vec2_sub(own->motion.linear, touch.wall_velocity),
             wall->restitution);
}

static void meet_walls(gatherer *search, disc area) {
    bd_world *world = search->world;
    bool is_cached = area.radius <= world->broadphase.grid.largest_radius * (1 + CACHED_MARGIN) &&
                     world->walls.moving.count == 0;
    const cell_walls *near = is_cached ? cached_walls(world, search->own.ball) : NULL;
    for (uint32_t i = 0; near && i < near->count; i++) {
        meet_wall(search, near->colliders[i], vec2(0, 0));
    }
    if (!near) {
        bd_wall_index_visit_near(&world->walls, world->period, area.center, area.radius,
                                 world->clock.now, meet_wall, search);
    }
}

bool bd_gather_around(bd_world *world, size_t index) {
    piece *step = &world->lasting.step;
    gatherer search = {.world = world,
                       .own = step->bodies.items[index],
                       .index = (uint32_t)index,
                       .first_contact = step->contacts.count,
                       .scale = pressing_scale(&world->physics)};
    double radius = search.own.radius;
    search.margin = 2 * (MOST_SINK + step->skin) * radius +
                    4 * pair_tolerance(search.own.center, search.own.center, radius);
    if (step->skin > 0 && search.scale > 0) {
        search.lookahead = longest_piece(radius, search.scale);
        double absorbed = sqrt(4 * search.scale * landing_height(0, step->skin) * radius);
        search.surprise = min_of(0.5 * step->agitation, absorbed);
        search.margin +=
            min_of(1.5 * step->agitation + 4 * search.scale * search.lookahead, absorbed) *
            search.lookahead;
    }
    disc area = {search.own.center, radius + search.margin, false};
    bd_visit_balls_near(&world->broadphase, &world->balls, area, world->clock.now, meet_ball,
                        &search);
    meet_walls(&search, area);

    for (size_t k = search.first_contact; k < step->contacts.count && !search.failed; k++) {
        uint32_t key = step->contacts.items[k].b;
        bool is_wall = key >= wall_key(0);
        search.failed = !is_wall && info_of(world, key)->island_index == 0 && !add_body(world, key);
        step->contacts.items[k].b = is_wall ? ON_WALL : info_of(world, key)->island_index - 1;
    }
    return !search.failed;
}
