/* The game's words, in English and Japanese. */
#ifndef GAME_WORDS_H
#define GAME_WORDS_H

#include <stddef.h>

typedef enum phrase {
    SAY_NOTHING,
#define PHRASE(name, english, japanese) SAY_##name,
#include "phrases.h"
#undef PHRASE
    SAY_COUNT
} phrase;

enum {
    LANGUAGE_ENGLISH,
    LANGUAGE_JAPANESE,
    LANGUAGE_AUTO /* only as a setting */
};

typedef struct wording {
    const char *english, *japanese;
} wording;

static inline const char *wording_in(int language, wording text) {
    return language == LANGUAGE_JAPANESE ? text.japanese : text.english;
}

const char *words_in(int language, phrase what);

/* As in HTML's `lang`. */
static inline const char *language_code(int language) {
    return wording_in(language, (wording){"en", "ja"});
}

/* The language that suits a locale such as "ja_JP.UTF-8", which may be NULL. */
int words_language_of(const char *locale);

typedef struct sentence {
    char text[1024];
} sentence;

/* Appends a phrase, filled in as by printf, with a space before it where the language has one. */
void sentence_add(sentence *s, int language, phrase what, ...);

#endif
