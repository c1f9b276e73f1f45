/* One reader a format. */
#ifndef BD_FORMATS_DRAWING_READERS_H
#define BD_FORMATS_DRAWING_READERS_H

#include "formats/builder/builder.h"
#include "textio/input.h"

/* Uses up no input. `path` may be NULL. */
bd_status bd_detect_drawing(bd_input *input, const char *path, bd_drawing_format *format,
                            bd_error *error);

bd_status bd_read_rows(bd_input *input, drawing_builder *builder, bd_error *error);
bd_status bd_read_geojson(bd_input *input, drawing_builder *builder, bd_error *error);
bd_status bd_read_obj(bd_input *input, drawing_builder *builder, bd_error *error);
bd_status bd_read_wkt(bd_input *input, drawing_builder *builder, bd_error *error);

/* One geometry, in a cell of a table's row on this line. */
bd_status bd_read_wkt_cell(bd_span cell, uint64_t line, drawing_builder *builder, bd_error *error);

/* Whether the text begins as a WKT geometry does. */
bool bd_starts_as_wkt(bd_span text);

/* Whether a whole cell is WKT with coordinates, and not of points alone. */
bool bd_is_wkt_with_lines(bd_span cell);

#endif
