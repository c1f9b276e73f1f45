/* Which columns of a table hold which coordinates. */
#ifndef BD_FORMATS_TABLE_HEADER_H
#define BD_FORMATS_TABLE_HEADER_H

#include "textio/input.h"

enum {
    MOST_POINTS = 4,
    AXES = 3
};

#define NO_COLUMN SIZE_MAX

typedef struct table_layout {
    char separator; /* 0 while there is no layout */
    size_t width;   /* no cell from here on may be filled */
    size_t columns[MOST_POINTS][AXES];
    size_t geometry; /* a column of WKT, which counts only where there are no others */
} table_layout;

table_layout bd_empty_layout(void);

/* Fills the layout if the row names the coordinates of `points` points, and otherwise leaves it. A
 * row that names most of them, or one of them twice, is BD_INVALID. */
bd_status bd_read_header(bd_span row, size_t points, table_layout *layout, bd_error *error);

#endif
