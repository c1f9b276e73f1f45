/* The balls of snooker, and the marks on its table, which runs from the origin to `size`. */
#ifndef BD_PRESETS_SNOOKER_H
#define BD_PRESETS_SNOOKER_H

#include "math/vec.h"

/* The cue ball is 0, and the reds 1 to 15. */
enum {
    YELLOW = 16,
    GREEN,
    BROWN,
    BLUE,
    PINK,
    BLACK,
    SNOOKER_BALLS
};

/* In meters, by the WPBSA's rules. On a table of another length the marks keep these shares. */
#define SNOOKER_WIDTH 1.778
#define SNOOKER_LENGTH 3.569

static inline double radius_of_the_d(bd_vec2 size) {
    return size.y * (0.292 / SNOOKER_LENGTH);
}

/* The brown's is the middle of the baulk line, and the center of the D. */
static inline bd_vec2 spot_of_color(bd_vec2 size, int color) {
    const double baulk = 0.737 / SNOOKER_LENGTH;
    const double shares[] = {baulk, baulk, baulk, 0.5, 0.75, 1 - 0.324 / SNOOKER_LENGTH};
    double aside = color == YELLOW ? 1 : color == GREEN ? -1 : 0;
    return vec2(size.x / 2 + aside * radius_of_the_d(size), size.y * shares[color - YELLOW]);
}

#endif
