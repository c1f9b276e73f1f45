/* Finding the columns that the user has picked. */
#include "formats/table/chosen_columns.h"

#include "formats/table/cells.h"

#include <math.h>

bd_status bd_parse_columns(const char *list, size_t points, chosen_columns *chosen,
                           bd_error *error) {
    *chosen = (chosen_columns){.by_number = true};
    if (!list) {
        return BD_OK;
    }
    bd_span text = {list, strlen(list)};
    cell_counts counts = bd_count_cells(text, ',');
    bool fits =
        counts.cells == 2 * points || (points == 2 && (counts.cells == 1 || counts.cells == 6));
    if (!fits || counts.filled < counts.cells) {
        return FAIL(error, BD_INVALID, "--columns takes the names or numbers of %s, not \"%s\"",
                    points == 2 ? "x1,y1,x2,y2, of x1,y1,z1,x2,y2,z2, or of one column of WKT"
                                : "x1,y1,x2,y2,x3,y3,x4,y4",
                    QUOTED(text));
    }
    for (cell_cursor cursor = cells_of(text, ','); chosen->count < counts.cells; chosen->count++) {
        bd_span *name = &chosen->names[chosen->count];
        double number = 0;
        chosen->by_number &= bd_next_cell(&cursor, name) && bd_cell_number(*name, &number) &&
                             number >= 1 && number < 1e9 && number == floor(number);
        chosen->numbers[chosen->count] = chosen->by_number ? (size_t)number : 0;
        for (size_t i = 0; i < chosen->count; i++) {
            if (is_same_word(chosen->names[i], *name)) {
                return FAIL(error, BD_INVALID, "--columns has \"%s\" twice", QUOTED(*name));
            }
        }
    }
    return BD_OK;
}

static size_t column_named(bd_span row, char separator, bd_span name) {
    cell_cursor cursor = cells_of(row, separator);
    size_t column = 0;
    for (bd_span cell; bd_next_cell(&cursor, &cell); column++) {
        if (is_same_word(cell, name)) {
            return column;
        }
    }
    return NO_COLUMN;
}

/* How many of the chosen columns the row has, by name or by content. */
static size_t count_matches(const chosen_columns *chosen, bd_span row,
                            bool (*is_geometry)(bd_span cell), table_layout *layout) {
    size_t matches = 0, axes = chosen->count == 6 ? 3 : 2;
    for (size_t i = 0; i < chosen->count; i++) {
        size_t *column =
            chosen->count == 1 ? &layout->geometry : &layout->columns[i / axes][i % axes];
        if (chosen->by_number) {
            *column = chosen->numbers[i] - 1;
            bd_span cell = bd_cell_at(row, layout->separator, *column);
            double number;
            matches += chosen->count == 1
                           ? is_geometry(cell)
                           : bd_cell_number(cell, &number) || bd_is_failed_number(cell);
        } else {
            *column = column_named(row, layout->separator, chosen->names[i]);
            matches += *column != NO_COLUMN;
        }
    }
    return matches;
}

bool bd_match_columns(const chosen_columns *chosen, bd_span row, bool (*is_geometry)(bd_span cell),
                      table_layout *layout) {
    if (!chosen->by_number && starts_with(row, "#")) {
        row = span_from(row, 1);
    }
    /* A row that is mostly numbers there is data with a mistake, not a title. */
    size_t best = chosen->by_number ? chosen->count / 2 : chosen->count - 1;
    for (const char *separator = CELL_SEPARATORS; *separator; separator++) {
        table_layout tried = bd_empty_layout();
        size_t cells = bd_count_cells(row, *separator).cells;
        tried.separator = *separator;
        tried.width = cells;
        size_t matches = count_matches(chosen, row, is_geometry, &tried);
        /* Under any separator, a whole row may pass for one cell of WKT. */
        if (matches > best ||
            (chosen->count == 1 && matches == 1 && cells > layout->width && *separator != ' ')) {
            best = matches;
            *layout = tried;
        }
    }
    layout->width = chosen->by_number ? SIZE_MAX : layout->width;
    return layout->separator != '\0';
}
