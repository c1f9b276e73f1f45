/* Numbers and counts, to and from bytes. */
#include "world/storage/stream.h"

#include <string.h>

bool bd_stream_expect(stream *s, bool holds, const char *fault) {
    if (!holds && is_reading(s) && s->status == BD_OK) {
        s->status = BD_INVALID;
        s->fault = fault;
    }
    return s->status == BD_OK;
}

bool bd_stream_expect_memory(stream *s, bool reserved) {
    s->status = !reserved && s->status == BD_OK ? BD_NO_MEMORY : s->status;
    return s->status == BD_OK;
}

uint64_t bd_pass_number(stream *s, uint64_t value, int bytes) {
    if (!is_reading(s)) {
        for (int i = 0; s->target && i < bytes; i++) {
            s->target[s->offset + (size_t)i] = (uint8_t)(value >> 8 * i);
        }
        s->offset += (size_t)bytes;
        return value;
    }
    value = 0;
    if (bd_stream_expect(s, s->size - s->offset >= (size_t)bytes, "it ends too soon")) {
        for (int i = 0; i < bytes; i++) {
            value |= (uint64_t)s->source[s->offset++] << 8 * i;
        }
    }
    return value;
}

static void pass_double(stream *s, void *place, bool may_be_infinite) {
    uint64_t bits;
    double value;
    memcpy(&bits, place, sizeof bits);
    bits = bd_pass_number(s, bits, sizeof bits);
    memcpy(&value, &bits, sizeof bits);
    if (is_reading(s) && bd_stream_expect(s, may_be_infinite ? !isnan(value) : isfinite(value),
                                          "a number is not finite")) {
        memcpy(place, &bits, sizeof bits);
    }
}

void bd_pass_time(stream *s, double *value) {
    pass_double(s, value, true);
}

void bd_pass_reals(stream *s, void *values, size_t size) {
    for (size_t offset = 0; offset < size; offset += sizeof(double)) {
        pass_double(s, (char *)values + offset, false);
    }
}

void bd_pass_count(stream *s, bd_array *array, size_t item_size, size_t item_bytes) {
    size_t count = (size_t)bd_pass_number(s, array->count, 4);
    if (!is_reading(s)) {
        return;
    }
    array->count = 0;
    if (bd_stream_expect(s, count <= (s->size - s->offset) / item_bytes, "a count is too large") &&
        count > 0 &&
        bd_stream_expect_memory(s, count <= array->capacity ||
                                       bd_array_grow(array, count, item_size, s->allocator))) {
        memset(array->items, 0, count * item_size);
        array->count = count;
    }
}
