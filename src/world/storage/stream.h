/* Bytes that are being written or read. The same calls do both, so that the format is laid down
 * once. Numbers are little-endian. After a fault, reading gives zeros. */
#ifndef BD_WORLD_STREAM_H
#define BD_WORLD_STREAM_H

#include "base/array.h"
#include "math/box.h"

typedef struct stream {
    const uint8_t *source; /* NULL in writing */
    uint8_t *target;       /* NULL in reading, and if the bytes are only counted */
    size_t size, offset;
    const bd_allocator *allocator;
    bd_status status;
    const char *fault; /* what was wrong, with BD_INVALID */
} stream;

static inline bool is_reading(const stream *s) {
    return s->source != NULL;
}

/* These two return whether all is still well. */
bool bd_stream_expect(stream *s, bool holds, const char *fault);
bool bd_stream_expect_memory(stream *s, bool reserved);

/* Writes `value` in so many bytes, or reads one. Returns it. */
uint64_t bd_pass_number(stream *s, uint64_t value, int bytes);

/* Writing never stores through a pointer, since threads may share the world. */
#define PASS_WHOLE(s, field, bytes)                                                                \
    do {                                                                                           \
        uint64_t passed = bd_pass_number(s, (uint64_t)(field), bytes);                             \
        if (is_reading(s)) {                                                                       \
            (field) = (__typeof__(field))passed;                                                   \
        }                                                                                          \
    } while (0)

/* None is NaN. The first takes infinities. */
void bd_pass_time(stream *s, double *value);
void bd_pass_reals(stream *s, void *values, size_t size);

/* Of a double, or a struct that is all doubles. */
#define PASS_REALS(s, field) bd_pass_reals(s, &(field), sizeof(field))

/* An array's count, of items that take at least `item_bytes` each. Reading makes room, zeroed. */
void bd_pass_count(stream *s, bd_array *array, size_t item_size, size_t item_bytes);

#define PASS_COUNT(s, array, item_bytes)                                                           \
    bd_pass_count(s, &(array).raw, sizeof *(array).items, item_bytes)

#endif
