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
        self->position = wrap_position(world->period, self->position);
        self->time = 0;
        if (world->balls.has_phases) {
            world->balls.phases.items[ball].end -= time;
        }
        if (world->balls.has_supports) {
            support_of(world, ball)->island.start -= time;
        }
    }
    clock_move_epoch(&world->clock, time);
    world->clock.epoch_collisions = collision_total(world);
    world->broadphase.upkeep.since -= time;
    world->schedule.walls_added = false;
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
