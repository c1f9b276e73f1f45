/* Growing contact islands outward from the balls whose events are due. */
#include "world/step/contacts/island.h"

#include "base/sort.h"
#include "physics/lasting/softness.h"
#include "world/broadphase/nearby.h"
#include "world/state/holding.h"

typedef struct island_search {
    bd_world *world;
    const contact_filter *rule;
    size_t first_body; /* of the island in hand; its contacts count bodies from there */
    size_t current;    /* the body whose surroundings are being searched */
    size_t first_wall; /* of its contacts */
    bool failed;
} island_search;

contact_body bd_contact_body_of(const bd_world *world, uint32_t ball) {
    const body *self = body_of(world, ball);
    path here = path_at(world, ball, world->clock.now);
    rise up = rise_at(world, ball, world->clock.now);
    bool is_pressed = world->balls.has_supports &&
                      (support_of(world, ball)->held || support_of(world, ball)->due);
    return (contact_body){.center = here.position,
                          .velocity = here.velocity,
                          .spin = spin_at(world, ball, world->clock.now),
                          .radius = self->radius,
                          .mass = self->mass,
                          .height = up.height,
                          .climb = up.climb,
                          .ball = ball,
                          .can_rise = world->balls.has_flights && !is_pressed};
}

static void measure(const contact_body *bodies, contact *touch) {
    double distance = vec3_length(vec3_at(touch->offset, touch->offset_z));
    touch->gap = distance - touch->reach;
    touch->normal = distance > 0 ? vec2_divide(touch->offset, distance) : vec2(0, 0);
    touch->normal_z = touch->offset_z != 0 ? touch->offset_z / distance : 0;
    touch->curvature = touch->convex ? 1 / distance : touch->curvature;
    touch->closing = closing_speed(bodies, touch);
}

static bool is_touching(const contact *touch, double tolerance) {
    bd_vec3 offset = vec3_at(touch->offset, touch->offset_z);
    return vec3_dot(offset, offset) <= (touch->reach + tolerance) * (touch->reach + tolerance);
}

/* A ball that is over a wall meets its top, which is flat and as wide as the ball can reach. */
static void meet_top(contact *touch, const contact_body *ball, double top) {
    double over = ball->height - top;
    double tolerance = TOP_TOLERANCE * ball->radius;
    if (over > tolerance ||
        (over >= -tolerance && is_within(touch->offset, touch->reach - tolerance))) {
        touch->convex = false;
        touch->curvature = 0;
        touch->offset = vec2(0, 0);
        touch->offset_z = -(touch->reach + over);
    }
}

/* These fill a contact in place, since copying one costs more than working it out. */
static void set_ball_contact(contact *touch, const bd_world *world, const contact_body pair[2],
                             bd_vec2 offset) {
    *touch = (contact){.b = 1,
                       .convex = true,
                       .offset = offset,
                       .offset_z =
                           rise_between(world, pair[0].ball, pair[1].ball, world->clock.now).height,
                       .reach = pair[0].radius + pair[1].radius,
                       .restitution = world->physics.ball_restitution};
    measure(pair, touch);
}

static void set_wall_contact(contact *touch, const bd_world *world, const contact_body *ball,
                             uint32_t index, bd_vec2 center) {
    const collider *wall = collider_of(world, index);
    nearest_part part =
        shape_nearest(&wall->shape, center, shape_tolerance(&wall->shape, center, ball->radius));
    *touch = (contact){.b = FIXED,
                       .collider = index,
                       .convex = part.convex,
                       .offset = part.offset,
                       .reach = ball->radius + part.radius,
                       .curvature = part.convex ? 0 : part_curvature(&part, 0),
                       .restitution = wall->restitution,
                       .friction = wall->friction,
                       .kick = extras_of(world, wall)->kick,
                       .wall_velocity = extras_of(world, wall)->velocity};
    if (ball->height > 0 && extras_of(world, wall)->height > 0) {
        meet_top(touch, ball, extras_of(world, wall)->height);
    }
    measure(ball, touch);
}

void bd_due_contact(const bd_world *world, const entry *due, contact_body pair[2], contact *touch) {
    pair[0] = bd_contact_body_of(world, entry_ball(due));
    if (entry_kind_of(due) == DUE_BALL) {
        pair[1] = bd_contact_body_of(world, due->other);
        set_ball_contact(touch, world, pair,
                         nearest_offset(world->period, vec2_sub(pair[1].center, pair[0].center)));
        return;
    }
    const collider_traits *traits = traits_of(&world->walls, collider_of(world, due->other));
    set_wall_contact(touch, world, pair, due->other,
                     vec2_sub(pair[0].center, travel_at(traits, world->clock.now)));
    for (int image = 1; image < image_count(world->period); image++) {
        contact shifted;
        set_wall_contact(&shifted, world, pair, due->other,
                         vec2_sub(pair[0].center, image_shift(world->period, image)));
        if (shifted.gap < touch->gap) {
            *touch = shifted;
        }
    }
}

