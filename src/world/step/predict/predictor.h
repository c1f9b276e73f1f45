/* One search for a ball's next event, which keeps the earliest that it has been offered. */
#ifndef BD_WORLD_PREDICTOR_H
#define BD_WORLD_PREDICTOR_H

#include "world/state/world.h"

/* What a ball has just hit, which does not count for `touches_more`. Either may be NOTHING. */
typedef struct last_hit {
    uint32_t ball, collider;
} last_hit;

#define NO_HIT ((last_hit){NOTHING, NOTHING})

typedef struct predictor {
    bd_world *world;
    uint32_t ball;
    last_hit hit;
    const body *self;
    path stored; /* at the ball's own time */
    path present;
    double end; /* of its phase */
    prediction best;
    size_t balls_seen;
    cull_batch *batch; /* NULL if balls are tried one by one */
} predictor;

static inline void propose(predictor *ahead, double time, entry_kind kind, uint32_t other) {
    if (time < ahead->best.time) {
        ahead->best.time = time;
        ahead->best.kind = (uint8_t)kind;
        ahead->best.other = other;
    }
}

static inline double cutoff_from(const predictor *ahead, double start) {
    return (max_of(ahead->best.time, ahead->world->clock.now) - start) * (1 + 0x1p-40) +
           0x1p-50 * fabs(start);
}

/* Two things in lasting contact meet only once they have sunk a little, which leaves room for
 * rounding and for parabolas that follow a curve. Returns how far, for the given gap. */
static inline double allowed_sink(const predictor *ahead, uint32_t key, double gap, double radius) {
    double sink = MOST_SINK * radius;
    const hold *held = gap <= 2 * sink ? find_hold(&ahead->world->balls, ahead->ball, key) : NULL;
    return held ? sink + clamp(-gap, 0, held->overlap) : 0;
}

/* What a visitor may lower is never behind `now`, though a time of impact can be by rounding. */
typedef struct bounded_search {
    predictor *ahead;
    visitor *attempt;
    double limit;
} bounded_search;

static inline bounded_search bounded(predictor *ahead, visitor *attempt, double until) {
    return (bounded_search){ahead, attempt,
                            max_of(min_of(ahead->best.time, until), ahead->world->clock.now)};
}

static inline void attempt_and_tighten(void *context, uint32_t index, bd_vec2 shift) {
    bounded_search *search = context;
    search->attempt(search->ahead, index, shift);
    *search = bounded(search->ahead, search->attempt, search->limit);
}

#endif
