/* The event queue: the next event of every ball, in order of time, at constant cost for each.
 *
 * It is a calendar queue. A span of time is cut into buckets, to which entries are only appended,
 * and a bucket is sorted when its turn comes. Entries that are due before then go to a heap, which
 * is all that a small world uses. Nothing is ever removed: an entry is dropped when its ball is
 * found to have a newer version. */
#ifndef BD_WORLD_EVENT_QUEUE_H
#define BD_WORLD_EVENT_QUEUE_H

#include "base/array.h"
#include "math/vec.h"
#include "world/bodies/body.h"

typedef enum entry_kind {
    DUE_LEFT, /* it leaves its cell, or the periodic box, on that side */
    DUE_RIGHT,
    DUE_BOTTOM,
    DUE_TOP,
    DUE_BALL,
    DUE_COLLIDER,
    DUE_PHASE,  /* it stops sliding, rolling or spinning */
    DUE_REVIEW, /* it must be predicted again: the last search ended here */
    DUE_EPOCH   /* times have grown too coarse, and need a new epoch */
} entry_kind;

enum {
    KIND_BITS = 4,
    CHUNK_ENTRIES = 16
};

typedef struct entry {
    double time;
    uint32_t ball_and_kind, version;
    uint32_t other, other_version;
} entry;

typedef struct event_queue {
    ARRAY_OF(entry) sorted; /* the current bucket; those before `cursor` are done */
    size_t cursor;
    ARRAY_OF(entry) heap;

    /* Where each bucket's next entry goes in `pool`, or 0 while it is empty. The last bucket takes
     * whatever lies beyond the span. */
    ARRAY_OF(uint32_t) buckets;
    double start, buckets_per_time;
    double opened; /* how many buckets have had their turn */

    ARRAY_OF(entry) pool;       /* chunks of entries */
    ARRAY_OF(uint32_t) earlier; /* for each chunk, the one before it in its bucket, or 0 */
    uint32_t free_chunk;

    size_t stored;       /* entries, outdated ones too */
    size_t kept;         /* how many were valid when the span began */
    size_t heap_entries; /* filed in the heap since then */
    int64_t until_tidy;  /* pushes until those counts are checked for a rebuild */
    bool failed;         /* memory ran out and entries were lost */

    ARRAY_OF(entry) unsorted;
    ARRAY_OF(uint32_t) bins;
} event_queue;

static inline void queue_list_arrays(event_queue *queue, array_list *list) {
    LIST_ARRAY(list, queue->sorted);
    LIST_ARRAY(list, queue->heap);
    LIST_ARRAY(list, queue->buckets);
    LIST_ARRAY(list, queue->pool);
    LIST_ARRAY(list, queue->earlier);
    LIST_SCRATCH(list, queue->unsorted);
    LIST_SCRATCH(list, queue->bins);
}

static inline uint32_t entry_ball(const entry *due) {
    return due->ball_and_kind >> KIND_BITS;
}

static inline entry_kind entry_kind_of(const entry *due) {
    return (entry_kind)(due->ball_and_kind & ((1U << KIND_BITS) - 1));
}

static inline bool is_current(const entry *due, const body *bodies) {
    return bodies[entry_ball(due)].version == due->version;
}

static inline bool is_earlier(const entry *a, const entry *b) {
    return a->time < b->time || (a->time == b->time && a->ball_and_kind < b->ball_and_kind);
}

/* Empties it, in readiness for that many moving balls. */
void bd_queue_reset(event_queue *queue, size_t moving, const bd_allocator *allocator);

void bd_queue_push_heap(event_queue *queue, const entry *due, const bd_allocator *allocator);
void bd_queue_pop_heap(event_queue *queue);
bool bd_queue_extend(event_queue *queue, uint32_t *bucket, const bd_allocator *allocator);
void bd_queue_refill(event_queue *queue, const body *bodies, double now,
                     const bd_allocator *allocator);

/* Hands a copy of each valid entry to `visit`, in no order. */
void bd_queue_visit(const event_queue *queue, const body *bodies, void (*visit)(void *, entry *),
                    void *context);

static inline void queue_append(event_queue *queue, uint32_t *bucket, const entry *due,
                                const bd_allocator *allocator) {
    if (*bucket % CHUNK_ENTRIES != 0 || bd_queue_extend(queue, bucket, allocator)) {
        queue->pool.items[(*bucket)++] = *due;
    }
}

static inline void queue_push(event_queue *queue, const entry *due, const bd_allocator *allocator) {
    queue->stored++;
    queue->until_tidy--;
    double place = (due->time - queue->start) * queue->buckets_per_time;
    if (place < queue->opened) {
        bd_queue_push_heap(queue, due, allocator);
        return;
    }
    double last = (double)(int64_t)queue->buckets.count - 1;
    queue_append(queue, &queue->buckets.items[(int64_t)min_of(place, last)], due, allocator);
}

/* Removes what queue_peek returned. */
static inline void queue_pop(event_queue *queue, const entry *first) {
    queue->stored--;
    if (first == queue->heap.items) {
        bd_queue_pop_heap(queue);
    } else {
        queue->cursor++;
    }
}

/* The earliest valid entry. NULL if there is none, or if `failed` is set. */
static inline const entry *queue_peek(event_queue *queue, const body *bodies, double now,
                                      const bd_allocator *allocator) {
    for (;;) {
        bool has_sorted = queue->cursor < queue->sorted.count;
        if (queue->until_tidy < 0 || !(has_sorted || queue->heap.count > 0)) {
            bd_queue_refill(queue, bodies, now, allocator);
            if (queue->stored == 0 || queue->failed) {
                return NULL;
            }
            continue;
        }
        const entry *first = has_sorted ? &queue->sorted.items[queue->cursor] : NULL;
        if (queue->heap.count > 0 && (!first || is_earlier(queue->heap.items, first))) {
            first = queue->heap.items;
        }
        if (is_current(first, bodies)) {
            return first;
        }
        queue_pop(queue, first);
    }
}

#endif
