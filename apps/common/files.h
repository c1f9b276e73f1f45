/* A program's output files. One that exists is replaced only once the new one is whole. A link
 * stays a link, a device or a pipe is written to, and the path "-" is standard output. */
#ifndef COMMON_FILES_H
#define COMMON_FILES_H

#include "textio/output.h"

/* Writes a whole file at once. A failure is left to the caller to tell: "cannot write PATH: ...".
 */
bd_status replace_file(const char *path, const void *bytes, size_t size, bd_error *error);

/* These return an exit status, having said what went wrong. */
int start_output(bd_output *output, const char *path);
int finish_output(bd_output *output);

/* Whether a path ends in `suffix`, in any letter case. */
bool has_suffix(const char *path, const char *suffix);

/* Whether two paths lead to one regular file. */
bool is_same_file(const char *path, const char *other);

#endif
