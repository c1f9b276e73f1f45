#include "world/gather.h"

#include "base/sort.h"
#include "world/nearby.h"

/* Two flat contacts of a ball with normals this close are one, given twice. A wall's end is
 * redundant over the wider angle within which the touching gap hides its curve. */
#define SAME_FACE 1e-9
#define SAME_END 2e-4

typedef struct gatherer {
    bd_world *world;
    const gathering *rule;
    size_t first_mover; /* of the cluster in hand; its contacts count movers from there */
    size_t current;     /* the mover whose surroundings are being searched */
    size_t first_wall;  /* of its contacts */
    bool failed;
} gatherer;

mover bd_mover_of(const bd_world *world, uint32_t ball) {
    const body *self = &world->bodies.items[ball];
    path here = path_at(world, ball, world->now);
    return (mover){.center = here.position,
                   .velocity = here.velocity,
                   .spin = spin_at(world, ball, world->now),
                   .radius = self->radius,
                   .mass = self->mass,
                   .ball = ball};
}

static void measure(const mover *movers, contact *touch) {
    double distance = vec2_length(touch->offset);
    touch->gap = distance - touch->reach;
    touch->normal = distance > 0 ? vec2_divide(touch->offset, distance) : vec2(0, 0);
    touch->closing = vec2_dot(relative_velocity(movers, touch), touch->normal);
}

static contact ball_contact(const bd_world *world, const mover pair[2], bd_vec2 offset) {
    contact touch = {.b = 1,
                     .round = true,
                     .offset = offset,
                     .reach = pair[0].radius + pair[1].radius,
                     .restitution = world->physics.ball_restitution};
    measure(pair, &touch);
    return touch;
}

static contact wall_contact(const bd_world *world, const mover *ball, uint32_t index,
                            bd_vec2 center) {
    const fixture *wall = &world->fixtures.all.items[index];
    bool on_face;
    bd_vec2 offset =
        offset_to_fixture(wall, center, fixture_tolerance(wall, center, ball->radius), &on_face);
    contact touch = {.b = FIXED,
                     .fixture = index,
                     .round = !on_face,
                     .offset = offset,
                     .reach = ball->radius + wall->radius,
                     .restitution = wall->restitution,
                     .friction = wall->friction};
    measure(ball, &touch);
    return touch;
}

contact bd_due_contact(const bd_world *world, const entry *due, mover pair[2]) {
    pair[0] = bd_mover_of(world, entry_ball(due));
    if (entry_kind_of(due) == DUE_BALL) {
        pair[1] = bd_mover_of(world, due->other);
        return ball_contact(world, pair,
                            nearest_offset(world, vec2_sub(pair[1].center, pair[0].center)));
    }
    contact nearest = wall_contact(world, pair, due->other, pair[0].center);
    for (int image = 1; image < image_count(world); image++) {
        bd_vec2 center = vec2_sub(pair[0].center, image_shift(world, image));
        contact touch = wall_contact(world, pair, due->other, center);
        nearest = touch.gap < nearest.gap ? touch : nearest;
    }
    return nearest;
}

static bool is_due(const entry *due, entry_kind kind, uint32_t ball, uint32_t other) {
    return entry_kind_of(due) == kind && entry_ball(due) == ball && due->other == other;
}

/* Rounding of the time cannot put a predicted contact further off than this, in radii. */
#define DUE_GAP 5e-3

static bool is_wanted(const gatherer *search, const mover *pair, const contact *touch,
                      bool touching) {
    const gathering *rule = search->rule;
    if (!rule->lasting) {
        return touching && contact_closes(pair, touch);
    }
    if (touching) {
        return touch->closing <= rule->touching_speed;
    }
    return touch->gap <= contact_margin(search->world, pair, touch) &&
           touch->closing <= rule->near_speed;
}

static bool add_mover(bd_world *world, const mover *ball) {
    if (!ARRAY_RESERVE_MORE(world->movers, 1, &world->allocator)) {
        return false;
    }
    world->movers.items[world->movers.count++] = *ball;
    world->tags.items[ball->ball].mover = (uint32_t)world->movers.count;
    return true;
}

static void add_contact(gatherer *search, contact touch) {
    bd_world *world = search->world;
    touch.a = (uint32_t)(search->current - search->first_mover);
    if (ARRAY_RESERVE_MORE(world->contacts, 1, &world->allocator)) {
        world->contacts.items[world->contacts.count++] = touch;
    } else {
        search->failed = true;
    }
}

