/* A cell of the grid: four slots for balls, which are looked at together as one vector. */
#ifndef BD_WORLD_CELL_H
#define BD_WORLD_CELL_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

enum {
    CELL_SLOTS = 4
};

/* Marks a last slot that leads to a chain of balls, linked by their body_info. */
#define CHAINED 0x40000000U

/* Slots fill from the front, and an empty one holds NOTHING. */
typedef struct cell {
    uint32_t slots[CELL_SLOTS];
} cell;

typedef int32_t four_slots __attribute__((vector_size(sizeof(cell))));

static inline four_slots slots_of(const cell *home) {
    four_slots slots;
    memcpy(&slots, home, sizeof slots);
    return slots;
}

/* A bit for each slot that is negative. */
static inline unsigned signs_of(four_slots slots) {
#if defined(__SSE2__)
    return (unsigned)_mm_movemask_ps((__m128)slots);
#else
    four_slots bits = (slots >> 31) & (four_slots){1, 2, 4, 8};
    return (unsigned)(bits[0] | bits[1] | bits[2] | bits[3]);
#endif
}

static inline uint32_t count_filled(four_slots slots) {
    return (uint32_t)__builtin_ctz(signs_of(slots) | 1U << CELL_SLOTS);
}

/* CELL_SLOTS if the ball is in none. */
static inline uint32_t find_slot(four_slots slots, uint32_t ball) {
    return count_filled(slots == (int32_t)ball);
}

static inline bool is_chained(const cell *home) {
    return home->slots[CELL_SLOTS - 1] >> 30 == 1;
}

#endif
