/* Finding a table's header and first row, and reading its rows. */
#include "formats/table/table.h"

#include "formats/table/cells.h"
#include "formats/table/chosen_columns.h"
#include "formats/table/geometry_column.h"
#include "formats/table/header.h"
#include "formats/table/names.h"

#include <math.h>

#define MAX_HEADER (1 << 20) /* bytes; a longer row is not tried as one */
#define KEPT_TITLES 4096     /* bytes */
#define WKB_ADVICE "export it as WKT, for instance with ST_AsText"
#define TOTAL_ROUNDING 1e-6 /* of the row's size, for totals that were saved with few digits */

/* The x and y of each point: in the last row, and summed over the rows above it. */
typedef struct column_sums {
    double last[2 * MOST_POINTS], above[2 * MOST_POINTS];
    uint64_t rows, last_line;
} column_sums;

typedef struct table {
    bd_input *input;
    const table_request *request;
    chosen_columns chosen;
    row_reader reader;
    bool has_title, has_data;
    bool has_found_geometry; /* by its content, so the layout is known from the start */
    bool has_full_header;    /* then: a row above it had a name for about every column */
    size_t empty_geometries; /* rows between the header and the first geometry */
    bd_output titles; /* the last few, of which one may be a header that was not understood */
    /* Why a row above the data is no title, unless a header follows it. */
    bd_error pending_error;
    bd_error doubt; /* about the reading, to be told once the data begins */
    bd_output header;
    bd_output joined; /* a row with line ends inside quotes */
    column_sums sums;
    bd_error *error;
} table;

/* A note in quotes may run over several lines. */
static bd_status complete_row(table *table, bd_span *text) {
    if (!bd_ends_inside_quotes(*text, table->reader.layout.separator)) {
        return BD_OK;
    }
    table->joined.size = 0;
    bd_put_bytes(&table->joined, text->text, text->size);
    do {
        TRY(bd_input_line(table->input, text, table->error));
        if (!text->text) {
            return FAIL_ON_LINE(table->error, table->reader.row.line, "a quote is never closed");
        }
        TRY(bd_check_line_size(table->joined.size + text->size, table->reader.row.line,
                               table->error));
        bd_put_char(&table->joined, '\n');
        bd_put_bytes(&table->joined, text->text, text->size);
    } while (!bd_has_odd_quotes(*text));
    *text = (bd_span){table->joined.text, table->joined.size};
    return table->joined.failure ? FAIL_NO_MEMORY(table->error) : BD_OK;
}

/* ---- Finding where the data begins ---- */

