#include "world/course.h"

#include "world/layout.h"

bd_quat bd_orientation_at(const bd_world *world, uint32_t ball, double time) {
    if (!(world->recording & BD_RECORD_ORIENTATION)) {
        return (bd_quat){0, 0, 0, 1};
    }
    bd_quat start = world->orientations.items[ball];
    if (!world->has_phases) {
        return start;
    }
    const body *self = &world->bodies.items[ball];
    const phase *current = &world->phases.items[ball];
    return bd_turn_after(cloth_of(world), current, self->radius, start, time - self->time,
                         current->end - self->time);
}

/* Moves and turns the ball, and leaves its velocity and phase for the caller to set. */
static inline path move_to(bd_world *world, uint32_t ball, double time) {
    if (world->recording & BD_RECORD_ORIENTATION) {
        world->orientations.items[ball] = bd_orientation_at(world, ball, time);
    }
    path there = path_at(world, ball, time);
    world->bodies.items[ball].position = there.position;
    world->bodies.items[ball].time = time;
    return there;
}

void bd_catch_up(bd_world *world, uint32_t ball, double time) {
    bd_vec3 spin = spin_at(world, ball, time);
    world->bodies.items[ball].velocity = move_to(world, ball, time).velocity;
    if (world->has_phases) {
        world->phases.items[ball].spin = spin;
    }
}

void bd_set_course(bd_world *world, uint32_t ball, bd_vec2 velocity, bd_vec3 spin) {
    body *self = &world->bodies.items[ball];
    move_to(world, ball, world->now);
    self->velocity = velocity;
    if (world->has_phases) {
        world->phases.items[ball] =
            bd_begin_phase(cloth_of(world), &self->velocity, spin, self->radius, world->now);
    }
    layout_refit(world, ball);
}

void bd_end_phase(bd_world *world, uint32_t ball) {
    body *self = &world->bodies.items[ball];
    phase *current = &world->phases.items[ball];
    double elapsed = world->now - self->time;
    move_to(world, ball, world->now);
    *current =
        bd_next_phase(cloth_of(world), current, &self->velocity, self->radius, elapsed, world->now);
    layout_refit(world, ball);
}

void bd_drop_into_pocket(bd_world *world, uint32_t ball, uint32_t pocket) {
    bd_layout_remove(world, ball);
    bd_set_course(world, ball, vec2(0, 0), vec3(0, 0, 0));
    world->tags.items[ball].pocket = (int32_t)pocket;
}
