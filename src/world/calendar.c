#include "world/calendar.h"

#include "math/select.h"
#include "math/vec.h"

#include <string.h>

enum {
    FEW_ENTRIES = 64, /* a heap of this many beats buckets */
    SAMPLE_SIZE = 31,
    YEAR_IN_MEDIANS = 10 /* of the time from now to an entry */
};

/* Makes the next calendar_peek look at `failed`. */
static void fail(calendar *agenda) {
    agenda->failed = true;
    agenda->until_tidy = -1;
}

/* With no rate, every entry goes to the heap if a bucket is opened, and otherwise to the last. */
static void use_no_buckets(calendar *agenda, bool to_heap) {
    agenda->buckets_per_time = 0;
    agenda->opened = to_heap;
}

void bd_calendar_reset(calendar *agenda, size_t moving, const bd_allocator *allocator) {
    agenda->sorted.count = agenda->cursor = agenda->heap.count = 0;
    agenda->buckets.count = agenda->pool.count = agenda->earlier.count = 0;
    agenda->free_chunk = 0;
    agenda->stored = agenda->heap_entries = 0;
    agenda->kept = moving;
    agenda->start = 0;
    agenda->until_tidy = FEW_ENTRIES;
    agenda->failed = false;
    bool to_heap = moving <= FEW_ENTRIES;
    if (ARRAY_RESERVE(agenda->buckets, 1, allocator)) {
        agenda->buckets.items[agenda->buckets.count++] = 0;
    } else {
        to_heap = true;
        fail(agenda);
    }
    /* Taking the pool's usual size at once spares holding two copies of it while it grows. */
    if (!to_heap && !ARRAY_RESERVE(agenda->pool, moving * 5 / 2, allocator)) {
        fail(agenda);
    }
    use_no_buckets(agenda, to_heap);
}

static void sift_up(entry *heap, size_t hole, const entry *due) {
    for (; hole > 0 && is_earlier(due, &heap[(hole - 1) / 2]); hole = (hole - 1) / 2) {
        heap[hole] = heap[(hole - 1) / 2];
    }
    heap[hole] = *due;
}

void bd_calendar_push_heap(calendar *agenda, const entry *due, const bd_allocator *allocator) {
    if (!ARRAY_RESERVE(agenda->heap, agenda->heap.count + FEW_ENTRIES, allocator)) {
        fail(agenda);
        return;
    }
    agenda->heap_entries++;
    sift_up(agenda->heap.items, agenda->heap.count++, due);
}

