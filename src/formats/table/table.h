/* Rows of points, as people and spreadsheets save them: any titles, perhaps a header, then data. */
#ifndef BD_FORMATS_TABLE_TABLE_H
#define BD_FORMATS_TABLE_TABLE_H

#include "formats/table/row.h"
#include "textio/input.h"

typedef struct table_request {
    size_t points;       /* in a row: 2 or 4 */
    const char *columns; /* as in bd_drawing_options, or NULL */
    /* Whether a cell starts as any geometry, and whether it is surely one with lines. Both are NULL
     * if geometries are not wanted. */
    bool (*is_geometry)(bd_span cell);
    bool (*has_lines)(bd_span cell);
    bd_status (*visit)(void *context, const table_row *row, bd_error *error);
    void *context;
    /* For a reading that may not be the one meant. */
    void (*notify)(void *context, const char *message);
} table_request;

bd_status bd_read_table(bd_input *input, const table_request *request, bd_error *error);

#endif
