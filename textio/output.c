/* Buffering text on its way to a file, a sink or memory. */
#include "textio/output.h"

#include "textio/atomic_file.h"
#include "textio/number.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#define FIRST_SIZE 1024
#define PIECE 65536 /* how much is passed on at a time */

static bd_status cannot_write(const char *path, int failure, bd_error *error) {
    if (failure == ENOMEM) {
        return FAIL_NO_MEMORY(error);
    }
    if (!path) {
        return FAIL(error, BD_IO, "the text could not be written");
    }
    return FAIL(error, BD_IO, "cannot write %.400s: %s",
                strcmp(path, "-") == 0 ? "to standard output" : path, strerror(failure));
}

bd_status bd_output_open(bd_output *output, const char *path, bd_error *error) {
    *output = (bd_output){0};
    int failure = bd_atomic_file_open(path, &output->file);
    return failure ? cannot_write(path, failure, error) : BD_OK;
}

static bool has_destination(const bd_output *output) {
    return output->file || output->sink;
}

static void pass_on(bd_output *output, const char *text, size_t size) {
    if (output->failure || size == 0) {
        return;
    }
    if (output->file) {
        output->failure = bd_atomic_file_write(output->file, text, size);
    } else if (!output->sink(output->context, text, size)) {
        output->failure = EIO;
    }
}

void bd_output_flush(bd_output *output) {
    if (has_destination(output)) {
        pass_on(output, output->text, output->size);
        output->size = 0;
    }
}

bd_status bd_output_close(bd_output *output, bd_error *error) {
    bd_output_flush(output);
    if (output->file && !output->failure) {
        output->failure = bd_atomic_file_commit(output->file);
    }
    const char *path = output->file ? bd_atomic_file_path(output->file) : NULL;
    bd_status status = output->failure ? cannot_write(path, output->failure, error) : BD_OK;
    bd_output_discard(output);
    return status;
}

void bd_output_discard(bd_output *output) {
    bd_atomic_file_free(output->file);
    free(output->text);
    *output = (bd_output){0};
}

char *bd_output_take(bd_output *output) {
    bd_put_char(output, '\0');
    char *text = output->failure ? NULL : strdup(output->text); /* without the spare room */
    bd_output_discard(output);
    return text;
}

bd_status bd_append_line(const char *path, const char *text, size_t size, bd_error *error) {
    int failure = bd_append_to_file(path, text, size);
    return failure ? cannot_write(path, failure, error) : BD_OK;
}

static bool grow(bd_output *output, size_t room) {
    size_t capacity = output->capacity < FIRST_SIZE ? FIRST_SIZE : 2 * output->capacity;
    if (capacity - output->size < room) {
        capacity = output->size + room;
    }
    char *text = output->failure ? NULL : realloc(output->text, capacity);
    if (!text) {
        output->failure = output->failure ? output->failure : ENOMEM;
        return false;
    }
    output->text = text;
    output->capacity = capacity;
    return true;
}

/* Where `room` more bytes can go, or NULL. */
static inline char *make_room(bd_output *output, size_t room) {
    if (output->capacity - output->size < room && output->capacity >= PIECE) {
        bd_output_flush(output);
    }
    if (output->capacity - output->size < room && !grow(output, room)) {
        return NULL;
    }
    return output->text + output->size;
}

void bd_put_past_buffer(bd_output *output, const char *text, size_t size) {
    if (size >= PIECE / 2 && has_destination(output)) {
        bd_output_flush(output);
        pass_on(output, text, size);
        return;
    }
    char *room = make_room(output, size);
    if (room) {
        memcpy(room, text, size);
        output->size += size;
    }
}

void bd_put_number(bd_output *output, double value) {
    char *room = make_room(output, BD_NUMBER_SIZE);
    output->size += room ? bd_format_number(room, value) : 0;
}

void bd_put_count(bd_output *output, uint64_t count) {
    char *room = make_room(output, BD_NUMBER_SIZE);
    output->size += room ? bd_format_count(room, count) : 0;
}

void bd_put_format(bd_output *output, const char *format, ...) {
    va_list values;
    va_start(values, format);
    int size = vsnprintf(NULL, 0, format, values);
    va_end(values);
    char *room = size > 0 ? make_room(output, (size_t)size + 1) : NULL;
    if (room) {
        va_start(values, format);
        output->size += (size_t)vsnprintf(room, (size_t)size + 1, format, values);
        va_end(values);
    }
}
