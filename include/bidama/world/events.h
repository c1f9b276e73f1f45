/* What has happened in an advance. */
#ifndef BIDAMA_WORLD_EVENTS_H
#define BIDAMA_WORLD_EVENTS_H

#include <bidama/world/balls.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum bd_event_type {
    BD_EVENT_BALL = 0,   /* ball `a` hit ball `b`, and a < b */
    BD_EVENT_WALL = 1,   /* ball `a` hit wall `b` */
    BD_EVENT_POCKET = 2, /* ball `a` dropped into pocket `b` */
    BD_EVENT_PATH = 3,   /* ball `a` starts a new piece of its path; see BD_RECORD_PATHS */
    BD_EVENT_SENSOR = 4, /* the center of ball `a` crossed sensor `b` */
    BD_EVENT_CRUSH = 5,  /* wall `b` left ball `a` no room; it is always recorded */
    BD_EVENT_SLATE = 6   /* ball `a` came down on the cloth */
} bd_event_type;

/* As in bd_ball. */
typedef struct bd_vertical {
    double height, climb;
} bd_vertical;

typedef struct bd_event {
    double time;
    bd_event_type type;
    uint32_t segment; /* of a polyline */
    bd_ball_id a;
    uint64_t b;
    bd_vec2 point; /* of contact; for the other types, the ball's center */
    BD_C11 union {
        /* A unit vector from ball `a` toward what it hit; in the air, the part that is level. */
        bd_vec2 normal;
        bd_vertical vertical; /* for a path or a landing, just afterward */
    };
    double impulse;   /* along the normal */
    bd_vec2 velocity; /* of ball `a` just afterward; for a pocket, on entering */
    BD_C11 union {
        bd_vec2 other_velocity; /* of ball or wall `b` just afterward */
        /* For a path: t later the center is at point + velocity t + acceleration t^2 / 2, until the
         * ball's next path event. */
        bd_vec2 acceleration;
    };
    uint64_t user_a, user_b; /* the values that the caller attached to the two */
    int32_t side;            /* for a sensor: 1 into its circle or to its left, and otherwise -1 */
    bd_motion motion;        /* for a path: of its new piece */
} bd_event;

typedef struct bd_events {
    const bd_event *items;
    size_t count;
} bd_events;

/* What a world keeps beyond its state. Nothing is kept by default, and none of it alters a run. */
enum {
    BD_RECORD_CONTACTS = 1, /* events of every type but paths */
    /* A path event whenever advancing changes a ball's motion. A ball's first piece, and one that
     * the caller starts, is read with bd_world_get_ball. */
    BD_RECORD_PATHS = 2,
    BD_RECORD_ORIENTATION = 4, /* bd_ball_state.orientation */
    BD_RECORD_LAPS = 8, /* how often each ball goes round a periodic box: bd_columns.unwrapped */
    BD_RECORD_PRESSURE = 16 /* bd_world_pressure_sums */
};

/* `what` is a sum of BD_RECORD_ flags. Advancing stops with BD_STOP_EVENTS once `capacity` events
 * are waiting, so that none is lost; the events of one round of contacts stay together, and may
 * pass it. `capacity` is at least 1 if events are recorded. */
BD_API bd_status bd_world_record(bd_world *world, unsigned what, size_t capacity, bd_error *error);

/* The events of the last advance, in order. They stay valid until the world is advanced again,
 * cloned into or destroyed, so balls may be changed while they are read. */
BD_API bd_events bd_world_events(const bd_world *world);

#ifdef __cplusplus
}
#endif

#endif
