/* What is stored for each ball. */
#ifndef BD_WORLD_BODY_H
#define BD_WORLD_BODY_H

#include <bidama/base.h>

/* In place of the index of a ball, a fixture or a node. */
#define NOTHING UINT32_MAX

/* A ball's `place` is its cell of the grid, IN_TREE plus its leaf, or one of the other two. */
#define IN_TREE 0x80000000U
#define IN_LIST 0xfffffffeU
#define OUT_OF_PLAY 0xffffffffU

/* All that a prediction reads of a ball, in one cache line. The position and velocity are those at
 * `time`, its last event: looking at it later changes nothing. */
typedef struct body {
    bd_vec2 position, velocity;
    double time, radius, mass;
    uint32_t version; /* changes with its path, which outdates what was predicted of it */
    uint32_t place;
} body;

/* A ball's `pocket` while its slot is free. */
#define REMOVED (-2)

/* The rest, which most events never touch. */
typedef struct tag {
    uint32_t generation; /* the upper half of its id */
    int32_t pocket;
    uint32_t next;  /* in a crowded cell's chain, or in the list of free slots */
    uint32_t mover; /* during a round, 1 + its index among the movers; otherwise 0 */

    /* How long it has been in lasting contact. These hold while this equals its version. */
    uint32_t streak_version;
    uint16_t streak, hops;
    uint8_t stalls;

    bool unscheduled; /* during a round: its calendar entry is gone */
} tag;

typedef void ball_visitor(void *context, uint32_t ball, bd_vec2 shift);

#endif
