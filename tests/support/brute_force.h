/* Answers found by trying everything against everything, with none of the engine's code. */
#ifndef BD_TESTS_BRUTE_FORCE_H
#define BD_TESTS_BRUTE_FORCE_H

#include <bidama/scene.h>

#define SNAPSHOT_BALLS 160

/* A world at one time. Walls, pockets and physics are those of the scene, whose balls are not
 * used. Its moving walls are where it has them at its own time. */
typedef struct snapshot {
    const bd_scene *scene;
    double time;
    size_t count;
    bd_ball_state balls[SNAPSHOT_BALLS];
} snapshot;

void take_snapshot(snapshot *shot, const bd_scene *scene, const bd_world *world);

typedef struct meeting {
    double delay; /* INFINITY if there is none */
    bd_ball_id ball;
    bd_item other;
} meeting;

/* The first contact within `horizon`, if every ball keeps its present acceleration. */
meeting first_meeting(const snapshot *now, double horizon);

/* Likewise, the first overlap that is deeper than it was at `start` by `depth` of the smaller
 * radius, beyond the rounding of the coordinates. */
meeting first_overlap(const snapshot *now, double horizon, const snapshot *start, double depth);

/* What `mover` meets first. It passes through the ball that has its id. */
meeting first_meeting_of(const snapshot *now, const bd_ball_state *mover, double horizon);

/* How long until the cloth changes a ball's acceleration, or INFINITY. */
double time_to_transition(const bd_physics *physics, const bd_ball_state *state);

/* The shortest way from one point to another, through the periodic box if there is one. */
bd_vec2 shortest_way(const bd_scene *scene, bd_vec2 from, bd_vec2 to);

/* From a point to the nearest ball in play or wall, or pocket if `pockets`; below 0 inside one. */
double room_at(const bd_scene *scene, bd_vec2 point, bool pockets);

#endif
