/* The event queue's slow paths: its heap, opening a bucket, and starting a new span. */
#include "world/queue/event_queue.h"

#include "math/select.h"
#include "math/vec.h"

#include <string.h>

enum {
    FEW_ENTRIES = 64, /* a heap of this many beats buckets */
    SAMPLE_SIZE = 31,
    SPAN_IN_MEDIANS = 10 /* of the time from now to an entry */
};

/* Makes the next queue_peek look at `failed`. */
static void fail(event_queue *queue) {
    queue->failed = true;
    queue->until_tidy = -1;
}

/* With no rate, every entry goes to the heap if a bucket is opened, and otherwise to the last. */
static void use_no_buckets(event_queue *queue, bool to_heap) {
    queue->buckets_per_time = 0;
    queue->opened = to_heap;
}

void bd_queue_reset(event_queue *queue, size_t moving, const bd_allocator *allocator) {
    queue->sorted.count = queue->cursor = queue->heap.count = 0;
    queue->buckets.count = queue->pool.count = queue->earlier.count = 0;
    queue->free_chunk = 0;
    queue->stored = queue->heap_entries = 0;
    queue->kept = moving;
    queue->start = 0;
    queue->until_tidy = FEW_ENTRIES;
    queue->failed = false;
    bool to_heap = moving <= FEW_ENTRIES;
    if (ARRAY_RESERVE(queue->buckets, 1, allocator)) {
        queue->buckets.items[queue->buckets.count++] = 0;
    } else {
        to_heap = true;
        fail(queue);
    }
    /* Taking the pool's usual size at once spares holding two copies of it while it grows. */
    if (!to_heap && !ARRAY_RESERVE(queue->pool, moving * 15 / 8, allocator)) {
        fail(queue);
    }
    use_no_buckets(queue, to_heap);
}

static void sift_up(entry *heap, size_t hole, const entry *due) {
    for (; hole > 0 && is_earlier(due, &heap[(hole - 1) / 2]); hole = (hole - 1) / 2) {
        heap[hole] = heap[(hole - 1) / 2];
    }
    heap[hole] = *due;
}

void bd_queue_push_heap(event_queue *queue, const entry *due, const bd_allocator *allocator) {
    if (!ARRAY_RESERVE(queue->heap, queue->heap.count + FEW_ENTRIES, allocator)) {
        fail(queue);
        return;
    }
    queue->heap_entries++;
    sift_up(queue->heap.items, queue->heap.count++, due);
}

void bd_queue_pop_heap(event_queue *queue) {
    entry *heap = queue->heap.items;
    size_t count = --queue->heap.count;
    entry last = heap[count];
    /* Sinking the hole all the way and coming back up mispredicts less than stopping early. */
    size_t hole = 0;
    for (size_t child = 1; child < count; hole = child, child = 2 * child + 1) {
        child += is_earlier(&heap[child + 1], &heap[child]);
        if (child == count) {
            break;
        }
        heap[hole] = heap[child];
    }
    sift_up(heap, hole, &last);
}

static uint32_t last_chunk(uint32_t bucket) {
    return bucket == 0 ? 0 : (bucket - 1) / CHUNK_ENTRIES;
}

bool bd_queue_extend(event_queue *queue, uint32_t *bucket, const bd_allocator *allocator) {
    uint32_t chunk = queue->free_chunk;
    if (chunk != 0) {
        queue->free_chunk = queue->earlier.items[chunk];
    } else {
        /* Chunk 0 is never used, so that 0 can mean none. */
        chunk = queue->earlier.count > 0 ? (uint32_t)queue->earlier.count : 1;
        if (!ARRAY_RESERVE(queue->earlier, chunk + 1, allocator) ||
            !ARRAY_RESERVE(queue->pool, (size_t)(chunk + 1) * CHUNK_ENTRIES, allocator)) {
            fail(queue);
            return false;
        }
        queue->earlier.count = chunk + 1;
        queue->pool.count = queue->earlier.count * CHUNK_ENTRIES;
    }
    queue->earlier.items[chunk] = last_chunk(*bucket);
    *bucket = chunk * CHUNK_ENTRIES;
    return true;
}

