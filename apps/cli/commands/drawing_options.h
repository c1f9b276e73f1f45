/* The options with which `cross` and `new walls` read a drawing. */
#ifndef BD_CLI_COMMANDS_DRAWING_OPTIONS_H
#define BD_CLI_COMMANDS_DRAWING_OPTIONS_H

#include "common/options.h"

#include <bidama/segment_io.h>

/* Each is the index of the word given, if it was given. */
typedef struct drawing_choice {
    int format, plane;
    bool has_format, has_plane;
} drawing_choice;

option format_option(drawing_choice *choice);
option plane_option(drawing_choice *choice);

/* Returns an exit status. */
int load_drawing(const char *path, drawing_choice choice, bd_drawing *drawing);

#endif
