/* The bytes of a link, and their form as text. */
#ifndef GAME_BYTES_H
#define GAME_BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* In each position. */
#define LINK_MAX_BALLS 1024
#define LINK_MAX_WALLS 1024  /* and as many sensors */
#define LINK_MAX_POINTS 8192 /* of all those together */
#define LINK_MAX_POCKETS 64

typedef enum link_status {
    LINK_OK = 0,
    LINK_ABSENT,  /* the text holds no link at all */
    LINK_DAMAGED, /* cut short, altered, or not a table that can be played */
    LINK_NEWER,   /* it needs a later version of the game */
    LINK_TOO_BIG, /* past one of the limits above */
    LINK_NO_MEMORY
} link_status;

/* All zeros is ready for writing. After a failure, which sticks in `status`, reading gives zeros.
 */
typedef struct byte_stream {
    link_status status;
    uint8_t *data; /* from malloc */
    size_t size, at;
} byte_stream;

void bytes_fail(byte_stream *bytes, link_status status);

/* A varint takes one byte for every seven bits, the lowest first. */
void bytes_put_varint(byte_stream *bytes, uint64_t value);
uint64_t bytes_take_varint(byte_stream *bytes, uint64_t most);

/* Eight bytes, the lowest first. */
void bytes_put_word(byte_stream *bytes, uint64_t value);
uint64_t bytes_take_word(byte_stream *bytes);

/* "bidama", the version, "." and then URL-safe base64 of what was written and its CRC-32. The
 * caller frees `*text`. */
link_status bytes_to_text(byte_stream *bytes, unsigned version, char **text);

/* Finds such a link among other text, and makes a stream that reads it. The caller frees its data
 * in every case. */
byte_stream bytes_from_text(const char *text, unsigned latest_version, unsigned *version);

#endif
