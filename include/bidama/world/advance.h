/* Letting time pass, within a budget. */
#ifndef BIDAMA_WORLD_ADVANCE_H
#define BIDAMA_WORLD_ADVANCE_H

#include <bidama/world/setup.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Why advancing stopped. To find that nothing can meet again the engine looks ahead, so
 * BD_STOP_APART may set the clock back from where BD_STOP_WORK left it. */
typedef enum bd_stop {
    BD_STOP_TIME = 0,       /* the clock reads `until`; with none, it has run out at BD_MAX_TIME */
    BD_STOP_REST = 1,       /* with no `until`: all is still; the clock is at the last change */
    BD_STOP_APART = 2,      /* with no `until`: nothing can meet again; the clock likewise */
    BD_STOP_COLLISIONS = 3, /* `max_collisions` was reached; the clock is at the last of them */
    BD_STOP_WORK = 4,       /* `max_work` was spent */
    BD_STOP_EVENTS = 5,     /* the event buffer is full: read it and go on */
    BD_STOP_WANTED = 6, /* an event of `stop_on` has just happened, and is among those to read */
    /* A moving wall has left a ball no room, as a BD_EVENT_CRUSH tells. The ball has stopped, and
     * so will the wall when the world goes on, unless it is given another motion first. */
    BD_STOP_CRUSHED = 7
} bd_stop;

/* How far to go. The defaults set no bound. However a run is cut into calls, its result is the same
 * to the bit. */
typedef struct bd_budget {
    double until; /* a reading of the clock, not before the present one; INFINITY for none */
    /* Collisions in this call. Contacts at one instant finish together, so a few more may happen.
     * UINT64_MAX for no bound. */
    uint64_t max_collisions;
    /* Events of every kind in this call, the engine's own bookkeeping included, at roughly a
     * microsecond each. This is what keeps a frame short in any scene. UINT64_MAX for no bound. */
    uint64_t max_work;
    /* The types of event to stop right after, recorded or not: 1 << BD_EVENT_WALL and so on. */
    uint32_t stop_on;
    /* If not 0, only those in which a ball, wall or sensor on one of these layers takes part. */
    uint32_t stop_layers;
    uint64_t reserved[3];
} bd_budget;

BD_API bd_budget bd_budget_defaults(void);

/* Elastic balls in a closed box never stop, so give such a world a bound. `stop` may be NULL. An
 * `until` before the clock is BD_INVALID. With BD_NO_MEMORY the world is whole, at some time on the
 * way, and the call may be repeated. */
BD_API bd_status bd_world_advance(bd_world *world, const bd_budget *budget, bd_stop *stop,
                                  bd_error *error);

/* Advances with no bound but the clock. It stops short only if the event buffer fills, or a ball
 * is crushed. */
BD_API bd_status bd_world_advance_to(bd_world *world, double time, bd_stop *stop, bd_error *error);

BD_API double bd_world_time(const bd_world *world);

#ifdef __cplusplus
}
#endif

#endif
