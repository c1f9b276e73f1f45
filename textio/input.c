/* Buffering decoded text, and cutting it into lines. */
#include "textio/input.h"

#include "textio/error.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define PIECE 65536

struct bd_input {
    bd_byte_source *source;
    void *context;
    int file;
    bool owns_file;
    const char *memory;
    uint64_t taken, total; /* bytes of the source; the total is 0 if it is unknown */
    bool ended;

    bd_decoder *decoder; /* NULL until the first read */
    uint64_t unbroken;   /* bytes of text since the last piece that had a line end */
    uint64_t decoded;    /* bytes of text so far */

    char *text; /* decoded; the part from `start` to `end` is still to be used */
    size_t start, end, capacity;
    size_t without_feed; /* how far from `start` there is known to be no LF */
    bool after_cr;
    uint64_t line_number;
};

static bd_status create(bd_input model, bd_input **input, bd_error *error) {
    *input = malloc(sizeof **input);
    if (!*input) {
        return FAIL_NO_MEMORY(error);
    }
    **input = model;
    (*input)->context = *input;
    return BD_OK;
}

static ptrdiff_t read_file(void *context, char *bytes, size_t room) {
    const bd_input *input = context;
    ssize_t got = 0;
    do {
        got = read(input->file, bytes, room);
    } while (got < 0 && errno == EINTR);
    return got;
}

static ptrdiff_t read_memory(void *context, char *bytes, size_t room) {
    const bd_input *input = context;
    size_t left = (size_t)(input->total - input->taken);
    size_t got = left < room ? left : room;
    if (got > 0) {
        memcpy(bytes, input->memory + input->taken, got);
    }
    return (ptrdiff_t)got;
}

