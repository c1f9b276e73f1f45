/* Counting a ball's hops, and stopping it and its props after too many. */
#include "world/step/contacts/perch.h"

#include "physics/contacts/hop.h"
#include "world/state/events.h"
#include "world/state/holding.h"
#include "world/state/trajectory.h"

static void announce(bd_world *world, uint32_t ball) {
    body_of(world, ball)->version++;
    bd_record_path(world, ball);
    bd_note_edit(world, ball);
    world->clock.last_change = world->clock.now;
}

/* Stops a ball where it is, at any height. */
static void halt(bd_world *world, uint32_t ball) {
    bd_let_go(world, ball);
    bd_catch_up(world, ball, world->clock.now);
    body_of(world, ball)->velocity = vec2(0, 0);
    world->balls.phases.items[ball] = PHASE_AT_REST;
    world->balls.flights.items[ball].vertical.climb = 0;
    world->balls.flights.items[ball].hops = 0;
    partition_refit(&world->broadphase, &world->balls, ball, world->clock.now);
    announce(world, ball);
}

static bool perch(bd_world *world, uint32_t ball) {
    if (!reserve_events(world, slot_count(world))) {
        return false;
    }
    for (uint32_t other = 0; other < slot_count(world); other++) {
        bool is_prop = !is_aloft(world, other) && bd_may_prop(world, ball, other);
        if (other == ball || is_prop) {
            halt(world, other);
        }
    }
    world->balls.any_perched = true;
    return true;
}

bool bd_lean_in_the_air(bd_world *world, const island *pair) {
    const contact_body *last = &pair->bodies[pair->body_count - 1];
    uint32_t upper = last->height > pair->bodies[0].height ? last->ball : pair->bodies[0].ball;
    if (++world->balls.flights.items[upper].hops >= MOST_HOPS) {
        announce(world, pair->bodies[0].ball);
        return perch(world, upper);
    }
    bd_hop(&world->physics, pair);
    for (size_t i = 0; i < pair->body_count; i++) {
        bd_dissolve_island(world, pair->bodies[i].ball);
        send_on(world, &pair->bodies[i]);
        announce(world, pair->bodies[i].ball);
    }
    return true;
}
