/* One round of simultaneous contacts: find the islands, then bounce or settle each. */
#include "world/step/contacts/simultaneous.h"

#include "physics/contacts/impact.h"
#include "world/state/events.h"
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

static bool has_changed(const bd_world *world, const contact_body *ball) {
    contact_body before = bd_contact_body_of(world, ball->ball);
    return before.velocity.x != ball->velocity.x || before.velocity.y != ball->velocity.y ||
           before.spin.x != ball->spin.x || before.spin.y != ball->spin.y ||
           before.spin.z != ball->spin.z;
}

/* Stores a ball's state as of now, so that the next prediction sees the very numbers that this
 * round saw, and cannot find the same contact due again for a difference in rounding. */
static void renew(bd_world *world, uint32_t ball) {
    bd_catch_up(world, ball, world->clock.now);
    outdate_keeping_collapse(world, ball);
    mark_unscheduled(world, ball);
}

static void commit(bd_world *world, const contact_body *ball) {
    bd_set_trajectory(world, ball->ball, ball->velocity, ball->spin);
    outdate_keeping_collapse(world, ball->ball);
    mark_unscheduled(world, ball->ball);
    bd_record_path(world, ball->ball);
    world->clock.last_change = world->clock.now;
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

static void bounce(bd_world *world, const island *group) {
    bd_count_bounce(world, group);
    bd_bounce(&world->physics, group, &world->work);
    bd_record_contacts(world, group);
    for (size_t i = 0; i < group->body_count; i++) {
        if (has_changed(world, &group->bodies[i])) {
            commit(world, &group->bodies[i]);
        } else {
            renew(world, group->bodies[i].ball);
        }
    }
}

/* Leaves an island for the second search, which also takes in the contacts that almost touch. */
static void defer_as_lasting(bd_world *world, const island *group, lasting_kind kind,
                             contact_filter *rule) {
    double speed = fastest_closing(group);
    for (size_t k = 0; world->physics.has_cloth && k < group->contact_count; k++) {
        speed = max_of(speed, bd_hop_speed(cloth_of(world), group->bodies, &group->contacts[k]));
    }
    rule->near_speed = max_of(rule->near_speed, LASTING_SPEED_RATIO * speed);
    rule->touching_speed =
        max_of(rule->touching_speed, kind == LASTING_COLLAPSE ? INFINITY : rule->near_speed);
    for (size_t i = 0; i < group->body_count; i++) {
        add_seed(world, group->bodies[i].ball);
    }
}

/* The contact that came due does not close: it is a graze, or the start of pressing. */
static void handle_not_closing(bd_world *world, const entry *due, contact_filter *rule) {
    contact_body pair[2];
    contact touch = bd_due_contact(world, due, pair);
    island group = {pair, touch.b == FIXED ? 1 : 2, &touch, 1};
    bool pressed = world->physics.has_cloth && bd_hop_speed(cloth_of(world), pair, &touch) > 0;
    if (pressed || bd_choose_remedy(world, &group) != REMEDY_YIELD) {
        defer_as_lasting(world, &group, pressed ? LASTING_PRESSED : LASTING_COLLAPSE, rule);
        return;
    }
    for (size_t i = 0; i < group.body_count; i++) {
        bd_count_settling(world, pair[i].ball);
        renew(world, pair[i].ball);
    }
}

static void settle(bd_world *world, const island *group) {
    bd_settle(cloth_of(world), group, bd_choose_remedy(world, group), &world->work);
    bd_record_contacts(world, group);
    for (size_t i = 0; i < group->body_count; i++) {
        const contact_body *ball = &group->bodies[i];
        bd_count_settling(world, ball->ball);
        if (has_changed(world, ball)) {
            commit(world, ball);
        } else {
            renew(world, ball->ball);
        }
    }
}

static bool solve_round(bd_world *world, const entry *due) {
    contact_filter closing = {.due = due};
    if (!take_seeds(world, due) || !find_islands_with_room(world, &closing)) {
        return false;
    }
    size_t first_event = world->recorder.events.count;
    contact_filter lasting = {.due = due, .lasting = true};
    for (size_t i = 0; i < world->scratch.islands.count; i++) {
        island group = island_at(world, i);
        if (group.contact_count == 0) {
            continue;
        }
        drop_negligible(&group);
        lasting_kind kind = bd_lasting_kind(world, &group);
        if (kind == NOT_LASTING) {
            bounce(world, &group);
        } else {
            defer_as_lasting(world, &group, kind, &lasting);
        }
    }
    if (world->scratch.contacts.count == 0) {
        handle_not_closing(world, due, &lasting);
    }
    bd_record_sort(world, first_event);
    if (world->scratch.seeds.count == 0) {
        return true;
    }

    if (!find_islands_with_room(world, &lasting)) {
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
