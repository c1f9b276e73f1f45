/* Textures of cloth, wood and earth, made from noise. They tile, and are 128 on average. */
#ifndef BD_GAME_RENDER_GRAIN_H
#define BD_GAME_RENDER_GRAIN_H

#include <stdint.h>

typedef enum grain_kind {
    GRAIN_CLOTH,
    GRAIN_WOOD,
    GRAIN_EARTH,
    GRAIN_COUNT
} grain_kind;

/* Smooth noise from 0 to 1, with features of size 1, that repeats after `period`. */
double grain_noise(double x, double y, int period, uint32_t seed);

/* A square of `*size` pixels a side, for the caller to free; NULL if out of memory. */
uint8_t *grain_make(grain_kind kind, int *size);

#endif
