/* Changing a board: the player's ramps, and for its builder every piece. */
#ifndef GAME_DROP_PIECES_H
#define GAME_DROP_PIECES_H

#include "drop.h"
#include "model/editor.h"

/* A drag from one spot to another, or with the two alike a tap. */
typedef struct drag {
    bd_vec2 from, to;
    double reach; /* how near counts as on a thing */
} drag;

/* These may leave the table spoiled unless they return EDIT_DONE, so try them on a copy. */

/* Moves the ramp, or its end, that the drag starts on. Otherwise it lays a new one, in place of the
 * oldest if all are in use. */
edit_result pieces_lay_ramp(table *t, drag stroke);
edit_result pieces_remove_ramp(table *t, drag stroke);

edit_result pieces_draw_wall(table *t, drag stroke);
edit_result pieces_move(table *t, drag stroke);

/* A drag gives a bowl its size and its side, and a slider its way. */
edit_result pieces_add(table *t, drop_piece piece, drag stroke);

/* These leave the frame, which is wall 0, and the marble that is launched. */
edit_result pieces_remove(table *t, drag stroke);
edit_result pieces_clear(table *t);

#endif
