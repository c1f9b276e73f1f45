/* A table's rows of data, once it is known which columns hold what. */
#ifndef BD_FORMATS_TABLE_ROW_H
#define BD_FORMATS_TABLE_ROW_H

#include "formats/table/layout.h"

typedef struct table_row {
    uint64_t line;
    double points[MOST_POINTS][AXES];
    bd_span geometry;     /* if its text is not NULL, the row has this WKT and no points */
    bd_span text, header; /* the whole of each; the header is empty if there is none */
    const table_layout *layout;
} table_row;

/* A number that uses a decimal mark. The line is 0 if there has been none. */
typedef struct mark_example {
    uint64_t line;
    bd_excerpt number;
} mark_example;

typedef struct row_reader {
    size_t points; /* in a row */
    table_layout layout;
    /* The coordinates in the order of their columns, each as point * AXES + axis. */
    size_t order[MOST_POINTS * AXES], order_count;
    mark_example decimal[2], grouped[2]; /* of the point and of the comma */
    table_row row;                       /* the caller sets its line */
} row_reader;

/* Whether columns beside the coordinates may be filled. */
static inline bool has_header(const row_reader *reader) {
    return reader->layout.width > 0;
}

void bd_set_layout(row_reader *reader, const table_layout *layout);
bd_status bd_read_row(row_reader *reader, bd_span text, bd_error *error);

/* After the last row: fails if its commas could as well have grouped thousands. */
bd_status bd_check_grouping(const row_reader *reader, bd_error *error);

#endif
