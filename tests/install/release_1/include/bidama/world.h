/* A world of balls, walls and pockets, advanced from contact to contact with no time step.
 *
 * Worlds share nothing, so separate ones may run on separate threads. Calls that take a const world
 * change nothing in it, and may run on several threads at once. */
#ifndef BIDAMA_WORLD_H
#define BIDAMA_WORLD_H

#include <bidama/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Limits. Past one, a call returns BD_LIMIT and names it. ---- */

#define BD_MAX_BALLS 100000000
#define BD_MAX_SEGMENTS 100000000 /* wall segments, posts and pockets together */
#define BD_MIN_SIZE 1e-30         /* a radius or a mass */
#define BD_MAX_SIZE 1e30          /* a radius, a mass or a coefficient of friction */
#define BD_MAX_SPEED 1e30         /* of a ball's center, and of its surface by spin */
#define BD_MAX_RADII_AWAY 1e12    /* how far from the origin a ball may be put, in its radii */
#define BD_MAX_COORDINATE 1e42    /* of a wall or a pocket, and a side of the periodic box */
#define BD_MAX_RATE 1e120         /* gravity, and the decays of spin and of friction */
#define BD_MAX_TIME 1e100         /* the clock, of either sign */

/* Stands for a value that is worked out from others, where a field allows it. */
#define BD_AUTO (-1.0)

/* ---- Making a world ---- */

/* Friction between balls: base + extra * exp(-decay * slip speed). None is negative. */
typedef struct bd_friction {
    double base, extra, decay;
} bd_friction;

/* What slows the balls. No field is negative. The defaults are those of pool cloth, in SI units. */
typedef struct bd_cloth {
    double slide;      /* sliding friction; 0.2 */
    double roll;       /* rolling resistance; 0.01 */
    double spin_decay; /* how fast spin about z dies, in radians per time squared; 10.9 */
    double gravity;    /* 9.81 */
} bd_cloth;

/* The defaults are the ideal marble: no loss, no friction and no cloth. */
typedef struct bd_physics {
    double ball_restitution;   /* 0 to 1; pool balls 0.95 */
    double wall_restitution;   /* 0 to 1; pool cushions 0.85 */
    bd_friction ball_friction; /* pool balls {0.009951, 0.108, 1.088} */
    double wall_friction;      /* 0 or more; pool cushions 0.2 */
    double cushion_height;     /* where walls touch a ball, in radii: above 0, below 2; pool 1.28 */
    bool has_cloth;
    bd_cloth cloth; /* used only with has_cloth */
    uint64_t reserved[8];
} bd_physics;

typedef struct bd_world_def {
    bd_physics physics;
    /* The width and height of a periodic box with a corner at the origin, or {0, 0} for the open
     * plane. Each side must be at least two diameters of every ball. */
    bd_vec2 period;
    double time;            /* the clock's first reading */
    bool portable;          /* use no vector instructions; the results have the same bits */
    bd_allocator allocator; /* must outlive the world and its clones */
    uint64_t reserved[8];
} bd_world_def;

typedef struct bd_world bd_world;

BD_API bd_world_def bd_world_defaults(void);
BD_API bd_status bd_world_create(const bd_world_def *def, bd_world **world, bd_error *error);

/* Takes NULL too. */
BD_API void bd_world_destroy(bd_world *world);

/* Makes `*clone` a copy of `world` whose future is the same to the bit. If `*clone` is NULL it is
 * created. Otherwise it is overwritten and its memory is used again, which is the cheap way to try
 * many shots; it keeps its own allocator, and on failure its old state. The copy records what
 * `world` records, and starts with no events to read. */
BD_API bd_status bd_world_clone(const bd_world *world, bd_world **clone, bd_error *error);

/* ---- Balls ---- */

/* Balls get the ids 0, 1, 2, ... until one is removed. An id is never given out twice. */
typedef uint64_t bd_ball_id;
#define BD_NO_BALL UINT64_MAX

/* The `pocket` of a ball that is in none. */
#define BD_IN_PLAY (-1)

typedef struct bd_ball {
    bd_vec2 position;
    bd_vec2 velocity;
    bd_vec3 spin;   /* angular velocity, in radians per time */
    double radius;  /* 0.5 */
    double mass;    /* 1 */
    int32_t pocket; /* BD_IN_PLAY, or the index of a pocket: then it is still and meets nothing */
    uint32_t reserved[5];
} bd_ball;

typedef enum bd_motion {
    BD_MOTION_STILL = 0,
    BD_MOTION_SPINNING = 1, /* in place */
    BD_MOTION_SLIDING = 2,  /* on cloth; without cloth, every ball that travels */
    BD_MOTION_ROLLING = 3,
    BD_MOTION_POCKETED = 4
} bd_motion;

