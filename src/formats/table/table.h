/* Rows of points, as people and spreadsheets save them: any titles, perhaps a header, then data. */
#ifndef BD_FORMATS_TABLE_TABLE_H
#define BD_FORMATS_TABLE_TABLE_H

#include "formats/table/header.h"

typedef struct table_row {
    uint64_t line;
    double points[MOST_POINTS][AXES];
    bd_span geometry; /* if its text is not NULL, the row has this WKT and no points */
} table_row;

typedef struct table_request {
    size_t points; /* in a row: 2 or 4 */
    bool (*is_geometry)(bd_span cell);
    bd_status (*visit)(void *context, const table_row *row, bd_error *error);
    void *context;
} table_request;

bd_status bd_read_table(bd_input *input, const table_request *request, bd_error *error);

#endif
