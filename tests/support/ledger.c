/* An allocator that counts its calls, and fails when told to. */
#include "support/ledger.h"

#include <stdlib.h>

typedef union block_header {
    size_t size;
    max_align_t alignment;
} block_header;

static void *resize(void *context, void *block, size_t old_size, size_t new_size) {
    ledger *book = context;
    block_header *header = block ? (block_header *)block - 1 : NULL;
    size_t held = header ? header->size : 0;
    book->wrong_sizes += held != old_size;
    if (new_size == 0) {
        book->bytes -= held;
        free(header);
        return NULL;
    }
    if (++book->requests == book->refuse) {
        return NULL;
    }
    block_header *moved = realloc(header, sizeof *header + new_size);
    if (!moved) {
        return NULL;
    }
    moved->size = new_size;
    book->bytes += new_size - held;
    if (book->bytes > book->peak_bytes) {
        book->peak_bytes = book->bytes;
    }
    return moved + 1;
}

bd_allocator ledger_allocator(ledger *book) {
    return (bd_allocator){resize, book};
}
