/* A long job on several threads, printed in order with flat memory. */
#ifndef BD_CLI_PIPELINE_H
#define BD_CLI_PIPELINE_H

#include "textio/output.h"

/* How a job is divided, among threads and among machines. */
typedef struct division {
    uint64_t threads;
    bool has_threads;
    const char *shard_text; /* "I/N", or NULL */
    uint64_t shard, shards;
} division;

#define THREADS_OPTION(division)                                                                   \
    {                                                                                              \
        "--threads", "N", "how many threads work; all cores by default", &(division)->has_threads, \
            .count = &(division)->threads                                                          \
    }
#define SHARD_OPTION(division)                                                                     \
    {                                                                                              \
        "--shard", "I/N",                                                                          \
            "do only part I of N, counting from 0. The parts'\n"                                   \
            "outputs, joined in order, are the whole output",                                      \
            .text = &(division)->shard_text                                                        \
    }

/* Checks the options and fills in the rest. Returns an exit status. */
int settle_division(division *division);

/* Items `first` to `end` - 1. */
typedef struct stretch {
    uint64_t first, end;
} stretch;

/* This shard's part of `count` items. */
stretch shard_of(const division *division, uint64_t count);

/* A piece of the job, on its way through one thread. */
typedef struct parcel {
    stretch items;
    bd_output input;  /* for `take` to fill, if the items need it */
    bd_output output; /* what is to be printed */
    double share;     /* of the job that is done after this piece, or negative if unknown */
    uint64_t endless; /* how many of its scenes were stopped by a default limit */
    bd_error refusal; /* of bad input, which does not end the job */
    bd_error failure; /* which ends the job after this piece's output */
    bool cut_short;   /* by Ctrl-C, which likewise ends it */
} parcel;

typedef struct job {
    const char *unit; /* what the items are: "shots" */
    void *context;
    /* Describes the next piece, or returns false. Only one thread is in it at a time. */
    bool (*take)(void *context, parcel *parcel);
    /* `*scratch` is the thread's own: NULL at first, and given to `release` at the end. */
    void (*work)(const void *context, parcel *parcel, void **scratch);
    void (*release)(void *scratch); /* may be NULL */
} job;

/* Prints the pieces, closes the output, reports what went wrong, and returns the exit status. */
int run_pipeline(const job *job, const division *division, bd_output *output);

#endif
