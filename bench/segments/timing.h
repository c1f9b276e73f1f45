/* CPU time, temporary files and commands. A failure ends the program. */
#ifndef BD_BENCH_SEGMENTS_TIMING_H
#define BD_BENCH_SEGMENTS_TIMING_H

#include <stdio.h>

/* Of this process and of the commands that it has run. */
double cpu_seconds(void);

typedef struct temporary_file {
    char path[32];
    FILE *stream;
} temporary_file;

temporary_file open_temporary_file(void);
void remove_temporary_file(temporary_file *file);

/* Runs a command to its end, with `output` emptied and as its standard output, and rewinds that. */
void run_command(char *const *command, FILE *output);

_Noreturn void fail(const char *what);

#endif