bool bd_contact_lands(const bd_world *world, const contact_body *bodies, const contact *touch) {
    if (!world->balls.accelerates && touch->curvature >= 0) {
        return false;
    }
    const contact_body *a = &bodies[touch->a];
    /* A bumper throws a ball off, unless that has led to nothing but a collapse. */
    if (touch->kick > 0 && info_of(world, a->ball)->collapse_score < COLLAPSE_LIMIT) {
        return false;
    }
    uint32_t other = touch->b == FIXED ? a->ball : bodies[touch->b].ball;
    bd_vec2 velocity = relative_velocity(bodies, touch);
    double across = vec2_cross(touch->normal, velocity);
    double swing = touch->curvature * across * across;
    double scale = pressing_scale(&world->physics);
    double skin = max_of(skin_of(world, a->ball), skin_of(world, other));
    double lowest = landing_height(touch->restitution, skin);
    double sinking = 0;
    if (is_aloft(world, a->ball) || is_aloft(world, other)) {
        bd_vec3 sideways = vec3_cross(vec3_at(touch->normal, touch->normal_z),
                                      vec3_at(velocity, relative_climb(bodies, touch)));
        swing = touch->curvature * vec3_dot(sideways, sideways);
        scale = world->physics.cloth.gravity;
        lowest = 2 * LANDING_HEIGHT; /* so that one hop leads to the next */
        sinking = touch->b == FIXED ? rise_at(world, other, 0).acceleration
                                    : rise_between(world, other, a->ball, 0).acceleration;
    }
    bd_vec2 acceleration = path_at(world, a->ball, 0).acceleration;
    if (touch->b != FIXED) {
        acceleration = vec2_sub(acceleration, path_at(world, other, 0).acceleration);
    }
    scale = squeezing_scale(scale, world->walls.moving.count > 0, acceleration);
    double radius = smaller_radius(bodies, touch);
    double height = lowest * radius + 4 * pair_tolerance(a->center, a->center, radius);
    if (!is_gentle(touch->closing, scale + max_of(-swing, 0), height)) {
        return false;
    }
    return vec2_dot(acceleration, touch->normal) + sinking * touch->normal_z > swing ||
           find_hold(&world->balls, a->ball, touch->b == FIXED ? wall_key(touch->collider) : other);
}

static bool is_due(const entry *due, entry_kind kind, uint32_t ball, uint32_t other) {
    return entry_kind_of(due) == kind && entry_ball(due) == ball && due->other == other;
}

static bool is_wanted(const island_search *search, const contact_body *pair, const contact *touch,
                      bool touching) {
    const contact_filter *rule = search->rule;
    if (!rule->collapsing) {
        return touching && contact_closes(pair, touch) &&
               !bd_contact_lands(search->world, pair, touch);
    }
    return touching || (touch->gap <= contact_margin(search->world, pair, touch) &&
                        touch->closing <= rule->near_speed);
}

static bool add_body(bd_world *world, const contact_body *ball) {
    if (!ARRAY_RESERVE_MORE(world->scratch.bodies, 1, &world->allocator)) {
        return false;
    }
    world->scratch.bodies.items[world->scratch.bodies.count++] = *ball;
    info_of(world, ball->ball)->island_index = (uint32_t)world->scratch.bodies.count;
    return true;
}

static void add_contact(island_search *search, contact touch) {
    bd_world *world = search->world;
    touch.a = (uint32_t)(search->current - search->first_body);
    if (ARRAY_RESERVE_MORE(world->scratch.contacts, 1, &world->allocator)) {
        world->scratch.contacts.items[world->scratch.contacts.count++] = touch;
    } else {
        search->failed = true;
    }
}

static void meet_ball(void *context, uint32_t other, bd_vec2 shift) {
    island_search *search = context;
    bd_world *world = search->world;
    const contact_body *own = &world->scratch.bodies.items[search->current];
    bd_vec2 center = path_at(world, other, world->clock.now).position;
    bd_vec2 offset = vec2_add(vec2_sub(center, own->center), shift);
    double radius = body_of(world, other)->radius;
    double smaller = min_of(own->radius, radius);
    double tolerance = pair_tolerance(own->center, center, smaller);
    if (!is_within(offset, own->radius + radius + tolerance + DUE_GAP * smaller)) {
        return;
    }
    /* A ball that has had its turn has found this contact already. */
    uint32_t number = info_of(world, other)->island_index;
    if ((number != 0 && number - 1 <= search->current) || passes_ball(world, own->ball, other)) {
        return;
    }
    const entry *due = search->rule->due;
    const contact_body pair[2] = {*own, bd_contact_body_of(world, other)};
    contact touch;
    set_ball_contact(&touch, world, pair, offset);
    bool touching = is_touching(&touch, tolerance) || is_due(due, DUE_BALL, own->ball, other) ||
                    is_due(due, DUE_BALL, other, own->ball);
    if (!is_wanted(search, pair, &touch, touching)) {
        return;
    }
    if (number == 0 && !add_body(world, &pair[1])) {
        search->failed = true;
        return;
    }
    touch.b = (uint32_t)(info_of(world, other)->island_index - 1 - search->first_body);
    add_contact(search, touch);
}

