/* Worker threads that take tasks in turn and print their results in order. */
#include "work/pipeline.h"

#include "common/files.h"
#include "common/messages.h"
#include "common/options.h"
#include "work/progress.h"

#include <inttypes.h>
#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

#define MAX_THREADS 1024
#define MAX_SHARDS 1000000000
#define SLOTS_PER_THREAD 8 /* how far the others may run ahead of a slow task */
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

int check_partition(partition *partition) {
    if (!partition->has_threads) {
        partition->threads = count_cores();
    }
    if (partition->threads < 1 || partition->threads > MAX_THREADS) {
        return REFUSE("--threads takes 1 to %d", MAX_THREADS);
    }
    const char *text = partition->shard_text ? partition->shard_text : "0/1";
    const char *slash = strchr(text, '/');
    if (!slash || !parse_count(text, (size_t)(slash - text), &partition->shard) ||
        !parse_count(slash + 1, strlen(slash + 1), &partition->shards) ||
        partition->shard >= partition->shards || partition->shards > MAX_SHARDS) {
        return REFUSE(
            "--shard takes I/N with I from 0 to N - 1: the parts of 3 are 0/3, 1/3 and 2/3");
    }
    return STATUS_DONE;
}

static uint64_t shard_start(uint64_t shard, uint64_t shards, uint64_t count) {
    return count / shards * shard + count % shards * shard / shards;
}

index_range shard_of(const partition *partition, uint64_t count) {
    return (index_range){shard_start(partition->shard, partition->shards, count),
                         shard_start(partition->shard + 1, partition->shards, count)};
}

typedef struct slot {
    task task;
    bool ready;
} slot;

typedef struct pipeline {
    const job *job;
    slot *slots; /* task k lives in slot k modulo their number */
    size_t slot_count;

    pthread_mutex_t taking; /* apart from `printing`, since taking may wait for input */
    uint64_t taken;
    bool exhausted;

    pthread_mutex_t printing;
    pthread_cond_t slot_freed;
    uint64_t printed;
    bool stopped, interrupted;
    bd_output *output;
    progress progress;
    uint64_t items, endless, refused;
    bd_error first_refusal, failure;
} pipeline;

/* Waits until the next task's slot is free. False if the job has been stopped. */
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

static slot *take_task(pipeline *line) {
    slot *slot = NULL;
    pthread_mutex_lock(&line->taking);
    if (!line->exhausted && wait_for_slot(line)) {
        slot = &line->slots[line->taken++ % line->slot_count];
        line->exhausted = !line->job->take(line->job->context, &slot->task);
    }
    slot = line->exhausted ? NULL : slot;
    pthread_mutex_unlock(&line->taking);
    return slot;
}

static void print_task(pipeline *line, task *task) {
    if (task->output.failure) {
        (void)FAIL_NO_MEMORY(&task->failure);
    } else {
        bd_put_bytes(line->output, task->output.text, task->output.size);
    }
    line->items += task->items.end - task->items.first;
    line->endless += task->endless;
    if (task->refused > 0 && line->refused == 0) {
        line->first_refusal = task->refusal;
    }
    line->refused += task->refused;
    if (task->failure.status != BD_OK) {
        line->failure = task->failure;
    }
    line->interrupted = task->interrupted;
    progress_show(&line->progress, task->share, line->items);
    empty_buffer(&task->input);
    empty_buffer(&task->output);
    task->endless = 0;
    task->refused = 0;
}

/* Whoever finishes the oldest task prints it, and those after it that are ready. */
static void deliver_task(pipeline *line, slot *finished) {
    pthread_mutex_lock(&line->printing);
    finished->ready = true;
    for (slot *next = NULL;
         !line->stopped && (next = &line->slots[line->printed % line->slot_count])->ready;
         line->printed++) {
        next->ready = false;
        print_task(line, &next->task);
        line->stopped = line->interrupted || line->failure.status != BD_OK;
    }
    bd_output_flush(line->output);
    line->stopped |= line->output->failure != 0;
    pthread_cond_broadcast(&line->slot_freed);
    pthread_mutex_unlock(&line->printing);
}

static void *work(void *argument) {
    pipeline *line = argument;
    void *scratch = NULL;
    for (slot *slot = take_task(line); slot; slot = take_task(line)) {
        line->job->work(line->job->context, &slot->task, &scratch);
        deliver_task(line, slot);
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
    if (line->interrupted) {
        say("interrupted after %" PRIu64 " %s", line->items, unit);
        status = STATUS_FAILED;
    }
    if (line->failure.status != BD_OK) {
        status = line->failure.status == BD_LIMIT ? input_failed(NULL, &line->failure)
                                                  : failed(&line->failure);
    }
    return finish_output(line->output) == STATUS_DONE ? status : STATUS_FAILED;
}

int run_pipeline(const job *job, const partition *partition, bd_output *output) {
    pipeline line = {.job = job,
                     .slot_count = (size_t)partition->threads * SLOTS_PER_THREAD,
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
    work_on_threads(&line, partition->threads);
    progress_end(&line.progress);
    for (size_t i = 0; i < line.slot_count; i++) {
        bd_output_discard(&line.slots[i].task.input);
        bd_output_discard(&line.slots[i].task.output);
    }
    free(line.slots);
    return report(&line);
}
