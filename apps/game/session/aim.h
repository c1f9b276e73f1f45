/* Setting up a stroke, and arranging the table before it. */
#ifndef GAME_AIM_H
#define GAME_AIM_H

#include "session.h"

#define AIM_MAX_OFFSET 0.6 /* of the tip, in radii: any further out, a real cue slips */
#define AIM_MAX_ELEVATION 85.0
#define AIM_MIN_POWER 0.04

/* From 0 to 1. The cue's speed goes as its square, so that soft shots can be set finely. */
double aim_power(const session *s, const table *t);
void aim_set_power(session *s, double power);

/* Counter-clockwise, in degrees. */
void aim_turn(session *s, double degrees);
void aim_at(session *s, bd_vec2 point);
void aim_set_spin(session *s, bd_vec2 offset);
void aim_set_elevation(session *s, double degrees);

/* At the next ball around that may be hit first: `way` is 1 for clockwise, -1 for the other way,
 * and 0 for the nearest. */
void aim_at_next_ball(session *s, int way);

/* A plain stroke at the nearest ball that may be hit first. */
void aim_afresh(session *s);

/* Picks the ball at a point, or once there is one the nearest pocket; the cue ball takes the pick
 * back. True when there is no more to pick. The table must have pockets. */
bool aim_pick_at(session *s, bd_vec2 point, double reach);

/* By keys: each way is -1, 0 or 1. */
void aim_pick_next(session *s, int ball_way, int pocket_way);

void aim_choose_tool(session *s, game_tool tool);

/* Uses the tool from one spot on the floor to another. `reach` is how near counts as on a thing. */
void edit_begin(session *s, bd_vec2 point, double reach);
void edit_carry(session *s, int ball, bd_vec2 point);
void edit_drag(session *s, bd_vec2 point);
void edit_end(session *s);
void edit_cancel(session *s);
void edit_clear(session *s);

/* On a board. Past the most ramps, it allows none again. */
void edit_allow_another_ramp(session *s);
void edit_make_move(session *s, const drop_move *move);

#endif
