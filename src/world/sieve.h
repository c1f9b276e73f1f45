/* Ruling out, many at a time, the balls that a ball on cloth cannot reach. Those that remain are
 * tried one by one, so a sieve changes no result. */
#ifndef BD_WORLD_SIEVE_H
#define BD_WORLD_SIEVE_H

#include "physics/motion.h"
#include "world/body.h"

enum {
    SIEVE_SIZE = 32
};

typedef struct sieve {
    path path; /* of the ball, at `now` */
    double radius, now, limit;
    uint32_t count;
    uint32_t candidates[SIEVE_SIZE + 3]; /* with room to fill the last vector */
} sieve;

/* Bit i is set if candidate i may come within reach from `now` until `limit`. */
typedef uint32_t sieve_function(sieve *batch, const body *bodies, const phase *phases);

#endif
