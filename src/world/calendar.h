/* The next event of every ball, in order of time, at constant cost for each.
 *
 * A "year" is cut into buckets, to which entries are only appended. A bucket is sorted when its
 * turn comes. Entries that are due before then go to a heap, which is all that a small world uses.
 * Nothing is ever removed: an entry is dropped when its ball is found to have a newer version. */
#ifndef BD_WORLD_CALENDAR_H
#define BD_WORLD_CALENDAR_H

#include "base/array.h"
#include "world/body.h"

typedef enum entry_kind {
    DUE_LEFT, /* it leaves its cell, or the periodic box, on that side */
    DUE_RIGHT,
    DUE_BOTTOM,
    DUE_TOP,
    DUE_BALL,
    DUE_FIXTURE,
    DUE_PHASE,  /* it stops sliding, rolling or spinning */
    DUE_REVIEW, /* the search for its next event looked no further than this */
    DUE_EPOCH   /* the clock is too coarse to look any further */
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

typedef struct calendar {
    ARRAY_OF(entry) sorted; /* the current bucket; those before `cursor` are done */
    size_t cursor;
    ARRAY_OF(entry) heap;

    /* Where each bucket's next entry goes in `pool`, or 0 while it is empty. The last bucket takes
     * whatever lies beyond the year. */
    ARRAY_OF(uint32_t) buckets;
    double start, buckets_per_time;
    double opened; /* how many buckets have had their turn */

    ARRAY_OF(entry) pool;       /* chunks of entries */
    ARRAY_OF(uint32_t) earlier; /* for each chunk, the one before it in its bucket, or 0 */
    uint32_t free_chunk;

    size_t stored;       /* entries, outdated ones too */
    size_t kept;         /* how many were valid when the year began */
    size_t heap_entries; /* filed in the heap since then */
    int64_t until_tidy;  /* entries to file before the next look at those counts */
    bool failed;         /* memory ran out and entries were lost */

    ARRAY_OF(entry) unsorted;
    ARRAY_OF(uint32_t) bins;
} calendar;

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
void bd_calendar_reset(calendar *agenda, size_t moving, const bd_allocator *allocator);

void bd_calendar_push_heap(calendar *agenda, const entry *due, const bd_allocator *allocator);
void bd_calendar_pop_heap(calendar *agenda);
bool bd_calendar_extend(calendar *agenda, uint32_t *bucket, const bd_allocator *allocator);
void bd_calendar_refill(calendar *agenda, const body *bodies, double now,
                        const bd_allocator *allocator);

static inline void calendar_append(calendar *agenda, uint32_t *bucket, const entry *due,
                                   const bd_allocator *allocator) {
    if (*bucket % CHUNK_ENTRIES != 0 || bd_calendar_extend(agenda, bucket, allocator)) {
        agenda->pool.items[(*bucket)++] = *due;
    }
}

static inline void calendar_file(calendar *agenda, const entry *due,
                                 const bd_allocator *allocator) {
    agenda->stored++;
    agenda->until_tidy--;
    double place = (due->time - agenda->start) * agenda->buckets_per_time;
    if (place < agenda->opened) {
        bd_calendar_push_heap(agenda, due, allocator);
        return;
    }
    double last = (double)(int64_t)(agenda->buckets.count - 1);
    calendar_append(agenda, &agenda->buckets.items[(int64_t)(place < last ? place : last)], due,
                    allocator);
}

/* Removes what calendar_peek returned. */
static inline void calendar_pop(calendar *agenda, const entry *first) {
    agenda->stored--;
    if (first == agenda->heap.items) {
        bd_calendar_pop_heap(agenda);
    } else {
        agenda->cursor++;
    }
}

/* The earliest valid entry. NULL if there is none, or if `failed` is set. */
static inline const entry *calendar_peek(calendar *agenda, const body *bodies, double now,
                                         const bd_allocator *allocator) {
    for (;;) {
        bool has_sorted = agenda->cursor < agenda->sorted.count;
        if (agenda->until_tidy < 0 || !(has_sorted || agenda->heap.count > 0)) {
            bd_calendar_refill(agenda, bodies, now, allocator);
            if (agenda->stored == 0 || agenda->failed) {
                return NULL;
            }
            continue;
        }
        const entry *first = has_sorted ? &agenda->sorted.items[agenda->cursor] : NULL;
        if (agenda->heap.count > 0 && (!first || is_earlier(agenda->heap.items, first))) {
            first = agenda->heap.items;
        }
        if (is_current(first, bodies)) {
            return first;
        }
        calendar_pop(agenda, first);
    }
}

#endif
