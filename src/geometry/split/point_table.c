/* Numbering points by a hash of their coordinates. */
#include "geometry/split/point_table.h"

#include "geometry/predicates/orientation.h"
#include "math/random.h"

#include <string.h>

static size_t hash_of(bd_vec2 point) {
    const double coordinates[2] = {point.x + 0.0, point.y + 0.0}; /* -0 is 0 */
    uint64_t bits[2];
    memcpy(bits, coordinates, sizeof bits);
    return (size_t)mix_bits(mix_bits(bits[0]) + bits[1]);
}

void bd_point_table_prefetch(const point_table *table, bd_vec2 point) {
    __builtin_prefetch(&table->slots.items[hash_of(point) & (table->slots.count - 1)]);
}

/* The slot that holds the point, or the free one where it would go. */
static uint32_t *slot_of(const point_table *table, bd_vec2 point) {
    size_t mask = table->slots.count - 1;
    for (size_t at = hash_of(point);; at++) {
        uint32_t *slot = &table->slots.items[at & mask];
        if (*slot == NO_POINT || same_point(table->points.items[*slot], point)) {
            return slot;
        }
    }
}

bool bd_point_table_reserve(point_table *table, size_t count, const bd_allocator *allocator) {
    if (count > SIZE_MAX / 64 || !ARRAY_RESERVE(table->points, count, allocator)) {
        return false;
    }
    size_t size = table->slots.count > 0 ? table->slots.count : 16;
    while (size < 3 * count) {
        size *= 2;
    }
    if (size == table->slots.count) {
        return true;
    }
    if (!ARRAY_RESERVE(table->slots, size, allocator)) {
        return false;
    }
    table->slots.count = size;
    memset(table->slots.items, 0xff, size * sizeof *table->slots.items);
    for (uint32_t i = 0; i < table->points.count; i++) {
        *slot_of(table, table->points.items[i]) = i;
    }
    return true;
}

uint32_t bd_point_table_add(point_table *table, bd_vec2 point) {
    uint32_t *slot = slot_of(table, point);
    if (*slot == NO_POINT) {
        *slot = (uint32_t)table->points.count;
        table->points.items[table->points.count++] = point;
    }
    return *slot;
}

uint32_t bd_point_table_find(const point_table *table, bd_vec2 point) {
    return table->points.count > 0 ? *slot_of(table, point) : NO_POINT;
}

void bd_point_table_free(point_table *table, const bd_allocator *allocator) {
    bd_array_free(&table->points.raw, allocator);
    bd_array_free(&table->slots.raw, allocator);
}