/* With the separator that finds the most numbers, or that makes just a row of them. */
static cell_counts count_with_best_separator(const table *table, bd_span text) {
    cell_counts best = bd_count_cells(text, ' ');
    best.numbers = 0;
    for (const char *separator = CELL_SEPARATORS; *separator; separator++) {
        /* Tabs that only line the numbers up come in runs, as spaces do. */
        if (*separator == '\t' && !has_header(&table->reader)) {
            continue;
        }
        cell_counts count = bd_count_cells(text, *separator);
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

static void postpone_error(table *table, const char *message) {
    if (table->pending_error.status == BD_OK) {
        (void)FAIL_ON_LINE(&table->pending_error, table->reader.row.line, "%s", message);
    }
}

static void keep_header(table *table, bd_span text) {
    text = span_from(text, starts_with(text, "#"));
    table->header.size = 0;
    bd_put_bytes(&table->header, text.text, text.size);
}

static void keep_title(table *table, bd_span text) {
    table->titles.size = table->titles.size < KEPT_TITLES ? table->titles.size : 0;
    bd_put_bytes(&table->titles, text.text, text.size < KEPT_TITLES ? text.size : 0);
    bd_put_char(&table->titles, '\n');
}

/* For the first row of a table that is read with no header. */
static bd_status check_order(table *table, bd_span text) {
    const row_reader *reader = &table->reader;
    char separator = reader->layout.separator;
    for (bd_span rest = {table->titles.text, table->titles.size}; rest.size > 0;) {
        bd_error doubt = {0};
        TRY(bd_check_unknown_header(take_line(&rest), separator, reader->points, &doubt,
                                    table->error));
        table->doubt = table->doubt.status == BD_OK ? doubt : table->doubt;
    }
    bool counts_up = table->doubt.status == BD_OK;
    for (size_t i = 0; i < 2 * reader->points; i++) {
        bd_span cell = bd_cell_at(text, separator, reader->layout.columns[i / 2][i % 2]);
        counts_up &= cell.size == 1 && cell.text[0] == "01234567"[i];
    }
    if (counts_up) {
        (void)FAIL_ON_LINE(&table->doubt, reader->row.line,
                           "\"%s\" is taken as data, and the columns as x1, y1, x2, y2%s; if it is "
                           "a header, as pandas writes one, give --columns %.*s",
                           QUOTED(text), reader->points == 4 ? ", x3, y3, x4, y4" : "",
                           4 * (int)reader->points - 1, "0,1,2,3,4,5,6,7");
    }
    return BD_OK;
}

/* Without a header, the first row that is just the right numbers sets the layout. */
static bd_status consider_as_data(table *table, bd_span text) {
    size_t numbers = 2 * table->request->points;
    cell_counts count = count_with_best_separator(table, text);
    table->has_title = true;
    if (bd_has_wkb(text) && count.numbers < numbers) {
        postpone_error(table, "the geometry is hexadecimal WKB; " WKB_ADVICE);
    }
    if (!looks_like_data(table, count)) {
        keep_title(table, text);
        return BD_OK;
    }
    table_layout layout = bd_empty_layout();
    layout.separator = count.separator;
    size_t first = count.numbers >= numbers ? count.first_number : count.first_filled;
    for (size_t i = 0; i < numbers; i++) {
        layout.columns[i / 2][i % 2] = first + i;
    }
    bd_set_layout(&table->reader, &layout);
    bd_error problem;
    table->has_data = bd_read_row(&table->reader, text, &problem) == BD_OK;
    if (!table->has_data && table->pending_error.status == BD_OK) {
        table->pending_error = problem;
    }
    if (table->has_data && table->pending_error.status != BD_OK) {
        return FAIL(table->error, BD_INVALID, "%s", table->pending_error.message);
    }
    return table->has_data ? check_order(table, text) : BD_OK;
}

/* False if the row is none, nor tries to be one. */
static bool consider_as_header(table *table, bd_span text) {
    table_layout layout = bd_empty_layout();
    bd_error problem, doubt = {0};
    if (text.size < MAX_HEADER &&
        bd_read_header(text, table->request->points, &layout, &doubt, &problem) != BD_OK) {
        postpone_error(table, problem.message);
        return true;
    }
    if (layout.separator) {
        /* Afresh, since the decimal marks of titles do not count. */
        table->reader = (row_reader){.points = table->request->points};
        bd_set_layout(&table->reader, &layout);
        table->doubt = doubt;
        keep_header(table, text);
    }
    return layout.separator != '\0';
}

/* A header in a comment may be spaced otherwise than the data. */
static void confirm_separator(table *table, bd_span text) {
    if (bd_count_cells(text, table->reader.layout.separator).numbers < table->reader.order_count) {
        cell_counts count = count_with_best_separator(table, text);
        if (count.numbers >= table->reader.order_count) {
            table->reader.layout.separator = count.separator;
        }
    }
}

static bool is_empty_row(bd_span text) {

    size_t at = 0;
    /* 0x1a ends a file from DOS. */
    while (at < text.size && text.text[at] && !is_digit(text.text[at]) &&
           strchr(CELL_SEPARATORS "\"\x1a", text.text[at])) {
        at++;
    }
    return at == text.size;
}

static bd_status visit_row(table *table, bd_span text) {
    table_row *row = &table->reader.row;
    row->text = text;
    row->header = (bd_span){table->header.text, table->header.size};
    row->layout = &table->reader.layout;
    if (table->header.failure) {
        return FAIL_NO_MEMORY(table->error);
    }
    return table->request->visit(table->request->context, row, table->error);
}

/* With a column of geometries. Rows that have none still count as features. */
static bd_status look_for_first_geometry(table *table, bd_span text) {
    table_layout *layout = &table->reader.layout;
    bd_span cell = bd_cell_at(text, layout->separator, layout->geometry);
    cell_counts count = bd_count_cells(text, layout->separator);
    if (cell.size == 0) {
        table->empty_geometries +=
            count.cells > layout->geometry && (table->has_full_header || count.numbers > 0);
        return BD_OK;
    }
    bool is_name = count.numbers == 0 && !memchr(cell.text, '(', cell.size);
    if (!table->request->is_geometry(cell) && (is_name || !table->has_full_header)) {
        table->has_full_header =
            bd_is_geometry_name(cell) || (count.cells > 1 && count.filled + 1 >= count.cells);
        layout->width = table->has_full_header ? count.cells : SIZE_MAX;
        table->empty_geometries = 0;
        keep_header(table, (bd_span){text.text, table->has_full_header ? text.size : 0});
        return BD_OK;
    }
    table->has_data = true;
    table->reader.row.geometry = (bd_span){"", 0};
    for (; table->empty_geometries > 0; table->empty_geometries--) {
        TRY(visit_row(table, (bd_span){"", 0}));
    }
    return BD_OK;
}

/* Sets `has_data` if the row is the first that holds any. */
static bd_status look_for_data(table *table, bd_span text) {
    row_reader *reader = &table->reader;
    if (table->has_found_geometry) {
        return look_for_first_geometry(table, text);
    }
    if (table->chosen.count > 0 && !has_header(reader)) {
        table_layout layout = bd_empty_layout();
        if (bd_match_columns(&table->chosen, text, table->request->is_geometry, &layout)) {
            bd_set_layout(reader, &layout);
            table->has_data = table->chosen.by_number;
        }
        if (!table->has_data) {
            keep_header(table, text);
        }
        table->has_title = true;
        return BD_OK;
    }
    if (has_header(reader) && reader->layout.geometry != NO_COLUMN) {
        /* "Geometry" may be a title too. It was a header only if WKT follows. */
        bd_span cell = bd_cell_at(text, reader->layout.separator, reader->layout.geometry);
        table->has_data =
            cell.size == 0 || table->request->is_geometry(cell) || table->chosen.count > 0;
        reader->layout.width = table->has_data ? reader->layout.width : 0;
    } else if (has_header(reader)) {
        confirm_separator(table, text);
        /* Otherwise it holds units, a rule under the header, or the true header. */
        table->has_data = count_with_best_separator(table, text).numbers > 0;
        if (table->has_data && table->chosen.count == 0 && bd_has_wkb(text)) {
            (void)FAIL(&table->doubt, BD_INVALID,
                       "a column of WKB is passed over, and the columns of x and y are read; for "
                       "the whole geometry, " WKB_ADVICE);
        }
    }
    if (table->has_data || table->chosen.count > 0 || consider_as_header(table, text) ||
        has_header(reader)) {
        return BD_OK;
    }
    return consider_as_data(table, text);
}

static void add_to_sums(column_sums *sums, const table_row *row, size_t points) {
    for (size_t i = 0; !row->geometry.text && i < 2 * points; i++) {
        sums->above[i] += sums->last[i];
        sums->last[i] = row->points[i / 2][i % 2];
    }
    sums->rows++;
    sums->last_line = row->line;
}

/* Told by its numbers, since the label of a spreadsheet's total may be in any language. */
static bool ends_in_total(const column_sums *sums) {
    double size = 0, difference = 0;
    for (size_t i = 0; i < (size_t)2 * MOST_POINTS; i++) {
        size += fabs(sums->last[i]);
        difference += fabs(sums->last[i] - sums->above[i]);
    }
    return sums->rows > 2 && difference < TOTAL_ROUNDING * size;
}

static bd_status read_line(table *table, bd_span text) {
    if (has_header(&table->reader) &&
        (table->has_data || table->has_found_geometry || table->reader.order_count > 0)) {
        TRY(complete_row(table, &text));
    }
    if (!table->has_data) {
        TRY(look_for_data(table, text));
        if (!table->has_data) {
            return BD_OK;
        }
        if (table->doubt.status != BD_OK) {
            table->request->notify(table->request->context, table->doubt.message);
        }
        if (has_header(&table->reader) && text.text != table->joined.text) {
            TRY(complete_row(table, &text));
        }
    }
    TRY(bd_read_row(&table->reader, text, table->error));
    add_to_sums(&table->sums, &table->reader.row, table->request->points);
    return visit_row(table, text);
}

static bd_status check_ending(const table *table) {
    if (table->chosen.count > 0 && !has_header(&table->reader) && table->has_title) {
        return FAIL(table->error, BD_INVALID, "no row has %s that --columns gives: %s",
                    table->chosen.by_number ? "data in the columns" : "all the names",
                    EXCERPT(table->request->columns));
    }
    if (!table->has_data && !has_header(&table->reader) && table->pending_error.status != BD_OK) {
        return FAIL(table->error, BD_INVALID, "%s", table->pending_error.message);
    }
    if (!table->has_data && !has_header(&table->reader) && table->has_title) {
        return FAIL(
            table->error, BD_INVALID, "it has no row of %zu numbers%s", 2 * table->request->points,
            table->request->points == 2 ? ", and is not GeoJSON, WKT, OBJ, SVG or a scene" : "");
    }
    if (ends_in_total(&table->sums)) {
        bd_error doubt;
        (void)FAIL_ON_LINE(&doubt, table->sums.last_line,
                           "this last row is the sum of those above, and is taken as data; if it "
                           "is a total, remove it");
        table->request->notify(table->request->context, doubt.message);
    }
    return bd_check_grouping(&table->reader, table->error);
}

static bd_status read_lines(table *table) {
    const table_request *request = table->request;
    TRY(bd_parse_columns(request->columns, request->points, &table->chosen, table->error));
    table_layout *layout = &table->reader.layout;
    *layout = bd_empty_layout();
    if (request->has_lines && !request->columns) {
        TRY(bd_find_geometry_column(table->input, request->has_lines, layout, table->error));
        table->has_found_geometry = has_header(&table->reader);
        layout->width = table->has_found_geometry ? SIZE_MAX : 0;
    }
    for (;;) {
        bd_span text;
        TRY(bd_input_line(table->input, &text, table->error));
        if (!text.text) {
            return check_ending(table);
        }
        table->reader.row.line = bd_input_line_number(table->input);
        if (!is_empty_row(text)) {
            TRY(read_line(table, text));
        }
    }
}

bd_status bd_read_table(bd_input *input, const table_request *request, bd_error *error) {
    table table = {
        .input = input, .request = request, .reader.points = request->points, .error = error};
    bd_status status = read_lines(&table);
    bd_output_discard(&table.joined);
    bd_output_discard(&table.titles);
    bd_output_discard(&table.header);
    return status;
}
