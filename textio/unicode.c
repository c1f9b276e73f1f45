#include "textio/unicode.h"

#include <stdint.h>
#include <string.h>

#define REPLACEMENT_POINT 0xfffd

static uint32_t unit_at(bd_encoding encoding, const char *bytes) {
    uint32_t unit = 0;
    for (size_t i = 0; i < encoding.width; i++) {
        unit = unit << 8 | (unsigned char)bytes[encoding.big_endian ? i : encoding.width - 1 - i];
    }
    return unit;
}

bd_encoding bd_detect_encoding(const char *bytes, size_t size) {
    if (size >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0) {
        return (bd_encoding){.width = 1, .mark_size = 3};
    }
    static const bd_encoding wide[] = {{4, false, 0}, {4, true, 0}, {2, false, 0}, {2, true, 0}};
    for (size_t i = 0; i < sizeof wide / sizeof *wide; i++) {
        bd_encoding encoding = wide[i];
        uint32_t first = size >= encoding.width ? unit_at(encoding, bytes) : 0;
        encoding.mark_size = first == 0xfeff ? encoding.width : 0;
        /* With no mark, the zero bytes beside a first ASCII character give it away. */
        if (encoding.mark_size > 0 || (first > 0 && first < 0x80)) {
            return encoding;
        }
    }
    return (bd_encoding){.width = 1};
}

static bool is_surrogate(uint32_t point) {
    return point >= 0xd800 && point <= 0xdfff;
}

static char *put_character(char *text, uint32_t point) {
    if (point > 0x10ffff || is_surrogate(point)) {
        point = REPLACEMENT_POINT;
    }
    static const uint32_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    int following = (point >= 0x80) + (point >= 0x800) + (point >= 0x10000);
    *text++ = (char)(leads[following] | point >> 6 * following);
    while (following-- > 0) {
        *text++ = (char)(0x80 | (point >> 6 * following & 0x3f));
    }
    return text;
}

size_t bd_to_utf8(bd_encoding encoding, const char *bytes, size_t size, bool last, size_t *used,
                  char *text) {
    char *end = text;
    size_t at = 0;
    for (; size - at >= encoding.width; at += encoding.width) {
        uint32_t point = unit_at(encoding, bytes + at);
        if (encoding.width == 2 && point >> 10 == 0xd800 >> 10) {
            if (size - at < 4 && !last) {
                break;
            }
            uint32_t second = size - at >= 4 ? unit_at(encoding, bytes + at + 2) : 0;
            if (second >> 10 == 0xdc00 >> 10) {
                point = 0x10000 + ((point & 0x3ff) << 10 | (second & 0x3ff));
                at += 2;
            }
        }
        end = put_character(end, point);
    }
    if (last && at < size) {
        end = put_character(end, REPLACEMENT_POINT);
        at = size;
    }
    *used = at;
    return (size_t)(end - text);
}

size_t bd_character_size(const char *text, size_t size) {
    uint32_t lead = (unsigned char)text[0];
    if (lead < 0x80) {
        return 1;
    }
    size_t length = 2 + (size_t)(lead >= 0xe0) + (size_t)(lead >= 0xf0);
    if (lead < 0xc0 || lead > 0xf4 || length > size) {
        return 0;
    }
    uint32_t point = lead & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if (((unsigned char)text[i] & 0xc0) != 0x80) {
            return 0;
        }
        point = point << 6 | ((unsigned char)text[i] & 0x3f);
    }
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    return point >= least[length] && point <= 0x10ffff && !is_surrogate(point) ? length : 0;
}
