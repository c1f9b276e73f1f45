/* Growing an array. */
#include "render/list.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

void render_list_append(render_list *list, const void *items, size_t count, size_t item_size) {
    size_t needed = list->count + count;
    if (needed > list->capacity) {
        size_t capacity = needed + needed / 2 + 64;
        /* GL counts bytes and vertices in 32 bits. */
        bool fits = !list->failed && capacity <= INT32_MAX / item_size;
        void *grown = fits ? realloc(list->items, capacity * item_size) : NULL;
        if (!grown) {
            list->failed = true;
            return;
        }
        list->items = grown;
        list->capacity = capacity;
    }
    memcpy((char *)list->items + list->count * item_size, items, count * item_size);
    list->count = needed;
}

void render_list_clear(render_list *list) {
    list->count = 0;
    list->failed = false;
}

void render_list_free(render_list *list) {
    free(list->items);
    *list = (render_list){0};
}
