/* The moment at which a piece of work must hand the frame back. */
#ifndef GAME_DEADLINE_H
#define GAME_DEADLINE_H

#include <bidama/scene.h>

enum {
    WORK_SLICE = 500, /* events between two looks at the clock */
    EVENT_ROOM = 1024
};

typedef struct deadline {
    double (*clock)(void *context);
    void *context;
    double at;
} deadline;

static inline bool deadline_passed(deadline d) {
    return d.clock(d.context) >= d.at;
}

/* Advances a world by one slice of work. A world that is out of memory stays where it is. */
static inline bd_stop advance_slice(bd_world *world, double until) {
    bd_budget budget = bd_budget_defaults();
    budget.until = until;
    budget.max_work = WORK_SLICE;
    bd_stop stop = BD_STOP_WORK;
    return bd_world_advance(world, &budget, &stop, NULL) == BD_OK ? stop : BD_STOP_WORK;
}

#endif
