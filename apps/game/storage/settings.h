/* What the player has chosen, and its stored form: lines of `name = value`. */
#ifndef GAME_SETTINGS_H
#define GAME_SETTINGS_H

#include "model/game_state.h"

typedef enum setting {
    SETTING_OPPONENT,
    SETTING_PREVIEW,
    SETTING_MARBLE_PREVIEW,
    SETTING_VIEW,
    SETTING_TABLE,
    SETTING_SOUND,
    SETTING_LANGUAGE,
    SETTING_CALLS, /* 1 if shots are called, in a game that can have that */
    SETTING_COUNT
} setting;

enum {
    PREVIEW_FULL,
    PREVIEW_CONTACT,
    PREVIEW_OFF
};
enum {
    VIEW_AIMING,
    VIEW_OVERHEAD
};
enum {
    SOUND_ON,
    SOUND_OFF
};

enum {
    SETTINGS_TEXT_SIZE = 256
};

typedef struct settings {
    int value[SETTING_COUNT]; /* of the enumerations above; or an opponent, language or bd_table */
} settings;

settings settings_defaults(void);

/* Sets the value that `word` stands for. False if there is none, as for NULL. */
bool settings_take_word(settings *into, setting which, const char *word);

/* Takes every line that makes sense. Returns the number of the first that does not, or 0. */
int settings_parse(const char *text, settings *into);

void settings_format(const settings *from, char text[SETTINGS_TEXT_SIZE]);

#endif
