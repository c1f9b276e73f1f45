#include "world/round.h"

#include "physics/impact.h"
#include "world/course.h"
#include "world/gather.h"
#include "world/log.h"
#include "world/predict.h"
#include "world/streak.h"

/* Contacts this much faster than those that last are impacts in their own right. */
#define LASTING_SPEED_RATIO 8

static bool reserve_balls(bd_world *world, size_t count) {
    return ARRAY_RESERVE_MORE(world->seeds, count, &world->allocator) &&
           ARRAY_RESERVE_MORE(world->unscheduled, count, &world->allocator);
}

static void add_seed(bd_world *world, uint32_t ball) {
    world->seeds.items[world->seeds.count++] = ball;
}

/* Has the ball predicted for when the round is over. */
static void mark_unscheduled(bd_world *world, uint32_t ball) {
    if (!world->tags.items[ball].unscheduled) {
        world->tags.items[ball].unscheduled = true;
        world->unscheduled.items[world->unscheduled.count++] = ball;
    }
}

/* The time in which an entry's balls cover the gap that counts as none. */
static double instant_length(const bd_world *world, const entry *due) {
    const body *a = &world->bodies.items[entry_ball(due)];
    const body *b = entry_kind_of(due) == DUE_BALL ? &world->bodies.items[due->other] : a;
    double speed = vec2_l1_norm(path_at(world, entry_ball(due), world->now).velocity) +
                   vec2_l1_norm(b->velocity) + vec2_l1_norm(a->velocity);
    return 4 * pair_tolerance(a->position, b->position, min_of(a->radius, b->radius)) / speed;
}

/* Takes from the calendar all that is due at this instant. Its balls are where to look. */
static bool take_seeds(bd_world *world, const entry *due) {
    double length = min_of(instant_length(world, due), 0x1p-20 * world->now);
    for (entry taken = *due;;) {
        if (!reserve_balls(world, 1)) {
            return false;
        }
        add_seed(world, entry_ball(&taken));
        mark_unscheduled(world, entry_ball(&taken));
        const entry *next =
            calendar_peek(&world->calendar, world->bodies.items, world->now, &world->allocator);
        if (!next || next->time - world->now > min_of(instant_length(world, next), length)) {
            return !world->calendar.failed;
        }
        taken = *next;
        calendar_pop(&world->calendar, next);
    }
}

static bool gather_with_room(bd_world *world, const gathering *rule) {
    if (!bd_gather(world, rule)) {
        return false;
    }
    world->seeds.count = 0;
    return reserve_balls(world, world->movers.count + 2) &&
           log_reserve(world, world->movers.count + world->contacts.count);
}

static bool has_changed(const bd_world *world, const mover *ball) {
    mover before = bd_mover_of(world, ball->ball);
    return before.velocity.x != ball->velocity.x || before.velocity.y != ball->velocity.y ||
           before.spin.x != ball->spin.x || before.spin.y != ball->spin.y ||
           before.spin.z != ball->spin.z;
}

/* Stores a ball's state as of now, so that the next prediction sees the very numbers that this
 * round saw, and cannot find the same contact due again for a difference in rounding. */
static void renew(bd_world *world, uint32_t ball) {
    bd_catch_up(world, ball, world->now);
    outdate_keeping_streak(world, ball);
    mark_unscheduled(world, ball);
}

static void commit(bd_world *world, const mover *ball) {
    bd_set_course(world, ball->ball, ball->velocity, ball->spin);
    outdate_keeping_streak(world, ball->ball);
    mark_unscheduled(world, ball->ball);
    bd_log_path(world, ball->ball);
    world->last_change = world->now;
}

static double fastest_closing(const cluster *group) {
    double fastest = 0;
    for (size_t k = 0; k < group->contact_count; k++) {
        fastest = max_of(fastest, group->contacts[k].closing);
    }
    return fastest;
}

static void drop_negligible(cluster *group) {
    double slowest = NEGLIGIBLE_CLOSING * fastest_closing(group);
    size_t kept = 0;
    for (size_t k = 0; k < group->contact_count; k++) {
        if (group->contacts[k].closing >= slowest) {
            group->contacts[kept++] = group->contacts[k];
        }
    }
    group->contact_count = kept;
}

