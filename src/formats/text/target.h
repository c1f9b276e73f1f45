/* A file that is being written. A regular file is made under another name beside the old one, and
 * takes its place only when it is whole. Functions that return int give an errno value, or 0. */
#ifndef BD_TEXT_TARGET_H
#define BD_TEXT_TARGET_H

#include <stdbool.h>
#include <stddef.h>

typedef struct bd_target bd_target;

/* The path "-" is standard output. */
int bd_target_open(const char *path, bd_target **target);
int bd_target_write(bd_target *target, const char *text, size_t size);
int bd_target_commit(bd_target *target);

/* Removes a file that was not committed. Takes NULL too. */
void bd_target_free(bd_target *target);

/* The path that it was opened with. */
const char *bd_target_path(const bd_target *target);

/* Adds text to a file, starting a new line if its last is unfinished. A failure adds nothing. */
int bd_append_to_file(const char *path, const char *text, size_t size);

#endif
