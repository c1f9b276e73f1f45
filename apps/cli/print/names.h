/* What people call the things in a scene: "the 7", "the top left pocket", "wall 3". */
#ifndef BD_CLI_PRINT_NAMES_H
#define BD_CLI_PRINT_NAMES_H

#include "textio/output.h"

#include <bidama/io.h>

/* By its number if it has one, and otherwise by its index. Its name follows in brackets. */
void put_ball_name(bd_output *output, const bd_document *document, uint64_t ball);

/* By its place among the others, as the figure shows them, if that tells it apart. */
void put_pocket_name(bd_output *output, const bd_scene *scene, uint64_t pocket);

#endif
