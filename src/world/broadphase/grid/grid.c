/* Filing balls in cells, and visiting the cells of an area. */
#include "world/broadphase/grid/grid.h"

#include "world/bodies/periodic.h"

#include <string.h>

enum {
    LAST_SLOT = CELL_SLOTS - 1
};

void bd_grid_set_layout(cell_grid *grid) {
    /* An odd stride near the square root spreads any patch of cells, and any row or column. */
    grid->stride = grid->hashed ? (uint32_t)sqrt((double)grid->cells.count) | 3 : grid->columns;
    grid->column_bits = grid->hashed ? 31 : 32 - (uint32_t)__builtin_clz(grid->columns);
}

bool bd_grid_clear(cell_grid *grid, size_t cell_count, size_t balls,
                   const bd_allocator *allocator) {
    grid->cells.count = grid->spots.count = 0;
    size_t spots = grid->hashed ? balls + 1 : 0;
    if (!ARRAY_RESERVE(grid->cells, cell_count, allocator) ||
        !ARRAY_RESERVE(grid->spots, spots, allocator)) {
        return false;
    }
    grid->cells.count = cell_count;
    memset(grid->cells.items, 0xff, cell_count * sizeof(cell));
    bd_grid_set_layout(grid);
    return true;
}

bool bd_grid_find_spot(const cell_grid *grid, bd_vec2 center, double radius, cell_spot *spot) {
    if (grid->cells.count == 0 || radius > grid->largest_radius) {
        return false;
    }
    double x = (center.x - grid->origin.x) / grid->cell_size.x;
    double y = (center.y - grid->origin.y) / grid->cell_size.y;
    *spot = (cell_spot){(uint32_t)clamp(x, 0, grid->columns - 1),
                        (uint32_t)clamp(y, 0, grid->rows - 1)};
    /* Keeping off the edge stops a ball that has just left from being taken back at once. */
    return is_periodic(grid->period) ||
           (x > 0.25 && x < grid->columns - 0.25 && y > 0.25 && y < grid->rows - 0.25);
}

static cell *cell_of(const cell_grid *grid, const body *ball) {
    cell_spot spot = unpack_place(grid, ball->place);
    return &grid->cells.items[spot.row * grid->stride + spot.column];
}

inline void bd_grid_insert(cell_grid *grid, body_set *balls, uint32_t ball, cell_spot spot) {
    balls->bodies.items[ball].place = place_of(grid, spot);
    if (grid->hashed) {
        while (grid->spots.count <= ball) {
            grid->spots.items[grid->spots.count++] = spot;
        }
        grid->spots.items[ball] = spot;
    }
    body_info *infos = balls->infos.items;
    cell *home = &grid->cells.items[cell_index(grid, spot)];
    uint32_t filled = count_filled(slots_of(home));
    if (filled < CELL_SLOTS) {
        home->slots[filled] = ball;
        return;
    }
    uint32_t first = home->slots[LAST_SLOT] & ~CHAINED;
    if (!is_chained(home)) {
        infos[first].next = NOTHING;
    }
    infos[ball].next = first;
    home->slots[LAST_SLOT] = ball | CHAINED;
}

static void remove_from_crowded(cell *home, body_info *infos, uint32_t ball) {
    uint32_t first = home->slots[LAST_SLOT] & ~CHAINED;
    for (int i = 0; i < LAST_SLOT; i++) {
        if (home->slots[i] == ball) {
            home->slots[i] = ball = first;
            break;
        }
    }
    uint32_t *link = &first;
    while (*link != ball) {
        link = &infos[*link].next;
    }
    *link = infos[ball].next;
    home->slots[LAST_SLOT] = infos[first].next == NOTHING ? first : first | CHAINED;
}

inline void bd_grid_remove(cell_grid *grid, body_set *balls, uint32_t ball) {
    cell *home = cell_of(grid, &balls->bodies.items[ball]);
    if (is_chained(home)) {
        remove_from_crowded(home, balls->infos.items, ball);
        return;
    }
    uint32_t slot = find_slot(slots_of(home), ball);
    uint32_t last = count_filled(slots_of(home)) - 1;
    home->slots[slot] = home->slots[last];
    home->slots[last] = NOTHING;
}

void bd_grid_move(cell_grid *grid, body_set *balls, uint32_t ball, cell_spot to) {
    bd_grid_remove(grid, balls, ball);
    bd_grid_insert(grid, balls, ball, to);
}

/* Brings a row or column into range, and returns the shift of the image that it named. */
static double wrap_index(int64_t *index, uint32_t count, double period) {
    double shift = 0;
    for (; *index < 0; *index += count) {
        shift -= period;
    }
    for (; *index >= count; *index -= count) {
        shift += period;
    }
    return shift;
}

