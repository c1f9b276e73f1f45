/* A world's clock. Times inside the engine count from an epoch that follows the events, so that a
 * late clock costs no precision. A "reading" is a time as the caller sees it. */
#ifndef BD_WORLD_CLOCK_H
#define BD_WORLD_CLOCK_H

#include "math/vec.h"

typedef struct world_clock {
    double epoch, epoch_rest;        /* their sum, in twice the precision */
    uint64_t epoch_collisions;       /* the world's total when the epoch began */
    double now;                      /* of the last event, bookkeeping included */
    double last_change;              /* of any ball's motion */
    double shown, reading;           /* the time at which the caller sees and edits the balls */
    double reached, reached_reading; /* the last `until`, behind which the clock never goes */
} world_clock;

static inline double local_time(const world_clock *clock, double reading) {
    return (reading - clock->epoch) - clock->epoch_rest;
}

static inline double absolute_time(const world_clock *clock, double time) {
    return clock->epoch + (clock->epoch_rest + time);
}

/* Before the caller changes a ball or adds a wall: what follows starts at the time shown. */
static inline void clock_begin_edit(world_clock *clock) {
    clock->now = clock->last_change = clock->reached = clock->shown;
    clock->reached_reading = clock->reading;
}

static inline void clock_show_reading(world_clock *clock, double reading) {
    clock->shown = clock->reached = max_of(local_time(clock, reading), clock->now);
    clock->reading = clock->reached_reading = reading;
}

/* Shows `time`, or the last `until` if that is later. */
static inline void clock_show_time(world_clock *clock, double time) {
    bool past_reached = time > clock->reached;
    clock->shown = past_reached ? time : clock->reached;
    clock->reading = past_reached ? max_of(absolute_time(clock, time), clock->reached_reading)
                                  : clock->reached_reading;
}

/* Makes `time` the new zero. */
static inline void clock_move_epoch(world_clock *clock, double time) {
    /* Knuth's two-sum keeps what the addition rounds away. */
    double sum = clock->epoch + time;
    double added = sum - clock->epoch;
    clock->epoch_rest += (clock->epoch - (sum - added)) + (time - added);
    clock->epoch = sum;
    clock->now = 0;
    clock->last_change -= time;
    clock->shown -= time;
    clock->reached -= time;
}

#endif
