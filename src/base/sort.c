/* Shell sort. */
#include "base/sort.h"

#include <string.h>

void bd_sort(void *items, size_t count, size_t size, void *spare,
             bool (*is_before)(const void *, const void *)) {
    char *bytes = items;
    for (size_t gap = count; gap > 1;) {
        gap = gap < 8 ? 1 : (gap * 4 / 9) | 1;
        for (size_t i = gap; i < count; i++) {
            memcpy(spare, bytes + i * size, size);
            size_t j = i;
            for (; j >= gap && is_before(spare, bytes + (j - gap) * size); j -= gap) {
                memcpy(bytes + j * size, bytes + (j - gap) * size, size);
            }
            memcpy(bytes + j * size, spare, size);
        }
    }
}
