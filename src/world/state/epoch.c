/* Restating every ball from a new epoch. */
#include "world/state/epoch.h"

#include "world/state/trajectory.h"

static void clear_partition(bd_world *world) {
    bd_partition_clear(&world->broadphase, &world->balls);
    world->schedule.is_valid = false;
}

void bd_move_epoch(bd_world *world, double time) {
    for (uint32_t ball = 0; ball < slot_count(world); ball++) {
        body *self = body_of(world, ball);
        bd_catch_up(world, ball, time);
        set_wrapped_position(world, ball, wrap_position(world->period, self->position));
        self->time = 0;
        if (world->balls.has_phases) {
            world->balls.phases.items[ball].end -= time;
        }
        if (world->balls.has_supports) {
            support_of(world, ball)->island.start -= time;
        }
        if (world->balls.has_crossings) {
            world->balls.crossings.items[ball].time -= time;
        }
    }
    for (size_t i = 0; i < world->walls.traits.count; i++) {
        world->walls.traits.items[i].since -= time;
        world->walls.traits.items[i].until -= time;
    }
    world->items.next_stop -= time;
    world->recorder.pressure_since -= time;
    clock_move_epoch(&world->clock, time);
    world->clock.epoch_collisions = collision_total(world);
    world->broadphase.upkeep.since -= time;
    clear_partition(world);
}

void bd_show_last_change(bd_world *world) {
    world_clock *clock = &world->clock;
    clock_show_time(clock, clock->last_change);
    /* The search for one more contact has taken the grid and the tree past that time. */
    if (clock->shown < 0) {
        bd_move_epoch(world, clock->shown);
    } else if (clock->now > clock->shown) {
        clock->now = clock->shown;
        clear_partition(world);
    }
}
