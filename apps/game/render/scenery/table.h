/* The mesh of a billiard table, from the walls and pockets that the engine uses. */
#ifndef BD_GAME_RENDER_SCENERY_TABLE_H
#define BD_GAME_RENDER_SCENERY_TABLE_H

#include "look/stage.h"
#include "render/geometry/mesh.h"

#define CUSHION_TOP (RAIL_HEIGHT - 0.002)
#define POCKET_RIM 0.014
#define LINER_INSET 0.004 /* of a pocket's leather, from the pocket's circle */
#define CLOTH_TILE 0.2

enum {
    TABLE_MAX_POCKETS = 6
};

/* A side of the playing surface. The sides run counter-clockwise from the corner at `min`. */
typedef struct table_side {
    bd_vec2 from, to, along, out;
    double length;
} table_side;

/* A table in meters, whatever the units of its scene. */
typedef struct table_plan {
    const render_stage *stage;
    double scale; /* the scene's length for a meter */
    bd_bounds bounds;
    table_side sides[4];
    bd_pocket pockets[TABLE_MAX_POCKETS];
    size_t pocket_count;
} table_plan;

/* Whether a scene's pocket is built into the rails. Any other is drawn as a hole in the floor. */
bool table_has_pocket(const render_stage *stage, size_t index);

table_plan table_measure(const render_stage *stage);

/* The index of the side that a point lies farthest beyond. */
size_t table_side_at(const table_plan *table, bd_vec2 point);

/* How far along a side a pocket lies; NAN if it is at a corner, or in another side. */
double table_pocket_offset(const table_plan *table, size_t side, size_t pocket);

void table_build(mesh *m, const table_plan *table);
void table_build_markings(mesh *m, const table_plan *table);
void table_build_cushions(mesh *m, const table_plan *table);

#endif
