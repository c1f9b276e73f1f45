/* Strikes from the rows of a CSV file: any titles, a header, and then a strike a row. */
#include <bidama/io.h>

#include "formats/table/cells.h"
#include "textio/error.h"

#include <math.h>

enum {
    COLUMNS = 5
};

#define ABSENT SIZE_MAX

static const char *const names[COLUMNS] = {"direction", "cue_speed", "side", "top", "elevation"};

typedef struct header {
    char separator;
    size_t columns[COLUMNS];
    size_t known, width; /* counts of its cells */
    const char *repeated;
} header;

/* In any letter case, with a space or a hyphen for the underscore, and perhaps a unit after it. */
static bool is_named(bd_span cell, const char *name) {
    size_t size = strlen(name);
    for (size_t i = 0; i < size; i++) {
        if (i == cell.size ||
            (lower_case(cell.text[i]) != name[i] && (name[i] != '_' || is_letter(cell.text[i])))) {
            return false;
        }
    }
    bd_span rest = trimmed(span_from(cell, size));
    return rest.size == 0 || rest.text[0] == '(' || rest.text[0] == '[';
}

static header read_header(bd_span row, char separator) {
    header found = {.separator = separator, .columns = {ABSENT, ABSENT, ABSENT, ABSENT, ABSENT}};
    bd_span cell;
    for (cell_cursor cells = cells_of(row, separator); bd_next_cell(&cells, &cell); found.width++) {
        for (size_t i = 0; i < COLUMNS; i++) {
            if (is_named(cell, names[i])) {
                found.repeated = found.columns[i] == ABSENT ? found.repeated : names[i];
                found.columns[i] = found.width;
                found.known++;
            }
        }
    }
    return found;
}

static header best_header(bd_span row) {
    header best = {0};
    row = row.size > 0 && row.text[0] == '#' ? span_from(row, 1) : row; /* as NumPy writes it */
    for (const char *separator = CELL_SEPARATORS; *separator; separator++) {
        header found = read_header(row, *separator);
        best = found.known > best.known ? found : best;
    }
    /* With one column, commas in the data can only be decimal. */
    if (best.width == 1) {
        best.separator = ';';
    }
    return best;
}

static bd_status read_strike(const header *h, bd_span row, uint64_t line, bd_strike *strike,
                             bd_error *error) {
    double *values[COLUMNS] = {&strike->direction, &strike->cue_speed, &strike->side, &strike->top,
                               &strike->elevation};
    if (h->repeated) {
        return FAIL(error, BD_INVALID, "the header has %s twice", h->repeated);
    }
    if (bd_count_cells(row, h->separator).filled > h->width) {
        return FAIL_ON_LINE(error, line, "the row has more cells than the header's %zu", h->width);
    }
    for (size_t i = 0; i < COLUMNS; i++) {
        if (h->columns[i] == ABSENT) {
            continue;
        }
        bd_span cell = bd_cell_at(row, h->separator, h->columns[i]);
        if (!bd_cell_number(cell, values[i]) || !isfinite(*values[i])) {
            return FAIL_ON_LINE(error, line, "%s must be a number, not \"%s\"", names[i],
                                QUOTED(cell));
        }
    }
    return BD_OK;
}

static bool starts_data(const header *h, bd_span row) {
    for (size_t i = 0; h->known > 0 && i < COLUMNS; i++) {
        double value = 0;
        bd_span cell = bd_cell_at(row, h->separator, h->columns[i]);
        if (bd_cell_number(cell, &value) || (cell.size > 0 && bd_is_failed_number(cell))) {
            return true;
        }
    }
    return false;
}

static bd_status read_strikes(bd_input *input, const bd_strike *usual,
                              bool (*take)(void *context, const bd_strike *strike), void *context,
                              bd_error *error) {
    header h = {0};
    bool has_data = false;
    for (;;) {
        bd_span row;
        TRY(bd_input_line(input, &row, error));
        if (!row.text) {
            break;
        }
        header found = has_data ? h : best_header(row);
        if (!has_data && found.known > 0 && found.known >= h.known) {
            h = found;
            continue;
        }
        has_data = has_data || starts_data(&h, row);
        if (has_data && bd_count_cells(row, h.separator).filled > 0) {
            bd_strike strike = *usual;
            TRY(read_strike(&h, row, bd_input_line_number(input), &strike, error));
            if (!take(context, &strike)) {
                return FAIL_NO_MEMORY(error);
            }
        }
    }
    return has_data ? BD_OK
                    : FAIL(error, BD_INVALID,
                           "it needs a header with direction, cue_speed, side, top or elevation, "
                           "and rows of numbers under it");
}

bd_status bd_strikes_load(const char *path, const bd_strike *usual,
                          bool (*take)(void *context, const bd_strike *strike), void *context,
                          bd_error *error) {
    if (!path || !usual || !take) {
        return FAIL_NULL(error, !path ? "path" : !usual ? "usual" : "take");
    }
    bd_input *input = NULL;
    TRY(bd_input_open(path, &input, error));
    bd_status status = read_strikes(input, usual, take, context, error);
    bd_input_close(input);
    return status;
}
