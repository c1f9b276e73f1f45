/* Changing a practice table. Nothing here leaves a ball overlapping anything. */
#ifndef GAME_EDITOR_H
#define GAME_EDITOR_H

#include "table.h"

enum {
    EDITOR_MAX_BALLS = 256,
    EDITOR_MAX_WALLS = 512
};

typedef enum edit_result {
    EDIT_DONE,
    EDIT_BLOCKED, /* something is in the way */
    EDIT_FULL,    /* past a limit above, or out of memory */
    EDIT_NOTHING  /* there is nothing there to change */
} edit_result;

/* Whether it has balls, lies in the open plane, and is within the limits above. */
bool editor_has_room_for(const bd_scene *scene);

/* Below 0 inside a post. */
double editor_distance_to_wall(const bd_wall *wall, bd_vec2 point);

/* Whether a scene is a table to play on, rather than one to watch. */
bool editor_accepts(const bd_scene *scene);

/* The ball in play nearest `point`, if its edge is within `reach`; otherwise -1. */
int editor_ball_at(const table *t, bd_vec2 point, double reach);

/* Puts a ball at the free spot nearest `point`, taking it out of its pocket. */
edit_result editor_move_ball(table *t, size_t index, bd_vec2 point);

/* Brings a pocketed cue ball back near the head spot. */
void editor_return_cue_ball(table *t);

/* The new ball is the first of the set that is not on the table. */
edit_result editor_add_ball(table *t, bd_vec2 point);

edit_result editor_add_wall(table *t, bd_vec2 from, bd_vec2 to);

/* Removes the ball or wall there, but not the cue ball or a cushion. */
edit_result editor_remove_at(table *t, bd_vec2 point, double reach);

/* Leaves the cue ball and the cushions. */
edit_result editor_clear(table *t);

#endif
