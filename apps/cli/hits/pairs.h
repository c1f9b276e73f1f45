/* Printing how single pairs of segments meet. These return an exit status. */
#ifndef BD_CLI_HITS_PAIRS_H
#define BD_CLI_HITS_PAIRS_H

#include <bidama/segment_io.h>

int print_one_pair(const double numbers[8], bool lines, bool strict);
int print_pairs(const char *path, const bd_drawing_options *options, bool lines, bool strict);

#endif