/* A ball at the clock's time. */
typedef struct bd_ball_state {
    bd_ball_id id;
    bd_ball ball; /* its position is wrapped into the periodic box */
    bd_vec2 acceleration;
    bd_quat orientation; /* its turn since BD_RECORD_ORIENTATION was set; otherwise none */
    bd_motion motion;
    uint32_t reserved[7];
} bd_ball_state;

BD_API bd_ball bd_ball_defaults(void);

/* Balls may touch. An overlap with a ball or wall of up to 0.1% of the contact distance counts as
 * touching, and a deeper one is BD_OVERLAP. `id` may be NULL. */
BD_API bd_status bd_world_add_ball(bd_world *world, const bd_ball *ball, bd_ball_id *id,
                                   bd_error *error);
BD_API bd_status bd_world_remove_ball(bd_world *world, bd_ball_id id, bd_error *error);

/* Replaces everything about a ball but its id. */
BD_API bd_status bd_world_set_ball(bd_world *world, bd_ball_id id, const bd_ball *ball,
                                   bd_error *error);

/* Puts a ball down at rest, taking it out of its pocket if it is in one. */
BD_API bd_status bd_world_place_ball(bd_world *world, bd_ball_id id, bd_vec2 position,
                                     bd_error *error);

/* Adds impulse / mass to a ball's velocity. */
BD_API bd_status bd_world_push_ball(bd_world *world, bd_ball_id id, bd_vec2 impulse,
                                    bd_error *error);

BD_API bd_status bd_world_get_ball(const bd_world *world, bd_ball_id id, bd_ball_state *state,
                                   bd_error *error);

/* How many balls there are, pocketed ones included. */
BD_API size_t bd_world_ball_count(const bd_world *world);

/* Walks over all the balls, in the order of adding but for reused places. The ball in hand may be
 * removed on the way.
 *     for (id = bd_world_next_ball(world, BD_NO_BALL); id != BD_NO_BALL;
 *          id = bd_world_next_ball(world, id)) */
BD_API bd_ball_id bd_world_next_ball(const bd_world *world, bd_ball_id after);

/* ---- The cue ---- */

typedef struct bd_strike {
    bd_ball_id ball;  /* 0 */
    double cue_speed; /* the cue's, not the ball's; 0 or more */
    double direction; /* degrees */
    double side, top; /* the tip's offset in radii, right and up; side^2 + top^2 is below 1 */
    double elevation; /* degrees, from 0 to below 90 */
    double cue_mass;  /* BD_AUTO: 10/3 of the ball's mass */
    double end_mass;  /* of the shaft's end, which causes squirt; BD_AUTO: 1/30 of the ball's */
    uint64_t reserved[4];
} bd_strike;

BD_API bd_strike bd_strike_defaults(void);

/* Replaces the velocity and spin of the struck ball. */
BD_API bd_status bd_world_strike(bd_world *world, const bd_strike *strike, bd_error *error);

/* ---- Walls and pockets. Each kind is indexed from 0 in the order of adding. ---- */

/* A two-sided polyline of no thickness, or with a radius above 0 a round post. */
typedef struct bd_wall {
    const bd_vec2 *points; /* a polyline's, at least two; they are copied */
    size_t point_count;
    bool closed; /* a last segment runs back to the first point */
    bd_vec2 center;
    double radius;
    double restitution; /* BD_AUTO: the world's wall_restitution */
    double friction;    /* BD_AUTO: the world's wall_friction */
    uint64_t reserved[2];
} bd_wall;

/* A ball whose center enters the circle leaves play, and stays where it entered. */
typedef struct bd_pocket {
    bd_vec2 center;
    double radius;
    uint64_t reserved[2];
} bd_pocket;

BD_API bd_wall bd_wall_defaults(void);

/* Walls may cross each other, but not a ball. In a periodic box, walls and pockets repeat with the
 * box, and a wall's points and the center of a post or pocket must lie in it or on its edge. */
BD_API bd_status bd_world_add_wall(bd_world *world, const bd_wall *wall, bd_error *error);
BD_API bd_status bd_world_add_pocket(bd_world *world, bd_vec2 center, double radius,
                                     bd_error *error);

/* ---- Advancing ---- */

/* Why advancing stopped. To find that nothing can meet again the engine looks ahead, so
 * BD_STOP_APART may set the clock back from where BD_STOP_WORK left it. */
typedef enum bd_stop {
    BD_STOP_TIME = 0,       /* the clock reads `until`; with none, it has run out at BD_MAX_TIME */
    BD_STOP_REST = 1,       /* with no `until`: all is still; the clock is at the last change */
    BD_STOP_APART = 2,      /* with no `until`: nothing can meet again; the clock likewise */
    BD_STOP_COLLISIONS = 3, /* `max_collisions` was reached; the clock is at the last of them */
    BD_STOP_WORK = 4,       /* `max_work` was spent */
    BD_STOP_EVENTS = 5      /* the event buffer is full: read it and go on */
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
    uint64_t reserved[4];
} bd_budget;

