/* Bytes to UTF-8 text. */
#ifndef TEXTIO_UNICODE_H
#define TEXTIO_UNICODE_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BD_REPLACEMENT "\xef\xbf\xbd" /* U+FFFD */

/* Acts like read(2). */
typedef ptrdiff_t bd_byte_source(void *context, char *bytes, size_t room);

/* Turns UTF-16 and UTF-32 into UTF-8 and drops a byte order mark. Other bytes pass unchanged. */
typedef struct bd_decoder bd_decoder;

/* Reads the first bytes. The caller frees the result, which is NULL if memory has run out. */
bd_decoder *bd_decoder_create(bd_byte_source *source, void *context);

bool bd_decoder_converts(const bd_decoder *decoder);

/* Acts like read(2) too. `room` is at least 4. */
ptrdiff_t bd_decode(bd_decoder *decoder, char *text, size_t room);

/* The size of the first character, or 0 if it is not valid UTF-8. `size` is at least 1. */
size_t bd_character_size(const char *text, size_t size);

#ifdef __cplusplus
}
#endif

#endif
