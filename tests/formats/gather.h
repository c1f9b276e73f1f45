/* A document as a string, for tests. */
#ifndef BD_TESTS_GATHER_H
#define BD_TESTS_GATHER_H

#include "textio/output.h"

#include <bidama/io.h>

static inline bool gather(void *output, const char *text, size_t size) {
    bd_put_bytes(output, text, size);
    return true;
}

/* For the caller to free; NULL if it cannot be written. */
static inline char *text_of(const bd_document *document, unsigned style) {
    bd_output output = {0};
    if (bd_document_write(document, style, gather, &output, NULL) != BD_OK) {
        bd_output_discard(&output);
        return NULL;
    }
    return bd_output_take(&output);
}

#endif
