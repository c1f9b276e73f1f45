/* The scan of nine cells, in plain C. */
#include "world/broadphase/kernels/scan.h"

#include "physics/impact_time.h"

static double nearest_image(double offset, double offset_now, double period) {
    return offset - period * rint(offset_now * (1 / period));
}

/* Lists the other balls of the nine cells, in the order in which the vector scan tries them, so
 * that ties fall alike. Returns how many there are, or SIZE_MAX if a cell is chained. */
static size_t gather(const neighborhood *around, uint32_t ball, uint32_t *candidates) {
    static const int order[9] = {4, 0, 1, 2, 3, 5, 6, 7, 8};
    size_t count = 0;
    for (int i = 0; i < 9; i++) {
        const cell *home = &around->rows[order[i] / 3][around->columns[order[i] % 3]];
        if (is_chained(home)) {
            return SIZE_MAX;
        }
        for (int slot = 0; slot < CELL_SLOTS; slot++) {
            candidates[count] = home->slots[slot];
            count += home->slots[slot] != NOTHING;
        }
        for (size_t k = 0; i == 0 && k < count; k++) {
            if (candidates[k] == ball) {
                candidates[k] = candidates[--count];
            }
        }
    }
    return count;
}

prediction bd_scan_portable(const cell_grid *grid, const body *bodies, uint32_t ball,
                            uint32_t parting, double now) {
    const body *self = &bodies[ball];
    neighborhood around = neighborhood_of(grid, self->place);
    uint32_t candidates[9 * CELL_SLOTS];
    size_t count = gather(&around, ball, candidates);
    if (count == SIZE_MAX) {
        return (prediction){.incomplete = true};
    }
    double excess = touching_excess(grid, self);
    prediction best = {.time = INFINITY, .kind = DUE_BALL};
    int touches = 0;
    for (size_t i = 0; i < count; i++) {
        const body *other = &bodies[candidates[i]];
        double start = max_of(self->time, other->time);
        bd_vec2 offset =
            vec2_sub(vec2_add_scaled(other->position, other->velocity, start - other->time),
                     vec2_add_scaled(self->position, self->velocity, start - self->time));
        bd_vec2 velocity = vec2_sub(other->velocity, self->velocity);
        if (around.wrapped) {
            bd_vec2 later = vec2_add_scaled(offset, velocity, now - start);
            offset = vec2(nearest_image(offset.x, later.x, grid->period.x),
                          nearest_image(offset.y, later.y, grid->period.y));
        }
        double reach = self->radius + other->radius;
        touches += vec2_dot(offset, offset) - reach * reach < excess;
        double time = start + straight_impact_time(offset, velocity, reach);
        if (time < best.time) {
            best.time = time;
            best.other = candidates[i];
        }
    }
    prediction leaving = cell_exit(grid, self);
    leaving.touches_more = best.touches_more = self->time == now && touches > (parting != NOTHING);
    return leaving.time < best.time ? leaving : best;
}
