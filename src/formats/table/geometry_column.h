/* Finding a table's column of geometries by its content. */
#ifndef BD_FORMATS_TABLE_GEOMETRY_COLUMN_H
#define BD_FORMATS_TABLE_GEOMETRY_COLUMN_H

#include "formats/table/layout.h"
#include "textio/input.h"

/* Looks ahead, using up no input, for the first row with a cell that `has_lines`. If there is one,
 * it sets the layout's separator and geometry, and its width to that row's. */
bd_status bd_find_geometry_column(bd_input *input, bool (*has_lines)(bd_span cell),
                                  table_layout *layout, bd_error *error);

/* Whether the row has a geometry in hexadecimal well-known binary, as PostGIS prints it. */
bool bd_has_wkb(bd_span row);

#endif
