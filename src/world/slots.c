#include "world/slots.h"

#include "world/course.h"

static const phase no_phase = {.end = INFINITY};
static const bd_quat no_turn = {0, 0, 0, 1};

bool bd_reserve_slot(bd_world *world) {
    size_t count = (size_t)next_slot(world) + 1;
    const bd_allocator *allocator = &world->allocator;
    return ARRAY_RESERVE(world->bodies, count, allocator) &&
           ARRAY_RESERVE(world->tags, count, allocator) &&
           (!world->has_phases || ARRAY_RESERVE(world->phases, count, allocator)) &&
           (!(world->recording & BD_RECORD_ORIENTATION) ||
            ARRAY_RESERVE(world->orientations, count, allocator));
}

void bd_take_slot(bd_world *world) {
    uint32_t ball = next_slot(world);
    if (ball < world->bodies.count) {
        world->free_slot = world->tags.items[ball].next;
    } else {
        world->bodies.items[world->bodies.count++] = (body){.radius = 1, .place = OUT_OF_PLAY};
        world->tags.items[world->tags.count++] = (tag){0};
    }
    if (world->has_phases) {
        world->phases.count = world->bodies.count;
        world->phases.items[ball] = no_phase;
    }
    if (world->recording & BD_RECORD_ORIENTATION) {
        world->orientations.count = world->bodies.count;
        world->orientations.items[ball] = no_turn;
    }
    world->ball_count++;
}

void bd_free_slot(bd_world *world, uint32_t ball) {
    tag *label = &world->tags.items[ball];
    label->pocket = REMOVED;
    world->ball_count--;
    /* A slot that has used up its generations is retired, so that no id comes twice. */
    if (++label->generation < UINT32_MAX) {
        label->next = world->free_slot;
        world->free_slot = ball;
    }
}

bool bd_enable_phases(bd_world *world) {
    if (world->has_phases) {
        return true;
    }
    if (!ARRAY_RESERVE(world->phases, world->bodies.count + 1, &world->allocator)) {
        return false;
    }
    world->has_phases = true;
    world->phases.count = world->bodies.count;
    for (size_t ball = 0; ball < world->bodies.count; ball++) {
        body *self = &world->bodies.items[ball];
        world->phases.items[ball] = bd_begin_phase(NULL, &self->velocity, vec3(0, 0, 0), 1, 0);
    }
    return true;
}

bool bd_enable_orientations(bd_world *world) {
    if (!ARRAY_RESERVE(world->orientations, world->bodies.count, &world->allocator)) {
        return false;
    }
    world->recording |= BD_RECORD_ORIENTATION;
    world->orientations.count = world->bodies.count;
    for (uint32_t ball = 0; ball < world->bodies.count; ball++) {
        /* What is stored is the orientation at the ball's own time: the inverse of its turn since.
         */
        world->orientations.items[ball] = no_turn;
        bd_quat turn = bd_orientation_at(world, ball, world->clock);
        world->orientations.items[ball] = (bd_quat){0 - turn.x, 0 - turn.y, 0 - turn.z, turn.w};
    }
    return true;
}