/* Takes a bucket's last chunk, and copies its valid entries to `out`. Returns how many. */
static size_t take_chunk(event_queue *queue, uint32_t *bucket, const body *bodies, entry *out) {
    uint32_t chunk = last_chunk(*bucket);
    size_t count = 0;
    for (uint32_t i = chunk * CHUNK_ENTRIES; i < *bucket; i++) {
        out[count] = queue->pool.items[i];
        count += is_current(&queue->pool.items[i], bodies);
    }
    queue->stored -= *bucket - chunk * CHUNK_ENTRIES;
    uint32_t before = queue->earlier.items[chunk];
    *bucket = before == 0 ? 0 : (before + 1) * CHUNK_ENTRIES;
    queue->earlier.items[chunk] = queue->free_chunk;
    queue->free_chunk = chunk;
    return count;
}

/* Returns false, with the entries in some order, if they are too far from sorted. */
static bool finish_sort(entry *entries, size_t count) {
    size_t moves = 0;
    for (size_t i = 1; i < count && moves < 8 * count; i++) {
        if (entries[i].time > entries[i - 1].time) {
            continue;
        }
        entry moving = entries[i];
        size_t j = i;
        for (; j > 0 && is_earlier(&moving, &entries[j - 1]); j--) {
            entries[j] = entries[j - 1];
        }
        entries[j] = moving;
        moves += i - j;
    }
    return moves < 8 * count;
}

/* A counting sort from `unsorted` into `sorted`, on a finer cut of the current bucket. */
static void spread_by_time(event_queue *queue, size_t count, size_t bin_count) {
    uint32_t *bins = queue->bins.items;
    uint32_t *bin_of = bins + bin_count + 1;
    const entry *entries = queue->unsorted.items;
    memset(bins, 0, (bin_count + 1) * sizeof *bins);
    double first = queue->opened - 1;
    double scale = (double)bin_count - 0.5;
    for (size_t i = 0; i < count; i++) {
        double place = (entries[i].time - queue->start) * queue->buckets_per_time - first;
        bin_of[i] = (uint32_t)(int64_t)(place * scale);
        bins[bin_of[i] + 1]++;
    }
    uint32_t total = 0;
    for (size_t bin = 1; bin < bin_count; bin++) {
        total += bins[bin];
        bins[bin] = total;
    }
    for (size_t i = 0; i < count; i++) {
        queue->sorted.items[bins[bin_of[i]]++] = entries[i];
    }
}

static void open_bucket(event_queue *queue, const body *bodies, const bd_allocator *allocator) {
    uint32_t *bucket = &queue->buckets.items[(size_t)queue->opened];
    queue->opened++;
    queue->sorted.count = queue->cursor = queue->unsorted.count = 0;
    while (*bucket != 0) {
        if (!ARRAY_RESERVE_MORE(queue->unsorted, CHUNK_ENTRIES, allocator)) {
            fail(queue);
            return;
        }
        queue->unsorted.count +=
            take_chunk(queue, bucket, bodies, queue->unsorted.items + queue->unsorted.count);
    }
    size_t count = queue->unsorted.count;
    size_t bin_count = 3 * count;
    queue->unsorted.count = 0;
    if (count == 0) {
        return;
    }
    if (!ARRAY_RESERVE(queue->sorted, queue->unsorted.capacity, allocator) ||
        !ARRAY_RESERVE(queue->bins, 4 * queue->unsorted.capacity + 1, allocator)) {
        fail(queue);
        return;
    }
    queue->stored += count;
    spread_by_time(queue, count, bin_count);
    if (finish_sort(queue->sorted.items, count)) {
        queue->sorted.count = count;
        return;
    }
    for (size_t i = 0; i < count; i++) {
        bd_queue_push_heap(queue, &queue->sorted.items[i], allocator);
    }
}

/* Moves every entry to one chain of chunks, which it returns. */
static uint32_t chain_all(event_queue *queue, const body *bodies, const bd_allocator *allocator) {
    uint32_t *all = &queue->buckets.items[queue->buckets.count - 1];
    for (size_t i = queue->cursor; i < queue->sorted.count; i++) {
        queue_append(queue, all, &queue->sorted.items[i], allocator);
    }
    for (size_t i = 0; i < queue->heap.count; i++) {
        queue_append(queue, all, &queue->heap.items[i], allocator);
    }
    queue->sorted.count = queue->cursor = queue->heap.count = 0;
    for (uint32_t *bucket = queue->buckets.items; bucket < all; bucket++) {
        while (*bucket != 0) {
            entry valid[CHUNK_ENTRIES];
            size_t count = take_chunk(queue, bucket, bodies, valid);
            queue->stored += count;
            for (size_t i = 0; i < count; i++) {
                queue_append(queue, all, &valid[i], allocator);
            }
        }
    }
    return *all;
}

