/* Growing and freeing arrays. */
#if defined(__linux__)
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): for madvise */
#include <sys/mman.h>
#endif

#include "base/array.h"

#include "base/memory.h"

#include <string.h>

enum {
    CACHE_LINE = 64,
    LARGE_ARRAY = 4 << 20 /* bytes */
};

size_t bd_array_bytes(const bd_array *array) {
    return array->block ? array->capacity * array->item_size + CACHE_LINE : 0;
}

/* Events visit a large world at random, and with small pages nearly every visit misses the TLB. */
static void ask_for_huge_pages(char *block, size_t size) {
#if defined(MADV_HUGEPAGE)
    size_t to_page = -(uintptr_t)block % 4096;
    (void)madvise(block + to_page, (size - to_page) / 4096 * 4096, MADV_HUGEPAGE);
#else
    (void)block;
    (void)size;
#endif
}

bool bd_array_grow(bd_array *array, size_t count, size_t item_size, const bd_allocator *allocator) {
    /* Large arrays grow by little, since they are what a large world's memory comes to. */
    bool large = array->capacity * item_size >= LARGE_ARRAY / 16;
    size_t capacity = array->capacity + (large ? array->capacity / 8 : array->capacity / 2 + 8);
    capacity = capacity > count ? capacity : count;
    if (capacity > SIZE_MAX / 4 / item_size) {
        return false;
    }
    size_t size = capacity * item_size + CACHE_LINE;
    char *block = bd_allocate(allocator, size, 1);
    if (!block) {
        return false;
    }
    if (size >= LARGE_ARRAY && !(allocator && allocator->resize)) {
        ask_for_huge_pages(block, size);
    }
    char *items = block + -(uintptr_t)block % CACHE_LINE;
    if (array->count > 0) {
        memcpy(items, array->items, array->count * item_size);
    }
    bd_release(allocator, array->block, bd_array_bytes(array), 1);
    *array = (bd_array){items, array->count, capacity, item_size, block};
    return true;
}

void bd_array_free(bd_array *array, const bd_allocator *allocator) {
    bd_release(allocator, array->block, bd_array_bytes(array), 1);
    *array = (bd_array){0};
}
