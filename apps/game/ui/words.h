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

/* `language` is LANGUAGE_ENGLISH or LANGUAGE_JAPANESE. */
const char *words_in(int language, phrase what);

/* The one of those that suits a locale such as "ja_JP.UTF-8", which may be NULL. */
int words_language_of(const char *locale);

/* The phrase `steps` after `first`, in a run that follows an enumeration. */
static inline phrase phrase_after(phrase first, int steps) {
    return (phrase)((int)first + steps);
}

typedef struct sentence {
    char text[1024];
} sentence;

/* Appends a phrase, filled in as by printf, with a space before it where the language has one. */
void sentence_add(sentence *s, int language, phrase what, ...);

#endif
