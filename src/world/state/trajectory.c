/* Starting a new piece of a ball's trajectory, and following its orientation. */
#include "world/state/trajectory.h"

#include "world/state/holding.h"

bd_quat bd_orientation_at(const bd_world *world, uint32_t ball, double time) {
    if (!world->balls.has_orientations) {
        return NO_TURN;
    }
    bd_quat start = world->balls.orientations.items[ball];
    if (!world->balls.has_phases) {
        return start;
    }
    const body *self = body_of(world, ball);
    const phase *current = &world->balls.phases.items[ball];
    if (is_held(&world->balls, ball)) {
        bd_vec3 mean = vec3_add(current->spin, spin_at(world, ball, time));
        return bd_turned(start, vec3_scale(mean, (time - self->time) / 2));
    }
    return bd_turn_after(cloth_of(world), current, self->radius, start, time - self->time,
                         current->end - self->time);
}

double bd_kinetic_integral(const bd_world *world, uint32_t ball, double time) {
    const body *self = body_of(world, ball);
    double start = max_of(self->time, world->recorder.pressure_since);
    double length = time - start;
    path middle = path_at(world, ball, start + length / 2);
    double spread = vec2_dot(middle.acceleration, middle.acceleration) * length * length / 12;
    return self->mass / 2 * length * (vec2_dot(middle.velocity, middle.velocity) + spread);
}

/* Moves and turns the ball, and leaves its velocity and phase for the caller to set. */
static inline path move_to(bd_world *world, uint32_t ball, double time) {
    if (world->balls.has_orientations) {
        world->balls.orientations.items[ball] = bd_orientation_at(world, ball, time);
    }
    if (world->recorder.sums_pressure) {
        world->recorder.pressure.kinetic_integral += bd_kinetic_integral(world, ball, time);
    }
    if (is_aloft(world, ball)) {
        rise up = rise_at(world, ball, time);
        world->balls.flights.items[ball].vertical = (bd_vertical){up.height, up.climb};
    }
    path there = path_at(world, ball, time);
    body_of(world, ball)->position = there.position;
    body_of(world, ball)->time = time;
    return there;
}

void bd_catch_up(bd_world *world, uint32_t ball, double time) {
    bd_vec3 spin = spin_at(world, ball, time);
    body_of(world, ball)->velocity = move_to(world, ball, time).velocity;
    if (world->balls.has_phases) {
        world->balls.phases.items[ball].spin = spin;
    }
}

void bd_set_trajectory(bd_world *world, uint32_t ball, bd_vec2 velocity, bd_vec3 spin) {
    body *self = body_of(world, ball);
    move_to(world, ball, world->clock.now);
    self->velocity = velocity;
    if (is_held(&world->balls, ball)) {
        world->balls.phases.items[ball].spin = spin;
        world->balls.phases.items[ball].motion = BD_MOTION_SLIDING;
    } else if (world->balls.has_phases) {
        world->balls.phases.items[ball] =
            bd_begin_phase(&world->physics, &self->velocity, spin, self->radius, world->clock.now);
    }
    partition_refit(&world->broadphase, &world->balls, ball, world->clock.now);
}

bool bd_may_prop(const bd_world *world, uint32_t ball, uint32_t other) {
    double now = world->clock.now;
    bd_vec2 offset =
        vec2_sub(path_at(world, other, now).position, path_at(world, ball, now).position);
    double distance = vec3_length(vec3_at(nearest_offset(world->period, offset),
                                          rise_between(world, ball, other, now).height));
    return other != ball && body_of(world, other)->place != OUT_OF_PLAY &&
           distance <=
               (body_of(world, ball)->radius + body_of(world, other)->radius) * (1 + PERCH_GAP);
}

void bd_unperch(bd_world *world, uint32_t ball) {
    bool any_left = false;
    for (uint32_t other = 0; world->balls.any_perched && other < slot_count(world); other++) {
        phase *current = &world->balls.phases.items[other];
        if (!is_aloft(world, other) || current->motion == BD_MOTION_FLYING) {
            continue;
        }
        any_left = true;
        if (ball == NOTHING || bd_may_prop(world, ball, other)) {
            current->end = world->clock.now;
            body_of(world, other)->version++;
            bd_note_edit(world, other);
        }
    }
    world->balls.any_perched = any_left;
}

