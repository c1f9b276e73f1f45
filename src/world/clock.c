#include "world/clock.h"

#include "world/course.h"
#include "world/layout.h"
#include "world/nearby.h"

void bd_move_epoch(bd_world *world, double time) {
    for (uint32_t ball = 0; ball < world->bodies.count; ball++) {
        body *self = &world->bodies.items[ball];
        bd_catch_up(world, ball, time);
        self->position = bd_wrap(world, self->position);
        self->time = 0;
        if (world->has_phases) {
            world->phases.items[ball].end -= time;
        }
    }
    /* Knuth's two-sum keeps what the addition rounds away. */
    double sum = world->epoch + time;
    double added = sum - world->epoch;
    world->epoch_rest += (world->epoch - (sum - added)) + (time - added);
    world->epoch = sum;

    world->epoch_collisions = collision_total(world);
    world->now = 0;
    world->last_change -= time;
    world->clock -= time;
    world->reached -= time;
    world->upkeep.since -= time;
    world->walls_added = false;
    bd_layout_drop(world);
}

void bd_begin_edit(bd_world *world) {
    world->now = world->last_change = world->reached = world->clock;
    world->reached_reading = world->reading;
}

void bd_stop_clock_at_reading(bd_world *world, double reading) {
    world->clock = world->reached = max_of(local_time(world, reading), world->now);
    world->reading = world->reached_reading = reading;
}

static void set_clock(bd_world *world, double time) {
    bool past_reached = time > world->reached;
    world->clock = past_reached ? time : world->reached;
    world->reading = past_reached ? max_of(absolute_time(world, time), world->reached_reading)
                                  : world->reached_reading;
}

void bd_stop_clock_at_last_event(bd_world *world) {
    set_clock(world, world->now);
}

void bd_stop_clock_at_last_change(bd_world *world) {
    set_clock(world, world->last_change);
    /* The search for one more contact has taken the grid and the tree past that time. */
    if (world->clock < 0) {
        bd_move_epoch(world, world->clock);
    } else if (world->now > world->clock) {
        world->now = world->clock;
        bd_layout_drop(world);
    }
}
