/* One round of simultaneous contacts: find the islands, then bounce or settle each. */
#include "world/step/contacts/simultaneous.h"

#include "physics/contacts/impact.h"
#include "physics/contacts/settle.h"
#include "world/state/events.h"
#include "world/state/holding.h"
#include "world/state/items.h"
#include "world/state/trajectory.h"
#include "world/step/contacts/collapse.h"
#include "world/step/contacts/island.h"
#include "world/step/predict/predict.h"

static bool reserve_balls(bd_world *world, size_t count) {
    return ARRAY_RESERVE_MORE(world->scratch.seeds, count, &world->allocator) &&
           ARRAY_RESERVE_MORE(world->scratch.unscheduled, count, &world->allocator);
}

static void add_seed(bd_world *world, uint32_t ball) {
    world->scratch.seeds.items[world->scratch.seeds.count++] = ball;
}

/* Has the ball predicted for when the round is over. */
static void mark_unscheduled(bd_world *world, uint32_t ball) {
    if (!info_of(world, ball)->unscheduled) {
        info_of(world, ball)->unscheduled = true;
        world->scratch.unscheduled.items[world->scratch.unscheduled.count++] = ball;
    }
}

/* The time in which an entry's balls cover the gap that counts as none. */
static double instant_length(const bd_world *world, const entry *due) {
    const body *a = body_of(world, entry_ball(due));
    const body *b = entry_kind_of(due) == DUE_BALL ? body_of(world, due->other) : a;
    double speed = vec2_l1_norm(path_at(world, entry_ball(due), world->clock.now).velocity) +
                   vec2_l1_norm(b->velocity) + vec2_l1_norm(a->velocity);
    return 4 * pair_tolerance(a->position, b->position, min_of(a->radius, b->radius)) / speed;
}

/* Takes from the event queue all that is due at this instant. Its balls are where to look. */
static bool take_seeds(bd_world *world, const entry *due) {
    double length = min_of(instant_length(world, due), 0x1p-20 * world->clock.now);
    for (entry taken = *due;;) {
        if (!reserve_balls(world, 1)) {
            return false;
        }
        add_seed(world, entry_ball(&taken));
        mark_unscheduled(world, entry_ball(&taken));
        const entry *next = queue_peek(&world->schedule.queue, world->balls.bodies.items,
                                       world->clock.now, &world->allocator);
        if (!next || next->time - world->clock.now > min_of(instant_length(world, next), length)) {
            return !world->schedule.queue.failed;
        }
        taken = *next;
        queue_pop(&world->schedule.queue, next);
    }
}

static bool find_islands_with_room(bd_world *world, const contact_filter *rule) {
    if (!bd_find_islands(world, rule)) {
        return false;
    }
    world->scratch.seeds.count = 0;
    return reserve_balls(world, world->scratch.bodies.count + 2) &&
           reserve_events(world, world->scratch.bodies.count + world->scratch.contacts.count);
}

/* Stores a ball's state as of now, so that the next prediction sees the very numbers that this
 * round saw, and cannot find the same contact due again for a difference in rounding. */
static void renew(bd_world *world, uint32_t ball) {
    bd_catch_up(world, ball, world->clock.now);
    outdate_predictions(world, ball);
    mark_unscheduled(world, ball);
}

static void commit(bd_world *world, const contact_body *ball) {
    contact_body before = bd_contact_body_of(world, ball->ball);
    if (vec2_is_zero(vec2_sub(ball->velocity, before.velocity)) &&
        vec3_is_zero(vec3_sub(ball->spin, before.spin)) && ball->climb == before.climb) {
        renew(world, ball->ball);
        return;
    }
    send_on(world, ball);
    note_impact(world, &before, ball);
    outdate_predictions(world, ball->ball);
    mark_unscheduled(world, ball->ball);
    bd_record_path(world, ball->ball);
    world->clock.last_change = world->clock.now;
}

static void commit_island(bd_world *world, const island *group) {
    bd_record_contacts(world, group);
    for (size_t i = 0; i < group->body_count; i++) {
        commit(world, &group->bodies[i]);
    }
}

static double fastest_closing(const island *group) {
    double fastest = 0;
    for (size_t k = 0; k < group->contact_count; k++) {
        fastest = max_of(fastest, group->contacts[k].closing);
    }
    return fastest;
}

static void drop_negligible(island *group) {
    double slowest = NEGLIGIBLE_CLOSING * fastest_closing(group);
    size_t kept = 0;
    for (size_t k = 0; k < group->contact_count; k++) {
        if (group->contacts[k].closing >= slowest) {
            group->contacts[kept++] = group->contacts[k];
        }
    }
    group->contact_count = kept;
}

/* Leaves an island for a second search, which also takes in the contacts that almost touch. */
static void defer_as_collapsing(bd_world *world, const island *group, contact_filter *rule) {
    rule->near_speed = max_of(rule->near_speed, COLLAPSE_SPEED_RATIO * fastest_closing(group));
    for (size_t i = 0; i < group->body_count; i++) {
        add_seed(world, group->bodies[i].ball);
    }
}

