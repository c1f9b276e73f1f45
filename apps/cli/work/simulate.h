/* Running a world to the end that the options ask for. */
#ifndef BD_CLI_WORK_SIMULATE_H
#define BD_CLI_WORK_SIMULATE_H

#include "work/progress.h"

#include <bidama/scene.h>

/* With neither limit given. Work is counted too, since in a cooling gas each collision costs more
 * of it than the last. */
#define DEFAULT_MAX_COLLISIONS 5000000
#define DEFAULT_MAX_WORK 20000000
#define DEFAULT_MAX_WORK_PER_BALL 50000

typedef struct limits {
    double until;
    uint64_t max_collisions;
    bool has_until, has_max_collisions;
} limits;

#define UNTIL_OPTION(limits)                                                                       \
    {                                                                                              \
        "--until", "T", "stop when the clock reads T. Without it: when\nnothing more can happen",  \
            &(limits)->has_until, .number = &(limits)->until                                       \
    }
#define MAX_COLLISIONS_OPTION(limits)                                                              \
    {                                                                                              \
        "--max-collisions", "N",                                                                   \
            "stop right after the Nth collision. With neither\noption: after 5000000",             \
            &(limits)->has_max_collisions, .count = &(limits)->max_collisions                      \
    }

typedef enum stop_reason {
    STOPPED_UNTIL,
    STOPPED_REST,
    STOPPED_APART,
    STOPPED_CRUSHED, /* the world's last events tell which ball, and by which wall */
    STOPPED_MAX_COLLISIONS,
    STOPPED_DEFAULT_LIMIT, /* DEFAULT_MAX_COLLISIONS */
    STOPPED_DEFAULT_WORK,  /* DEFAULT_MAX_WORK */
    STOPPED_NO_CONTACT,    /* the balls went on and on without meeting, as in a periodic box */
    STOPPED_OUT_OF_TIME,   /* the balls slow down for ever, and the clock reached its limit */
    STOPPED_INTERRUPTED
} stop_reason;

static inline bool is_endless(stop_reason stop_reason) {
    return stop_reason == STOPPED_DEFAULT_LIMIT || stop_reason == STOPPED_DEFAULT_WORK ||
           stop_reason == STOPPED_NO_CONTACT || stop_reason == STOPPED_OUT_OF_TIME;
}

/* Callbacks that follow a run. Any pointer may be NULL. */
typedef struct observer {
    void *context;
    void (*on_events)(void *context, bd_events events);
    /* Returning false ends the run as interrupted. */
    bool (*on_frame)(void *context, const bd_world *world, uint64_t frame);
    progress *progress;
} observer;

/* Whether the limits suit a world. */
bd_status check_limits(const bd_world *world, const limits *limits, bd_error *error);

bd_status simulate(bd_world *world, const limits *limits, const observer *observer,
                   stop_reason *stop_reason, bd_error *error);

/* The same result, reached in frames of 1 / fps. Frame 0 is the start, and the last may be short.
 * If it is interrupted before frame 0, the observer has seen nothing of the state reached.
 */
bd_status simulate_in_frames(bd_world *world, const limits *limits, double fps,
                             const observer *observer, stop_reason *stop_reason, bd_error *error);

static inline bool has_gravity(const bd_scene *scene) {
    return scene->def.physics.gravity.x != 0 || scene->def.physics.gravity.y != 0;
}

static inline uint64_t total_collisions(const bd_world *world) {
    bd_collisions collisions = bd_world_collisions(world);
    return collisions.ball + collisions.wall;
}

#endif
