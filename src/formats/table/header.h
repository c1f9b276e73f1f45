/* What a table's header says of its columns. */
#ifndef BD_FORMATS_TABLE_HEADER_H
#define BD_FORMATS_TABLE_HEADER_H

#include "formats/table/layout.h"

/* In these, a `doubt` is filled in where the reading may not be the one meant. */

/* Fills the layout if the row names the coordinates of `points` points, or else a column of WKT,
 * and otherwise leaves it. A row that names them in part, twice, or as offsets is BD_INVALID. */
bd_status bd_read_header(bd_span row, size_t points, table_layout *layout, bd_error *doubt,
                         bd_error *error);

/* For a row above data that is read in the order x1, y1, x2, y2. If it has a name for each of the
 * numbers, that is a doubt; if the names contradict that order, it is BD_INVALID. */
bd_status bd_check_unknown_header(bd_span row, char separator, size_t points, bd_error *doubt,
                                  bd_error *error);

#endif
