/* The next event of a ball that moves straight, among the nine cells around it. This is where a gas
 * spends its time, so there is a vector version, with the same bits as the portable one. */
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
    bool incomplete;   /* a cell was too full for the scan */
} prediction;

/* `parting` is a ball that it has just hit, or NOTHING. */
typedef prediction scan_function(const cell_grid *grid, const body *bodies, uint32_t ball,
                                 uint32_t parting, double now);

scan_function bd_scan_portable;

/* The cells around a place, wrapping at the edges. On the open plane that only brings in balls that
 * are too far to matter. */
typedef struct neighborhood {
    const cell *rows[3];
    size_t columns[3];
    bool wrapped; /* some are periodic images */
} neighborhood;

static inline bool is_at_edge(const cell_grid *grid, uint32_t place) {
    return (int)(grid_column(grid, place) - 1 >= grid->columns - 2) |
           (int)(grid_row(grid, place) - 1 >= grid->rows - 2);
}

static inline neighborhood neighborhood_of(const cell_grid *grid, uint32_t place) {
    uint32_t column = grid_column(grid, place);
    uint32_t row = grid_row(grid, place);
    uint32_t columns = grid->columns;
    uint32_t rows = grid->rows;
    const cell *cells = grid->cells.items;
    if (!is_at_edge(grid, place)) {
        const cell *middle = cells + (size_t)row * columns;
        return (neighborhood){{middle - columns, middle, middle + columns},
                              {(size_t)column - 1, column, (size_t)column + 1},
                              false};
    }
    return (neighborhood){
        {cells + (size_t)((row == 0 ? rows : row) - 1) * columns, cells + (size_t)row * columns,
         cells + (size_t)(row + 1 == rows ? 0 : row + 1) * columns},
        {(column == 0 ? columns : column) - 1, column, column + 1 == columns ? 0 : column + 1},
        grid->period.x > 0};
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

static inline prediction cell_exit(const cell_grid *grid, const body *self) {
    bd_vec2 corner = cell_corner(grid, self->place);
    return straight_exit(self, corner, grid->cell_size);
}

#endif
