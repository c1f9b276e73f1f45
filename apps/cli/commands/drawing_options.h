/* The options with which `cross`, `split` and `new walls` read a drawing. */
#ifndef BD_CLI_COMMANDS_DRAWING_OPTIONS_H
#define BD_CLI_COMMANDS_DRAWING_OPTIONS_H

#include "common/options.h"

#include <bidama/segment_io.h>

/* The format and the plane are each the index of the word given, if it was given. */
typedef struct drawing_choice {
    int format, plane;
    bool has_format, has_plane;
    const char *columns;
    bd_drawing_extras extras;
} drawing_choice;

option format_option(drawing_choice *choice);
option plane_option(drawing_choice *choice);
option columns_option(drawing_choice *choice);
option tolerance_option(drawing_choice *choice);

/* With them, the library's notices go to standard error. The extras are left out. */
bd_drawing_options drawing_options_of(drawing_choice choice);

/* Returns an exit status. */
int load_drawings(char *const *paths, size_t count, drawing_choice choice, bd_drawing *drawings);

#endif
