/* Whole and real numbers as bytes, and bytes as checked base64. */
#include "link_bytes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PREFIX "bidama"
#define CHECKSUM_BYTES 4

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

void stream_fail(link_stream *stream, link_status status) {
    if (stream->status == LINK_OK) {
        stream->status = status;
    }
}

static void grow(link_stream *stream) {
    size_t size = 2 * stream->size + 512;
    uint8_t *bytes = realloc(stream->bytes, size);
    if (!bytes) {
        stream_fail(stream, LINK_NO_MEMORY);
        return;
    }
    stream->bytes = bytes;
    stream->size = size;
}

static uint8_t stream_byte(link_stream *stream, uint8_t value) {
    if (stream->at == stream->size && stream->reading) {
        stream_fail(stream, LINK_DAMAGED);
    } else if (stream->at == stream->size) {
        grow(stream);
    }
    if (stream->status != LINK_OK) {
        return 0;
    }
    if (!stream->reading) {
        stream->bytes[stream->at] = value;
    }
    return stream->bytes[stream->at++];
}

uint64_t stream_count(link_stream *stream, uint64_t value, uint64_t most) {
    uint64_t result = 0;
    uint8_t byte = 0x80;
    for (int shift = 0; shift < 64 && (byte & 0x80); shift += 7) {
        uint64_t rest = value >> shift;
        byte = stream_byte(stream, (uint8_t)(rest > 0x7f ? (rest & 0x7f) | 0x80 : rest));
        result |= (uint64_t)(byte & 0x7f) << shift;
    }
    if ((byte & 0x80) || result > most) {
        stream_fail(stream, stream->reading ? LINK_DAMAGED : LINK_TOO_BIG);
    }
    return stream->status == LINK_OK ? result : 0;
}

/* As 0, -1, 1, -2, ..., so that small values of either sign are short. */
int64_t stream_signed(link_stream *stream, int64_t value) {
    uint64_t folded = value < 0 ? 2 * (uint64_t)(-1 - value) + 1 : 2 * (uint64_t)value;
    folded = stream_count(stream, folded, UINT64_MAX);
    return folded & 1 ? -1 - (int64_t)(folded / 2) : (int64_t)(folded / 2);
}

bool stream_flag(link_stream *stream, bool value) {
    return stream_count(stream, value, 1) != 0;
}

uint64_t stream_bits(link_stream *stream, uint64_t value) {
    uint64_t result = 0;
    for (int shift = 0; shift < 64; shift += 8) {
        result |= (uint64_t)stream_byte(stream, (uint8_t)(value >> shift)) << shift;
    }
    return result;
}

double stream_real(link_stream *stream, double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    bits = stream_bits(stream, bits);
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* CRC-32, as in zip and PNG. */
static uint32_t checksum(const uint8_t *bytes, size_t count) {
    uint32_t sum = UINT32_MAX;
    for (size_t i = 0; i < count; i++) {
        sum ^= bytes[i];
        for (int bit = 0; bit < 8; bit++) {
            sum = (sum >> 1) ^ (sum & 1 ? 0xedb88320U : 0);
        }
    }
    return ~sum;
}

link_status link_to_base64(const uint8_t *bytes, size_t count, char **text) {
    size_t total = count + CHECKSUM_BYTES;
    size_t size = total * 4 / 3 + 32;
    char *spelled = malloc(size);
    if (!spelled) {
        return LINK_NO_MEMORY;
    }
    char *next = spelled + snprintf(spelled, size, PREFIX "%d.", LINK_VERSION);
    uint32_t sum = checksum(bytes, count);
    uint32_t waiting = 0;
    int bits = 0;
    for (size_t i = 0; i < total; i++) {
        waiting = waiting << 8 | (i < count ? bytes[i] : (sum >> (8 * (i - count))) & 0xff);
        for (bits += 8; bits >= 6; bits -= 6) {
            *next++ = DIGITS[(waiting >> (bits - 6)) & 63];
        }
    }
    if (bits > 0) {
        *next++ = DIGITS[(waiting << (6 - bits)) & 63];
    }
    *next = '\0';
    *text = spelled;
    return LINK_OK;
}

/* Some programs escape the '#' of a link that passes through them. */
static const char *find_fragment(const char *text) {
    const char *mark = strchr(text, '#');
    if (mark) {
        return mark + 1;
    }
    mark = strstr(text, "%23" PREFIX);
    return mark ? mark + 3 : text + strspn(text, " \t\r\n<(\"'");
}

/* Moves `*text` past "bidama1.". */
static link_status read_version(const char **text) {
    if (strncmp(*text, PREFIX, strlen(PREFIX)) != 0) {
        return LINK_ABSENT;
    }
    const char *digits = *text + strlen(PREFIX);
    size_t count = strspn(digits, "0123456789");
    if (count == 0) {
        return LINK_ABSENT;
    }
    unsigned long version = strtoul(digits, NULL, 10);
    if (version == 0 || digits[count] != '.') {
        return LINK_DAMAGED;
    }
    *text = digits + count + 1;
    return version > LINK_VERSION ? LINK_NEWER : LINK_OK;
}

/* Reads up to the first character that is not a digit, such as the full stop of a sentence, but
 * past the line breaks that mail programs put in. */
static void read_digits(link_stream *stream, const char *text) {
    uint32_t waiting = 0;
    int bits = 0;
    for (; *text; text++) {
        const char *digit = strchr(DIGITS, *text);
        if (*text == '\r' || *text == '\n') {
            continue;
        }
        if (!digit) {
            return;
        }
        waiting = waiting << 6 | (uint32_t)(digit - DIGITS);
        bits += 6;
        if (bits >= 8) {
            bits -= 8;
            stream_byte(stream, (uint8_t)(waiting >> bits));
        }
    }
}

link_stream link_from_base64(const char *text) {
    text = find_fragment(text);
    link_stream stream = {.status = read_version(&text)};
    if (stream.status == LINK_OK) {
        read_digits(&stream, text);
    }
    if (stream.at < CHECKSUM_BYTES) {
        stream_fail(&stream, LINK_DAMAGED);
    }
    stream.reading = true;
    if (stream.status != LINK_OK) {
        return stream;
    }
    stream.size = stream.at - CHECKSUM_BYTES;
    stream.at = 0;
    uint32_t sum = checksum(stream.bytes, stream.size);
    for (size_t i = 0; i < CHECKSUM_BYTES; i++) {
        if (stream.bytes[stream.size + i] != (uint8_t)(sum >> (8 * i))) {
            stream_fail(&stream, LINK_DAMAGED);
        }
    }
    return stream;
}
