/* A file that is being written. A regular file is made under another name beside the old one, and
 * takes its place only when it is whole. Functions that return int give an errno value, or 0. */
#ifndef TEXTIO_ATOMIC_FILE_H
#define TEXTIO_ATOMIC_FILE_H

#include <stdbool.h>
#include <stddef.h>

typedef struct bd_atomic_file bd_atomic_file;

/* The path "-" is standard output. */
int bd_atomic_file_open(const char *path, bd_atomic_file **file);
int bd_atomic_file_write(bd_atomic_file *file, const char *text, size_t size);
int bd_atomic_file_commit(bd_atomic_file *file);

/* Removes a file that was not committed. Takes NULL too. */
void bd_atomic_file_free(bd_atomic_file *file);

/* The name that the file has until it is committed, or "" if it is written in place. */
const char *bd_atomic_file_temporary_path(const bd_atomic_file *file);

/* Whether writing to the two paths would make one file, which need not be there yet. */
bool bd_is_same_destination(const char *path, const char *other);

/* The path that it was opened with. */
const char *bd_atomic_file_path(const bd_atomic_file *file);

/* Adds text to a file, starting a new line if its last is unfinished. A failure adds nothing. */
int bd_append_to_file(const char *path, const char *text, size_t size);

#endif
