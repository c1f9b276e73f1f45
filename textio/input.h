/* Text from a file, a pipe or memory, read a piece at a time.
 *
 * UTF-16 and UTF-32 arrive as UTF-8, and a byte order mark is dropped. Other bytes pass unchanged,
 * valid or not. Text that is handed out has no terminator, and lasts until the next call. Messages
 * leave naming the file to the caller. */
#ifndef TEXTIO_INPUT_H
#define TEXTIO_INPUT_H

#include "textio/span.h"
#include "textio/unicode.h"

#include <bidama/base.h>

typedef struct bd_input bd_input;

/* The path "-" is standard input. A file that is missing, forbidden or a folder is BD_IO. */
bd_status bd_input_open(const char *path, bd_input **input, bd_error *error);

/* `bytes` must outlive the input. */
bd_status bd_input_from_memory(const char *bytes, size_t size, bd_input **input, bd_error *error);

bd_status bd_input_from_source(bd_byte_source *source, void *context, bd_input **input,
                               bd_error *error);

/* Takes NULL too. */
void bd_input_close(bd_input *input);

/* Shows the text ahead without using it up: `wanted` bytes or more, unless it ends first. */
bd_status bd_input_peek(bd_input *input, size_t wanted, bd_span *ahead, bd_error *error);

/* After a peek: whether the bytes were UTF-16 or UTF-32. */
bool bd_input_is_converted(const bd_input *input);

/* Uses up bytes that a peek has shown. */
void bd_input_skip(bd_input *input, size_t size);

/* The next line, without its LF, CRLF or CR. After the last, `line->text` is NULL. */
bd_status bd_input_line(bd_input *input, bd_span *line, bd_error *error);

/* Text is held in memory only up to this much of one line. JSON is not held by the line. */
#define BD_MAX_LINE_MIB 512

/* BD_LIMIT past that, for readers that join lines too. */
bd_status bd_check_line_size(uint64_t size, uint64_t line, bd_error *error);

/* How many lines bd_input_line has given. */
uint64_t bd_input_line_number(const bd_input *input);

/* The share of the input that has been read, or -1 if its size is unknown. */
double bd_input_progress(const bd_input *input);

#endif
