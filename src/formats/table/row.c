/* Reading the numbers of one row, and making sure that a file uses one decimal mark. */
#include "formats/table/row.h"

#include "formats/table/cells.h"

#include <math.h>

static size_t column_of(const row_reader *reader, size_t coordinate) {
    return reader->layout.columns[coordinate / AXES][coordinate % AXES];
}

void bd_set_layout(row_reader *reader, const table_layout *layout) {
    reader->layout = *layout;
    reader->order_count = 0;
    for (size_t coordinate = 0; coordinate < reader->points * AXES; coordinate++) {
        size_t column = column_of(reader, coordinate);
        if (column == NO_COLUMN) {
            continue;
        }
        size_t place = reader->order_count++;
        for (; place > 0 && column_of(reader, reader->order[place - 1]) > column; place--) {
            reader->order[place] = reader->order[place - 1];
        }
        reader->order[place] = coordinate;
    }
}

/* 1,234 is a fraction only in a file that has no 2.5, and the other way round. */
static bd_status check_marks(row_reader *reader, bd_span number, bd_error *error) {
    bool has_comma = memchr(number.text, ',', number.size) != NULL;
    if (!has_comma && !memchr(number.text, '.', number.size)) {
        return BD_OK;
    }
    bool grouped = bd_could_be_grouped(number, has_comma ? ',' : '.');
    mark_example *seen = grouped ? &reader->grouped[has_comma] : &reader->decimal[has_comma];
    if (seen->line) {
        return BD_OK;
    }
    *seen = (mark_example){reader->row.line, bd_excerpt_of(number.text, number.size)};
    const mark_example *other = &reader->grouped[!has_comma];
    other = !other->line && grouped ? &reader->decimal[!has_comma] : other;
    if (other->line) {
        return FAIL_ON_LINE(error, seen->line,
                            "\"%s\" and \"%s\" on line %llu use different marks; save the numbers "
                            "without thousands separators",
                            seen->number.text, other->number.text, (unsigned long long)other->line);
    }
    return BD_OK;
}

static bd_status read_number(row_reader *reader, bd_span cell, size_t column, double *value,
                             bd_error *error) {
    if (cell.size == 0) {
        return FAIL_ON_LINE(error, reader->row.line, "column %zu is empty", column + 1);
    }
    if (!bd_cell_number(cell, value)) {
        const char *advice =
            bd_has_digit_groups(cell) ? "; save it without thousands separators" : "";
        return FAIL_ON_LINE(error, reader->row.line, "\"%s\" in column %zu is not a number%s",
                            QUOTED(cell), column + 1, advice);
    }
    if (isinf(*value)) {
        return FAIL_ON_LINE(error, reader->row.line, "%s is too large for a double", QUOTED(cell));
    }
    return check_marks(reader, cell, error);
}

static bd_status refuse_extra_cell(const row_reader *reader, bd_span cell, bd_error *error) {
    const char *advice = has_header(reader) ? "is under no column of the header"
                                            : "is one cell too many; with other columns, give "
                                              "--columns, or add a header that names "
                                              "x1, y1, x2, y2";
    return FAIL_ON_LINE(error, reader->row.line, "\"%s\" %s%s%s", QUOTED(cell), advice,
                        !has_header(reader) && reader->points == 4 ? ", x3, y3, x4, y4" : "",
                        reader->layout.separator == ','
                            ? " (decimal commas need another separator than the comma)"
                            : "");
}

bd_status bd_read_row(row_reader *reader, bd_span text, bd_error *error) {
    const table_layout *layout = &reader->layout;
    cell_cursor cursor = cells_of(text, layout->separator);
    size_t found = 0, column = 0;
    reader->row.geometry = (bd_span){layout->geometry == NO_COLUMN ? NULL : "", 0};
    for (bd_span cell; bd_next_cell(&cursor, &cell); column++) {
        size_t coordinate = reader->order[found < reader->order_count ? found : 0];
        if (found < reader->order_count && column == column_of(reader, coordinate)) {
            double *value = &reader->row.points[coordinate / AXES][coordinate % AXES];
            TRY(read_number(reader, cell, column, value, error));
            found++;
        } else if (column == layout->geometry) {
            reader->row.geometry = cell;
        } else if (cell.size > 0 && (!has_header(reader) || column >= layout->width)) {
            return refuse_extra_cell(reader, cell, error);
        }
    }
    if (found < reader->order_count) {
        return FAIL_ON_LINE(error, reader->row.line, "expected %zu numbers, but found %zu",
                            reader->order_count, found);
    }
    if (layout->geometry != NO_COLUMN && column <= layout->geometry) {
        return FAIL_ON_LINE(error, reader->row.line, "the row ends before column %zu",
                            layout->geometry + 1);
    }
    return BD_OK;
}

bd_status bd_check_grouping(const row_reader *reader, bd_error *error) {
    /* Among commas, only quotes let a number hold one, and that is how thousands are saved. */
    const mark_example *grouped = &reader->grouped[1];
    if (reader->layout.separator == ',' && grouped->line && !reader->decimal[1].line) {
        return FAIL_ON_LINE(error, grouped->line,
                            "\"%s\" may have a decimal comma or a thousands separator; save the "
                            "numbers without commas",
                            grouped->number.text);
    }
    return BD_OK;
}
