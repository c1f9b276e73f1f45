/* The meshes of the stages that are not tables, and of what stands on any stage. */
#ifndef BD_GAME_RENDER_SCENERY_GROUND_H
#define BD_GAME_RENDER_SCENERY_GROUND_H

#include "look/stage.h"
#include "render/geometry/mesh.h"

void floor_build(mesh *m, const render_stage *stage);

/* Walls too many or too fine to stand up go into `lines` instead; see lines.h. */
void walls_build(mesh *m, render_list *lines, const render_stage *stage);

#endif