BD_API bd_budget bd_budget_defaults(void);

/* Elastic balls in a closed box never stop, so give such a world a bound. `stop` may be NULL. An
 * `until` before the clock is BD_INVALID. With BD_NO_MEMORY the world is whole, at some time on the
 * way, and the call may be repeated. */
BD_API bd_status bd_world_advance(bd_world *world, const bd_budget *budget, bd_stop *stop,
                                  bd_error *error);

/* Advances with no bound but the clock. It stops short only if the event buffer fills. */
BD_API bd_status bd_world_advance_to(bd_world *world, double time, bd_stop *stop, bd_error *error);

BD_API double bd_world_time(const bd_world *world);

/* ---- Events ---- */

typedef enum bd_event_type {
    BD_EVENT_BALL = 0,   /* ball `a` hit ball `b`, and a < b */
    BD_EVENT_WALL = 1,   /* ball `a` hit wall `b` */
    BD_EVENT_POCKET = 2, /* ball `a` dropped into pocket `b` */
    BD_EVENT_PATH = 3    /* ball `a` starts a new piece of its path; see BD_RECORD_PATHS */
} bd_event_type;

typedef struct bd_event {
    double time;
    bd_event_type type;
    uint32_t segment; /* of a polyline wall */
    bd_ball_id a;
    uint64_t b;
    bd_vec2 point;  /* of contact; for a pocket or a path, the ball's center */
    bd_vec2 normal; /* a unit vector from ball `a` toward what it hit */
    double impulse; /* along the normal */
    /* For a path: t later the center is at point + velocity t + acceleration t^2 / 2, until the
     * ball's next path event. For a pocket, the velocity on entering. */
    bd_vec2 velocity, acceleration;
    uint64_t reserved[3];
} bd_event;

typedef struct bd_events {
    const bd_event *items;
    size_t count;
} bd_events;

/* What a world keeps beyond its state. Nothing is kept by default, and none of it alters a run. */
enum {
    BD_RECORD_CONTACTS = 1, /* ball, wall and pocket events */
    /* A path event whenever advancing changes a ball's motion. A ball's first piece, and one that
     * the caller starts, is read with bd_world_get_ball. */
    BD_RECORD_PATHS = 2,
    BD_RECORD_ORIENTATION = 4 /* bd_ball_state.orientation */
};

/* `what` is a sum of BD_RECORD_ flags. Advancing stops with BD_STOP_EVENTS once `capacity` events
 * are waiting, so that none is lost; the events of one round of contacts stay together, and may
 * pass it. `capacity` is at least 1 if events are recorded. */
BD_API bd_status bd_world_record(bd_world *world, unsigned what, size_t capacity, bd_error *error);

/* The events of the last advance, in order. They stay valid until the world is advanced again,
 * cloned into or destroyed, so balls may be changed while they are read. */
BD_API bd_events bd_world_events(const bd_world *world);

/* ---- Questions ---- */

typedef struct bd_collisions {
    uint64_t ball, wall;
} bd_collisions;

/* Since the world was created. */
BD_API bd_collisions bd_world_collisions(const bd_world *world);

/* Kinetic energy, spin included. Like the hash, it visits every ball. */
BD_API double bd_world_energy(const bd_world *world);

/* Covers the bits of every ball's position, velocity, spin and pocket at the clock's time. */
BD_API uint64_t bd_world_hash(const bd_world *world);

/* A ball that is only imagined. */
typedef struct bd_probe {
    bd_vec2 position;
    double radius;     /* 0 for a point */
    bd_ball_id ignore; /* a ball that it passes through, or BD_NO_BALL */
} bd_probe;

typedef struct bd_hit {
    bd_item item;     /* BD_ITEM_NONE if nothing is in the way */
    double distance;  /* that the probe's center travels; with no hit, `max_distance` */
    bd_vec2 position; /* of the probe's center at the hit */
    bd_vec2 normal;   /* a unit vector from there toward the item */
    uint64_t reserved[3];
} bd_hit;

/* What a probe sent along `direction` (of any length but 0) meets first within `max_distance`, with
 * all balls held where they are now. The distance may be INFINITY, except in a periodic box, where
 * it is at most 1,000 of the shorter side. */
BD_API bd_status bd_world_cast(const bd_world *world, bd_probe probe, bd_vec2 direction,
                               double max_distance, bd_hit *hit, bd_error *error);

/* Whether a spot is free: BD_OK if so, and otherwise BD_OVERLAP with the ball, wall or pocket in
 * the way as `error->other`. Touching is free, by the rule of bd_world_add_ball. */
BD_API bd_status bd_world_check_spot(const bd_world *world, bd_probe probe, bd_error *error);

#ifdef __cplusplus
}
#endif

#endif
