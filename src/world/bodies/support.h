/* What is stored for each ball of a world in which contacts have come to last. */
#ifndef BD_WORLD_SUPPORT_H
#define BD_WORLD_SUPPORT_H

#include "physics/lasting/piece.h"
#include "world/bodies/body.h"

enum {
    MOST_HOLDS = 8 /* a ball touches at most six that are no smaller, and some walls */
};

/* Names a collider among the indices of balls. */
static inline uint32_t wall_key(uint32_t collider) {
    return collider | 0x80000000U;
}

/* A contact as its last solve left it. The smaller of two balls keeps it. */
typedef struct hold {
    bd_vec3 force;
    double overlap; /* that it had when it was put down */
    bool reported;  /* it has been counted as a collision */
    bool grips;
} hold;

/* The piece that an island's balls are on. */
typedef struct held_island {
    double start;
    double shortest;   /* a piece that ends sooner has made no headway */
    bool is_cut_short; /* because its forces would have added energy */
    energy_excess excess;
    double mass;
} held_island;

typedef struct support {
    uint32_t keys[MOST_HOLDS]; /* what each hold is with: a ball, or a wall_key */
    uint8_t hold_count;

    bool held;   /* its acceleration comes from its island's forces, which gives `spin_rate` too */
    bool due;    /* its forces have to be solved before time goes on */
    bool queued; /* it is in the list of those that are or were due */
    bool undisturbed; /* its last piece ran to the end */
    bool lossless;    /* its last piece was, so that all of `credit` is owed to it */
    uint16_t quiet_pieces, failed_pieces;
    uint32_t leader;      /* the ball that keeps its island, or NOTHING */
    uint32_t next_member; /* of that island, or NOTHING */
    uint32_t next_queued;
    double skin;      /* for its next piece */
    double agitation; /* the fastest that things have lately closed in on its island */
    double credit;    /* its share of its last island's */
    bd_vec3 spin_rate;

    held_island island; /* if it is a leader */
    hold holds[MOST_HOLDS];
} support;

#endif
