/* The state of every ball in every frame, as CSV. */
#ifndef BD_CLI_PRINT_FRAMES_H
#define BD_CLI_PRINT_FRAMES_H

#include "textio/output.h"

#include <bidama/io.h>

/* Frame 0 comes with the header. */
void put_frame(bd_output *output, const bd_document *document, const bd_world *world,
               uint64_t frame);

#endif
