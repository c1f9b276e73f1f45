/* The next event of a ball that moves straight, among the nine cells around it. This is where a gas
 * spends its time. */
#ifndef BD_WORLD_SCAN_H
#define BD_WORLD_SCAN_H

#include "physics/tolerances.h"
#include "world/broadphase/grid/grid.h"
#include "world/queue/event_queue.h"

typedef struct prediction {
    double time; /* INFINITY if nothing is due */
    uint32_t other;
    uint8_t kind;      /* an entry_kind */
    bool touches_more; /* after an impact: it touches something besides what it has hit */
    bool incomplete;   /* the cells were too full for the scan */
} prediction;

/* `parting` is a ball that it has just hit, or NOTHING. */
typedef prediction scan_function(const cell_grid *grid, const body_set *balls, uint32_t ball,
                                 uint32_t parting, double now);

/* The same for two balls that have just hit each other. */
typedef void pair_scan_function(const cell_grid *grid, const body_set *balls, uint32_t a,
                                uint32_t b, prediction next[2]);

/* Whether the nine cells around a place are not simply those beside it in the array. */
static inline bool is_at_edge(const cell_grid *grid, uint32_t place) {
    cell_spot spot = unpack_place(grid, place);
    return (int)(spot.column == 0) | (int)(spot.column + 1 >= grid->columns) |
           (int)(spot.row == 0) | (int)(spot.row + 1 >= grid->rows);
}

/* The first of the nine cells around a place that is not at an edge. */
static inline const cell *first_around(const cell_grid *grid, uint32_t place) {
    cell_spot spot = unpack_place(grid, place);
    return &grid->cells.items[(spot.row - 1) * grid->stride + spot.column - 1];
}

/* Two balls touch if the square of their distance passes that of their reach by less than this. */
static inline double touching_excess(const cell_grid *grid, const body *self) {
    double gap =
        TOUCHING_GAP * self->radius + 2 * COORDINATE_ROUNDING * vec2_l1_norm(self->position);
    return 5 * grid->largest_radius * gap;
}

/* When, and on which side, a ball that moves straight leaves a rectangle. */
static inline prediction straight_exit(const body *self, bd_vec2 low, bd_vec2 size) {
    int right = self->velocity.x > 0;
    int up = self->velocity.y > 0;
    double across = (low.x + right * size.x - self->position.x) / self->velocity.x;
    double along = (low.y + up * size.y - self->position.y) / self->velocity.y;
    across = self->velocity.x != 0 ? across : INFINITY;
    along = self->velocity.y != 0 ? along : INFINITY;
    int vertical = along < across;
    int side = 2 * vertical + (right ^ ((right ^ up) & vertical));
    return (prediction){.time = self->time + min_of(along, across), .kind = (uint8_t)side};
}

#endif
