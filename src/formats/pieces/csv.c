/* Pieces as a table: the geometry, then a column for each property that any feature has. */
#include "formats/pieces/writer.h"
#include "textio/escape.h"

#include <errno.h>
#include <stdlib.h>

typedef struct column {
    const char *name;
    size_t order; /* in which the names first appear */
} column;

typedef struct table {
    column *columns; /* by name */
    size_t count;
    const bd_property **cells; /* of one row, in the columns' order */
    bool has_id;               /* then the features' ids have the first column */
    bool is_plain;             /* a segment a row, as the input was, rather than WKT */
    bool has_height;
} table;

static int by_name(const void *a, const void *b) {
    return strcmp(((const column *)a)->name, ((const column *)b)->name);
}

static int by_order(const void *first, const void *second) {
    size_t a = ((const column *)first)->order, b = ((const column *)second)->order;
    return (a > b) - (a < b);
}

static int by_name_and_order(const void *a, const void *b) {
    return by_name(a, b) ? by_name(a, b) : by_order(a, b);
}

/* With no `columns`, it only counts. */
static size_t list_names(const piece_writer *writer, table *table) {
    size_t count = 0;
    for (size_t file = 0; file < writer->drawing_count; file++) {
        const bd_drawing_details *details = writer->drawings[file].details;
        for (size_t i = 0; details && i < details->feature_count; i++) {
            const bd_feature *feature = &details->features[i];
            table->has_id |= feature->id.json != NULL;
            for (size_t k = 0; k < feature->property_count; k++, count++) {
                if (table->columns) {
                    table->columns[count] = (column){feature->properties[k].name, count};
                }
            }
        }
    }
    return count;
}

/* Leaves each name once, in its order. */
static bool find_columns(const piece_writer *writer, table *table) {
    size_t count = list_names(writer, table);
    table->columns = calloc(count + 1, sizeof *table->columns);
    table->cells = calloc(count + 1, sizeof(const bd_property *));
    if (!table->columns || !table->cells) {
        return false;
    }
    (void)list_names(writer, table);
    qsort(table->columns, count, sizeof *table->columns, by_name_and_order);
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || by_name(&table->columns[i], &table->columns[table->count - 1]) != 0) {
            table->columns[table->count++] = table->columns[i];
        }
    }
    qsort(table->columns, table->count, sizeof *table->columns, by_order);
    return true;
}

static void put_header(const piece_writer *writer, table *table) {
    bd_output *output = writer->output;
    bd_put(output, !table->is_plain    ? "WKT"
                   : table->has_height ? "x1,y1,z1,x2,y2,z2"
                                       : "x1,y1,x2,y2");
    bd_put(output, writer->drawing_count > 1 ? ",source_file,source_feature" : ",source_feature");
    bd_put(output, table->has_id ? ",source_id" : "");
    for (size_t i = 0; i < table->count; i++) {
        bd_put_char(output, ',');
        bd_put_csv_text(output, table->columns[i].name);
        table->columns[i].order = i;
    }
    bd_put_char(output, '\n');
    qsort(table->columns, table->count, sizeof *table->columns, by_name);
}

static void put_cell(bd_output *output, const bd_property *property) {
    bd_put_char(output, ',');
    if (property && property->json) {
        bool is_number = property->json[0] == '-'; /* and so no formula */
        (is_number ? bd_put : bd_put_csv_text)(output, property->text);
    }
}

static void end_row(const piece_writer *writer, const table *table, const piece *piece) {
    bd_output *output = writer->output;
    if (writer->drawing_count > 1) {
        bd_put_count_after(output, ",", piece->file);
    }
    bd_put_count_after(output, ",", piece->feature_index);
    if (table->has_id) {
        put_cell(output, &piece->feature->id);
    }
    for (size_t i = 0; i < piece->feature->property_count; i++) {
        const bd_property *property = &piece->feature->properties[i];
        const column *found = bsearch(&(column){property->name, 0}, table->columns, table->count,
                                      sizeof *found, by_name);
        table->cells[found->order] = property;
    }
    for (size_t i = 0; i < table->count; i++) {
        put_cell(output, table->cells[i]);
        table->cells[i] = NULL;
    }
    bd_put_char(output, '\n');
}

static void put_plain_rows(const piece_writer *writer, const table *table, const piece *piece) {
    for (size_t first = piece->first; first + 1 < piece->end; first++) {
        for (size_t point = first; point < first + 2; point++) {
            bd_vec2 place = writer->pieces->points[point];
            bd_put_number_after(writer->output, point > first ? "," : "", place.x);
            bd_put_number_after(writer->output, ",", place.y);
            if (table->has_height) {
                bd_put_number_after(writer->output, ",",
                                    bd_height_and_measure(writer, piece, point).x);
            }
        }
        end_row(writer, table, piece);
    }
}

static void put_table(const piece_writer *writer, table *table) {
    for (size_t file = 0; file < writer->drawing_count; file++) {
        const bd_drawing *drawing = &writer->drawings[file];
        table->is_plain &= drawing->format == BD_DRAWING_ROWS && !drawing->joints;
    }
    for (size_t i = 0; table->is_plain && i < writer->pieces->count; i++) {
        table->has_height |= bd_piece_at(writer, i).has_height;
    }
    put_header(writer, table);
    for (size_t i = 0; i < writer->pieces->count && !writer->output->failure; i++) {
        piece piece = bd_piece_at(writer, i);
        if (table->is_plain) {
            put_plain_rows(writer, table, &piece);
        } else {
            bd_put_char(writer->output, '"');
            bd_put_wkt(writer, &piece);
            bd_put_char(writer->output, '"');
            end_row(writer, table, &piece);
        }
    }
}

void bd_write_csv(const piece_writer *writer) {
    table table = {.is_plain = true};
    if (find_columns(writer, &table)) {
        put_table(writer, &table);
    } else {
        writer->output->failure = ENOMEM;
    }
    free(table.columns);
    free((void *)table.cells);
}
