/* Reading and writing the settings. */
#include "settings.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FORMAT_VERSION = 1,
    MAX_WORDS = 4,
    WORD_SIZE = 32
};

/* The first word of each is the default. */
static const struct {
    const char *name;
    struct {
        const char *word;
        int value;
    } words[MAX_WORDS];
} known[SETTING_COUNT] = {
    /* clang-format off */
    [SETTING_OPPONENT] = {"opponent", {{"easy", BD_LEVEL_EASY}, {"medium", BD_LEVEL_MEDIUM},
                                       {"hard", BD_LEVEL_HARD}, {"human", OPPONENT_HUMAN}}},
    [SETTING_PREVIEW] = {"preview",
        {{"full", PREVIEW_FULL}, {"contact", PREVIEW_CONTACT}, {"off", PREVIEW_OFF}}},
    [SETTING_MARBLE_PREVIEW] = {"marble_preview",
        {{"off", PREVIEW_OFF}, {"full", PREVIEW_FULL}, {"contact", PREVIEW_CONTACT}}},
    [SETTING_VIEW] = {"view", {{"aiming", VIEW_AIMING}, {"overhead", VIEW_OVERHEAD}}},
    [SETTING_TABLE] = {"table", {{"9ft", BD_TABLE_9FT}, {"8ft", BD_TABLE_8FT},
                                 {"7ft", BD_TABLE_7FT}}},
    [SETTING_CALLS] = {"called_shots", {{"off", false}, {"on", true}}},
    [SETTING_SOUND] = {"sound", {{"on", SOUND_ON}, {"off", SOUND_OFF}}},
    [SETTING_LANGUAGE] = {"language",
        {{"auto", LANGUAGE_AUTO}, {"en", LANGUAGE_ENGLISH}, {"ja", LANGUAGE_JAPANESE}}},
    /* clang-format on */
};

settings settings_defaults(void) {
    settings usual;
    for (int i = 0; i < SETTING_COUNT; i++) {
        usual.value[i] = known[i].words[0].value;
    }
    return usual;
}

bool settings_take_word(settings *into, setting which, const char *word) {
    for (int i = 0; word && i < MAX_WORDS && known[which].words[i].word; i++) {
        if (strcmp(word, known[which].words[i].word) == 0) {
            into->value[which] = known[which].words[i].value;
            return true;
        }
    }
    return false;
}

/* Copies a word in lower case, and returns what follows it and its blanks. */
static const char *read_word(const char *text, char word[WORD_SIZE]) {
    text += strspn(text, " \t");
    size_t size = 0;
    for (; size < WORD_SIZE - 1 && (isalnum((unsigned char)*text) || *text == '_'); text++) {
        word[size++] = (char)tolower((unsigned char)*text);
    }
    word[size] = '\0';
    return text + strspn(text, " \t");
}

static bool ends_line(char c) {
    return c == '\0' || c == '\n' || c == '\r' || c == '#';
}

static bool parse_line(const char *line, settings *into, long *version) {
    char name[WORD_SIZE];
    char word[WORD_SIZE];
    line = read_word(line, name);
    if (*line != '=') {
        return !name[0] && ends_line(*line);
    }
    if (!ends_line(*read_word(line + 1, word))) {
        return false;
    }
    if (strcmp(name, "version") == 0) {
        *version = strtol(word, NULL, 10);
        return *version > 0;
    }
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (strcmp(name, known[i].name) == 0 && settings_take_word(into, (setting)i, word)) {
            return true;
        }
    }
    /* A later version may know more names and words. */
    return *version > FORMAT_VERSION;
}

int settings_parse(const char *text, settings *into) {
    int first_damaged = 0;
    long version = FORMAT_VERSION;
    for (int number = 1; *text; number++) {
        if (!parse_line(text, into, &version) && !first_damaged) {
            first_damaged = number;
        }
        text += strcspn(text, "\r\n");
        text += *text == '\r';
        text += *text == '\n';
    }
    return first_damaged;
}

void settings_format(const settings *from, char text[SETTINGS_TEXT_SIZE]) {
    (void)snprintf(text, SETTINGS_TEXT_SIZE, "version = %d\n", FORMAT_VERSION);
    for (int i = 0; i < SETTING_COUNT; i++) {
        int k = 0;
        while (known[i].words[k].value != from->value[i]) {
            k++;
        }
        size_t used = strlen(text);
        (void)snprintf(text + used, SETTINGS_TEXT_SIZE - used, "%s = %s\n", known[i].name,
                       known[i].words[k].word);
    }
}
