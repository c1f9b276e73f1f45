/* Printing the pairs that meet. */
#ifndef BD_CLI_PRINT_CROSSINGS_H
#define BD_CLI_PRINT_CROSSINGS_H

#include "textio/output.h"
#include "work/crossing_list.h"

void put_counts(bd_output *output, const crossing_list *list);
void put_csv(bd_output *output, const crossing_list *list);
void put_geojson(bd_output *output, const crossing_list *list);

#endif
