/* Finding a table's header and first row, and reading its rows. */
#include "formats/table/table.h"

#include "formats/table/cells.h"
#include "textio/span.h"

#include <math.h>

/* A number that uses a decimal mark. The line is 0 if there has been none. */
typedef struct mark_example {
    uint64_t line;
    bd_excerpt number;
} mark_example;

typedef struct table {
    bd_input *input;
    const table_request *request;
    table_layout layout;
    bool has_header, has_title, has_data;
    /* Why a row above the data is no title, unless a header follows it. */
    bd_error pending_error;
    /* The coordinates in the order of their columns, each as point * AXES + axis. */
    size_t order[MOST_POINTS * AXES], order_count;
    mark_example decimal[2], grouped[2]; /* of the point and of the comma */
    bd_output joined;                    /* a row with line ends inside quotes */
    table_row row;
    bd_error *error;
} table;

static size_t column_of(const table *table, size_t coordinate) {
    return table->layout.columns[coordinate / AXES][coordinate % AXES];
}

static void set_layout(table *table, const table_layout *layout) {
    table->layout = *layout;
    table->order_count = 0;
    for (size_t coordinate = 0; coordinate < table->request->points * AXES; coordinate++) {
        size_t column = column_of(table, coordinate);
        if (column == NO_COLUMN) {
            continue;
        }
        size_t place = table->order_count++;
        for (; place > 0 && column_of(table, table->order[place - 1]) > column; place--) {
            table->order[place] = table->order[place - 1];
        }
        table->order[place] = coordinate;
    }
}

/* ---- A row of data ---- */

/* 1,234 is a fraction only in a file that has no 2.5, and the other way round. */
static bd_status check_marks(table *table, bd_span number) {
    bool has_comma = memchr(number.text, ',', number.size) != NULL;
    if (!has_comma && !memchr(number.text, '.', number.size)) {
        return BD_OK;
    }
    bool grouped = bd_could_be_grouped(number, has_comma ? ',' : '.');
    mark_example *seen = grouped ? &table->grouped[has_comma] : &table->decimal[has_comma];
    if (seen->line) {
        return BD_OK;
    }
    *seen = (mark_example){table->row.line, bd_excerpt_of(number.text, number.size)};
    const mark_example *other = &table->grouped[!has_comma];
    other = !other->line && grouped ? &table->decimal[!has_comma] : other;
    if (other->line) {
        return FAIL_ON_LINE(table->error, seen->line,
                            "\"%s\" and \"%s\" on line %llu use different marks; save the numbers "
                            "without thousands separators",
                            seen->number.text, other->number.text, (unsigned long long)other->line);
    }
    return BD_OK;
}

static bd_status read_number(table *table, bd_span cell, size_t column, double *value) {
    if (cell.size == 0) {
        return FAIL_ON_LINE(table->error, table->row.line, "column %zu is empty", column + 1);
    }
    if (!bd_cell_number(cell, value)) {
        const char *advice =
            bd_has_digit_groups(cell) ? "; save it without thousands separators" : "";
        return FAIL_ON_LINE(table->error, table->row.line, "\"%s\" in column %zu is not a number%s",
                            QUOTED(cell), column + 1, advice);
    }
    if (isinf(*value)) {
        return FAIL_ON_LINE(table->error, table->row.line, "%s is too large for a double",
                            QUOTED(cell));
    }
    return check_marks(table, cell);
}

static bd_status refuse_extra_cell(const table *table, bd_span cell) {
    const char *advice = table->has_header
                             ? "is under no column of the header"
                             : "is one cell too many; with other columns, add a header that names "
                               "x1, y1, x2, y2";
    return FAIL_ON_LINE(table->error, table->row.line, "\"%s\" %s%s%s", QUOTED(cell), advice,
                        !table->has_header && table->request->points == 4 ? ", x3, y3, x4, y4" : "",
                        table->layout.separator == ','
                            ? " (decimal commas need another separator than the comma)"
                            : "");
}

static bd_status read_cells(table *table, bd_span text) {
    const table_layout *layout = &table->layout;
    cell_cursor cursor = cells_of(text, layout->separator);
    size_t found = 0, column = 0;
    table->row.geometry = (bd_span){layout->geometry == NO_COLUMN ? NULL : "", 0};
    for (bd_span cell; bd_next_cell(&cursor, &cell); column++) {
        size_t coordinate = table->order[found < table->order_count ? found : 0];
        if (found < table->order_count && column == column_of(table, coordinate)) {
            double *value = &table->row.points[coordinate / AXES][coordinate % AXES];
            TRY(read_number(table, cell, column, value));
            found++;
        } else if (column == layout->geometry) {
            table->row.geometry = cell;
        } else if (cell.size > 0 && (!table->has_header || column >= layout->width)) {
            return refuse_extra_cell(table, cell);
        }
    }
    if (found < table->order_count) {
        return FAIL_ON_LINE(table->error, table->row.line, "expected %zu numbers, but found %zu",
                            table->order_count, found);
    }
    if (layout->geometry != NO_COLUMN && column <= layout->geometry) {
        return FAIL_ON_LINE(table->error, table->row.line, "the row ends before column %zu",
                            layout->geometry + 1);
    }
    return BD_OK;
}

