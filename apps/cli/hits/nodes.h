/* The places where lines meet, for `cross --nodes`. */
#ifndef BD_CLI_HITS_NODES_H
#define BD_CLI_HITS_NODES_H

#include "hits/crossings.h"

/* Finds and prints them. With `strict`, only those where lines cross. Returns an exit status. */
int print_nodes(const crossing_list *list, const listing *listing, bool strict);

#endif
