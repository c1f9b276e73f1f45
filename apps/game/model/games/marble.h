/* The rules of the flicked games. */
#ifndef GAME_MARBLE_H
#define GAME_MARBLE_H

#include "model/mode.h"
#include "model/playback.h"

#define MARBLE_SPEED 10.0
#define MARBLE_FAR 100.0    /* from the launch point */
#define MARBLE_LONGEST 30.0 /* seconds */
#define MARBLE_MAX_TURN 90.0

/* Ball 0 is the marble, and the rest are targets. */
render_look marble_look(size_t index);

/* Puts the marble at the origin and deals `targets` targets from `t->deal`. False if memory ran
 * out. */
bool marble_deal(table *t, const game_mode *mode, int targets);

/* The turn, in degrees to the right, for a pointer at `x` in a window `width` wide. */
double marble_turn_for(double x, double width);

bd_vec2 marble_velocity(double turned);

/* When a shot ends: once a ball is far away and nothing can collide again. */
double marble_shot_length(const bd_scene *shot);

/* ---- Of a shot that has been scouted ---- */

/* How many targets it sets moving in all. */
int marble_shot_score(const playback *shot);

/* Whether the screen has shown all that counts: the last target to move, or a plain miss. */
bool marble_shot_is_decided(const playback *shot);

/* How many times faster to show it now: 1 around anything that counts. */
double marble_shot_hurry(const playback *shot);

#endif
