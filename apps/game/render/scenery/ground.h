/* The meshes of the stages that are not tables, and of what stands on any stage. */
#ifndef BD_GAME_RENDER_SCENERY_GROUND_H
#define BD_GAME_RENDER_SCENERY_GROUND_H

#include "look/stage.h"
#include "math/vec.h"
#include "render/geometry/mesh.h"

/* On an upright stage the lamp is above and to the left. This is how far the shadow of a thing
 * falls from it, for each unit that it stands out from the board. */
static inline bd_vec2 upright_shadow(bd_vec2 up) {
    return vec2_add_scaled(vec2_scale(up, -0.8), vec2_right(up), 0.45);
}

void floor_build(mesh *m, const render_stage *stage);

/* Walls too many or too fine to stand up go into `lines` instead; see lines.h. */
void walls_build(mesh *m, render_list *lines, const render_stage *stage);

#endif
