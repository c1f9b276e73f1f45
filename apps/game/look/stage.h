/* The stage is all that stands still: the floor, the table, walls and pockets. No GL. */
#ifndef BD_GAME_LOOK_STAGE_H
#define BD_GAME_LOOK_STAGE_H

#include "common/table_look.h"
#include "look/look.h"
#include "look/outline.h"

#include <bidama/presets.h>

typedef enum stage_floor {
    FLOOR_PALE,     /* with the scene's periodic box, if it has one */
    FLOOR_CHECKERS, /* unit squares over `bounds`, in a room of mats */
    FLOOR_EARTH,    /* with the circle that fits `bounds` drawn on it */
    FLOOR_CLOTH,
    FLOOR_PANEL /* in a frame */
} stage_floor;

/* A row of the table of looks. Ask these, and never which look it is. */
typedef struct stage_traits {
    stage_floor floor;
    bool has_rails; /* a billiard table in a dark room, played with a cue */
    bool has_numbered_balls, has_head_string;
    bool has_baulk_line; /* with the D and six spots, and no diamonds on the rails */
    bool is_shot_by_thumb;
    bool has_colorful_crowds; /* otherwise all but ball 0 of a crowd are of one color */
    bd_bounds bounds;         /* of a floor that is always the same; otherwise all zero */
    double margin;            /* that a view leaves around `bounds`, as a share of its diagonal */
    uint32_t background, cloth, rails, corners, boards, posts; /* as 0xrrggbb */
    render_look (*ball_look)(size_t index);
} stage_traits;

typedef struct render_stage {
    table_look kind;
    bd_bounds bounds;      /* the floor, or the playing surface between the cushions' noses */
    const bd_scene *scene; /* its walls and pockets are drawn, sized by its balls; may be NULL */
} render_stage;

const stage_traits *traits_of_look(table_look look);

static inline const stage_traits *traits_of_stage(const render_stage *stage) {
    return traits_of_look(stage->kind);
}

/* A scene under a look. A table's `bounds` are measured from the scene's cushions. */
render_stage stage_with_look(const bd_scene *scene, table_look look);

/* The unit vector against the scene's gravity, which is to point up the screen; zero with none. */
bd_vec2 stage_up(const render_stage *stage);

/* What a view of the whole stage must hold: `bounds`, with the rails or a margin. */
bd_bounds stage_extent(const render_stage *stage);

/* Whether a wall is part of a table's cushion, and not something that stands on the cloth. */
bool stage_is_cushion(const render_stage *stage, const bd_wall *wall);

/* The length that a meter of table is drawn at: 1, unless the table is far from any real size, as
 * when its scene is in inches. */
double stage_table_scale(const render_stage *stage);

/* The engine's cloth goes on for ever past the rails. This lifts a ball that is there onto the
 * rail, and farther out lets it fall out of sight. False once it has. */
bool stage_follow_stray(const render_stage *stage, render_ball *ball);

/* The usual look of a ball on this stage, by its index in the scene. */
render_look stage_ball_look(const render_stage *stage, size_t index);

/* The same, but for the CSS `color` and the `number` that a scene file gives the ball. They are
 * NULL and NAN if it gives none, and one that cannot be shown is passed over. */
render_look stage_labeled_look(const render_stage *stage, size_t index, const char *color,
                               double number);

/* The color of the far distance. */
render_color stage_background(const render_stage *stage);

/* Whether the background is dark, so that text on it should be light. */
bool stage_is_dark(const render_stage *stage);

/* In meters. */
#define CUSHION_WIDTH 0.0508
#define RAIL_WIDTH 0.125
#define RAIL_HEIGHT 0.044

#endif
