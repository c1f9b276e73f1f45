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

/* How much it has taken from the allocator. */
size_t bd_array_bytes(const bd_array *array);

#define ARRAY_RESERVE(array, wanted, allocator)                                                    \
    ((wanted) <= (array).capacity ||                                                               \
     bd_array_grow(&(array).raw, (wanted), sizeof *(array).items, (allocator)))

#define ARRAY_RESERVE_MORE(array, more, allocator)                                                 \
    ARRAY_RESERVE(array, (array).count + (more), allocator)

/* The arrays that an object owns. Each part of it lists its own, and one piece of code then clones
 * or frees the whole. */
typedef struct array_list {
    struct {
        bd_array *array;
        bool is_scratch; /* a clone needs none of its contents */
    } items[64];
    size_t count;
} array_list;

static inline void list_array(array_list *list, bd_array *array, bool is_scratch) {
    list->items[list->count].array = array;
    list->items[list->count++].is_scratch = is_scratch;
}

#define LIST_ARRAY(list, array) list_array(list, &(array).raw, false)
#define LIST_SCRATCH(list, array) list_array(list, &(array).raw, true)

#endif
