#include "pipeline.h"

#include "command.h"
#include "common/options.h"
#include "progress.h"

#include <inttypes.h>
#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

#define MAX_THREADS 1024
#define MAX_SHARDS 1000000000
#define SLOTS_PER_THREAD 8 /* how far the others may run ahead of a slow piece */
#define STACK_SIZE (1 << 20)
#define KEPT_BUFFER (1 << 20)

/* The cores that this process may use, which under a scheduler are not all that there are. */
static uint64_t count_cores(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        count = CPU_COUNT(&allowed);
    }
#endif
    return count < 1 ? 1 : count > MAX_THREADS ? MAX_THREADS : (uint64_t)count;
}

int settle_division(division *division) {
    if (!division->has_threads) {
        division->threads = count_cores();
    }
    if (division->threads < 1 || division->threads > MAX_THREADS) {
        return REFUSE("--threads takes 1 to %d", MAX_THREADS);
    }
    const char *text = division->shard_text ? division->shard_text : "0/1";
    const char *slash = strchr(text, '/');
    if (!slash || !parse_count(text, (size_t)(slash - text), &division->shard) ||
        !parse_count(slash + 1, strlen(slash + 1), &division->shards) ||
        division->shard >= division->shards || division->shards > MAX_SHARDS) {
        return REFUSE(
            "--shard takes I/N with I from 0 to N - 1: the parts of 3 are 0/3, 1/3 and 2/3");
    }
    return STATUS_DONE;
}

static uint64_t shard_start(uint64_t shard, uint64_t shards, uint64_t count) {
    return count / shards * shard + count % shards * shard / shards;
}

stretch shard_of(const division *division, uint64_t count) {
    return (stretch){shard_start(division->shard, division->shards, count),
                     shard_start(division->shard + 1, division->shards, count)};
}

typedef struct slot {
    parcel parcel;
    bool ready;
} slot;

typedef struct pipeline {
    const job *job;
    slot *slots; /* piece k lives in slot k modulo their number */
    size_t slot_count;

    pthread_mutex_t taking; /* apart from `printing`, since taking may wait for input */
    uint64_t taken;
    bool exhausted;

    pthread_mutex_t printing;
    pthread_cond_t slot_freed;
    uint64_t printed;
    bool stopped, cut_short;
    bd_output *output;
    progress progress;
    uint64_t items, endless, refused;
    bd_error first_refusal, failure;
} pipeline;

/* Waits until the next piece's slot is free. False if the job has been stopped. */
static bool wait_for_slot(pipeline *line) {
    pthread_mutex_lock(&line->printing);
    while (!line->stopped && line->taken - line->printed == line->slot_count) {
        pthread_cond_wait(&line->slot_freed, &line->printing);
    }
    bool going = !line->stopped;
    pthread_mutex_unlock(&line->printing);
    return going;
}

static void empty_buffer(bd_output *buffer) {
    if (buffer->capacity > KEPT_BUFFER) {
        bd_output_discard(buffer);
    }
    buffer->size = 0;
}

static slot *take_piece(pipeline *line) {
    slot *slot = NULL;
    pthread_mutex_lock(&line->taking);
    if (!line->exhausted && wait_for_slot(line)) {
        slot = &line->slots[line->taken++ % line->slot_count];
        line->exhausted = !line->job->take(line->job->context, &slot->parcel);
    }
    slot = line->exhausted ? NULL : slot;
    pthread_mutex_unlock(&line->taking);
    return slot;
}

static void print_piece(pipeline *line, parcel *parcel) {
    if (parcel->output.failure) {
        (void)FAIL_NO_MEMORY(&parcel->failure);
    } else {
        bd_put_bytes(line->output, parcel->output.text, parcel->output.size);
    }
    line->items += parcel->items.end - parcel->items.first;
    line->endless += parcel->endless;
    if (parcel->refusal.status != BD_OK && line->refused++ == 0) {
        line->first_refusal = parcel->refusal;
    }
    if (parcel->failure.status != BD_OK) {
        line->failure = parcel->failure;
    }
    line->cut_short = parcel->cut_short;
    progress_show(&line->progress, parcel->share, line->items);
    empty_buffer(&parcel->input);
    empty_buffer(&parcel->output);
    parcel->endless = 0;
    parcel->refusal.status = BD_OK;
}

/* Whoever finishes the oldest piece prints it, and those after it that are ready. */
static void deliver_piece(pipeline *line, slot *finished) {
    pthread_mutex_lock(&line->printing);
    finished->ready = true;
    for (slot *next = NULL;
         !line->stopped && (next = &line->slots[line->printed % line->slot_count])->ready;
         line->printed++) {
        next->ready = false;
        print_piece(line, &next->parcel);
        line->stopped = line->cut_short || line->failure.status != BD_OK;
    }
    bd_output_flush(line->output);
    line->stopped |= line->output->failure != 0;
    pthread_cond_broadcast(&line->slot_freed);
    pthread_mutex_unlock(&line->printing);
}

static void *work(void *argument) {
    pipeline *line = argument;
    void *scratch = NULL;
    for (slot *slot = take_piece(line); slot; slot = take_piece(line)) {
        line->job->work(line->job->context, &slot->parcel, &scratch);
        deliver_piece(line, slot);
    }
    if (line->job->release) {
        line->job->release(scratch);
    }
    return NULL;
}

/* If some threads cannot be started, the others do their share. */
static void work_on_threads(pipeline *line, uint64_t count) {
    pthread_t threads[MAX_THREADS];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    size_t started = 0;
    while (started + 1 < count && pthread_create(&threads[started], &attributes, work, line) == 0) {
        started++;
    }
    pthread_attr_destroy(&attributes);
    work(line);
    for (size_t i = 0; i < started; i++) {
        pthread_join(threads[i], NULL);
    }
}

static int report(const pipeline *line) {
    const char *unit = line->job->unit;
    int status = STATUS_DONE;
    if (line->endless > 0) {
        say("%" PRIu64 " of the %s did not end and stopped at the default limit; set your own with "
            "--until or --max-collisions",
            line->endless, unit);
    }
    if (line->refused > 0) {
        status = REFUSE("%" PRIu64 " of %" PRIu64 " %s refused; the first: %s", line->refused,
                        line->items, unit, line->first_refusal.message);
    }
    if (line->cut_short) {
        say("interrupted after %" PRIu64 " %s", line->items, unit);
        status = STATUS_FAILED;
    }
    status = line->failure.status != BD_OK ? failed(&line->failure) : status;
    return finish_output(line->output) == STATUS_DONE ? status : STATUS_FAILED;
}

int run_pipeline(const job *job, const division *division, bd_output *output) {
    pipeline line = {.job = job,
                     .slot_count = (size_t)division->threads * SLOTS_PER_THREAD,
                     .taking = PTHREAD_MUTEX_INITIALIZER,
                     .printing = PTHREAD_MUTEX_INITIALIZER,
                     .slot_freed = PTHREAD_COND_INITIALIZER,
                     .output = output,
                     .progress = progress_start(job->unit)};
    line.progress.enabled &= !isatty(STDOUT_FILENO); /* there the rows show the progress */
    line.slots = calloc(line.slot_count, sizeof *line.slots);
    if (!line.slots) {
        (void)FAIL_NO_MEMORY(&line.failure);
        return report(&line);
    }
    work_on_threads(&line, division->threads);
    progress_end(&line.progress);
    for (size_t i = 0; i < line.slot_count; i++) {
        bd_output_discard(&line.slots[i].parcel.input);
        bd_output_discard(&line.slots[i].parcel.output);
    }
    free(line.slots);
    return report(&line);
}
