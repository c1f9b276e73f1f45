/* Whole numbers as bytes, and bytes as checked base64. */
#include "bytes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PREFIX "bidama"
#define CRC_BYTES 4
/* What a running CRC-32 holds after any message and its own CRC. */
#define CRC_RESIDUE 0xdebb20e3U

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

void bytes_fail(byte_stream *bytes, link_status status) {
    if (bytes->status == LINK_OK) {
        bytes->status = status;
    }
}

static void put_byte(byte_stream *bytes, uint64_t value) {
    if (bytes->at == bytes->size) {
        size_t size = 2 * bytes->size + 4096;
        uint8_t *data = realloc(bytes->data, size);
        if (!data) {
            bytes_fail(bytes, LINK_NO_MEMORY);
            return;
        }
        bytes->data = data;
        bytes->size = size;
    }
    bytes->data[bytes->at++] = (uint8_t)value;
}

static uint64_t take_byte(byte_stream *bytes) {
    if (bytes->at == bytes->size) {
        bytes_fail(bytes, LINK_DAMAGED);
    }
    return bytes->status == LINK_OK ? bytes->data[bytes->at++] : 0;
}

void bytes_put_varint(byte_stream *bytes, uint64_t value) {
    for (; value > 0x7f; value >>= 7) {
        put_byte(bytes, value | 0x80);
    }
    put_byte(bytes, value);
}

uint64_t bytes_take_varint(byte_stream *bytes, uint64_t most) {
    uint64_t value = 0;
    uint64_t byte = 0x80;
    for (int shift = 0; shift < 64 && (byte & 0x80); shift += 7) {
        byte = take_byte(bytes);
        value |= (byte & 0x7f) << shift;
    }
    if ((byte & 0x80) || value > most) {
        bytes_fail(bytes, LINK_DAMAGED);
    }
    return bytes->status == LINK_OK ? value : 0;
}

void bytes_put_word(byte_stream *bytes, uint64_t value) {
    for (int shift = 0; shift < 64; shift += 8) {
        put_byte(bytes, value >> shift);
    }
}

uint64_t bytes_take_word(byte_stream *bytes) {
    uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 8) {
        value |= take_byte(bytes) << shift;
    }
    return value;
}

/* CRC-32, as in zip and PNG: it starts as all ones, and is inverted at the end. */
static uint32_t crc_add(uint32_t crc, uint8_t byte) {
    crc ^= byte;
    for (int bit = 0; bit < 8; bit++) {
        crc = (crc >> 1) ^ (0xedb88320U & -(crc & 1));
    }
    return crc;
}

link_status bytes_to_text(byte_stream *bytes, unsigned version, char **text) {
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < bytes->at; i++) {
        crc = crc_add(crc, bytes->data[i]);
    }
    for (int i = 0; i < CRC_BYTES; i++) {
        put_byte(bytes, ~crc >> (8 * i));
    }
    size_t size = bytes->at * 4 / 3 + 32;
    *text = bytes->status == LINK_OK ? malloc(size) : NULL;
    if (!*text) {
        return LINK_NO_MEMORY;
    }
    char *next = *text + snprintf(*text, size, PREFIX "%u.", version);
    uint32_t waiting = 0;
    int bits = 0;
    for (size_t i = 0; i < bytes->at; i++) {
        waiting = waiting << 8 | bytes->data[i];
        for (bits += 8; bits >= 6; bits -= 6) {
            *next++ = DIGITS[(waiting >> (bits - 6)) & 63];
        }
    }
    if (bits > 0) {
        *next++ = DIGITS[(waiting << (6 - bits)) & 63];
    }
    *next = '\0';
    return LINK_OK;
}

/* Mail programs break lines and put quote marks before them, and a browser escapes both. Returns
 * how many characters of such there are at `text`. */
static size_t quoting_at(const char *text) {
    static const char *const marks[] = {" ", "\t", "\r", "\n", ">", "%20", "%0D", "%0A", "%3E"};
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++) {
        if (strncmp(text, marks[i], strlen(marks[i])) == 0) {
            return strlen(marks[i]);
        }
    }
    return 0;
}

/* Words after a link look like more of its digits, so it ends where its checksum comes out right.
 */
static byte_stream decode_base64(const char *text) {
    byte_stream bytes = {0};
    uint32_t crc = UINT32_MAX;
    uint32_t waiting = 0;
    size_t whole = 0;
    for (int bits = 0; *text;) {
        const char *digit = strchr(DIGITS, *text);
        if (!digit && !quoting_at(text)) {
            break;
        }
        text += digit ? 1 : quoting_at(text);
        waiting = digit ? waiting << 6 | (uint32_t)(digit - DIGITS) : waiting;
        bits += digit ? 6 : 0;
        if (bits >= 8) {
            bits -= 8;
            put_byte(&bytes, waiting >> bits);
            crc = crc_add(crc, (uint8_t)(waiting >> bits));
            whole = crc == CRC_RESIDUE ? bytes.at : whole;
        }
    }
    if (whole < CRC_BYTES) {
        bytes_fail(&bytes, LINK_DAMAGED);
    }
    bytes.size = bytes.status == LINK_OK ? whole - CRC_BYTES : 0;
    bytes.at = 0;
    return bytes;
}

/* A host's name may look like the start of a link, so each such start is tried. */
byte_stream bytes_from_text(const char *text, unsigned latest_version, unsigned *version) {
    byte_stream bytes = {.status = LINK_ABSENT};
    while (bytes.status != LINK_OK && (text = strstr(text, PREFIX)) != NULL) {
        text += strlen(PREFIX);
        size_t count = strspn(text, "0123456789");
        if (count == 0) {
            continue;
        }
        unsigned long number = strtoul(text, NULL, 10);
        free(bytes.data);
        if (number == 0 || text[count] != '.') {
            bytes = (byte_stream){.status = LINK_DAMAGED};
        } else if (number > latest_version) {
            bytes = (byte_stream){.status = LINK_NEWER};
        } else {
            bytes = decode_base64(text + count + 1);
            *version = (unsigned)number;
        }
    }
    return bytes;
}
