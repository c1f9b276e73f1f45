/* Bouncing a pair. Looking for other contacts before each impact would cost as much as predicting
 * after it. But the prediction sees the same neighbors, so bounce first, and undo if they touch
 * anything else. */
#include "world/step/contacts/pair_contact.h"

#include "physics/contacts/impact.h"
#include "world/state/events.h"
#include "world/state/holding.h"
#include "world/state/trajectory.h"
#include "world/step/contacts/island.h"
#include "world/step/predict/predict.h"

typedef struct snapshot {
    body body;
    phase phase;
    bd_quat orientation;
} snapshot;

static void save(const bd_world *world, uint32_t ball, snapshot *saved) {
    saved->body = world->balls.bodies.items[ball];
    if (world->balls.has_phases) {
        saved->phase = world->balls.phases.items[ball];
    }
    if (world->balls.has_orientations) {
        saved->orientation = world->balls.orientations.items[ball];
    }
}

static void restore(bd_world *world, uint32_t ball, const snapshot *saved) {
    world->balls.bodies.items[ball] = saved->body;
    if (world->balls.has_phases) {
        world->balls.phases.items[ball] = saved->phase;
    }
    if (world->balls.has_orientations) {
        world->balls.orientations.items[ball] = saved->orientation;
    }
    partition_refit(&world->broadphase, &world->balls, ball, world->clock.now);
}

pair_outcome bd_try_pair_contact(bd_world *world, const entry *due) {
    contact_body pair[2];
    contact touch = bd_due_contact(world, due, pair);
    size_t count = touch.b == FIXED ? 1 : 2;
    if (bd_contact_lands(world, pair, &touch)) {
        return bd_land(world, pair[0].ball, pair[count - 1].ball) ? PAIR_DONE : PAIR_NO_MEMORY;
    }
    if (!contact_closes(pair, &touch) || is_rapid_repeat(world, pair, &touch)) {
        return PAIR_NOT_ALONE;
    }
    const contact_body before[2] = {pair[0], pair[count - 1]};
    island group = {pair, count, &touch, 1};
    bd_bounce(&world->physics, &group, &world->work);

    snapshot saved[2];
    double kinetic_integral = world->recorder.pressure.kinetic_integral;
    for (size_t i = 0; i < count; i++) {
        save(world, pair[i].ball, &saved[i]);
        bd_set_trajectory(world, pair[i].ball, pair[i].velocity, pair[i].spin);
    }
    prediction next[2];
    bool touches_more = false;
    for (size_t i = 0; i < count && !touches_more; i++) {
        last_hit hit =
            count == 1 ? (last_hit){NOTHING, due->other} : (last_hit){pair[1 - i].ball, NOTHING};
        next[i] = predict(world, pair[i].ball, hit);
        touches_more = next[i].touches_more;
    }
    if (touches_more) {
        for (size_t i = 0; i < count; i++) {
            restore(world, pair[i].ball, &saved[i]);
        }
        world->recorder.pressure.kinetic_integral = kinetic_integral;
        return PAIR_NOT_ALONE;
    }

    bd_record_contacts(world, &group);
    for (size_t i = 0; i < count; i++) {
        body_of(world, pair[i].ball)->version++;
        note_impact(world, &before[i], &pair[i]);
    }
    for (size_t i = 0; i < count; i++) {
        bd_record_path(world, pair[i].ball);
        schedule(world, pair[i].ball, next[i]);
    }
    world->clock.last_change = world->clock.now;
    return PAIR_DONE;
}