static void bounce(bd_world *world, const cluster *group) {
    bd_count_bounce(world, group);
    bd_bounce(&world->physics, group, &world->work);
    bd_log_contacts(world, group);
    for (size_t i = 0; i < group->mover_count; i++) {
        if (has_changed(world, &group->movers[i])) {
            commit(world, &group->movers[i]);
        } else {
            renew(world, group->movers[i].ball);
        }
    }
}

/* Makes a cluster's balls the seeds of the search for lasting contact. */
static void hold_over(bd_world *world, const cluster *group, lasting_kind kind, gathering *rule) {
    double speed = fastest_closing(group);
    for (size_t k = 0; world->physics.has_cloth && k < group->contact_count; k++) {
        speed = max_of(speed, bd_hop_speed(cloth_of(world), group->movers, &group->contacts[k]));
    }
    rule->near_speed = max_of(rule->near_speed, LASTING_SPEED_RATIO * speed);
    rule->touching_speed =
        max_of(rule->touching_speed, kind == LASTING_STREAK ? INFINITY : rule->near_speed);
    for (size_t i = 0; i < group->mover_count; i++) {
        add_seed(world, group->movers[i].ball);
    }
}

/* The contact that came due does not close: it is a graze, or the start of pressing. */
static void handle_idle(bd_world *world, const entry *due, gathering *rule) {
    mover pair[2];
    contact touch = bd_due_contact(world, due, pair);
    cluster group = {pair, touch.b == FIXED ? 1 : 2, &touch, 1};
    bool pressed = world->physics.has_cloth && bd_hop_speed(cloth_of(world), pair, &touch) > 0;
    if (pressed || bd_choose_remedy(world, &group) != REMEDY_YIELD) {
        hold_over(world, &group, pressed ? LASTING_PRESSED : LASTING_STREAK, rule);
        return;
    }
    for (size_t i = 0; i < group.mover_count; i++) {
        bd_count_settling(world, pair[i].ball);
        renew(world, pair[i].ball);
    }
}

static void settle(bd_world *world, const cluster *group) {
    bd_settle(cloth_of(world), group, bd_choose_remedy(world, group), &world->work);
    bd_log_contacts(world, group);
    for (size_t i = 0; i < group->mover_count; i++) {
        const mover *ball = &group->movers[i];
        bd_count_settling(world, ball->ball);
        if (has_changed(world, ball)) {
            commit(world, ball);
        } else {
            renew(world, ball->ball);
        }
    }
}

static bool solve_round(bd_world *world, const entry *due) {
    gathering closing = {.due = due};
    if (!take_seeds(world, due) || !gather_with_room(world, &closing)) {
        return false;
    }
    size_t first_event = world->events.count;
    gathering lasting = {.due = due, .lasting = true};
    for (size_t i = 0; i < world->clusters.count; i++) {
        cluster group = cluster_at(world, i);
        if (group.contact_count == 0) {
            continue;
        }
        drop_negligible(&group);
        lasting_kind kind = bd_lasting_kind(world, &group);
        if (kind == NOT_LASTING) {
            bounce(world, &group);
        } else {
            hold_over(world, &group, kind, &lasting);
        }
    }
    if (world->contacts.count == 0) {
        handle_idle(world, due, &lasting);
    }
    bd_log_sort(world, first_event);
    if (world->seeds.count == 0) {
        return true;
    }

    if (!gather_with_room(world, &lasting)) {
        return false;
    }
    for (size_t i = 0; i < world->clusters.count; i++) {
        cluster group = cluster_at(world, i);
        settle(world, &group);
    }
    return true;
}

bool bd_play_round(bd_world *world, const entry *due) {
    bool solved = solve_round(world, due);
    for (size_t i = 0; i < world->unscheduled.count; i++) {
        uint32_t ball = world->unscheduled.items[i];
        world->tags.items[ball].unscheduled = false;
        schedule(world, ball, bd_predict_carefully(world, ball, NO_HIT));
    }
    world->seeds.count = world->unscheduled.count = 0;
    world->movers.count = world->contacts.count = world->clusters.count = 0;
    return solved;
}
