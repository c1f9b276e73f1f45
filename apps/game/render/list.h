/* A growing array. Running out of memory is remembered, so that a caller who adds many items
 * checks once at the end. */
#ifndef BD_GAME_RENDER_LIST_H
#define BD_GAME_RENDER_LIST_H

#include <stdbool.h>
#include <stddef.h>

typedef struct render_list {
    void *items;
    size_t count, capacity;
    bool failed;
} render_list;

/* Copies `count` items to the end. All the items of a list have one size. */
void render_list_append(render_list *list, const void *items, size_t count, size_t item_size);

/* Keeps the memory for the next frame. */
void render_list_clear(render_list *list);
void render_list_free(render_list *list);

#define LIST_ADD(list, item) render_list_append((list), &(item), 1, sizeof(item))

#endif
