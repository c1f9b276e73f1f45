/* Rows of points, as people and spreadsheets save them: any titles, perhaps a header, then data. */
#ifndef BD_SEGMENTS_TABLE_H
#define BD_SEGMENTS_TABLE_H

#include "formats/segments/header.h"

typedef struct table_row {
    uint64_t line;
    double points[MOST_POINTS][AXES];
    bd_span geometry; /* if its text is not NULL, the row has this WKT and no points */
} table_row;

typedef bd_status table_visitor(void *context, const table_row *row, bd_error *error);

/* Each row holds `points` points, 2 or 4. */
bd_status bd_read_table(bd_input *input, size_t points, table_visitor *visit, void *context,
                        bd_error *error);

#endif
