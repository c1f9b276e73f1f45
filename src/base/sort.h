/* Sorting in place. Unlike qsort it allocates nothing, and treats ties alike on every platform. */
#ifndef BD_BASE_SORT_H
#define BD_BASE_SORT_H

#include <stdbool.h>
#include <stddef.h>

/* Shell's method. `spare` has room for one item. */
void bd_sort(void *items, size_t count, size_t size, void *spare,
             bool (*is_before)(const void *, const void *));

#endif