/* The contact that came due does not close: it is a graze, or rounding. */
static void handle_not_closing(bd_world *world, const entry *due, contact_filter *rule) {
    contact_body pair[2];
    contact touch;
    bd_due_contact(world, due, pair, &touch);
    island group = {pair, touch.b == FIXED ? 1 : 2, &touch, 1};
    if (bd_stalls(world, &group) >= STALLS_TO_COLLAPSE) {
        defer_as_collapsing(world, &group, rule);
        return;
    }
    for (size_t i = 0; i < group.body_count; i++) {
        bd_count_stall(world, pair[i].ball);
        renew(world, pair[i].ball);
    }
}

/* A cushion whose nose is not level with the ball's center loses speed at any restitution, and a
 * wall that moves or kicks can keep a ball rattling at one instant for ever. */
static bool is_elastic(const bd_physics *physics, const island *group) {
    bool elastic = true;
    for (size_t k = 0; k < group->contact_count; k++) {
        const contact *touch = &group->contacts[k];
        elastic = elastic && touch->restitution == 1 && touch->kick == 0 &&
                  vec2_is_zero(touch->wall_velocity) &&
                  (touch->b != FIXED || physics->cushion_height == 1);
    }
    return elastic;
}

/* Elastic balls that have room are not collapsing, however many hits it takes them to get free.
 * Friction can hold them in a wedge, though, so with it they get only a few tries at one instant.
 */
static bool lets_bounce_on(bd_world *world, const island *group) {
    bool rubs = bd_friction_acts(&world->physics, group);
    if (rubs && bd_stalls(world, group) + 1 == STALLS_TO_COLLAPSE) {
        return false;
    }
    bool has_room = bd_has_room(group, &world->work);
    for (size_t i = 0; i < group->body_count; i++) {
        uint32_t ball = group->bodies[i].ball;
        group->bodies[i] = bd_contact_body_of(world, ball);
        if (has_room && rubs) {
            bd_count_stall(world, ball);
        }
        if (has_room) {
            renew(world, ball);
            info_of(world, ball)->collapse_score = 0;
        }
    }
    return has_room;
}

static void settle(bd_world *world, const island *group) {
    int stalls = bd_stalls(world, group);
    bool elastic = is_elastic(&world->physics, group) && stalls < STALLS_TO_COLLAPSE;
    if (elastic && lets_bounce_on(world, group)) {
        return;
    }
    bool settled = bd_settle(group, &world->work) && stalls < MOST_COLLAPSE_STALLS;
    if (!settled) {
        bd_freeze(group, world->physics.has_cloth);
    }
    bd_meet_slate(&world->physics, group);
    const contact *pushing = pushing_wall(group);
    world->recorder.last_resorts += elastic || (!settled && !pushing);
    for (size_t i = 0; i < group->body_count; i++) {
        bd_count_stall(world, group->bodies[i].ball);
    }
    commit_island(world, group);
    if (pushing && !settled) {
        bd_crush(world, group->bodies[pushing->a].ball, pushing->collider, pushing->normal);
    }
}

static bool solve_round(bd_world *world, const entry *due) {
    contact_filter closing = {.due = due};
    if (!take_seeds(world, due) || !find_islands_with_room(world, &closing)) {
        return false;
    }
    size_t first_event = world->recorder.events.count;
    contact_filter collapsing = {.due = due, .collapsing = true};
    for (size_t i = 0; i < world->scratch.islands.count; i++) {
        island group = island_at(world, i);
        if (group.contact_count == 0) {
            continue;
        }
        drop_negligible(&group);
        if (bd_is_collapsing(world, &group)) {
            defer_as_collapsing(world, &group, &collapsing);
        } else {
            bd_count_bounce(world, &group);
            bd_bounce(&world->physics, &group, &world->work);
            commit_island(world, &group);
        }
    }
    if (world->scratch.contacts.count == 0) {
        handle_not_closing(world, due, &collapsing);
    }
    bd_record_sort(world, first_event);
    if (world->scratch.seeds.count == 0) {
        return true;
    }

    if (!find_islands_with_room(world, &collapsing)) {
        return false;
    }
    for (size_t i = 0; i < world->scratch.islands.count; i++) {
        island group = island_at(world, i);
        settle(world, &group);
    }
    return true;
}

bool bd_resolve_simultaneous(bd_world *world, const entry *due) {
    bool solved = solve_round(world, due);
    for (size_t i = 0; i < world->scratch.unscheduled.count; i++) {
        uint32_t ball = world->scratch.unscheduled.items[i];
        info_of(world, ball)->unscheduled = false;
        schedule(world, ball, bd_predict_general(world, ball, NO_HIT));
    }
    world->scratch.seeds.count = world->scratch.unscheduled.count = 0;
    world->scratch.bodies.count = world->scratch.contacts.count = world->scratch.islands.count = 0;
    return solved;
}
