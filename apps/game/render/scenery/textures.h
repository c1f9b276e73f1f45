/* Textures, made from noise. They tile, and are 128 on average. */
#ifndef BD_GAME_RENDER_SCENERY_TEXTURES_H
#define BD_GAME_RENDER_SCENERY_TEXTURES_H

#include <stdint.h>

typedef enum texture_kind {
    TEXTURE_CLOTH,
    TEXTURE_WOOD,
    TEXTURE_PALE_WOOD,
    TEXTURE_EARTH,
    TEXTURE_TATAMI,
    TEXTURE_WAVES,
    TEXTURE_COUNT
} texture_kind;

/* Smooth noise from 0 to 1, with features of size 1, that repeats after `period`. */
double value_noise(double x, double y, int period, uint32_t seed);

/* A square of `*size` pixels a side, for the caller to free; NULL if out of memory. */
uint8_t *texture_make(texture_kind kind, int *size);

#endif
