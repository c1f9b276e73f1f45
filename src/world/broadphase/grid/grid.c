/* Filing balls in cells, and visiting the cells of an area. */
#include "world/broadphase/grid/grid.h"

#include <string.h>

enum {
    LAST_SLOT = CELL_SLOTS - 1
};

bool bd_grid_clear(cell_grid *grid, const bd_allocator *allocator) {
    size_t count = (size_t)grid->columns * grid->rows;
    grid->cells.count = 0;
    if (!ARRAY_RESERVE(grid->cells, count, allocator)) {
        return false;
    }
    grid->cells.count = count;
    memset(grid->cells.items, 0xff, count * sizeof(cell));
    grid->column_bits = bits_for_columns(grid->columns);
    return true;
}

uint32_t bd_grid_place_for(const cell_grid *grid, bd_vec2 center, double radius) {
    if (grid->cells.count == 0 || radius > grid->largest_radius) {
        return NOTHING;
    }
    double x = (center.x - grid->origin.x) / grid->cell_size.x;
    double y = (center.y - grid->origin.y) / grid->cell_size.y;
    /* Keeping off the edge stops a ball that has just left from being taken back at once. */
    bool inside = x > 0.25 && x < grid->columns - 0.25 && y > 0.25 && y < grid->rows - 0.25;
    if (!inside && grid->period.x == 0) {
        return NOTHING;
    }
    uint32_t column = (uint32_t)min_of(max_of(x, 0), grid->columns - 1);
    uint32_t row = (uint32_t)min_of(max_of(y, 0), grid->rows - 1);
    return row << grid->column_bits | column;
}

static uint32_t filled_slots(const cell *home) {
    uint32_t empty = 0;
    for (int i = 0; i < CELL_SLOTS; i++) {
        empty += home->slots[i] >> 31;
    }
    return CELL_SLOTS - empty;
}

void bd_grid_insert(cell_grid *grid, body_info *infos, uint32_t ball, uint32_t place) {
    cell *home = grid_cell(grid, place);
    uint32_t filled = filled_slots(home);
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

void bd_grid_remove(cell_grid *grid, body_info *infos, uint32_t ball, uint32_t place) {
    cell *home = grid_cell(grid, place);
    if (is_chained(home)) {
        remove_from_crowded(home, infos, ball);
        return;
    }
    uint32_t slot = 0;
    for (uint32_t i = 1; i < CELL_SLOTS; i++) {
        slot += (home->slots[i] == ball) * i;
    }
    uint32_t last = filled_slots(home) - 1;
    home->slots[slot] = home->slots[last];
    home->slots[last] = NOTHING;
}

void bd_grid_move(cell_grid *grid, body_info *infos, uint32_t ball, uint32_t from, uint32_t to) {
    bd_grid_remove(grid, infos, ball, from);
    bd_grid_insert(grid, infos, ball, to);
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

/* Returns the number of cells. */
static size_t visit_span(const cell_grid *grid, const body_info *infos, int64_t row, int64_t first,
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
        const cell *home = &grid->cells.items[row * grid->columns + column];
        for (int slot = 0; slot < CELL_SLOTS && home->slots[slot] != NOTHING; slot++) {
            visit(context, home->slots[slot] & ~CHAINED, shift);
        }
        if (is_chained(home)) {
            uint32_t ball = infos[home->slots[LAST_SLOT] & ~CHAINED].next;
            for (; ball != NOTHING; ball = infos[ball].next) {
                visit(context, ball, shift);
            }
        }
    }
    return last >= first ? (size_t)(last - first + 1) : 0;
}

void bd_grid_visit_around(const cell_grid *grid, const body_info *infos, uint32_t place,
                          visitor *visit, void *context) {
    int64_t column = grid_column(grid, place);
    int64_t middle = grid_row(grid, place);
    for (int64_t row = middle - 1; row <= middle + 1; row++) {
        visit_span(grid, infos, row, column - 1, column + 1, visit, context);
    }
}

/* The row or column of a coordinate. On the open plane, anything outside gives -1 or `count`. */
static int64_t index_of(double coordinate, double size, uint32_t count, bool wraps) {
    double index = floor(coordinate / size);
    return (int64_t)(wraps ? index : min_of(max_of(index, -1), count));
}

size_t bd_grid_visit_ring(const cell_grid *grid, const body_info *infos, bd_vec2 center,
                          double inner, double outer, visitor *visit, void *context) {
    if (grid->cells.count == 0) {
        return 0;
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
            cells += visit_span(grid, infos, row, first, before, visit, context);
            first = index_of(center.x + hole, size.x, grid->columns, wraps);
        }
        cells += 1 + visit_span(grid, infos, row, first, last, visit, context);
    }
    return cells;
}
