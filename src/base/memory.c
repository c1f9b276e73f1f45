/* The one place that calls the caller's allocator, or the C library's. */
#include "base/memory.h"

#include <stdlib.h>

void *bd_resize(const bd_allocator *allocator, void *block, size_t old_count, size_t new_count,
                size_t size) {
    if ((!block && new_count == 0) || size == 0 || new_count > SIZE_MAX / 2 / size) {
        return NULL;
    }
    if (allocator && allocator->resize) {
        void *resized =
            allocator->resize(allocator->context, block, old_count * size, new_count * size);
        return new_count ? resized : NULL;
    }
    if (new_count == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, new_count * size);
}