void bd_set_flight(bd_world *world, uint32_t ball, bd_vec2 velocity, bd_vec3 spin, double climb) {
    if (world->balls.any_perched) {
        bd_unperch(world, ball);
    }
    flight *up = &world->balls.flights.items[ball];
    if (climb <= 0 && !is_aloft(world, ball)) {
        bd_set_trajectory(world, ball, velocity, spin);
        return;
    }
    move_to(world, ball, world->clock.now);
    up->vertical.climb = climb;
    if (!is_aloft(world, ball)) {
        bd_set_trajectory(world, ball, velocity, spin);
        return;
    }
    body_of(world, ball)->velocity = velocity;
    world->balls.phases.items[ball] =
        bd_flying_phase(cloth_of(world), up->vertical, spin, world->clock.now);
    partition_refit(&world->broadphase, &world->balls, ball, world->clock.now);
}

void bd_set_held_trajectory(bd_world *world, uint32_t ball, bd_vec2 velocity, const phase *held,
                            bd_vec3 spin_rate) {
    move_to(world, ball, world->clock.now);
    body_of(world, ball)->velocity = velocity;
    world->balls.phases.items[ball] = *held;
    support_of(world, ball)->held = true;
    support_of(world, ball)->spin_rate = spin_rate;
    partition_refit(&world->broadphase, &world->balls, ball, world->clock.now);
}

void bd_let_go(bd_world *world, uint32_t ball) {
    if (is_held(&world->balls, ball)) {
        bd_dissolve_island(world, ball);
        bd_catch_up(world, ball, world->clock.now);
        support_of(world, ball)->held = false;
    }
    if (world->balls.has_supports) {
        support_of(world, ball)->due = false;
    }
}

static void come_down(bd_world *world, uint32_t ball) {
    bd_catch_up(world, ball, world->clock.now);
    const body *self = body_of(world, ball);
    flight *up = &world->balls.flights.items[ball];
    bd_vec2 velocity = self->velocity;
    bd_vec3 spin = world->balls.phases.items[ball].spin;
    double climb =
        bd_land_on_slate(&world->physics, fabs(up->vertical.climb), self->radius, &velocity, &spin);
    *up = (flight){{0, 0}, 0};
    bd_set_flight(world, ball, velocity, spin, climb);
}

void bd_end_phase(bd_world *world, uint32_t ball) {
    if (world->balls.phases.items[ball].motion == BD_MOTION_FLYING) {
        come_down(world, ball);
        return;
    }
    if (is_aloft(world, ball)) {
        bd_set_flight(world, ball, vec2(0, 0), vec3(0, 0, 0), 0);
        return;
    }
    body *self = body_of(world, ball);
    phase *current = &world->balls.phases.items[ball];
    double elapsed = world->clock.now - self->time;
    move_to(world, ball, world->clock.now);
    *current = bd_next_phase(cloth_of(world), current, &self->velocity, self->radius, elapsed,
                             world->clock.now);
    partition_refit(&world->broadphase, &world->balls, ball, world->clock.now);
}

void bd_take_out_of_play(bd_world *world, uint32_t ball) {
    bd_let_go(world, ball);
    bd_unperch(world, ball);
    if (world->balls.has_supports) {
        support_of(world, ball)->hold_count = 0;
    }
    bd_partition_remove(&world->broadphase, &world->balls, ball, world->clock.now);
    move_to(world, ball, world->clock.now);
    body_of(world, ball)->velocity = vec2(0, 0);
    if (world->balls.has_phases) {
        world->balls.phases.items[ball] = PHASE_AT_REST;
    }
    if (world->balls.has_flights) {
        world->balls.flights.items[ball] = (flight){{0, 0}, 0};
    }
}

bool bd_enable_orientations(bd_world *world) {
    if (!bd_enable_column(&world->balls, COLUMN_ORIENTATIONS, &world->allocator)) {
        return false;
    }
    for (uint32_t ball = 0; ball < slot_count(world); ball++) {
        /* It is stored as of the ball's own time: the inverse of its turn since then. */
        bd_quat turn = bd_orientation_at(world, ball, world->clock.shown);
        world->balls.orientations.items[ball] =
            (bd_quat){0 - turn.x, 0 - turn.y, 0 - turn.z, turn.w};
    }
    return true;
}

void bd_note_edit(bd_world *world, uint32_t ball) {
    event_schedule *schedule = &world->schedule;
    schedule->is_valid = schedule->is_valid && schedule->edits.count <= slot_count(world) &&
                         ARRAY_RESERVE_MORE(schedule->edits, 1, &world->allocator);
    if (schedule->is_valid) {
        schedule->edits.items[schedule->edits.count++] =
            (edit){ball, body_of(world, ball)->version};
    }
}
