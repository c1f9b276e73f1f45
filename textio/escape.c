/* Escaping text for JSON, XML, CSV and terminals. */
#include "textio/escape.h"

#include "textio/unicode.h"

/* Writes what stands for one valid character. */
typedef void escaper(bd_output *output, const char *character, size_t size);

static void put_escaped(bd_output *output, const char *text, size_t size, escaper *escape) {
    for (size_t at = 0; at < size;) {
        size_t length = bd_character_size(text + at, size - at);
        if (length > 0) {
            escape(output, text + at, length);
        } else {
            bd_put(output, BD_REPLACEMENT);
        }
        at += length > 0 ? length : 1;
    }
}

static bool is_control(const char *character) {
    unsigned char lead = (unsigned char)character[0];
    return lead < 0x20 || lead == 0x7f || (lead == 0xc2 && (unsigned char)character[1] < 0xa0);
}

static void escape_json(bd_output *output, const char *character, size_t size) {
    static const char special[] = "\"\\\n\r\t";
    const char *found = memchr(special, *character, sizeof special - 1);
    if (found) {
        bd_put_char(output, '\\');
        bd_put_char(output, "\"\\nrt"[found - special]);
    } else if (is_control(character)) {
        bd_put_format(output, "\\u%04x", (unsigned char)character[size - 1]);
    } else {
        bd_put_bytes(output, character, size);
    }
}

void bd_put_json_string(bd_output *output, const char *text, size_t size) {
    bd_put_char(output, '"');
    put_escaped(output, text, size, escape_json);
    bd_put_char(output, '"');
}

static void escape_xml(bd_output *output, const char *character, size_t size) {
    static const char special[] = "<>&\"'\n\r\t";
    static const char *const entities[] = {"&lt;",  "&gt;",  "&amp;", "&quot;",
                                           "&#39;", "&#10;", "&#13;", "&#9;"};
    const char *found = memchr(special, *character, sizeof special - 1);
    /* XML has no way at all to write the other controls, U+FFFE or U+FFFF. */
    bool forbidden = is_control(character) || (size == 3 && memcmp(character, "\xef\xbf", 2) == 0 &&
                                               (unsigned char)character[2] >= 0xbe);
    if (found) {
        bd_put(output, entities[found - special]);
    } else if (forbidden) {
        bd_put(output, BD_REPLACEMENT);
    } else {
        bd_put_bytes(output, character, size);
    }
}

void bd_put_xml_text(bd_output *output, const char *text) {
    put_escaped(output, text, strlen(text), escape_xml);
}

static void escape_csv(bd_output *output, const char *character, size_t size) {
    if (*character == '"') {
        bd_put_char(output, '"');
    }
    bd_put_bytes(output, character, size);
}

void bd_put_csv_text(bd_output *output, const char *text) {
    char first = text[strspn(text, " \n")];
    bool formula = first != '\0' && strchr("=+-@\t\r", first);
    const char *quote = strpbrk(text, "\",;\t\r\n") ? "\"" : "";
    bd_put(output, quote);
    bd_put(output, formula ? "'" : "");
    put_escaped(output, text, strlen(text), escape_csv);
    bd_put(output, quote);
}

bd_excerpt bd_excerpt_of(const char *text, size_t size) {
    bd_excerpt excerpt = {{0}};
    size_t filled = 0;
    for (size_t at = 0; at < size;) {
        if (filled + 4 + sizeof "..." > sizeof excerpt.text) {
            memcpy(excerpt.text + filled, "...", sizeof "...");
            break;
        }
        size_t length = bd_character_size(text + at, size - at);
        if (length > 0 && !is_control(text + at)) {
            memcpy(excerpt.text + filled, text + at, length);
            filled += length;
        } else {
            excerpt.text[filled++] = '?';
        }
        at += length > 0 ? length : 1;
    }
    return excerpt;
}

bool bd_is_utf8(const char *text, size_t size) {
    size_t length = 1;
    for (size_t at = 0; at < size && length > 0; at += length) {
        length = bd_character_size(text + at, size - at);
    }
    return length > 0;
}
