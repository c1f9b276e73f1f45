/* Memory through the caller's allocator. A null allocator means the C library's. */
#ifndef BD_BASE_MEMORY_H
#define BD_BASE_MEMORY_H

#include <bidama/base.h>

/* Like realloc, for `count` elements of `size` bytes. NULL on failure or overflow, and when
 * `new_count` is 0, which frees. */
void *bd_resize(const bd_allocator *allocator, void *block, size_t old_count, size_t new_count,
                size_t size);

static inline void *bd_allocate(const bd_allocator *allocator, size_t count, size_t size) {
    return bd_resize(allocator, NULL, 0, count, size);
}

static inline void bd_release(const bd_allocator *allocator, void *block, size_t count,
                              size_t size) {
    bd_resize(allocator, block, count, 0, size);
}

#endif
