/* The test of stays_clear, for a vector of balls at a time. */
#ifndef BD_WORLD_CULL_LANES_H
#define BD_WORLD_CULL_LANES_H

#include "world/broadphase/kernels/cull.h"
#include "world/broadphase/kernels/lanes.h"

/* Whether a projection on `axis`, which is not a unit vector, is beyond the reach. */
KERNEL_INLINE wide_mask is_beyond(wide projection, wide reach_squared, wide2 axis) {
    projection = greater(projection, spread(0));
    return (wide_mask)(projection * projection > reach_squared * dot(axis, axis));
}

KERNEL_INLINE uint64_t clear_lanes(const cull_batch *batch, const body *bodies, const phase *phases,
                                   const uint32_t *indices) {
    wide2 position = load_pairs(&bodies->position, sizeof *bodies, indices);
    wide2 velocity = load_pairs(&bodies->velocity, sizeof *bodies, indices);
    wide2 time_and_radius = load_pairs(&bodies->time, sizeof *bodies, indices);
    wide2 acceleration = load_pairs(&phases->acceleration, sizeof *phases, indices);
    wide end = load_pairs(&phases->end, sizeof *phases, indices).x;

    wide elapsed = batch->now - time_and_radius.x;
    position = plus_scaled(position, plus_scaled(velocity, acceleration, elapsed * 0.5), elapsed);
    wide2 first = minus(position, spread2(batch->path.position));
    velocity = minus(plus_scaled(velocity, acceleration, elapsed), spread2(batch->path.velocity));
    acceleration = minus(acceleration, spread2(batch->path.acceleration));
    wide duration = lesser(end, spread(batch->limit)) - batch->now;
    wide2 middle = plus_scaled(first, velocity, duration * 0.5);
    wide2 last = plus_scaled(first, plus_scaled(velocity, acceleration, duration * 0.5), duration);
    wide2 chord = minus(last, first);

    wide reach = batch->radius + time_and_radius.y * 1.001;
    wide square = reach * reach;
    wide shared = dot(first, last);
    wide ahead = lesser(lesser(dot(first, middle), shared), dot(first, first));
    wide behind = lesser(lesser(dot(last, middle), shared), dot(last, last));
    wide_mask side = (wide_mask)cross(first, chord);
    wide_mask sign = side & INT64_MIN;
    wide beside = lesser((wide)(side ^ sign), (wide)((wide_mask)cross(middle, chord) ^ sign));
    return bits_of(is_beyond(ahead, square, first) | is_beyond(behind, square, last) |
                   is_beyond(beside, square, chord));
}

KERNEL static uint32_t cull(cull_batch *batch, const body *bodies, const phase *phases) {
    for (uint32_t i = 0; i < LANES - 1; i++) {
        batch->candidates[batch->count + i] = batch->candidates[0];
    }
    uint64_t clear = 0;
    for (uint32_t i = 0; i < batch->count; i += LANES) {
        clear |= clear_lanes(batch, bodies, phases, batch->candidates + i) << i;
    }
    return (uint32_t)(~clear & ((1ULL << batch->count) - 1));
}

#endif
