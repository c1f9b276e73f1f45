/* Ready-made scenes. The same definition gives the same bits on every platform. */
#ifndef BIDAMA_PRESETS_H
#define BIDAMA_PRESETS_H

#include <bidama/scene.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The billiard kinds are in SI units, with the break as the strike and the cue ball as ball 0. The
 * playing surface runs from the origin to (width, length), and the break goes toward +y. On a pool
 * table a ball's index is its number. */
typedef enum bd_preset_kind {
    BD_PRESET_MARBLE = 0,
    BD_PRESET_CRADLE = 1,
    BD_PRESET_GAS = 2,
    BD_PRESET_EIGHT_BALL = 3,
    BD_PRESET_NINE_BALL = 4,
    BD_PRESET_THREE_CUSHION = 5, /* white, yellow, red */
    BD_PRESET_RING = 6,          /* the shooter, then the marbles in a ring about the origin */
    BD_PRESET_GALTON = 7,        /* 19 bins, 4 wide, with the middle one at x = 0 */
    BD_PRESET_SNOOKER = 8 /* the cue ball, 15 reds, then yellow, green, brown, blue, pink, black */
} bd_preset_kind;

typedef enum bd_table {
    BD_TABLE_9FT = 0,
    BD_TABLE_7FT = 1,
    BD_TABLE_8FT = 2
} bd_table;

typedef struct bd_preset {
    bd_preset_kind kind;
    bd_table table; /* for the pool kinds */
    uint64_t seed;
    bool scatter;           /* for the billiard kinds: all balls at random instead of racked */
    bool frozen;            /* for a pool rack: the front rows touch, so a break spreads more */
    size_t ball_count;      /* for the gas, 1,024; for the Galton board, 400 */
    double area_fraction;   /* for the gas: above 0, up to 0.85; 0.3 */
    bd_allocator allocator; /* of the scene */
    uint64_t reserved[8];
} bd_preset;

BD_API bd_preset bd_preset_defaults(bd_preset_kind kind);

/* Fills `scene`, which the caller frees with bd_scene_free. */
BD_API bd_status bd_preset_build(const bd_preset *preset, bd_scene *scene, bd_error *error);

/* The corners of the playing surface; for the ring, of the square around its circle. */
typedef struct bd_bounds {
    bd_vec2 min, max;
} bd_bounds;

BD_API bd_bounds bd_preset_bounds(const bd_preset *preset);

#ifdef __cplusplus
}
#endif

#endif
