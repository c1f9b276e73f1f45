/* Tables with a segment a row, or with a pair of them. */
#include "formats/drawing/readers.h"
#include "formats/table/table.h"
#include "textio/span.h"

static bd_vec3 point_in(const table_row *row, size_t index) {
    return (bd_vec3){row->points[index][0], row->points[index][1], row->points[index][2]};
}

/* An empty geometry is how a GIS saves a feature that has none. */
static bd_status add_row(void *context, const table_row *row, bd_error *error) {
    drawing_builder *builder = context;
    if (!row->geometry.text) {
        bd_builder_add_segment(builder, point_in(row, 0), point_in(row, 1));
    } else if (row->geometry.size > 0) {
        TRY(bd_read_wkt_cell(row->geometry, row->line, builder, error));
    }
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
