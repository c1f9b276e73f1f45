/* A rectangle of cells, each wider than any ball in it, so that a ball can only touch those in the
 * nine cells around it. A ball changes cell by an event, never by a look at its position. */
#ifndef BD_WORLD_GRID_H
#define BD_WORLD_GRID_H

#include "base/array.h"
#include "math/vec.h"
#include "world/bodies/body.h"

enum {
    CELL_SLOTS = 4,
    FEWEST_WRAPPED_CELLS = 5 /* on a side, so that the nearest image is the one in the next cell */
};

/* Cells are this much wider than a ball, for rounding and the margins of contact. */
#define CELL_SLACK 0.01

/* Marks a last slot that leads to a chain of balls, linked by their body_info. */
#define CHAINED 0x40000000U

/* Slots fill from the front, and an empty one holds NOTHING. */
typedef struct cell {
    uint32_t slots[CELL_SLOTS];
} cell;

typedef struct cell_grid {
    ARRAY_OF(cell) cells; /* none if the world has no grid */
    bd_vec2 origin, cell_size;
    bd_vec2 period; /* the periodic box, which it covers exactly, or zero */
    uint32_t columns, rows;
    uint32_t column_bits; /* a place is its row and its column, packed */
    double largest_radius;
} cell_grid;

static inline uint32_t bits_for_columns(uint32_t columns) {
    return columns == 0 ? 0 : 32 - (uint32_t)__builtin_clz(columns);
}

static inline uint32_t grid_column(const cell_grid *grid, uint32_t place) {
    return place & ((1U << grid->column_bits) - 1);
}

static inline uint32_t grid_row(const cell_grid *grid, uint32_t place) {
    return place >> grid->column_bits;
}

static inline cell *grid_cell(const cell_grid *grid, uint32_t place) {
    return &grid->cells.items[grid_row(grid, place) * grid->columns + grid_column(grid, place)];
}

/* The lower left corner of a cell. */
static inline bd_vec2 grid_corner(const cell_grid *grid, uint32_t column, uint32_t row) {
    return vec2(grid->origin.x + column * grid->cell_size.x,
                grid->origin.y + row * grid->cell_size.y);
}

static inline bd_vec2 cell_corner(const cell_grid *grid, uint32_t place) {
    return grid_corner(grid, grid_column(grid, place), grid_row(grid, place));
}

/* The place next to one on a side (left, right, bottom or top), or NOTHING at the grid's edge. */
static inline uint32_t grid_step(const cell_grid *grid, uint32_t place, uint32_t side) {
    uint32_t step = (side & 1) * 2 - 1;
    uint32_t column = grid_column(grid, place) + step * (1 - side / 2);
    uint32_t row = grid_row(grid, place) + step * (side / 2);
    return column < grid->columns && row < grid->rows ? row << grid->column_bits | column : NOTHING;
}

static inline bool is_chained(const cell *home) {
    return home->slots[CELL_SLOTS - 1] >> 30 == 1;
}

/* Empty cells, as set out by the other fields. False if memory runs out. */
bool bd_grid_clear(cell_grid *grid, const bd_allocator *allocator);

/* The place for a ball, or NOTHING if it is too large, outside, or at the very edge. */
uint32_t bd_grid_place_for(const cell_grid *grid, bd_vec2 center, double radius);

void bd_grid_insert(cell_grid *grid, body_info *infos, uint32_t ball, uint32_t place);
void bd_grid_remove(cell_grid *grid, body_info *infos, uint32_t ball, uint32_t place);

void bd_grid_move(cell_grid *grid, body_info *infos, uint32_t ball, uint32_t from, uint32_t to);

/* Visits the balls of the nine cells around a place. */
void bd_grid_visit_around(const cell_grid *grid, const body_info *infos, uint32_t place,
                          visitor *visit, void *context);

/* Visits at least the balls that come within `outer` of a point, but for those whose centers are
 * surely within `inner`. Returns the number of cells that it looked at. */
size_t bd_grid_visit_ring(const cell_grid *grid, const body_info *infos, bd_vec2 center,
                          double inner, double outer, visitor *visit, void *context);

#endif
