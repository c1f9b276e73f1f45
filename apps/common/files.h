/* A program's output files. One that exists is replaced only once the new one is whole. A link
 * stays a link, a device or a pipe is written to, and the path "-" is standard output. A signal
 * that ends the program takes the unfinished files with it. */
#ifndef COMMON_FILES_H
#define COMMON_FILES_H

#include "textio/output.h"

/* Writes a whole file at once. A failure is left to the caller to tell: "cannot write PATH: ...".
 * Not for use while an output is open. */
bd_status replace_file(const char *path, const void *bytes, size_t size, bd_error *error);

/* These return an exit status, having said what went wrong. */
int start_output(bd_output *output, const char *path);
int finish_output(bd_output *output);

/* A bd_text_sink that writes to a bd_output. */
bool pass_to_output(void *output, const char *text, size_t size);

/* Whether a path ends in `suffix`, in any letter case. */
bool has_suffix(const char *path, const char *suffix);

/* Whether writing to `output` would overwrite `input`, which with "-" is standard input. */
bool is_same_file(const char *output, const char *input);

/* Whether two outputs would end up in one place. */
bool is_same_output(const char *path, const char *other);

/* For a signal handler: removes the unfinished files, and lets the signal end the program. */
void die_of_signal(int number);

#endif
