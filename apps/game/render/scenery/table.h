/* The mesh of a billiard table, in meters, from the walls and pockets that the engine uses. */
#ifndef BD_GAME_RENDER_SCENERY_TABLE_H
#define BD_GAME_RENDER_SCENERY_TABLE_H

#include "look/stage.h"
#include "render/geometry/mesh.h"

#define CUSHION_WIDTH 0.0508
#define RAIL_WIDTH 0.125
#define RAIL_HEIGHT 0.044
#define CUSHION_TOP (RAIL_HEIGHT - 0.002)
#define POCKET_RIM 0.014
#define CLOTH_TILE 0.2

void table_build(mesh *m, const render_stage *stage);
void table_build_cushions(mesh *m, const render_stage *stage, render_color cloth);
render_color table_cloth(const render_stage *stage);

/* Whether a wall is part of a cushion, and not something that stands on the cloth. */
bool table_owns_wall(const render_stage *stage, const bd_wall *wall);

#endif