bd_status bd_input_open(const char *path, bd_input **input, bd_error *error) {
    bd_input model = {.source = read_file, .owns_file = strcmp(path, "-") != 0};
    model.file = model.owns_file ? open(path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    if (model.file < 0) {
        return FAIL(error, BD_IO, "cannot open it: %s", strerror(errno));
    }
    struct stat facts = {0};
    if (fstat(model.file, &facts) == 0 && S_ISREG(facts.st_mode)) {
        model.total = (uint64_t)facts.st_size;
    }
    bd_status status = BD_IO;
    if (S_ISDIR(facts.st_mode)) {
        (void)FAIL(error, status, "it is a folder, not a file");
    } else {
        status = create(model, input, error);
    }
    if (status != BD_OK && model.owns_file) {
        close(model.file);
    }
    return status;
}

bd_status bd_input_from_memory(const char *bytes, size_t size, bd_input **input, bd_error *error) {
    return create((bd_input){.source = read_memory, .memory = bytes, .total = size}, input, error);
}

bd_status bd_input_from_source(bd_byte_source *source, void *context, bd_input **input,
                               bd_error *error) {
    TRY(create((bd_input){.source = source}, input, error));
    (*input)->context = context;
    return BD_OK;
}

void bd_input_close(bd_input *input) {
    if (!input) {
        return;
    }
    if (input->owns_file) {
        close(input->file);
    }
    free(input->decoder);
    free(input->text);
    free(input);
}

static ptrdiff_t read_counted(void *context, char *bytes, size_t room) {
    bd_input *input = context;
    ptrdiff_t got = input->source(input->context, bytes, room);
    input->taken += got > 0 ? (uint64_t)got : 0;
    return got;
}

static bd_status make_room(bd_input *input, size_t room, bd_error *error) {
    if (input->text && input->start > 0) {
        memmove(input->text, input->text + input->start, input->end - input->start);
        input->end -= input->start;
        input->start = 0;
    }
    if (input->text && input->capacity - input->end >= room) {
        return BD_OK;
    }
    size_t capacity = input->end + input->end / 2 + room;
    char *text = capacity > input->end ? realloc(input->text, capacity) : NULL;
    if (!text) {
        return FAIL_NO_MEMORY(error);
    }
    input->text = text;
    input->capacity = capacity;
    return BD_OK;
}

bd_status bd_check_line_size(uint64_t size, uint64_t line, bd_error *error) {
    if (size > (uint64_t)BD_MAX_LINE_MIB << 20) {
        return FAIL_WITH(error, BD_LIMIT, ((bd_place){line, 0}),
                         "a line is longer than the limit of %d MiB", BD_MAX_LINE_MIB);
    }
    return BD_OK;
}

/* Decodes one more piece of the source: whatever a pipe has ready. */
static bd_status refill(bd_input *input, bd_error *error) {
    size_t held = input->end - input->start;
    /* The line's number is known if all that is held belongs to it. */
    TRY(bd_check_line_size(held < input->unbroken ? held : input->unbroken,
                           held < input->unbroken + PIECE ? input->line_number + 1 : 0, error));
    size_t room = input->memory && input->total < PIECE ? (size_t)input->total + 4 : PIECE;
    TRY(make_room(input, room, error));
    errno = 0;
    if (!input->decoder && !(input->decoder = bd_decoder_create(read_counted, input))) {
        return FAIL_NO_MEMORY(error);
    }
    ptrdiff_t got = bd_decode(input->decoder, input->text + input->end, room);
    if (got < 0) {
        return FAIL(error, BD_IO, "cannot read it: %s", strerror(errno ? errno : EIO));
    }
    const char *fresh = input->text + input->end;
    bool broken = memchr(fresh, '\n', (size_t)got) || memchr(fresh, '\r', (size_t)got);
    input->unbroken = broken ? 0 : input->unbroken + (size_t)got;
    input->end += (size_t)got;
    input->decoded += (size_t)got;
    input->ended = got == 0;
    return BD_OK;
}

bd_status bd_input_peek(bd_input *input, size_t wanted, bd_span *ahead, bd_error *error) {
    while (!input->text || (input->end - input->start < wanted && !input->ended)) {
        TRY(refill(input, error));
    }
    *ahead = (bd_span){input->text + input->start, input->end - input->start};
    return BD_OK;
}

bool bd_input_is_converted(const bd_input *input) {
    return input->decoder && bd_decoder_converts(input->decoder);
}

void bd_input_skip(bd_input *input, size_t size) {
    input->start += size;
    input->without_feed -= size < input->without_feed ? size : input->without_feed;
}

/* The offset of the first LF or CR from `from` on, or the size. The search for LF goes on from
 * where the last one ended, or a file with only CRs would be searched to its end for each line. */
static size_t find_line_end(bd_input *input, bd_span ahead, size_t from) {
    size_t clear = input->without_feed;
    const char *feed = memchr(ahead.text + clear, '\n', ahead.size - clear);
    size_t end = feed ? (size_t)(feed - ahead.text) : ahead.size;
    input->without_feed = end;
    const char *carriage = memchr(ahead.text + from, '\r', end - from);
    return carriage ? (size_t)(carriage - ahead.text) : end;
}

bd_status bd_input_line(bd_input *input, bd_span *line, bd_error *error) {
    bd_span ahead;
    TRY(bd_input_peek(input, 1, &ahead, error));
    if (input->after_cr && ahead.size > 0 && ahead.text[0] == '\n') {
        bd_input_skip(input, 1);
        TRY(bd_input_peek(input, 1, &ahead, error));
    }
    size_t size = find_line_end(input, ahead, 0);
    while (size == ahead.size && !input->ended) {
        TRY(bd_input_peek(input, size + 1, &ahead, error));
        size = find_line_end(input, ahead, size);
    }
    input->after_cr = size < ahead.size && ahead.text[size] == '\r';
    input->line_number += ahead.size > 0;
    bd_input_skip(input, size + (size < ahead.size));
    *line = (bd_span){ahead.size > 0 ? ahead.text : NULL, size};
    return BD_OK;
}

uint64_t bd_input_line_number(const bd_input *input) {
    return input->line_number;
}

double bd_input_progress(const bd_input *input) {
    double unused = (double)(input->end - input->start) / ((double)input->decoded + 1);
    return input->total > 0 ? (1 - unused) * (double)input->taken / (double)input->total : -1;
}
