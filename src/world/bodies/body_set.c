/* Giving out and taking back the slots of balls. */
#include "world/bodies/body_set.h"

bool bd_reserve_slot(body_set *balls, const bd_allocator *allocator) {
    size_t count = (size_t)next_slot(balls) + 1;
    return ARRAY_RESERVE(balls->bodies, count, allocator) &&
           ARRAY_RESERVE(balls->infos, count, allocator) &&
           (!balls->has_phases || ARRAY_RESERVE(balls->phases, count, allocator)) &&
           (!balls->has_supports || ARRAY_RESERVE(balls->supports, count, allocator)) &&
           (!balls->has_orientations || ARRAY_RESERVE(balls->orientations, count, allocator));
}

void bd_take_slot(body_set *balls) {
    uint32_t ball = next_slot(balls);
    if (ball < balls->bodies.count) {
        balls->free_slot = balls->infos.items[ball].next;
    } else {
        balls->bodies.items[balls->bodies.count++] = (body){.radius = 1, .place = OUT_OF_PLAY};
        balls->infos.items[balls->infos.count++] = (body_info){0};
    }
    if (balls->has_phases) {
        balls->phases.count = balls->bodies.count;
        balls->phases.items[ball] = PHASE_AT_REST;
    }
    if (balls->has_orientations) {
        balls->orientations.count = balls->bodies.count;
        balls->orientations.items[ball] = NO_TURN;
    }
    if (balls->has_supports && ball == balls->supports.count) {
        balls->supports.items[balls->supports.count++] = NO_SUPPORT;
    }
    balls->count++;
}

void bd_free_slot(body_set *balls, uint32_t ball) {
    body_info *info = &balls->infos.items[ball];
    info->pocket = REMOVED;
    balls->count--;
    /* A slot that has used up its generations is retired, so that no id comes twice. */
    if (++info->generation < UINT32_MAX) {
        info->next = balls->free_slot;
        balls->free_slot = ball;
    }
}

bool bd_enable_phases(body_set *balls, const bd_allocator *allocator) {
    if (balls->has_phases) {
        return true;
    }
    if (!ARRAY_RESERVE(balls->phases, balls->bodies.count + 1, allocator)) {
        return false;
    }
    balls->has_phases = true;
    balls->phases.count = balls->bodies.count;
    for (size_t ball = 0; ball < balls->bodies.count; ball++) {
        bool moves = !vec2_is_zero(balls->bodies.items[ball].velocity);
        balls->phases.items[ball] =
            (phase){.end = INFINITY, .motion = moves ? BD_MOTION_SLIDING : BD_MOTION_STILL};
    }
    return true;
}

bool bd_enable_supports(body_set *balls, const bd_allocator *allocator) {
    if (!bd_enable_phases(balls, allocator) ||
        !ARRAY_RESERVE(balls->supports, balls->bodies.count, allocator)) {
        return false;
    }
    while (balls->supports.count < balls->bodies.count) {
        balls->supports.items[balls->supports.count++] = NO_SUPPORT;
    }
    balls->has_supports = balls->accelerates = true;
    return true;
}
