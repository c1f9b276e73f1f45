/* The reader of SVG drawings. */
#ifndef BD_FORMATS_SVG_READ_H
#define BD_FORMATS_SVG_READ_H

#include "formats/builder/builder.h"
#include "textio/input.h"

bd_status bd_read_svg(bd_input *input, drawing_builder *builder, bd_error *error);

#endif
