/* Buffered text to a file, a sink or memory. The first failure is kept and later writes are
 * dropped, so writers check only at the end. */
#ifndef TEXTIO_OUTPUT_H
#define TEXTIO_OUTPUT_H

#include "textio/error.h"

#include <string.h>

/* All zero is an output that gathers in `text`, unterminated, until bd_output_discard. */
typedef struct bd_output {
    char *text; /* what has not been passed on */
    size_t size, capacity;
    int failure; /* an errno value, or 0 */
    bool (*sink)(void *context, const char *text, size_t size);
    void *context;
    struct bd_atomic_file *file; /* the file, if it goes to one */
} bd_output;

/* The path "-" is standard output. An existing file stays as it is until bd_output_close succeeds.
 * Messages name the file. */
bd_status bd_output_open(bd_output *output, const char *path, bd_error *error);

/* Passes on the rest, puts a file in its place, and frees the output whatever happens. */
bd_status bd_output_close(bd_output *output, bd_error *error);

/* Frees the output and removes an unfinished file. It does nothing after bd_output_close. */
void bd_output_discard(bd_output *output);

/* Ends an output in memory. Returns its text, terminated, for the caller to free, or NULL. */
char *bd_output_take(bd_output *output);

void bd_output_flush(bd_output *output);

/* Adds text to the end of a file, on a line of its own: all of it or none. */
bd_status bd_append_line(const char *path, const char *text, size_t size, bd_error *error);

/* For bd_put_bytes, when the buffer lacks the room. */
void bd_put_past_buffer(bd_output *output, const char *text, size_t size);

static inline void bd_put_bytes(bd_output *output, const char *text, size_t size) {
    if (size > 0 && size <= output->capacity - output->size) {
        memcpy(output->text + output->size, text, size);
        output->size += size;
    } else if (size > 0) {
        bd_put_past_buffer(output, text, size);
    }
}

void bd_put_number(bd_output *output, double value);
void bd_put_count(bd_output *output, uint64_t count);

/* Not for doubles in a stored format: printf follows the locale. */
void bd_put_format(bd_output *output, const char *format, ...) PRINTF_LIKE(2, 3);

static inline void bd_put(bd_output *output, const char *text) {
    bd_put_bytes(output, text, strlen(text));
}

static inline void bd_put_number_after(bd_output *output, const char *text, double value) {
    bd_put(output, text);
    bd_put_number(output, value);
}

static inline void bd_put_count_after(bd_output *output, const char *text, uint64_t count) {
    bd_put(output, text);
    bd_put_count(output, count);
}

static inline void bd_put_char(bd_output *output, char letter) {
    if (output->size < output->capacity) {
        output->text[output->size++] = letter;
    } else {
        bd_put_bytes(output, &letter, 1);
    }
}

#endif
