/* A rectangle of cells, each wider than any ball in it, so that a ball can only touch those in the
 * nine cells around it. A ball changes cell by an event, never by a look at its position. */
#ifndef BD_WORLD_GRID_H
#define BD_WORLD_GRID_H

#include "base/array.h"
#include "math/vec.h"
#include "world/body.h"

enum {
    CELL_SLOTS = 4,
    FEWEST_WRAPPED_CELLS = 5 /* on a side, so that the nearest image is the one in the next cell */
};

/* Cells are this much wider than a ball, for rounding and the margins of contact. */
#define CELL_SLACK 0.01

/* Marks a last slot that leads to a chain of balls, linked by their tags. */
#define CHAINED 0x40000000U

/* Slots fill from the front, and an empty one holds NOTHING. */
typedef struct cell {
    uint32_t slots[CELL_SLOTS];
} cell;

typedef struct grid {
    ARRAY_OF(cell) cells; /* none if the world has no grid */
    bd_vec2 origin, cell_size;
    bd_vec2 period; /* the periodic box, which it covers exactly, or zero */
    uint32_t columns, rows;
    uint32_t column_bits; /* a place is its row and its column, packed */
    double largest_radius;
} grid;

static inline uint32_t grid_column(const grid *lattice, uint32_t place) {
    return place & ((1U << lattice->column_bits) - 1);
}

static inline uint32_t grid_row(const grid *lattice, uint32_t place) {
    return place >> lattice->column_bits;
}

static inline cell *grid_cell(const grid *lattice, uint32_t place) {
    return &lattice->cells
                .items[grid_row(lattice, place) * lattice->columns + grid_column(lattice, place)];
}

/* The lower left corner of a cell. */
static inline bd_vec2 grid_corner(const grid *lattice, uint32_t column, uint32_t row) {
    return vec2(lattice->origin.x + column * lattice->cell_size.x,
                lattice->origin.y + row * lattice->cell_size.y);
}

static inline bd_vec2 cell_corner(const grid *lattice, uint32_t place) {
    return grid_corner(lattice, grid_column(lattice, place), grid_row(lattice, place));
}

/* The place next to one on a side (left, right, bottom or top), or NOTHING at the grid's edge. */
static inline uint32_t grid_step(const grid *lattice, uint32_t place, uint32_t side) {
    uint32_t step = (side & 1) * 2 - 1;
    uint32_t column = grid_column(lattice, place) + step * (1 - side / 2);
    uint32_t row = grid_row(lattice, place) + step * (side / 2);
    return column < lattice->columns && row < lattice->rows ? row << lattice->column_bits | column
                                                            : NOTHING;
}

static inline bool is_chained(const cell *home) {
    return home->slots[CELL_SLOTS - 1] >> 30 == 1;
}

/* Empty cells, as set out by the other fields. False if memory runs out. */
bool bd_grid_clear(grid *lattice, const bd_allocator *allocator);

/* The place for a ball, or NOTHING if it is too large, outside, or at the very edge. */
uint32_t bd_grid_place_for(const grid *lattice, bd_vec2 center, double radius);

void bd_grid_insert(grid *lattice, tag *tags, uint32_t ball, uint32_t place);
void bd_grid_remove(grid *lattice, tag *tags, uint32_t ball, uint32_t place);

void bd_grid_move(grid *lattice, tag *tags, uint32_t ball, uint32_t from, uint32_t to);

/* Visits the balls of the nine cells around a place. */
void bd_grid_visit_around(const grid *lattice, const tag *tags, uint32_t place, ball_visitor *visit,
                          void *context);

/* Visits at least the balls that come within `outer` of a point, but for those whose centers are
 * surely within `inner`. Returns the number of cells that it looked at. */
size_t bd_grid_visit_ring(const grid *lattice, const tag *tags, bd_vec2 center, double inner,
                          double outer, ball_visitor *visit, void *context);

#endif
