/* The stage is all that stands still: the floor, the table, walls and pockets. No GL. */
#ifndef BD_GAME_LOOK_STAGE_H
#define BD_GAME_LOOK_STAGE_H

#include "look/look.h"

#include <bidama/presets.h>

#define TABLE_BORDER 0.1758

typedef enum render_stage_kind {
    STAGE_PLAIN,    /* any scene: a pale floor, with its periodic box if it has one */
    STAGE_CHECKERS, /* gray unit squares over `bounds`, on white */
    STAGE_POOL,     /* a table; walls inside `bounds` stand on its cloth */
    STAGE_CAROM,
    STAGE_EARTH /* bare ground, with the circle that fits `bounds` drawn on it */
} render_stage_kind;

typedef struct render_stage {
    render_stage_kind kind;
    bd_bounds bounds;      /* the floor, or the playing surface as bd_preset_bounds gives it */
    const bd_scene *scene; /* its walls and pockets are drawn, sized by its balls; may be NULL */
} render_stage;

/* The stage that suits a scene: a table if it has a preset's cushions, earth if it has the ring's
 * physics, and otherwise a plain floor around all that is in it. */
render_stage stage_for_scene(const bd_scene *scene);

/* What a view of the whole stage must hold: `bounds`, with the rails or a margin. */
bd_bounds stage_extent(const render_stage *stage);

/* The usual look of a ball on this stage, by its index in the scene. */
render_look stage_ball_look(const render_stage *stage, size_t index);

/* The same, but for the `color` and `number` that a scene file gives the ball. They are NULL and
 * NAN if it gives none, and one that cannot be shown is passed over. */
render_look stage_labeled_look(const render_stage *stage, size_t index, const char *color,
                               double number);

/* The color of the far distance. */
render_color stage_background(const render_stage *stage);

/* Whether the background is dark, so that text on it should be light. */
bool stage_is_dark(const render_stage *stage);

#endif
