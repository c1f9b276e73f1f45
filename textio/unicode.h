/* Telling encodings apart, and turning the wide ones into UTF-8. */
#ifndef TEXTIO_UNICODE_H
#define TEXTIO_UNICODE_H

#include <stdbool.h>
#include <stddef.h>

#define BD_REPLACEMENT "\xef\xbf\xbd" /* U+FFFD */

typedef struct bd_encoding {
    size_t width; /* of a code unit: 1, 2 or 4 bytes */
    bool big_endian;
    size_t mark_size; /* of the byte order mark that the text starts with, or 0 */
} bd_encoding;

/* From a text's first four bytes, or all if it has fewer. */
bd_encoding bd_detect_encoding(const char *bytes, size_t size);

/* Converts the whole characters in `bytes`, or with `last` everything, and sets `*used`. Returns
 * the size of the UTF-8, which is at most twice `size`, plus 3. */
size_t bd_to_utf8(bd_encoding encoding, const char *bytes, size_t size, bool last, size_t *used,
                  char *text);

/* The size of the first character, or 0 if it is not valid UTF-8. `size` is at least 1. */
size_t bd_character_size(const char *text, size_t size);

#endif