static void meet_ball(void *context, uint32_t other, bd_vec2 shift) {
    gatherer *search = context;
    bd_world *world = search->world;
    const mover *own = &world->movers.items[search->current];
    bd_vec2 center = path_at(world, other, world->now).position;
    bd_vec2 offset = vec2_add(vec2_sub(center, own->center), shift);
    double radius = world->bodies.items[other].radius;
    double smaller = min_of(own->radius, radius);
    double tolerance = pair_tolerance(own->center, center, smaller);
    if (!is_within(offset, own->radius + radius + tolerance + DUE_GAP * smaller)) {
        return;
    }
    /* A ball that has had its turn has found this contact already. */
    uint32_t number = world->tags.items[other].mover;
    if (number != 0 && number - 1 <= search->current) {
        return;
    }
    const entry *due = search->rule->due;
    const mover pair[2] = {*own, bd_mover_of(world, other)};
    contact touch = ball_contact(world, pair, offset);
    bool touching = is_within(offset, touch.reach + tolerance) ||
                    is_due(due, DUE_BALL, own->ball, other) ||
                    is_due(due, DUE_BALL, other, own->ball);
    if (!is_wanted(search, pair, &touch, touching)) {
        return;
    }
    if (number == 0 && !add_mover(world, &pair[1])) {
        search->failed = true;
        return;
    }
    touch.b = (uint32_t)(world->tags.items[other].mover - 1 - search->first_mover);
    add_contact(search, touch);
}

static bool says_the_same(const contact *a, const contact *b) {
    return vec2_dot(a->normal, b->normal) > 0 &&
           fabs(vec2_cross(a->normal, b->normal)) <= (a->round == b->round ? SAME_FACE : SAME_END);
}

static void meet_wall(void *context, uint32_t index, bd_vec2 shift) {
    gatherer *search = context;
    bd_world *world = search->world;
    const fixture *wall = &world->fixtures.all.items[index];
    if (wall->kind == FIXTURE_POCKET) {
        return;
    }
    const mover *own = &world->movers.items[search->current];
    bd_vec2 center = vec2_sub(own->center, shift);
    contact touch = wall_contact(world, own, index, center);
    double tolerance = fixture_tolerance(wall, center, own->radius);
    bool touching = is_within(touch.offset, touch.reach + tolerance) ||
                    (is_due(search->rule->due, DUE_FIXTURE, own->ball, index) &&
                     touch.gap <= tolerance + DUE_GAP * own->radius);
    if (!is_wanted(search, own, &touch, touching)) {
        return;
    }
    for (size_t k = search->first_wall; k < world->contacts.count; k++) {
        contact *earlier = &world->contacts.items[k];
        /* In lasting contact each has to hold, or the one left out would be due again at once. */
        if (search->rule->lasting ? earlier->fixture == index && says_the_same(earlier, &touch)
                                  : says_the_same(earlier, &touch)) {
            touch.a = earlier->a;
            bool better = touch.round != earlier->round ? earlier->round : index < earlier->fixture;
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

static void put_in_order(const cluster *group) {
    for (size_t k = 0; k < group->contact_count; k++) {
        contact *touch = &group->contacts[k];
        bd_vec2 own = group->movers[touch->a].center;
        bd_vec2 sum = vec2_add(own, touch->b == FIXED ? vec2_add(own, touch->offset)
                                                      : group->movers[touch->b].center);
        touch->rank = vec2(fabs(sum.x), fabs(sum.y));
    }
    contact spare;
    bd_sort(group->contacts, group->contact_count, sizeof spare, &spare, is_summed_before);
}

static void gather_cluster(gatherer *search, uint32_t seed) {
    bd_world *world = search->world;
    search->first_mover = world->movers.count;
    mover first = bd_mover_of(world, seed);
    search->failed = !add_mover(world, &first);
    for (search->current = search->first_mover;
         search->current < world->movers.count && !search->failed; search->current++) {
        const mover *own = &world->movers.items[search->current];
        disc area = {own->center, own->radius, true};
        bd_visit_balls_near(world, area, world->now, meet_ball, search);
        search->first_wall = world->contacts.count;
        bd_visit_fixtures_near(world, area, meet_wall, search);
    }
    search->failed |= !ARRAY_RESERVE_MORE(world->clusters, 1, &world->allocator);
    if (!search->failed) {
        world->clusters.items[world->clusters.count++] =
            (cluster_end){(uint32_t)world->movers.count, (uint32_t)world->contacts.count};
        cluster group = cluster_at(world, world->clusters.count - 1);
        put_in_order(&group);
    }
}

bool bd_gather(bd_world *world, const gathering *rule) {
    world->movers.count = world->contacts.count = world->clusters.count = 0;
    gatherer search = {.world = world, .rule = rule};
    /* A cluster with no contacts still points into their array. */
    search.failed = !ARRAY_RESERVE(world->contacts, 1, &world->allocator);
    for (size_t i = 0; i < world->seeds.count && !search.failed; i++) {
        if (world->tags.items[world->seeds.items[i]].mover == 0) {
            gather_cluster(&search, world->seeds.items[i]);
        }
    }
    for (size_t i = 0; i < world->movers.count; i++) {
        world->tags.items[world->movers.items[i].ball].mover = 0;
    }
    world->work += world->movers.count;
    return !search.failed;
}
