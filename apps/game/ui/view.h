/* Where the camera is, and its easing. */
#ifndef GAME_VIEW_H
#define GAME_VIEW_H

#include "state.h"

/* Forgets zoom and pan. The camera jumps to its next place. */
void view_reset(view *v);

void view_update(game *g, double seconds);
bool view_is_overhead(const game *g);

/* Overhead, the spot under `about` stays where it is. */
void view_zoom(game *g, double factor, bd_vec2 about);
void view_zoom_on_cue_ball(game *g, double factor);

/* A drag, which pans overhead and otherwise tilts and orbits. */
void view_look(game *g, bd_vec2 drag);

/* A step on the screen, as one of the same length on the floor. */
bd_vec2 view_on_floor(const game *g, bd_vec2 step);

#endif
