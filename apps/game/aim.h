/* Setting up a stroke, and arranging the table before it. */
#ifndef GAME_AIM_H
#define GAME_AIM_H

#include "state.h"

#define AIM_MAX_OFFSET 0.6 /* of the tip, in radii: any further out, a real cue slips */
#define AIM_MAX_ELEVATION 85.0
#define AIM_MIN_POWER 0.04

/* From 0 to 1. The cue's speed goes as its square, so that soft shots can be set finely. */
double aim_power(const game *g, const table *t);
void aim_set_power(game *g, double power);

/* Counter-clockwise, in degrees. */
void aim_turn(game *g, double degrees);
void aim_at(game *g, bd_vec2 point);
void aim_set_spin(game *g, bd_vec2 offset);
void aim_set_elevation(game *g, double degrees);

/* At the next ball around that may be hit first: `way` is 1 for clockwise and -1 for the other. */
void aim_at_next_ball(game *g, int way);

/* A plain stroke at the nearest ball that may be hit first. */
void aim_afresh(game *g);

void aim_choose_tool(game *g, game_tool tool);

/* Uses the tool from one spot on the floor to another. `reach` is how near counts as on a thing. */
void edit_begin(game *g, bd_vec2 point, double reach);
void edit_drag(game *g, bd_vec2 point);
void edit_end(game *g);
void edit_cancel(game *g);
void edit_clear(game *g);

static inline bool edit_is_under_way(const game *g) {
    return g->edit.carried >= 0 || g->edit.drawing;
}

#endif
