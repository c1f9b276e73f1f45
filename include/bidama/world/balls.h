/* Adding, changing, reading and striking balls. */
#ifndef BIDAMA_WORLD_BALLS_H
#define BIDAMA_WORLD_BALLS_H

#include <bidama/world/setup.h>

#ifdef __cplusplus
extern "C" {
#endif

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
    uint32_t reserved;
    double height, climb; /* with a slate: the gap under it, and its upward speed */
} bd_ball;

typedef enum bd_motion {
    BD_MOTION_STILL = 0,
    BD_MOTION_SPINNING = 1, /* in place */
    BD_MOTION_SLIDING = 2,  /* without cloth, every ball that travels and does not roll on a wall */
    BD_MOTION_ROLLING = 3,
    BD_MOTION_POCKETED = 4,
    BD_MOTION_FLYING = 5 /* falling at the cloth's gravity; a ball that rests on others is still */
} bd_motion;

/* A ball at the clock's time. */
typedef struct bd_ball_state {
    bd_ball_id id;
    bd_ball ball; /* its position is wrapped into the periodic box */
    bd_vec2 acceleration;
    bd_quat orientation; /* its turn since BD_RECORD_ORIENTATION was set; otherwise none */
    bd_motion motion;
    uint32_t reserved[3];
    bd_tags tags;
} bd_ball_state;

BD_API bd_ball bd_ball_defaults(void);

/* Balls may touch. An overlap with a ball or wall of up to 0.1% of the contact distance counts as
 * touching, and a deeper one is BD_OVERLAP. `id` may be NULL. */
BD_API bd_status bd_world_add_ball(bd_world *world, const bd_ball *ball, bd_ball_id *id,
                                   bd_error *error);
BD_API bd_status bd_world_add_tagged_ball(bd_world *world, const bd_ball *ball, bd_tags tags,
                                          bd_ball_id *id, bd_error *error);
BD_API bd_status bd_world_remove_ball(bd_world *world, bd_ball_id id, bd_error *error);

/* Replaces everything about a ball but its id and its tags. */
BD_API bd_status bd_world_set_ball(bd_world *world, bd_ball_id id, const bd_ball *ball,
                                   bd_error *error);

/* BD_OVERLAP if the ball is inside something that it would no longer pass through. */
BD_API bd_status bd_world_set_tags(bd_world *world, bd_ball_id id, bd_tags tags, bd_error *error);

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

/* ---- All the balls at once ---- */

/* One value for each ball, in the order of bd_world_next_ball, such as a field of your own array of
 * structs. It needs no alignment. */
typedef struct bd_column {
    void *first;      /* or NULL to leave the column out */
    ptrdiff_t stride; /* the bytes from one ball's value to the next; 0 if they are packed */
} bd_column;

typedef struct bd_columns {
    bd_column positions;  /* bd_vec2 */
    bd_column velocities; /* bd_vec2 */
    bd_column spins;      /* bd_vec3 */
    /* These are only read. */
    bd_column ids;       /* bd_ball_id */
    bd_column balls;     /* bd_ball */
    bd_column unwrapped; /* bd_vec2: the position, plus its laps since BD_RECORD_LAPS was set */
    bd_column reserved[4];
} bd_columns;

/* `count` is bd_world_ball_count. Setting changes all the balls or none, and leaves those in a
 * pocket as they are. New positions are checked for overlaps on a copy of the world. */
BD_API bd_status bd_world_get_balls(const bd_world *world, const bd_columns *columns, size_t count,
                                    bd_error *error);
BD_API bd_status bd_world_set_balls(bd_world *world, const bd_columns *columns, size_t count,
                                    bd_error *error);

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

/* Replaces the velocity and spin of the struck ball. With a slate, a raised cue makes it jump. */
BD_API bd_status bd_world_strike(bd_world *world, const bd_strike *strike, bd_error *error);

#ifdef __cplusplus
}
#endif

#endif
