/* A long job on several threads, printed in order with flat memory. */
#ifndef BD_CLI_WORK_PIPELINE_H
#define BD_CLI_WORK_PIPELINE_H

#include "textio/output.h"

/* How a job is divided, among threads and among machines. */
typedef struct partition {
    uint64_t threads;
    bool has_threads;
    const char *shard_text; /* "I/N", or NULL */
    uint64_t shard, shards;
} partition;

#define THREADS_OPTION(partition)                                                                  \
    {                                                                                              \
        "--threads", "N", "how many threads work; all cores by default",                           \
            &(partition)->has_threads, .count = &(partition)->threads                              \
    }
#define SHARD_OPTION(partition)                                                                    \
    {                                                                                              \
        "--shard", "I/N",                                                                          \
            "do only part I of N, counting from 0. The parts'\n"                                   \
            "outputs, joined in order, are the whole output",                                      \
            .text = &(partition)->shard_text                                                       \
    }

/* Checks the options and fills in the rest. Returns an exit status. */
int check_partition(partition *partition);

/* Items `first` to `end` - 1. */
typedef struct index_range {
    uint64_t first, end;
} index_range;

/* This shard's part of `count` items. */
index_range shard_of(const partition *partition, uint64_t count);

/* A part of the job, on its way through one thread. */
typedef struct task {
    index_range items;
    bd_output input;  /* for `take` to fill, if the items need it */
    bd_output output; /* what is to be printed */
    double share;     /* of the job that is done after this task, or negative if unknown */
    uint64_t endless; /* how many of its scenes were stopped by a default limit */
    uint64_t refused; /* how many were bad input, which does not end the job */
    bd_error refusal; /* of the first of those */
    bd_error failure; /* which ends the job after this task's output */
    bool interrupted; /* by Ctrl-C, which likewise ends it */
} task;

typedef struct job {
    const char *unit; /* what the items are: "shots" */
    void *context;
    /* Describes the next task, or returns false. Only one thread is in it at a time. */
    bool (*take)(void *context, task *task);
    /* `*scratch` is the thread's own: NULL at first, and given to `release` at the end. */
    void (*work)(const void *context, task *task, void **scratch);
    void (*release)(void *scratch); /* may be NULL */
} job;

/* Prints the tasks, closes the output, reports what went wrong, and returns the exit status. */
int run_pipeline(const job *job, const partition *partition, bd_output *output);

#endif
