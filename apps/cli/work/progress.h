/* Long jobs: a bar on a terminal, and Ctrl-C. */
#ifndef BD_CLI_WORK_PROGRESS_H
#define BD_CLI_WORK_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

/* From now on Ctrl-C, or SIGTERM, only raises a flag. Sent again a second later, it kills. */
void catch_interrupts(void);
void catch_termination(void);
bool interrupted(void);

typedef struct progress {
    const char *unit; /* what is counted: "shots" */
    bool enabled, drawn;
    double start, next_draw;
} progress;

/* The bar shows only if standard error is a terminal, and only once the job has taken a while. */
progress progress_start(const char *unit);

/* `share` runs from 0 to 1, or is negative if the end is unknown. Cheap enough to call often. */
void progress_show(progress *progress, double share, uint64_t count);

/* Wipes the bar. */
void progress_end(progress *progress);

#endif
