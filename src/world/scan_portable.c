#include "world/scan.h"

#include "physics/impact_time.h"

static double nearest_image(double offset, double offset_now, double period) {
    return offset - period * rint(offset_now * (1 / period));
}

prediction bd_scan_portable(const grid *lattice, const body *bodies, uint32_t ball,
                            uint32_t parting, double now) {
    const body *self = &bodies[ball];
    neighborhood around = neighborhood_of(lattice, self->place);
    double excess = touching_excess(lattice, self);
    prediction best = {.time = INFINITY, .kind = DUE_BALL};
    int touches = 0;
    for (int i = 0; i < 9; i++) {
        const cell *home = &around.rows[i / 3][around.columns[i % 3]];
        if (is_chained(home)) {
            return (prediction){.incomplete = true};
        }
        for (int slot = 0; slot < CELL_SLOTS && home->slots[slot] != NOTHING; slot++) {
            uint32_t index = home->slots[slot];
            const body *other = &bodies[index];
            double start = max_of(self->time, other->time);
            bd_vec2 offset =
                vec2_sub(vec2_add_scaled(other->position, other->velocity, start - other->time),
                         vec2_add_scaled(self->position, self->velocity, start - self->time));
            bd_vec2 velocity = vec2_sub(other->velocity, self->velocity);
            if (around.wrapped) {
                bd_vec2 later = vec2_add_scaled(offset, velocity, now - start);
                offset = vec2(nearest_image(offset.x, later.x, lattice->period.x),
                              nearest_image(offset.y, later.y, lattice->period.y));
            }
            double reach = self->radius + other->radius;
            touches += vec2_dot(offset, offset) - reach * reach < excess;
            double time = start + straight_impact_time(offset, velocity, reach);
            if (time < best.time) {
                best.time = time;
                best.other = index;
            }
        }
    }
    prediction leaving = cell_exit(lattice, self);
    /* The ball touches itself. */
    leaving.crowded = best.crowded = touches > 1 + (parting != NOTHING);
    return leaving.time < best.time ? leaving : best;
}
