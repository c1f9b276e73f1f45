/* Growable arrays, aligned to cache lines. A zeroed one is empty. */
#ifndef BD_BASE_ARRAY_H
#define BD_BASE_ARRAY_H

#include <bidama/base.h>

typedef struct bd_array {
    void *items;
    size_t count, capacity;
    size_t item_size;
    void *block; /* what the allocator gave; `items` lies a little way into it */
} bd_array;

#define ARRAY_OF(type)                                                                             \
    union {                                                                                        \
        bd_array raw;                                                                              \
        struct {                                                                                   \
            __typeof__(type) *items;                                                               \
            size_t count, capacity;                                                                \
        };                                                                                         \
    }

/* Makes room for `count` items in all. On failure it returns false and the array is as it was. */
bool bd_array_grow(bd_array *array, size_t count, size_t item_size, const bd_allocator *allocator);

void bd_array_free(bd_array *array, const bd_allocator *allocator);

#define ARRAY_RESERVE(array, wanted, allocator)                                                    \
    ((wanted) <= (array).capacity ||                                                               \
     bd_array_grow(&(array).raw, (wanted), sizeof *(array).items, (allocator)))

#define ARRAY_RESERVE_MORE(array, more, allocator)                                                 \
    ARRAY_RESERVE(array, (array).count + (more), allocator)

#endif