/* Of a sample of the valid entries in a chain, or `now` if there is none. */
static double median_time(const event_queue *queue, uint32_t chain, const body *bodies,
                          double now) {
    double sample[SAMPLE_SIZE];
    size_t count = 0;
    size_t stride = queue->stored / SAMPLE_SIZE + 1;
    size_t skip = 0;
    uint32_t length = (chain - 1) % CHUNK_ENTRIES + 1;
    for (uint32_t chunk = last_chunk(chain); chunk != 0; chunk = queue->earlier.items[chunk]) {
        for (; skip < length && count < SAMPLE_SIZE; skip += stride) {
            const entry *due = &queue->pool.items[(size_t)chunk * CHUNK_ENTRIES + skip];
            if (is_current(due, bodies)) {
                insert_sorted(sample, count++, due->time);
            }
        }
        skip -= skip < length ? skip : length;
        length = CHUNK_ENTRIES;
    }
    return count > 0 ? sample[count / 2] : now;
}

static void begin_span(event_queue *queue, const body *bodies, double now,
                       const bd_allocator *allocator) {
    uint32_t chain = chain_all(queue, bodies, allocator);
    /* Larger buckets in a larger world keep the ends of all of them in the cache. */
    double per_bucket = min_of(24 + sqrt((double)queue->stored) / 3, 512);
    size_t count = (size_t)((double)queue->stored * SPAN_IN_MEDIANS / per_bucket) + 1;
    queue->buckets.count = 0;
    if (queue->failed || !ARRAY_RESERVE(queue->buckets, count + 1, allocator)) {
        use_no_buckets(queue, true);
        fail(queue);
        return;
    }
    double span = SPAN_IN_MEDIANS * (median_time(queue, chain, bodies, now) - now);
    queue->start = now;
    queue->buckets_per_time = (double)count / span;
    queue->opened = 0;
    if (queue->stored <= 2 * FEW_ENTRIES || !(span > 1e-200)) {
        count = 0;
        use_no_buckets(queue, true);
    }
    queue->buckets.count = count + 1;
    memset(queue->buckets.items, 0, queue->buckets.count * sizeof(uint32_t));

    while (chain != 0) {
        entry valid[CHUNK_ENTRIES];
        size_t taken = take_chunk(queue, &chain, bodies, valid);
        for (size_t i = 0; i < taken; i++) {
            queue_push(queue, &valid[i], allocator);
        }
    }
    queue->kept = queue->stored;
    queue->heap_entries = 0;
}

void bd_queue_refill(event_queue *queue, const body *bodies, double now,
                     const bd_allocator *allocator) {
    if (queue->until_tidy < 0 && !queue->failed) {
        bool mostly_outdated = queue->stored > queue->kept * 3 / 2 + FEW_ENTRIES;
        bool buckets_too_wide =
            queue->stored > 2 * FEW_ENTRIES && queue->heap_entries > 4 * queue->kept;
        if (mostly_outdated || buckets_too_wide) {
            begin_span(queue, bodies, now, allocator);
        }
    }
    while (queue->stored > 0 && !queue->failed && queue->heap.count == 0 &&
           queue->cursor == queue->sorted.count) {
        if (queue->opened < (double)(queue->buckets.count - 1)) {
            open_bucket(queue, bodies, allocator);
        } else {
            begin_span(queue, bodies, now, allocator);
        }
    }
    if (queue->until_tidy < 0 && !queue->failed) {
        queue->until_tidy = (int64_t)(queue->kept / 8 + FEW_ENTRIES);
    }
}

static void visit_range(const entry *entries, size_t first, size_t end, const body *bodies,
                        void (*visit)(void *, entry *), void *context) {
    for (size_t i = first; i < end; i++) {
        entry copy = entries[i];
        if (is_current(&copy, bodies)) {
            visit(context, &copy);
        }
    }
}

void bd_queue_visit(const event_queue *queue, const body *bodies, void (*visit)(void *, entry *),
                    void *context) {
    visit_range(queue->sorted.items, queue->cursor, queue->sorted.count, bodies, visit, context);
    visit_range(queue->heap.items, 0, queue->heap.count, bodies, visit, context);
    for (size_t i = 0; i < queue->buckets.count; i++) {
        size_t end = queue->buckets.items[i];
        for (uint32_t chunk = last_chunk((uint32_t)end); chunk != 0;) {
            visit_range(queue->pool.items, (size_t)chunk * CHUNK_ENTRIES, end, bodies, visit,
                        context);
            chunk = queue->earlier.items[chunk];
            end = ((size_t)chunk + 1) * CHUNK_ENTRIES;
        }
    }
}
