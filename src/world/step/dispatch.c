/* Acting on an entry that has come due: a contact, a pocket, a sensor, a new phase or a new cell,
 * or the end of the time for which a ball was predicted. */
#include "world/step/dispatch.h"

#include "world/state/epoch.h"
#include "world/state/events.h"
#include "world/state/holding.h"
#include "world/state/trajectory.h"
#include "world/step/contacts/pair_contact.h"
#include "world/step/contacts/simultaneous.h"
#include "world/step/predict/colliders.h"
#include "world/step/predict/predict.h"

/* Times count from an epoch, and grow coarse far from it. This starts a new one just short of the
 * event, which is then predicted again from close by. */
static void move_epoch_before(bd_world *world, const entry *due) {
    bd_move_epoch(world, max_of(due->time * (1 - 0x1p-44), max_of(world->clock.last_change, 0)));
}

static bool is_coarse_for(const bd_world *world, const entry *due, uint32_t ball, uint32_t other,
                          const collider *fixed) {
    const body *a = body_of(world, ball);
    const body *b = body_of(world, other);
    double speed = vec2_l1_norm(path_at(world, ball, due->time).velocity) +
                   vec2_l1_norm(path_at(world, other, due->time).velocity);
    speed += fixed && fixed->moves ? vec2_l1_norm(extras_of(world, fixed)->velocity) : 0;
    return is_time_coarse(world, due->time, speed, min_of(a->radius, b->radius));
}

static void wrap_around(bd_world *world, uint32_t ball, entry_kind side) {
    bd_catch_up(world, ball, world->clock.now);
    bd_vec2 image = body_of(world, ball)->position;
    if (side == DUE_LEFT || side == DUE_RIGHT) {
        image.x += side == DUE_LEFT ? world->period.x : -world->period.x;
    } else {
        image.y += side == DUE_BOTTOM ? world->period.y : -world->period.y;
    }
    set_wrapped_position(world, ball, image);
    outdate_predictions(world, ball);
    partition_refit(&world->broadphase, &world->balls, ball, world->clock.now);
}

/* Where a ball that has stepped out of the periodic box comes back. */
static cell_spot wrapped(const cell_grid *grid, cell_spot spot) {
    return (cell_spot){(spot.column + grid->columns) % grid->columns,
                       (spot.row + grid->rows) % grid->rows};
}

/* A ball leaves its cell, or else the periodic box. */
static bool leave_cell(bd_world *world, const entry *due) {
    uint32_t ball = entry_ball(due);
    entry_kind side = entry_kind_of(due);
    body *self = body_of(world, ball);
    cell_grid *grid = &world->broadphase.grid;
    cell_spot next = {NOTHING, NOTHING};
    if (is_in_grid(self)) {
        next = spot_beside(spot_of(grid, world->balls.bodies.items, ball), side);
    }
    bool outward = !is_inside(grid, next);
    if ((outward || world->balls.accelerates) && is_coarse_for(world, due, ball, ball, NULL)) {
        move_epoch_before(world, due);
        return true;
    }
    world->broadphase.upkeep.crossings++;
    world->broadphase.upkeep.effort++;

    if (outward && !is_periodic(world->period)) {
        if (!bd_partition_reserve(&world->broadphase, &world->balls, &world->allocator)) {
            return false;
        }
        bd_partition_remove(&world->broadphase, &world->balls, ball, world->clock.now);
        bd_partition_insert(&world->broadphase, &world->balls, ball, world->clock.now);
        world->broadphase.upkeep.escapes++;
        world->broadphase.upkeep.effort += ESCAPE_EFFORT;
    } else if (is_in_grid(self)) {
        bd_grid_move(grid, &world->balls, ball, outward ? wrapped(grid, next) : next);
    }
    if (outward && is_periodic(world->period)) {
        wrap_around(world, ball, side);
    }
    reschedule(world, ball);
    return true;
}

static void change_phase(bd_world *world, uint32_t ball) {
    if (is_held(&world->balls, ball)) {
        bd_end_piece(world, ball);
        return;
    }
    double climb = rise_at(world, ball, world->clock.now).climb;
    bool lands = motion_of(world, ball) == BD_MOTION_FLYING;
    bd_end_phase(world, ball);
    if (lands) {
        bd_record_landing(world, ball, fabs(climb));
    }
    outdate_predictions(world, ball);
    bd_record_path(world, ball);
    world->clock.last_change = world->clock.now;
    reschedule(world, ball);
}

static void drop(bd_world *world, uint32_t ball, const collider *pocket) {
    bd_record_passage(world, ball, pocket, 0);
    bd_take_out_of_play(world, ball);
    info_of(world, ball)->pocket = (int32_t)pocket->owner;
    body_of(world, ball)->version++;
    bd_record_path(world, ball);
    world->clock.last_change = world->clock.now;
}

static void cross_sensor(bd_world *world, uint32_t ball, uint32_t sensor) {
    crossing due = bd_due_crossing(world, ball, sensor);
    if (due.time <= world->clock.now) {
        world->balls.crossings.items[ball] = (last_crossing){due.time, sensor};
        bd_record_passage(world, ball, collider_of(world, sensor), due.side);
        world->clock.last_change = world->clock.now;
    }
    reschedule(world, ball);
}

static bool meet(bd_world *world, const entry *due) {
    uint32_t ball = entry_ball(due);
    const collider *fixed = entry_kind_of(due) == DUE_BALL ? NULL : collider_of(world, due->other);
    if ((fixed ? fixed->version : body_of(world, due->other)->version) != due->other_version) {
        reschedule(world, ball);
        return true;
    }
    if (fixed && fixed->kind == BD_ITEM_SENSOR) {
        cross_sensor(world, ball, due->other);
        return true;
    }
    if (is_coarse_for(world, due, ball, fixed ? ball : due->other, fixed)) {
        move_epoch_before(world, due);
        return true;
    }
    if (fixed && fixed->kind == BD_ITEM_POCKET) {
        drop(world, ball, fixed);
        return true;
    }
    pair_outcome outcome = bd_try_pair_contact(world, due);
    return outcome == PAIR_NOT_ALONE ? bd_resolve_simultaneous(world, due) : outcome == PAIR_DONE;
}

bool bd_dispatch(bd_world *world, const entry *due) {
    world->clock.now = due->time;
    world->work++;
    switch (entry_kind_of(due)) {
    case DUE_BALL:
    case DUE_COLLIDER:
        return meet(world, due);
    case DUE_PHASE:
        change_phase(world, entry_ball(due));
        return true;
    case DUE_REVIEW:
        world->broadphase.upkeep.reviews++;
        world->broadphase.upkeep.effort++;
        bd_partition_review(&world->broadphase, &world->balls, entry_ball(due), world->clock.now);
        reschedule(world, entry_ball(due));
        return true;
    case DUE_EPOCH:
        move_epoch_before(world, due);
        return true;
    default:
        return leave_cell(world, due);
    }
}
