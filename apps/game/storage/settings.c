#include "settings.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FORMAT_VERSION = 1,
    MAX_WORDS = 4,
    WORD_SIZE = 32
};

static const struct {
    const char *name;
    int usual;
    const char *words[MAX_WORDS];
} known[SETTING_COUNT] = {
    [SETTING_OPPONENT] = {"opponent", OPPONENT_EASY, {"easy", "medium", "hard", "human"}},
    [SETTING_PREVIEW] = {"preview", PREVIEW_FULL, {"full", "contact", "off"}},
    [SETTING_MARBLE_PREVIEW] = {"marble_preview", PREVIEW_OFF, {"full", "contact", "off"}},
    [SETTING_VIEW] = {"view", VIEW_AIMING, {"aiming", "overhead"}},
    [SETTING_TABLE] = {"table", 0, {"9ft", "7ft"}},
    [SETTING_SOUND] = {"sound", SOUND_ON, {"on", "off"}},
    [SETTING_LANGUAGE] = {"language", LANGUAGE_AUTO, {"en", "ja", "auto"}},
};

settings settings_defaults(void) {
    settings usual;
    for (int i = 0; i < SETTING_COUNT; i++) {
        usual.value[i] = known[i].usual;
    }
    return usual;
}

int settings_value_named(setting which, const char *word) {
    for (int i = 0; i < MAX_WORDS && known[which].words[i]; i++) {
        if (strcmp(word, known[which].words[i]) == 0) {
            return i;
        }
    }
    return -1;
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
        int value = strcmp(name, known[i].name) == 0 ? settings_value_named((setting)i, word) : -1;
        if (value >= 0) {
            into->value[i] = value;
            return true;
        }
    }
    /* A later version may know more names and words. */
    return *version > FORMAT_VERSION;
}

int settings_parse(const char *text, settings *into) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    if (strncmp(text, byte_order_mark, strlen(byte_order_mark)) == 0) {
        text += strlen(byte_order_mark);
    }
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
        size_t used = strlen(text);
        (void)snprintf(text + used, SETTINGS_TEXT_SIZE - used, "%s = %s\n", known[i].name,
                       known[i].words[from->value[i]]);
    }
}
