/* A shot in motion, which can be paused, slowed and scrubbed.
 *
 * One world is shown, at the pace of the clock. A second, the scout, runs ahead to find how it
 * ends. Going back is running again from the start, which gives the same bits. */
#ifndef GAME_PLAYBACK_H
#define GAME_PLAYBACK_H

#include "deadline.h"
#include "drop/drop.h"

/* What has happened to a ball by the time shown. */
typedef struct ball_story {
    bool touched; /* by another ball */
    bool dropped;
    double drop_time;
    bd_vec2 drop_velocity;
} ball_story;

typedef struct playback {
    table table; /* at the release, with the shot as its strike or velocities */
    bd_world *start, *shown, *scout;
    ball_story *stories;
    int touched;           /* balls but the first that another has met */
    drop_result result;    /* by the time shown */
    double *first_touches; /* when the scout found that to happen to each ball, or INFINITY */

    double until;              /* where it is cut; INFINITY to run until all is still */
    bool scouted;              /* the scout is at the end, and `end`, `hash` and `referee` hold */
    double end, last_in_sight; /* the second is the time of the last event on the stage */
    uint64_t hash;
    bd_bounds action; /* holds the struck ball, and every contact and moving ball's end */
    bool has_referee;
    bd_shot referee;

    double clock;    /* the time to show, which runs a little past `end` */
    double furthest; /* that has been shown */
    double tempo;    /* the scene's time in a second, at normal speed */
    double fastest;  /* of the balls at the start, or after a fall from top to bottom */
    double crossing; /* how long that ball takes to cross the scene */
    double speed;
    double hurry; /* a factor on `speed`, while nothing is worth watching */
    bool paused;
    bool release_unheard;
    bool lagging; /* the last frame's work did not fit */

    bool seeking; /* `shown` is on its way to `clock`, in silence */
} playback;

/* Hears an event `delay` seconds into the frame. The release is a null event. */
typedef void playback_listener(void *context, const bd_event *event, double delay);

/* Replaces what `p` held, which may be all zeros. On failure `p` is as it was. */
bool playback_open(playback *p, const table *shot, double until, bool refereed, bd_error *error);
void playback_close(playback *p);

static inline bool playback_is_open(const playback *p) {
    return p->start != NULL;
}

/* Looks ahead until the end is known, the deadline passes, or it is far enough. */
void playback_scout(playback *p, deadline limit);

/* If the work does not fit before the deadline, the shot slows down. */
void playback_run(playback *p, double seconds, deadline limit, playback_listener *hear,
                  void *context);

void playback_seek(playback *p, double time);

/* Goes on, or starts again, from a time that has been shown before. */
void playback_resume(playback *p, double time, double speed, bool paused);

/* The end, or while that is unknown the furthest time shown. */
double playback_length(const playback *p);

bool playback_is_over(const playback *p);

/* False for a ball that is out of sight in a pocket. */
bool playback_ball(const playback *p, size_t index, render_ball *ball);

#endif
