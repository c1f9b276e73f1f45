/* Tables with a segment a row, or with a pair of them. */
#include "formats/drawing/readers.h"
#include "formats/table/cells.h"
#include "formats/table/table.h"
#include "textio/span.h"

#include <stdio.h>

static bd_vec3 point_in(const table_row *row, size_t index) {
    return (bd_vec3){row->points[index][0], row->points[index][1], row->points[index][2]};
}

/* ---- The other columns, as properties ---- */

static bool holds_geometry(const table_layout *layout, size_t column) {
    bool found = column == layout->geometry;
    for (size_t i = 0; layout->geometry == NO_COLUMN && i < 2 * AXES; i++) {
        found |= column == layout->columns[i / AXES][i % AXES];
    }
    return found;
}

static size_t count_digits(bd_span text, size_t from) {
    size_t end = from;
    while (end < text.size && is_digit(text.text[end])) {
        end++;
    }
    return end - from;
}

/* A code such as 007 or 1E5 stays text. */
static bool is_plain_decimal(bd_span cell) {
    size_t start = starts_with(cell, "-"), whole = count_digits(cell, start), end = start + whole;
    if (whole == 0 || (whole > 1 && cell.text[start] == '0')) {
        return false;
    }
    return end == cell.size || (cell.text[end] == '.' && end + 1 < cell.size &&
                                end + 1 + count_digits(cell, end + 1) == cell.size);
}

/* Inside quotes, a quote is written twice. */
static bd_span unquote(bd_span cell, bd_output *buffer) {
    if (!memchr(cell.text, '"', cell.size)) {
        return cell;
    }
    buffer->size = 0;
    for (size_t i = 0; i < cell.size; i++) {
        bd_put_char(buffer, cell.text[i]);
        i += starts_with(span_from(cell, i), "\"\"");
    }
    return (bd_span){buffer->text, buffer->size};
}

/* A column with no name is called field_N, as GDAL calls it. */
static bd_status add_properties(drawing_builder *builder, const table_row *row, bd_error *error) {
    char separator = row->layout->separator;
    cell_cursor cells = cells_of(row->text, separator);
    cell_cursor names = cells_of(row->header.text ? row->header : (bd_span){"", 0}, separator);
    bd_output buffers[2] = {{0}};
    size_t column = 0;
    for (bd_span cell, name; bd_next_cell(&cells, &cell); column++) {
        bool is_named = bd_next_cell(&names, &name) && name.size > 0;
        if (holds_geometry(row->layout, column) || (!is_named && cell.size == 0)) {
            continue;
        }
        char made_up[32];
        if (!is_named) {
            name = (bd_span){made_up,
                             (size_t)snprintf(made_up, sizeof made_up, "field_%zu", column + 1)};
        }
        bool is_text = cell.size > 0 && !is_plain_decimal(cell);
        bd_details_add(&builder->details, builder->feature, unquote(name, &buffers[0]),
                       cell.size > 0 ? cell : (bd_span){"null", 4},
                       is_text ? unquote(cell, &buffers[1]) : (bd_span){0});
    }
    bool failed = buffers[0].failure || buffers[1].failure;
    bd_output_discard(&buffers[0]);
    bd_output_discard(&buffers[1]);
    return failed ? FAIL_NO_MEMORY(error) : BD_OK;
}

/* ---- A segment or a geometry a row ---- */

/* An empty geometry is how a GIS saves a feature that has none. */
static bd_status add_row(void *context, const table_row *row, bd_error *error) {
    drawing_builder *builder = context;
    if (!row->geometry.text) {
        bd_builder_add_segment(builder, point_in(row, 0), point_in(row, 1));
    } else if (row->geometry.size > 0) {
        TRY(bd_read_wkt_cell(row->geometry, row->line, builder, error));
    }
    TRY(wants_details(builder) ? add_properties(builder, row, error) : BD_OK);
    builder->feature++;
    return BD_OK;
}

static void notify_builder(void *builder, const char *message) {
    bd_builder_notify(builder, message);
}

bd_status bd_read_rows(bd_input *input, drawing_builder *builder, bd_error *error) {
    table_request request = {2,
                             builder->options->columns,
                             bd_starts_as_wkt,
                             bd_is_wkt_with_lines,
                             add_row,
                             builder,
                             notify_builder};
    return bd_read_table(input, &request, error);
}

/* ---- A pair of segments a row ---- */

typedef struct pair_reader {
    const char *path;
    bd_drawing_options options;
    bd_pair_visitor *visit;
    void *context;
    bd_error problem;
} pair_reader;

static void notify_of_pairs(void *context, const char *message) {
    const pair_reader *reader = context;
    if (reader->options.notify) {
        reader->options.notify(reader->options.context, reader->path, message);
    }
}

static bd_segment segment_in(const table_row *row, size_t first) {
    const double *from = row->points[first], *to = row->points[first + 1];
    return (bd_segment){{from[0], from[1]}, {to[0], to[1]}};
}

static bd_status pass_pair(void *context, const table_row *row, bd_error *error) {
    pair_reader *reader = context;
    bd_status status =
        reader->visit(reader->context, segment_in(row, 0), segment_in(row, 2), &reader->problem);
    if (status != BD_OK) {
        bd_set_error(error, status, (bd_place){row->line, 0}, "%s", reader->problem.message);
    }
    return status;
}

bd_status bd_read_segment_pairs(const char *path, bd_pair_visitor *visit, void *context,
                                bd_error *error) {
    return bd_read_segment_pairs_with(path, NULL, visit, context, error);
}

bd_status bd_read_segment_pairs_with(const char *path, const bd_drawing_options *options,
                                     bd_pair_visitor *visit, void *context, bd_error *error) {
    if (!path || !visit) {
        return FAIL_NULL(error, path ? "visit" : "path");
    }
    bd_input *input = NULL;
    TRY(bd_input_open(path, &input, error));
    pair_reader reader = {path, options ? *options : (bd_drawing_options){0}, visit,
                          .context = context};
    table_request request = {4,       reader.options.columns, NULL, NULL, pass_pair,
                             &reader, notify_of_pairs};
    bd_status status = bd_read_table(input, &request, error);
    bd_input_close(input);
    return status;
}
