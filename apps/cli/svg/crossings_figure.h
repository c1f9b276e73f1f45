/* The figure of `bidama cross --svg`. */
#ifndef BD_CLI_SVG_CROSSINGS_FIGURE_H
#define BD_CLI_SVG_CROSSINGS_FIGURE_H

#include "work/crossing_list.h"

/* Returns an exit status. */
int save_crossings_figure(const char *path, const crossing_list *list);

#endif
