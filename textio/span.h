/* Slices of text, and comparing and cutting them. Nothing here depends on the locale. */
#ifndef TEXTIO_SPAN_H
#define TEXTIO_SPAN_H

#include "textio/escape.h"

typedef struct bd_span {
    const char *text;
    size_t size;
} bd_span;

#define QUOTED(span) bd_excerpt_of((span).text, (span).size).text

static inline bool is_blank(char byte) {
    return byte == ' ' || byte == '\t';
}

static inline bool is_space(char byte) {
    return is_blank(byte) || byte == '\n' || byte == '\r';
}

static inline bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static inline char lower_case(char byte) {
    return (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
}

static inline bool is_letter(char byte) {
    return lower_case(byte) >= 'a' && lower_case(byte) <= 'z';
}

static inline bd_span span_from(bd_span span, size_t offset) {
    return (bd_span){span.text + offset, span.size - offset};
}

/* In any letter case; `word` is in lower case. */
static inline bool starts_with(bd_span span, const char *word) {
    for (size_t i = 0; word[i]; i++) {
        if (i == span.size || lower_case(span.text[i]) != word[i]) {
            return false;
        }
    }
    return true;
}

static inline bool is_word(bd_span span, const char *word) {
    return span.size == strlen(word) && starts_with(span, word);
}

static inline bool is_same_word(bd_span a, bd_span b) {
    size_t same = 0;
    while (same < a.size && same < b.size && lower_case(a.text[same]) == lower_case(b.text[same])) {
        same++;
    }
    return same == a.size && same == b.size;
}

/* `words` ends with NULL. */
static inline bool is_one_of(bd_span span, const char *const *words) {
    while (*words && !is_word(span, *words)) {
        words++;
    }
    return *words != NULL;
}

static inline bd_span trimmed(bd_span span) {
    while (span.size > 0 && is_blank(span.text[0])) {
        span = span_from(span, 1);
    }
    while (span.size > 0 && is_blank(span.text[span.size - 1])) {
        span.size--;
    }
    return span;
}

static inline void skip_space(bd_span *rest) {
    while (rest->size > 0 && is_space(rest->text[0])) {
        *rest = span_from(*rest, 1);
    }
}

/* Takes the next run of anything but blanks off `rest`. It is empty at the end. */
static inline bd_span take_word(bd_span *rest) {
    bd_span ahead = trimmed(*rest);
    bd_span word = {ahead.text, 0};
    while (word.size < ahead.size && !is_blank(ahead.text[word.size])) {
        word.size++;
    }
    *rest = span_from(ahead, word.size);
    return word;
}

/* Takes the next line off `rest`, and the LF or CR that ends it. */
static inline bd_span take_line(bd_span *rest) {
    bd_span line = {rest->text, 0};
    while (line.size < rest->size && line.text[line.size] != '\n' && line.text[line.size] != '\r') {
        line.size++;
    }
    *rest = span_from(*rest, line.size + (line.size < rest->size));
    return line;
}

static inline bool contains(bd_span span, const char *word) {
    while (span.size > 0 && !starts_with(span, word)) {
        span = span_from(span, 1);
    }
    return span.size > 0;
}

/* The index of the nearest of `count` words, which is at least 1: for "did you mean". */
size_t bd_nearest_word(const char *text, size_t size, const char *const *words, size_t count);

#endif