static bool is_duplicate(const contact *a, const contact *b) {
    if (a->normal_z != 0 || b->normal_z != 0) {
        return a->normal_z == b->normal_z;
    }
    return vec2_dot(a->normal, b->normal) > 0 &&
           vec2_is_zero(vec2_sub(a->wall_velocity, b->wall_velocity)) &&
           fabs(vec2_cross(a->normal, b->normal)) <=
               (a->convex == b->convex ? SAME_FACE : SAME_END);
}

static void meet_wall(void *context, uint32_t index, bd_vec2 shift) {
    island_search *search = context;
    bd_world *world = search->world;
    const collider *wall = collider_of(world, index);
    const contact_body *own = &world->scratch.bodies.items[search->current];
    if (!is_obstacle(world, wall, tags_of(&world->balls, own->ball))) {
        return;
    }
    bd_vec2 center = vec2_sub(own->center, shift);
    contact touch;
    set_wall_contact(&touch, world, own, index, center);
    double tolerance = shape_tolerance(&wall->shape, center, own->radius);
    bool touching = is_touching(&touch, tolerance) ||
                    (is_due(search->rule->due, DUE_COLLIDER, own->ball, index) &&
                     touch.gap <= tolerance + DUE_GAP * own->radius);
    if (!is_wanted(search, own, &touch, touching)) {
        return;
    }
    for (size_t k = search->first_wall; k < world->scratch.contacts.count; k++) {
        contact *earlier = &world->scratch.contacts.items[k];
        /* In a collapse each has to hold, or the one left out would be due again at once. */
        if (search->rule->collapsing ? earlier->collider == index && is_duplicate(earlier, &touch)
                                     : is_duplicate(earlier, &touch)) {
            touch.a = earlier->a;
            bool better =
                touch.convex != earlier->convex ? earlier->convex : index < earlier->collider;
            *earlier = better ? touch : *earlier;
            return;
        }
    }
    add_contact(search, touch);
}

/* Sums of floating-point numbers depend on their order. In this order a contact and its mirror
 * image are alike, so a scene that is symmetric about an axis stays so to the bit. */
static bool is_summed_before(const void *left, const void *right) {
    const contact *a = left;
    const contact *b = right;
    if (a->rank.x != b->rank.x) {
        return a->rank.x < b->rank.x;
    }
    return a->rank.y < b->rank.y;
}

static void put_in_order(const island *group) {
    for (size_t k = 0; k < group->contact_count; k++) {
        contact *touch = &group->contacts[k];
        bd_vec2 own = group->bodies[touch->a].center;
        bd_vec2 sum = vec2_add(own, touch->b == FIXED ? vec2_add(own, touch->offset)
                                                      : group->bodies[touch->b].center);
        touch->rank = vec2(fabs(sum.x), fabs(sum.y));
    }
    contact spare;
    bd_sort(group->contacts, group->contact_count, sizeof spare, &spare, is_summed_before);
}

static void grow_island(island_search *search, uint32_t seed) {
    bd_world *world = search->world;
    search->first_body = world->scratch.bodies.count;
    contact_body first = bd_contact_body_of(world, seed);
    search->failed = !add_body(world, &first);
    for (search->current = search->first_body;
         search->current < world->scratch.bodies.count && !search->failed; search->current++) {
        const contact_body *own = &world->scratch.bodies.items[search->current];
        disc area = {own->center, own->radius, !world->balls.has_flights};
        bd_visit_balls_near(&world->broadphase, &world->balls, area, world->clock.now, meet_ball,
                            search);
        search->first_wall = world->scratch.contacts.count;
        bd_wall_index_visit_near(&world->walls, world->period, area.center, area.radius,
                                 world->clock.now, meet_wall, search);
    }
    search->failed |= !ARRAY_RESERVE_MORE(world->scratch.islands, 1, &world->allocator);
    if (!search->failed) {
        world->scratch.islands.items[world->scratch.islands.count++] = (island_end){
            (uint32_t)world->scratch.bodies.count, (uint32_t)world->scratch.contacts.count};
        island group = island_at(world, world->scratch.islands.count - 1);
        put_in_order(&group);
    }
}

bool bd_find_islands(bd_world *world, const contact_filter *rule) {
    world->scratch.bodies.count = world->scratch.contacts.count = world->scratch.islands.count = 0;
    island_search search = {.world = world, .rule = rule};
    /* An island with no contacts still points into their array. */
    search.failed = !ARRAY_RESERVE(world->scratch.contacts, 1, &world->allocator);
    for (size_t i = 0; i < world->scratch.seeds.count && !search.failed; i++) {
        if (info_of(world, world->scratch.seeds.items[i])->island_index == 0) {
            grow_island(&search, world->scratch.seeds.items[i]);
        }
    }
    for (size_t i = 0; i < world->scratch.bodies.count; i++) {
        info_of(world, world->scratch.bodies.items[i].ball)->island_index = 0;
    }
    world->work += world->scratch.bodies.count;
    return !search.failed;
}
