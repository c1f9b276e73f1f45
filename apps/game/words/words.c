/* Looking up and joining phrases. */
#include "words.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const wording phrases[SAY_COUNT] = {
    {"", ""},
#define PHRASE(name, english, japanese) {english, japanese},
#include "phrases.h"
#undef PHRASE
};

const char *words_in(int language, phrase what) {
    return wording_in(language, phrases[what]);
}

int words_language_of(const char *locale) {
    int japanese = locale && strncmp(locale, "ja", 2) == 0 && !isalpha((unsigned char)locale[2]);
    return japanese ? LANGUAGE_JAPANESE : LANGUAGE_ENGLISH;
}

void sentence_add(sentence *s, int language, phrase what, ...) {
    size_t used = strlen(s->text);
    if (what != SAY_NOTHING && used > 0 && used + 1 < sizeof s->text &&
        language == LANGUAGE_ENGLISH) {
        s->text[used++] = ' ';
    }
    va_list values;
    va_start(values, what);
    (void)vsnprintf(s->text + used, sizeof s->text - used, words_in(language, what), values);
    va_end(values);
}