void bd_calendar_pop_heap(calendar *agenda) {
    entry *heap = agenda->heap.items;
    size_t count = --agenda->heap.count;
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

bool bd_calendar_extend(calendar *agenda, uint32_t *bucket, const bd_allocator *allocator) {
    uint32_t chunk = agenda->free_chunk;
    if (chunk != 0) {
        agenda->free_chunk = agenda->earlier.items[chunk];
    } else {
        /* Chunk 0 is never used, so that 0 can mean none. */
        chunk = agenda->earlier.count > 0 ? (uint32_t)agenda->earlier.count : 1;
        if (!ARRAY_RESERVE(agenda->earlier, chunk + 1, allocator) ||
            !ARRAY_RESERVE(agenda->pool, (size_t)(chunk + 1) * CHUNK_ENTRIES, allocator)) {
            fail(agenda);
            return false;
        }
        agenda->earlier.count = chunk + 1;
        agenda->pool.count = agenda->earlier.count * CHUNK_ENTRIES;
    }
    agenda->earlier.items[chunk] = last_chunk(*bucket);
    *bucket = chunk * CHUNK_ENTRIES;
    return true;
}

/* Takes a bucket's last chunk, and copies its valid entries to `out`. Returns how many. */
static size_t take_chunk(calendar *agenda, uint32_t *bucket, const body *bodies, entry *out) {
    uint32_t chunk = last_chunk(*bucket);
    size_t count = 0;
    for (uint32_t i = chunk * CHUNK_ENTRIES; i < *bucket; i++) {
        out[count] = agenda->pool.items[i];
        count += is_current(&agenda->pool.items[i], bodies);
    }
    agenda->stored -= *bucket - chunk * CHUNK_ENTRIES;
    uint32_t before = agenda->earlier.items[chunk];
    *bucket = before == 0 ? 0 : (before + 1) * CHUNK_ENTRIES;
    agenda->earlier.items[chunk] = agenda->free_chunk;
    agenda->free_chunk = chunk;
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
static void spread_by_time(calendar *agenda, size_t count, size_t bin_count) {
    uint32_t *bins = agenda->bins.items;
    uint32_t *bin_of = bins + bin_count + 1;
    const entry *entries = agenda->unsorted.items;
    memset(bins, 0, (bin_count + 1) * sizeof *bins);
    double first = agenda->opened - 1;
    double scale = (double)bin_count - 0.5;
    for (size_t i = 0; i < count; i++) {
        double place = (entries[i].time - agenda->start) * agenda->buckets_per_time - first;
        bin_of[i] = (uint32_t)(int64_t)(place * scale);
        bins[bin_of[i] + 1]++;
    }
    uint32_t total = 0;
    for (size_t bin = 1; bin < bin_count; bin++) {
        total += bins[bin];
        bins[bin] = total;
    }
    for (size_t i = 0; i < count; i++) {
        agenda->sorted.items[bins[bin_of[i]]++] = entries[i];
    }
}

static void open_bucket(calendar *agenda, const body *bodies, const bd_allocator *allocator) {
    uint32_t *bucket = &agenda->buckets.items[(size_t)agenda->opened];
    agenda->opened++;
    agenda->sorted.count = agenda->cursor = agenda->unsorted.count = 0;
    while (*bucket != 0) {
        if (!ARRAY_RESERVE_MORE(agenda->unsorted, CHUNK_ENTRIES, allocator)) {
            fail(agenda);
            return;
        }
        agenda->unsorted.count +=
            take_chunk(agenda, bucket, bodies, agenda->unsorted.items + agenda->unsorted.count);
    }
    size_t count = agenda->unsorted.count;
    size_t bin_count = 3 * count;
    agenda->unsorted.count = 0;
    if (count == 0) {
        return;
    }
    if (!ARRAY_RESERVE(agenda->sorted, agenda->unsorted.capacity, allocator) ||
        !ARRAY_RESERVE(agenda->bins, 4 * agenda->unsorted.capacity + 1, allocator)) {
        fail(agenda);
        return;
    }
    agenda->stored += count;
    spread_by_time(agenda, count, bin_count);
    if (finish_sort(agenda->sorted.items, count)) {
        agenda->sorted.count = count;
        return;
    }
    for (size_t i = 0; i < count; i++) {
        bd_calendar_push_heap(agenda, &agenda->sorted.items[i], allocator);
    }
}

/* Moves every entry to one chain of chunks, which it returns. */
static uint32_t gather_all(calendar *agenda, const body *bodies, const bd_allocator *allocator) {
    uint32_t *all = &agenda->buckets.items[agenda->buckets.count - 1];
    for (size_t i = agenda->cursor; i < agenda->sorted.count; i++) {
        calendar_append(agenda, all, &agenda->sorted.items[i], allocator);
    }
    for (size_t i = 0; i < agenda->heap.count; i++) {
        calendar_append(agenda, all, &agenda->heap.items[i], allocator);
    }
    agenda->sorted.count = agenda->cursor = agenda->heap.count = 0;
    for (uint32_t *bucket = agenda->buckets.items; bucket < all; bucket++) {
        while (*bucket != 0) {
            entry valid[CHUNK_ENTRIES];
            size_t count = take_chunk(agenda, bucket, bodies, valid);
            agenda->stored += count;
            for (size_t i = 0; i < count; i++) {
                calendar_append(agenda, all, &valid[i], allocator);
            }
        }
    }
    return *all;
}

/* Of a sample of the valid entries in a chain, or `now` if there is none. */
static double median_time(const calendar *agenda, uint32_t chain, const body *bodies, double now) {
    double sample[SAMPLE_SIZE];
    size_t count = 0;
    size_t stride = agenda->stored / SAMPLE_SIZE + 1;
    size_t skip = 0;
    uint32_t length = (chain - 1) % CHUNK_ENTRIES + 1;
    for (uint32_t chunk = last_chunk(chain); chunk != 0; chunk = agenda->earlier.items[chunk]) {
        for (; skip < length && count < SAMPLE_SIZE; skip += stride) {
            const entry *due = &agenda->pool.items[(size_t)chunk * CHUNK_ENTRIES + skip];
            if (is_current(due, bodies)) {
                insert_sorted(sample, count++, due->time);
            }
        }
        skip -= skip < length ? skip : length;
        length = CHUNK_ENTRIES;
    }
    return count > 0 ? sample[count / 2] : now;
}

static void begin_year(calendar *agenda, const body *bodies, double now,
                       const bd_allocator *allocator) {
    uint32_t chain = gather_all(agenda, bodies, allocator);
    /* Larger buckets in a larger world keep the ends of all of them in the cache. */
    double per_bucket = min_of(24 + sqrt((double)agenda->stored) / 3, 512);
    size_t count = (size_t)((double)agenda->stored * YEAR_IN_MEDIANS / per_bucket) + 1;
    agenda->buckets.count = 0;
    if (agenda->failed || !ARRAY_RESERVE(agenda->buckets, count + 1, allocator)) {
        use_no_buckets(agenda, true);
        fail(agenda);
        return;
    }
    double year = YEAR_IN_MEDIANS * (median_time(agenda, chain, bodies, now) - now);
    agenda->start = now;
    agenda->buckets_per_time = (double)count / year;
    agenda->opened = 0;
    if (agenda->stored <= 2 * FEW_ENTRIES || !(year > 1e-200)) {
        count = 0;
        use_no_buckets(agenda, true);
    }
    agenda->buckets.count = count + 1;
    memset(agenda->buckets.items, 0, agenda->buckets.count * sizeof(uint32_t));

    while (chain != 0) {
        entry valid[CHUNK_ENTRIES];
        size_t taken = take_chunk(agenda, &chain, bodies, valid);
        for (size_t i = 0; i < taken; i++) {
            calendar_file(agenda, &valid[i], allocator);
        }
    }
    agenda->kept = agenda->stored;
    agenda->heap_entries = 0;
}

void bd_calendar_refill(calendar *agenda, const body *bodies, double now,
                        const bd_allocator *allocator) {
    if (agenda->until_tidy < 0 && !agenda->failed) {
        bool littered = agenda->stored > agenda->kept * 15 / 8 + FEW_ENTRIES;
        bool mistuned = agenda->stored > 2 * FEW_ENTRIES && agenda->heap_entries > 4 * agenda->kept;
        if (littered || mistuned) {
            begin_year(agenda, bodies, now, allocator);
        }
    }
    while (agenda->stored > 0 && !agenda->failed && agenda->heap.count == 0 &&
           agenda->cursor == agenda->sorted.count) {
        if (agenda->opened < (double)(agenda->buckets.count - 1)) {
            open_bucket(agenda, bodies, allocator);
        } else {
            begin_year(agenda, bodies, now, allocator);
        }
    }
    if (agenda->until_tidy < 0 && !agenda->failed) {
        agenda->until_tidy = (int64_t)(agenda->kept / 8 + FEW_ENTRIES);
    }
}
