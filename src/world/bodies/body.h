/* What is stored for each ball. */
#ifndef BD_WORLD_BODY_H
#define BD_WORLD_BODY_H

#include <bidama/base.h>

/* In place of the index of a ball, a collider or a node. */
#define NOTHING UINT32_MAX

/* A ball's `place` says where the broadphase has it: its cell of the grid, IN_TREE plus its leaf,
 * or one of the other two. */
#define IN_TREE 0x80000000U
#define UNFILED 0xfffffffeU /* in a world that tries every pair */
#define OUT_OF_PLAY 0xffffffffU

/* All that a prediction reads of a ball, in one cache line. The position and velocity are those at
 * `time`, its last event: looking at it later changes nothing. */
typedef struct body {
    bd_vec2 position, velocity;
    double time, radius, mass;
    uint32_t version; /* changes with its trajectory, which outdates what was predicted of it */
    uint32_t place;
} body;

/* A ball's `pocket` while its slot is free. */
#define REMOVED (-2)

/* The rest, which most events never touch. */
typedef struct body_info {
    uint32_t generation; /* the upper half of its id */
    int32_t pocket;
    uint32_t next;         /* in a full cell's overflow chain, or in the list of free slots */
    uint32_t island_index; /* while islands are being found, 1 + its index in them; otherwise 0 */

    /* How near it is to inelastic collapse. These hold while the first equals its version. */
    uint32_t collapse_version;
    uint16_t collapse_score;
    uint8_t stalls;

    bool unscheduled; /* while contacts are being resolved: its queue entry is gone */
} body_info;

static inline bool is_in_grid(const body *ball) {
    return ball->place < IN_TREE;
}

static inline bool is_in_tree(const body *ball) {
    return ball->place >= IN_TREE && ball->place < UNFILED;
}

/* Takes a ball or a collider that a search has found, with the shift of its periodic image. */
typedef void visitor(void *context, uint32_t index, bd_vec2 shift);

#endif
