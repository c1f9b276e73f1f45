/* A rectangle of cells, each wider than any ball in it, so that a ball can only touch those in the
 * nine cells around it. A ball changes cell by an event, never by a look at its position.
 *
 * If the balls fill only a little of the rectangle, it is hashed: its rows are wound round a
 * shorter array, in which cells that are far apart share their slots. */
#ifndef BD_WORLD_GRID_H
#define BD_WORLD_GRID_H

#include "math/box.h"
#include "world/bodies/body_set.h"
#include "world/broadphase/grid/cell.h"

/* Cells are this much wider than a ball, for rounding and the margins of contact. */
#define CELL_SLACK 0.01

typedef struct cell_spot {
    uint32_t column, row;
} cell_spot;

/* A ball's place is its row and its column, packed. In a hashed grid it is the index of its cell,
 * which unpacks as a spot in row 0, and the true spot is kept beside it. */
typedef struct cell_grid {
    ARRAY_OF(cell) cells;      /* none if the world has no grid; if it is hashed, a power of two */
    ARRAY_OF(cell_spot) spots; /* if it is hashed, for each ball */
    bd_vec2 origin, cell_size;
    bd_vec2 period; /* the periodic box, which it covers exactly, or zero */
    uint32_t columns, rows;
    uint32_t stride; /* from a cell to the one above it */
    uint32_t column_bits;
    bool hashed;
    double largest_radius;
} cell_grid;

static inline cell_spot unpack_place(const cell_grid *grid, uint32_t place) {
    return (cell_spot){place & ((1U << grid->column_bits) - 1), place >> grid->column_bits};
}

static inline cell_spot spot_of(const cell_grid *grid, const body *bodies, uint32_t ball) {
    return grid->hashed ? grid->spots.items[ball] : unpack_place(grid, bodies[ball].place);
}

static inline uint32_t cell_index(const cell_grid *grid, cell_spot spot) {
    uint32_t index = spot.row * grid->stride + spot.column;
    return grid->hashed ? index & ((uint32_t)grid->cells.count - 1) : index;
}

static inline uint32_t place_of(const cell_grid *grid, cell_spot spot) {
    return grid->hashed ? cell_index(grid, spot) : spot.row << grid->column_bits | spot.column;
}

/* The lower left corner of a cell. */
static inline bd_vec2 cell_corner(const cell_grid *grid, cell_spot spot) {
    return vec2(grid->origin.x + spot.column * grid->cell_size.x,
                grid->origin.y + spot.row * grid->cell_size.y);
}

static inline box grid_bounds(const cell_grid *grid) {
    return (box){grid->origin, cell_corner(grid, (cell_spot){grid->columns, grid->rows})};
}

/* The spot next to one on a side: left, right, bottom or top. It may be outside. */
static inline cell_spot spot_beside(cell_spot spot, uint32_t side) {
    uint32_t step = (side & 1) * 2 - 1;
    return (cell_spot){spot.column + step * (1 - side / 2), spot.row + step * (side / 2)};
}

static inline bool is_inside(const cell_grid *grid, cell_spot spot) {
    return spot.column < grid->columns && spot.row < grid->rows;
}

/* Works out `stride` and `column_bits` from the dimensions and the number of cells. */
void bd_grid_set_layout(cell_grid *grid);

/* That many empty cells, for that many slots of balls. False if memory runs out. */
bool bd_grid_clear(cell_grid *grid, size_t cell_count, size_t balls, const bd_allocator *allocator);

/* False if the ball is too large, outside, or at the very edge. */
bool bd_grid_find_spot(const cell_grid *grid, bd_vec2 center, double radius, cell_spot *spot);

/* These set the ball's place, but for the removal. */
void bd_grid_insert(cell_grid *grid, body_set *balls, uint32_t ball, cell_spot spot);
void bd_grid_remove(cell_grid *grid, body_set *balls, uint32_t ball);
void bd_grid_move(cell_grid *grid, body_set *balls, uint32_t ball, cell_spot to);

/* Visits the balls of the nine cells around a spot. */
void bd_grid_visit_around(const cell_grid *grid, const body_set *balls, cell_spot spot,
                          visitor *visit, void *context);

/* Visits at least the balls that come within `outer` of a point, but for those whose centers are
 * surely within `inner`. Returns the number of cells that it looked at. */
size_t bd_grid_visit_ring(const cell_grid *grid, const body_set *balls, bd_vec2 center,
                          double inner, double outer, visitor *visit, void *context);

/* Visits every ball of the grid, in each image of the periodic box. */
void bd_grid_visit_all(const cell_grid *grid, const body_set *balls, visitor *visit, void *context);

#endif
