/* The state of every ball in every frame, as CSV or as extended XYZ. */
#ifndef BD_CLI_PRINT_FRAMES_H
#define BD_CLI_PRINT_FRAMES_H

#include "textio/output.h"

#include <bidama/io.h>

typedef struct frame {
    const bd_document *document;
    const bd_world *world;
    uint64_t number;
    const bd_vec2 *positions; /* to print in place of the world's wrapped ones, or NULL */
} frame;

/* Frame 0 comes with the header. */
void put_csv_frame(bd_output *output, const frame *frame);
void put_xyz_frame(bd_output *output, const frame *frame);

#endif
