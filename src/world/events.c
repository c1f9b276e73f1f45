#include "world/events.h"

#include "world/clock.h"
#include "world/course.h"
#include "world/layout.h"
#include "world/log.h"
#include "world/predict.h"
#include "world/round.h"

/* The new epoch is just short of the event, which is then predicted again from close by. */
static void move_epoch_before(bd_world *world, const entry *due) {
    bd_move_epoch(world, max_of(due->time * (1 - 0x1p-44), max_of(world->last_change, 0)));
}

static bool is_coarse_for(const bd_world *world, const entry *due, uint32_t ball, uint32_t other) {
    const body *a = &world->bodies.items[ball];
    const body *b = &world->bodies.items[other];
    double speed = vec2_l1_norm(path_at(world, ball, due->time).velocity) +
                   vec2_l1_norm(path_at(world, other, due->time).velocity);
    return is_time_coarse(world, due->time, speed, min_of(a->radius, b->radius));
}

static void wrap_around(bd_world *world, uint32_t ball, entry_kind side) {
    bd_catch_up(world, ball, world->now);
    bd_vec2 *position = &world->bodies.items[ball].position;
    if (side == DUE_LEFT || side == DUE_RIGHT) {
        position->x += side == DUE_LEFT ? world->period.x : -world->period.x;
    } else {
        position->y += side == DUE_BOTTOM ? world->period.y : -world->period.y;
    }
    outdate_keeping_streak(world, ball);
    layout_refit(world, ball);
}

/* The cell in which a ball comes back after leaving the periodic box. */
static uint32_t far_side(const grid *lattice, uint32_t place, entry_kind side) {
    uint32_t column = grid_column(lattice, place);
    uint32_t row = grid_row(lattice, place);
    if (side < DUE_BOTTOM) {
        column = lattice->columns - 1 - column;
    } else {
        row = lattice->rows - 1 - row;
    }
    return row << lattice->column_bits | column;
}

/* A ball leaves its cell, or else the periodic box. */
static bool leave_cell(bd_world *world, const entry *due) {
    uint32_t ball = entry_ball(due);
    entry_kind side = entry_kind_of(due);
    body *self = &world->bodies.items[ball];
    grid *lattice = &world->grid;
    uint32_t place = is_in_grid(self) ? grid_step(lattice, self->place, side) : NOTHING;
    bool outward = place == NOTHING;
    if ((outward || world->physics.has_cloth) && is_coarse_for(world, due, ball, ball)) {
        move_epoch_before(world, due);
        return true;
    }
    world->upkeep.crossings++;
    world->upkeep.effort++;

    if (outward && !is_periodic(world)) {
        if (!bd_layout_reserve(world)) {
            return false;
        }
        bd_layout_remove(world, ball);
        bd_layout_insert(world, ball);
        world->upkeep.escapes++;
        world->upkeep.effort += ESCAPE_EFFORT;
    } else if (is_in_grid(self)) {
        place = outward ? far_side(lattice, self->place, side) : place;
        bd_grid_move(lattice, world->tags.items, ball, self->place, place);
        self->place = place;
    }
    if (outward && is_periodic(world)) {
        wrap_around(world, ball, side);
    }
    reschedule(world, ball);
    return true;
}

static void change_phase(bd_world *world, uint32_t ball) {
    bd_end_phase(world, ball);
    outdate_keeping_streak(world, ball);
    bd_log_path(world, ball);
    world->last_change = world->now;
    reschedule(world, ball);
}

static void drop(bd_world *world, uint32_t ball, uint32_t pocket) {
    bd_log_pocket(world, ball, pocket);
    bd_drop_into_pocket(world, ball, pocket);
    world->bodies.items[ball].version++;
    bd_log_path(world, ball);
    world->last_change = world->now;
}

static bool meet(bd_world *world, const entry *due) {
    uint32_t ball = entry_ball(due);
    bool is_pair = entry_kind_of(due) == DUE_BALL;
    if (is_pair && world->bodies.items[due->other].version != due->other_version) {
        reschedule(world, ball);
        return true;
    }
    if (is_coarse_for(world, due, ball, is_pair ? due->other : ball)) {
        move_epoch_before(world, due);
        return true;
    }
    if (!is_pair && world->fixtures.all.items[due->other].kind == FIXTURE_POCKET) {
        drop(world, ball, world->fixtures.all.items[due->other].owner);
        return true;
    }
    return bd_try_lone_impact(world, due) || bd_play_round(world, due);
}

bool bd_handle_entry(bd_world *world, const entry *due) {
    world->now = due->time;
    world->work++;
    switch (entry_kind_of(due)) {
    case DUE_BALL:
    case DUE_FIXTURE:
        return meet(world, due);
    case DUE_PHASE:
        change_phase(world, entry_ball(due));
        return true;
    case DUE_REVIEW:
        world->upkeep.reviews++;
        world->upkeep.effort++;
        bd_layout_review(world, entry_ball(due));
        reschedule(world, entry_ball(due));
        return true;
    case DUE_EPOCH:
        move_epoch_before(world, due);
        return true;
    default:
        return leave_cell(world, due);
    }
}
