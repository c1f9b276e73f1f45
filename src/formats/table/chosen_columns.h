/* The columns that the user has picked, by their names or by their numbers from 1. */
#ifndef BD_FORMATS_TABLE_CHOSEN_COLUMNS_H
#define BD_FORMATS_TABLE_CHOSEN_COLUMNS_H

#include "formats/table/layout.h"

typedef struct chosen_columns {
    size_t count; /* 0 if none are chosen, and 1 for a column of WKT */
    bd_span names[2 * MOST_POINTS];
    size_t numbers[2 * MOST_POINTS];
    bool by_number;
} chosen_columns;

/* `list` has commas between them, or is NULL. It must outlive `chosen`. */
bd_status bd_parse_columns(const char *list, size_t points, chosen_columns *chosen,
                           bd_error *error);

/* Fills the layout if the row is the header that has the names, or with numbers if it is data. */
bool bd_match_columns(const chosen_columns *chosen, bd_span row, bool (*is_geometry)(bd_span cell),
                      table_layout *layout);

#endif
