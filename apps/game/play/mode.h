/* The games on offer. */
#ifndef GAME_MODE_H
#define GAME_MODE_H

#include <bidama/presets.h>

typedef enum game_mode {
    MODE_MARBLE,
    MODE_CHAIN,
    MODE_RING,
    MODE_EIGHT_BALL,
    MODE_NINE_BALL,
    MODE_THREE_CUSHION,
    MODE_PRACTICE,
    MODE_SCENE, /* a scene that is only watched; it cannot be chosen by name */
    MODE_COUNT
} game_mode;

const char *mode_name(game_mode mode);

/* MODE_COUNT if there is none. */
game_mode mode_named(const char *name);

/* Played by pressing, turning and letting go. */
static inline bool mode_is_flicked(game_mode mode) {
    return mode == MODE_MARBLE || mode == MODE_CHAIN;
}

/* Played by two, under a referee. */
static inline bool mode_is_match(game_mode mode) {
    return mode >= MODE_RING && mode <= MODE_THREE_CUSHION;
}

/* Played with aim, power and spin. */
static inline bool mode_is_struck(game_mode mode) {
    return mode_is_match(mode) || mode == MODE_PRACTICE;
}

/* The table and rack of a struck mode. */
bd_preset_kind mode_preset(game_mode mode);

#endif