static inline void visit_cell(const cell_grid *grid, const body_set *balls, cell_spot spot,
                              bd_vec2 shift, visitor *visit, void *context) {
    const cell *home = &grid->cells.items[cell_index(grid, spot)];
    uint32_t ball = home->slots[0];
    for (int slot = 1; ball != NOTHING; slot++) {
        ball &= ~CHAINED;
        if (!grid->hashed || (grid->spots.items[ball].column == spot.column &&
                              grid->spots.items[ball].row == spot.row)) {
            visit(context, ball, shift);
        }
        ball = slot < CELL_SLOTS  ? home->slots[slot]
               : is_chained(home) ? balls->infos.items[ball].next
                                  : NOTHING;
    }
}

/* Returns the number of cells. */
static size_t visit_span(const cell_grid *grid, const body_set *balls, int64_t row, int64_t first,
                         int64_t last, visitor *visit, void *context) {
    if (grid->period.x == 0) {
        first = first > 0 ? first : 0;
        last = last < grid->columns ? last : grid->columns - 1;
        if (row < 0 || row >= grid->rows) {
            return 0;
        }
    }
    bd_vec2 shift = {0, wrap_index(&row, grid->rows, grid->period.y)};
    for (int64_t i = first; i <= last; i++) {
        int64_t column = i;
        shift.x = wrap_index(&column, grid->columns, grid->period.x);
        visit_cell(grid, balls, (cell_spot){(uint32_t)column, (uint32_t)row}, shift, visit,
                   context);
    }
    return last >= first ? (size_t)(last - first + 1) : 0;
}

void bd_grid_visit_around(const cell_grid *grid, const body_set *balls, cell_spot spot,
                          visitor *visit, void *context) {
    int64_t column = spot.column;
    for (int64_t row = (int64_t)spot.row - 1; row <= (int64_t)spot.row + 1; row++) {
        visit_span(grid, balls, row, column - 1, column + 1, visit, context);
    }
}

void bd_grid_visit_all(const cell_grid *grid, const body_set *balls, visitor *visit,
                       void *context) {
    for (int image = 0; image < image_count(grid->period); image++) {
        for (uint32_t ball = 0; ball < balls->bodies.count; ball++) {
            if (is_in_grid(&balls->bodies.items[ball])) {
                visit(context, ball, image_shift(grid->period, image));
            }
        }
    }
}

/* The row or column of a coordinate. On the open plane, anything outside gives -1 or `count`. */
static int64_t index_of(double coordinate, double size, uint32_t count, bool wraps) {
    double index = floor(coordinate / size);
    return (int64_t)(wraps ? index : min_of(max_of(index, -1), count));
}

size_t bd_grid_visit_ring(const cell_grid *grid, const body_set *balls, bd_vec2 center,
                          double inner, double outer, visitor *visit, void *context) {
    if (grid->cells.count == 0) {
        return 0;
    }
    double across = 2 * outer / grid->cell_size.x;
    if (grid->hashed &&
        across * (across - 2 * max_of(inner, 0) / grid->cell_size.x) > (double)grid->cells.count) {
        bd_grid_visit_all(grid, balls, visit, context);
        return grid->cells.count;
    }
    bool wraps = grid->period.x > 0;
    bd_vec2 size = grid->cell_size;
    double slack = CELL_SLACK * size.x + 0x1p-44 * outer;
    outer += grid->largest_radius + slack;
    inner -= slack;
    center = vec2_sub(center, grid->origin);

    size_t cells = 0;
    int64_t top = index_of(center.y + outer, size.y, grid->rows, wraps);
    for (int64_t row = index_of(center.y - outer, size.y, grid->rows, wraps); row <= top; row++) {
        double middle = fabs(((double)row + 0.5) * size.y - center.y);
        double nearest = max_of(middle - size.y / 2, 0);
        double farthest = middle + size.y / 2;
        double width = sqrt(max_of((outer - nearest) * (outer + nearest), 0));
        int64_t first = index_of(center.x - width, size.x, grid->columns, wraps);
        int64_t last = index_of(center.x + width, size.x, grid->columns, wraps);
        if (inner > farthest + size.x) {
            double hole = sqrt((inner - farthest) * (inner + farthest));
            int64_t before = index_of(center.x - hole, size.x, grid->columns, wraps);
            cells += visit_span(grid, balls, row, first, before, visit, context);
            first = index_of(center.x + hole, size.x, grid->columns, wraps);
        }
        cells += 1 + visit_span(grid, balls, row, first, last, visit, context);
    }
    return cells;
}
