/* Line breaking for English and Japanese, and kerning. */
#include "render/text/text.h"

#include "math/vec.h"

#define REPLACEMENT 0xfffd

typedef struct text_line {
    const char *end;  /* of what is drawn */
    const char *next; /* the next line's start; NULL after the last line */
    double width;
} text_line;

/* Reads one character and steps past it. A malformed byte is one replacement character. */
static uint32_t next_character(const char **text) {
    const unsigned char *bytes = (const unsigned char *)*text;
    *text += 1;
    if (bytes[0] < 0x80) {
        return bytes[0];
    }
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4) {
        return REPLACEMENT;
    }
    int more = 1 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t character = bytes[0] & (0x3fU >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return REPLACEMENT;
        }
        character = character << 6 | (bytes[i] & 0x3fU);
    }
    *text += more;
    return character;
}

static bool is_among(uint32_t character, const char *set) {
    while (*set) {
        if (next_character(&set) == character) {
            return true;
        }
    }
    return false;
}

static bool is_japanese(uint32_t character) {
    return character >= 0x3000;
}

static bool is_katakana(uint32_t character) {
    return character >= 0x30a1 && character <= 0x30fc && character != 0x30fb;
}

/* English breaks at spaces. Japanese breaks anywhere, except before closing marks and small kana
 * and after opening marks; a word in katakana is kept whole too. */
static bool may_break(uint32_t before, uint32_t after) {
    if (before == ' ') {
        return after != ' ';
    }
    if ((!is_japanese(before) && !is_japanese(after)) || after == ' ' ||
        (is_katakana(before) && is_katakana(after))) {
        return false;
    }
    return !is_among(after,
                     "、。，．・：；？！ー」』）ぁぃぅぇぉっゃゅょァィゥェォッャュョ…,.:;?!)") &&
           !is_among(before, "「『（(");
}

/* Where the pen goes before a glyph, in ems. */
static double kerning(uint32_t before, font_glyph previous, font_glyph glyph) {
    return before && !is_japanese(before) ? font_kerning(previous, glyph) : 0;
}

static text_line next_line(const char *start, render_text style) {
    text_line line = {start, NULL, 0}; /* up to the last character that is not a space */
    text_line broken = {NULL, NULL, 0};
    double pen = 0;
    uint32_t before = 0;
    font_glyph previous = {0};
    const char *cursor = start;
    while (*cursor && *cursor != '\n') {
        const char *here = cursor;
        uint32_t character = next_character(&cursor);
        font_glyph glyph = font_find(style.bold, character);
        if (line.end > start && may_break(before, character)) {
            broken = (text_line){line.end, here, line.width};
        }
        pen += (kerning(before, previous, glyph) + font_advance(glyph)) * style.size;
        if (character != ' ') {
            if (style.wrap > 0 && pen > style.wrap + 1e-6 && line.end > start) {
                return broken.end ? broken : (text_line){line.end, here, line.width};
            }
            line = (text_line){cursor, NULL, pen};
        }
        before = character;
        previous = glyph;
    }
    /* Spaces at the very end are kept, so that pieces of text can be set one after another. */
    return style.wrap > 0 && pen > style.wrap
               ? (text_line){line.end, *cursor ? cursor + 1 : NULL, line.width}
               : (text_line){cursor, *cursor ? cursor + 1 : NULL, pen};
}

static void place_line(const char *start, text_line line, render_text style, double top,
                       glyph_placer *place, void *context) {
    double share = style.align == ALIGN_RIGHT ? 1 : style.align == ALIGN_CENTER ? 0.5 : 0;
    bd_vec2 pen = {-share * line.width,
                   top + style.size * (TEXT_LINE_HEIGHT + FONT_CAP_HEIGHT) / 2};
    uint32_t before = 0;
    font_glyph previous = {0};
    while (start < line.end) {
        uint32_t character = next_character(&start);
        font_glyph glyph = font_find(style.bold, character);
        pen.x += kerning(before, previous, glyph) * style.size;
        place(context, glyph, pen);
        pen.x += font_advance(glyph) * style.size;
        before = character;
        previous = glyph;
    }
}

bd_vec2 text_lay_out(const char *text, render_text style, glyph_placer *place, void *context) {
    bd_vec2 size = {0, 0};
    while (text) {
        text_line line = next_line(text, style);
        if (place) {
            place_line(text, line, style, size.y, place, context);
        }
        size = (bd_vec2){fmax(size.x, line.width), size.y + style.size * TEXT_LINE_HEIGHT};
        text = line.next;
    }
    return size;
}

bd_vec2 text_measure(const char *text, render_text style) {
    return text_lay_out(text, style, NULL, NULL);
}

bool text_is_covered(const char *text) {
    while (*text) {
        uint32_t character = next_character(&text);
        if (character != '\n' && font_find(false, character).index == 0) {
            return false;
        }
    }
    return true;
}