static bool has_odd_quotes(bd_span text) {
    bool odd = false;
    for (size_t i = 0; i < text.size; i++) {
        odd ^= text.text[i] == '"';
    }
    return odd;
}

static bool ends_inside_quotes(bd_span text, char separator) {
    if (!memchr(text.text, '"', text.size)) {
        return false;
    }
    cell_cursor cursor = cells_of(text, separator);
    for (bd_span cell; bd_next_cell(&cursor, &cell);) {
    }
    return cursor.unclosed;
}

/* A note in quotes may run over several lines. */
static bd_status complete_row(table *table, bd_span *text) {
    if (!ends_inside_quotes(*text, table->layout.separator)) {
        return BD_OK;
    }
    table->joined.size = 0;
    bd_put_bytes(&table->joined, text->text, text->size);
    do {
        TRY(bd_input_line(table->input, text, table->error));
        if (!text->text) {
            return FAIL_ON_LINE(table->error, table->row.line, "%s", "a quote is never closed");
        }
        bd_put_char(&table->joined, '\n');
        bd_put_bytes(&table->joined, text->text, text->size);
    } while (!has_odd_quotes(*text));
    *text = (bd_span){table->joined.text, table->joined.size};
    return table->joined.failure ? FAIL_NO_MEMORY(table->error) : BD_OK;
}

/* ---- Finding where the data begins ---- */

typedef struct cell_counts {
    char separator;
    size_t first_filled, first_number; /* columns */
    size_t filled, numbers;
} cell_counts;

/* What programs write where a number should be. It makes a bad row, not a title. */
static bool is_failed_number(bd_span cell) {
    static const char *const words[] = {"nan",  "-nan", "inf",     "-inf",    "infinity", "na",
                                        "null", "#n/a", "#div/0!", "#value!", "#ref!",    NULL};
    return is_one_of(cell, words);
}

static cell_counts count_cells(bd_span text, char separator) {
    cell_counts count = {.separator = separator};
    cell_cursor cursor = cells_of(text, separator);
    for (bd_span cell; bd_next_cell(&cursor, &cell);) {
        double value;
        bool is_number = bd_cell_number(cell, &value) || is_failed_number(cell);
        count.numbers += is_number;
        count.filled += cell.size > 0;
        count.first_filled += count.filled == 0;
        count.first_number += count.numbers == 0;
    }
    return count;
}

/* With the separator that finds the most numbers, or that makes just a row of them. */
static cell_counts count_with_best_separator(const table *table, bd_span text) {
    cell_counts best = count_cells(text, ' ');
    best.numbers = 0;
    for (const char *separator = CELL_SEPARATORS; *separator; separator++) {
        /* Tabs that only line the numbers up come in runs, as spaces do. */
        if (*separator == '\t' && !table->has_header) {
            continue;
        }
        cell_counts count = count_cells(text, *separator);
        if (count.numbers == 2 * table->request->points && count.filled == count.numbers) {
            return count;
        }
        best = count.numbers > best.numbers ? count : best;
    }
    return best;
}

/* Among spaces, a sentence may hold many numbers; among other separators, hardly. */
static bool looks_like_data(const table *table, cell_counts count) {
    return (count.numbers >= 2 * table->request->points && count.separator != ' ') ||
           (count.numbers >= (count.first_number == count.first_filled ? 2U : 3U) &&
            2 * count.numbers >= count.filled);
}

/* Without a header, the first row that is just the right numbers sets the layout. */
static bd_status consider_as_data(table *table, bd_span text) {
    cell_counts count = count_with_best_separator(table, text);
    table->has_title = true;
    if (!looks_like_data(table, count)) {
        return BD_OK;
    }
    table_layout layout = bd_empty_layout();
    layout.separator = count.separator;
    size_t first =
        count.numbers >= 2 * table->request->points ? count.first_number : count.first_filled;
    for (size_t i = 0; i < 2 * table->request->points; i++) {
        layout.columns[i / 2][i % 2] = first + i;
    }
    set_layout(table, &layout);
    bd_error *error = table->error, problem;
    table->error = &problem;
    table->has_data = read_cells(table, text) == BD_OK;
    table->error = error;
    if (!table->has_data && table->pending_error.status == BD_OK) {
        table->pending_error = problem;
    }
    if (table->has_data && table->pending_error.status != BD_OK) {
        return FAIL(error, BD_INVALID, "%s", table->pending_error.message);
    }
    return BD_OK;
}

