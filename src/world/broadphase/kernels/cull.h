/* Ruling out, many at a time, the balls that a ball on a curved path cannot reach. Those that
 * remain are tried one by one, so culling changes no result. */
#ifndef BD_WORLD_CULL_H
#define BD_WORLD_CULL_H

#include "physics/motion.h"
#include "world/bodies/body.h"

enum {
    CULL_BATCH_SIZE = 32
};

typedef struct cull_batch {
    path path; /* of the ball, at `now` */
    double radius, now, limit;
    uint32_t count;
    uint32_t candidates[CULL_BATCH_SIZE + 3]; /* with room to fill the last vector */
} cull_batch;

/* Bit i is set if candidate i may come within reach from `now` until `limit`. */
typedef uint32_t cull_function(cull_batch *batch, const body *bodies, const phase *phases);

#endif
