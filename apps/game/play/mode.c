#include "mode.h"

#include <string.h>

static const char *const names[MODE_COUNT] = {
    "marble", "chain", "ring", "eight-ball", "nine-ball", "three-cushion", "practice", "scene"};

const char *mode_name(game_mode mode) {
    return names[mode];
}

game_mode mode_named(const char *name) {
    int mode = 0;
    while (mode < MODE_COUNT && strcmp(name, names[mode]) != 0) {
        mode++;
    }
    return (game_mode)mode;
}

bd_preset_kind mode_preset(game_mode mode) {
    switch (mode) {
    case MODE_RING:
        return BD_PRESET_RING;
    case MODE_NINE_BALL:
        return BD_PRESET_NINE_BALL;
    case MODE_THREE_CUSHION:
        return BD_PRESET_THREE_CUSHION;
    default:
        return BD_PRESET_EIGHT_BALL;
    }
}
