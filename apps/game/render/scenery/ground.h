/* The meshes of the stages that are not tables, and of what stands on any stage. */
#ifndef BD_GAME_RENDER_SCENERY_GROUND_H
#define BD_GAME_RENDER_SCENERY_GROUND_H

#include "look/stage.h"
#include "math/vec.h"
#include "render/geometry/lines.h"
#include "render/geometry/mesh.h"

/* On an upright stage the lamp is above and to the left. This is how far the shadow of a thing
 * falls from it, for each unit that it stands out from the board. */
static inline bd_vec2 upright_shadow(bd_vec2 up) {
    return vec2_add_scaled(vec2_scale(up, -0.8), vec2_right(up), 0.45);
}

void floor_build(mesh *m, const render_stage *stage);
void parlor_build(mesh *m, const render_stage *stage);

typedef struct wall_style {
    const bd_scene *scene; /* in which to look for joints, or NULL */
    bool stands;           /* or else they are too many or too fine, and are drawn as lines */
    bool has_holes;        /* for its pockets, and not just circles */
    bool has_brass;        /* round heads on its pegs, and rims on its holes */
    double height, half_width;
    mesh_material material, post, shadow;
    render_line flat;
    bd_vec2 cast; /* from a wall to the middle of its shadow; zero if the light is from overhead */
    double small_radius; /* of a post that needs few sides */
} wall_style;

/* `unit` is that of the stage's space. */
wall_style walls_choose_style(const render_stage *stage, double unit);

/* The pockets, and all walls but cushions and those that move. For `lines`, see lines.h. */
void walls_build(mesh *m, render_list *lines, const wall_style *style, const render_stage *stage);
void wall_build(mesh *m, render_list *lines, const wall_style *style, const bd_wall *wall);

/* fittings.c */
void bumper_build(mesh *m, const wall_style *style, bd_vec2 center, double radius);
void hole_build(mesh *m, const wall_style *style, const bd_pocket *pocket);
void sensor_build(mesh *m, render_list *lines, const wall_style *style, const bd_sensor *sensor,
                  double glow);

#define BUMPER_RED 0xe0402c

#endif
