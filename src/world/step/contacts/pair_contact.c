/* Bouncing a pair. Looking for other contacts before each impact would cost as much as predicting
 * after it. But the prediction sees the same neighbors, so bounce first, and undo if they touch
 * anything else. */
#include "world/step/contacts/pair_contact.h"

#include "physics/contacts/impact.h"
#include "world/state/events.h"
#include "world/state/holding.h"
#include "world/state/trajectory.h"
#include "world/step/contacts/island.h"
#include "world/step/contacts/perch.h"
#include "world/step/predict/predict.h"

typedef struct snapshot {
    body body;
    phase phase;
    bd_quat orientation;
    flight flight;
} snapshot;

static void save(const bd_world *world, uint32_t ball, snapshot *saved) {
    saved->body = world->balls.bodies.items[ball];
    if (world->balls.has_phases) {
        saved->phase = world->balls.phases.items[ball];
    }
    if (world->balls.has_orientations) {
        saved->orientation = world->balls.orientations.items[ball];
    }
    if (world->balls.has_flights) {
        saved->flight = world->balls.flights.items[ball];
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
    if (world->balls.has_flights) {
        world->balls.flights.items[ball] = saved->flight;
    }
    partition_refit(&world->broadphase, &world->balls, ball, world->clock.now);
}

pair_outcome bd_try_pair_contact(bd_world *world, const entry *due) {
    contact_body pair[2];
    contact touch;
    bd_due_contact(world, due, pair, &touch);
    size_t count = touch.b == FIXED ? 1 : 2;
    island group = {pair, count, &touch, 1};
    if (bd_contact_lands(world, pair, &touch)) {
        uint32_t other = pair[count - 1].ball;
        bool done = is_aloft(world, pair[0].ball) || is_aloft(world, other)
                        ? bd_lean_in_the_air(world, &group)
                        : bd_land(world, pair[0].ball, other);
        return done ? PAIR_DONE : PAIR_NO_MEMORY;
    }
    if (!contact_closes(pair, &touch) || is_rapid_repeat(world, pair, &touch)) {
        return PAIR_NOT_ALONE;
    }
    const contact_body before[2] = {pair[0], pair[count - 1]};
    bd_bounce(&world->physics, &group, &world->work);

    snapshot saved[2];
    double kinetic_integral = world->recorder.pressure.kinetic_integral;
    for (size_t i = 0; i < count; i++) {
        save(world, pair[i].ball, &saved[i]);
        send_on(world, &pair[i]);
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
