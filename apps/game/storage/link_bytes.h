/* The bytes of a link, and their spelling as text.
 *
 * A stream either writes or reads, through the same calls: each takes the value to write, and
 * returns that value or the one that was read. So the format is laid down once. After a failure,
 * which sticks in `status`, reading gives zeros. */
#ifndef GAME_LINK_BYTES_H
#define GAME_LINK_BYTES_H

#include "link.h"

#define LINK_VERSION 1

typedef struct link_stream {
    bool reading;
    link_status status;
    uint8_t *bytes; /* from malloc */
    size_t size;    /* of that block */
    size_t at;
} link_stream;

void stream_fail(link_stream *stream, link_status status);

/* A whole number up to `most`, in one byte for every seven bits. */
uint64_t stream_count(link_stream *stream, uint64_t value, uint64_t most);
int64_t stream_signed(link_stream *stream, int64_t value);
bool stream_flag(link_stream *stream, bool value);

/* Eight bytes. */
uint64_t stream_bits(link_stream *stream, uint64_t value);
double stream_real(link_stream *stream, double value);

/* Adds the version and a checksum. The caller frees `*text`. */
link_status link_to_base64(const uint8_t *bytes, size_t count, char **text);

/* Sets a stream to read what link_to_base64 was given. The caller frees its bytes in every case. */
link_stream link_from_base64(const char *text);

#endif
