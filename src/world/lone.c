/* Looking for other contacts before each impact would cost as much as predicting after it. But the
 * prediction sees the same neighbors, so bounce first, and undo in the rare crowded case. */
#include "world/round.h"

#include "physics/impact.h"
#include "world/course.h"
#include "world/gather.h"
#include "world/layout.h"
#include "world/log.h"
#include "world/predict.h"

typedef struct snapshot {
    body body;
    phase phase;
    bd_quat orientation;
} snapshot;

static void save(const bd_world *world, uint32_t ball, snapshot *saved) {
    saved->body = world->bodies.items[ball];
    if (world->has_phases) {
        saved->phase = world->phases.items[ball];
    }
    if (world->recording & BD_RECORD_ORIENTATION) {
        saved->orientation = world->orientations.items[ball];
    }
}

static void restore(bd_world *world, uint32_t ball, const snapshot *saved) {
    world->bodies.items[ball] = saved->body;
    if (world->has_phases) {
        world->phases.items[ball] = saved->phase;
    }
    if (world->recording & BD_RECORD_ORIENTATION) {
        world->orientations.items[ball] = saved->orientation;
    }
    layout_refit(world, ball);
}

bool bd_try_lone_impact(bd_world *world, const entry *due) {
    mover pair[2];
    contact touch = bd_due_contact(world, due, pair);
    if (!contact_closes(pair, &touch) || is_contact_cramped(world, pair, &touch)) {
        return false;
    }
    size_t count = touch.b == FIXED ? 1 : 2;
    cluster group = {pair, count, &touch, 1};
    bd_bounce(&world->physics, &group, &world->work);

    snapshot saved[2];
    for (size_t i = 0; i < count; i++) {
        save(world, pair[i].ball, &saved[i]);
        bd_set_course(world, pair[i].ball, pair[i].velocity, pair[i].spin);
    }
    prediction next[2];
    bool crowded = false;
    for (size_t i = 0; i < count && !crowded; i++) {
        last_hit hit =
            count == 1 ? (last_hit){NOTHING, due->other} : (last_hit){pair[1 - i].ball, NOTHING};
        next[i] = predict(world, pair[i].ball, hit);
        crowded = next[i].crowded;
    }
    if (crowded) {
        for (size_t i = 0; i < count; i++) {
            restore(world, pair[i].ball, &saved[i]);
        }
        return false;
    }

    bd_log_contacts(world, &group);
    for (size_t i = 0; i < count; i++) {
        world->bodies.items[pair[i].ball].version++;
    }
    for (size_t i = 0; i < count; i++) {
        bd_log_path(world, pair[i].ball);
        schedule(world, pair[i].ball, next[i]);
    }
    world->last_change = world->now;
    return true;
}