static bd_status read_preamble(table *table, bd_span text) {
    table_layout layout = bd_empty_layout();
    bd_error problem;
    if (bd_read_header(text, table->request->points, &layout, &problem) != BD_OK) {
        if (table->pending_error.status == BD_OK) {
            (void)FAIL_ON_LINE(&table->pending_error, table->row.line, "%s", problem.message);
        }
        return BD_OK;
    }
    if (!layout.separator) {
        return consider_as_data(table, text);
    }
    set_layout(table, &layout);
    table->has_header = true;
    memset(table->decimal, 0, sizeof table->decimal);
    memset(table->grouped, 0, sizeof table->grouped);
    return BD_OK;
}

/* A header in a comment may be spaced otherwise than the data. */
static void confirm_separator(table *table, bd_span text) {
    if (count_cells(text, table->layout.separator).numbers < table->order_count) {
        cell_counts count = count_with_best_separator(table, text);
        if (count.numbers >= table->order_count) {
            table->layout.separator = count.separator;
        }
    }
}

static bool is_empty_row(bd_span text) {
    size_t at = 0;
    /* 0x1a ends a file from DOS. */
    while (at < text.size && text.text[at] && strchr(CELL_SEPARATORS "\"\x1a", text.text[at])) {
        at++;
    }
    return at == text.size;
}

/* "Geometry" may be a title too. It was a header only if WKT follows. */
static void confirm_geometry(table *table, bd_span text) {
    cell_cursor cursor = cells_of(text, table->layout.separator);
    bd_span cell = {"", 0};
    for (size_t column = 0; column <= table->layout.geometry; column++) {
        if (!bd_next_cell(&cursor, &cell)) {
            cell.size = 0;
        }
    }
    table->has_header = cell.size == 0 || table->request->is_geometry(cell);
}

static bd_status visit_row(const table *table) {
    return table->request->visit(table->request->context, &table->row, table->error);
}

static bd_status read_line(table *table, bd_span text) {
    if (table->has_header && !table->has_data && table->layout.geometry != NO_COLUMN) {
        confirm_geometry(table, text);
        table->has_title = true;
    }
    if (!table->has_header && !table->has_data) {
        TRY(read_preamble(table, text));
        return table->has_data ? visit_row(table) : BD_OK;
    }
    if (table->has_header) {
        TRY(complete_row(table, &text));
    }
    if (!table->has_data) {
        confirm_separator(table, text);
        /* Units, or a rule under the header. */
        if (table->order_count > 0 && count_with_best_separator(table, text).numbers == 0) {
            return BD_OK;
        }
        table->has_data = true;
    }
    TRY(read_cells(table, text));
    return visit_row(table);
}

static bd_status check_ending(const table *table) {
    if (!table->has_data && !table->has_header && table->pending_error.status != BD_OK) {
        return FAIL(table->error, BD_INVALID, "%s", table->pending_error.message);
    }
    if (!table->has_data && !table->has_header && table->has_title) {
        return FAIL(table->error, BD_INVALID, "it has no row of %zu numbers%s",
                    2 * table->request->points,
                    table->request->points == 2 ? ", and is not GeoJSON, WKT, OBJ or a scene" : "");
    }
    /* Among commas, only quotes let a number hold one, and that is how thousands are saved. */
    const mark_example *grouped = &table->grouped[1];
    if (table->layout.separator == ',' && grouped->line && !table->decimal[1].line) {
        return FAIL_ON_LINE(table->error, grouped->line,
                            "\"%s\" may have a decimal comma or a thousands separator; save the "
                            "numbers without commas",
                            grouped->number.text);
    }
    return BD_OK;
}

static bd_status read_lines(table *table) {
    for (;;) {
        bd_span text;
        TRY(bd_input_line(table->input, &text, table->error));
        if (!text.text) {
            return check_ending(table);
        }
        table->row.line = bd_input_line_number(table->input);
        if (!is_empty_row(text)) {
            TRY(read_line(table, text));
        }
    }
}

bd_status bd_read_table(bd_input *input, const table_request *request, bd_error *error) {
    table table = {.input = input, .request = request, .error = error};
    bd_status status = read_lines(&table);
    bd_output_discard(&table.joined);
    return status;
}
