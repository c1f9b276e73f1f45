/* Printing how single pairs of segments meet. These return an exit status. */
#ifndef BD_CLI_PRINT_PAIRS_H
#define BD_CLI_PRINT_PAIRS_H

#include <stdbool.h>

int print_one_pair(const double numbers[8], bool lines, bool strict);
int print_pairs(const char *path, bool lines, bool strict);

#endif
