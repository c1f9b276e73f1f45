/* From a level to a board. */
#include "levels.h"

bool drop_level_build(int number, table *t) {
    const drop_level *level = &drop_levels[number];
    bd_scene scene = level->scene;
    bd_physics usual = bd_world_defaults().physics;
    scene.def.physics.cloth = usual.cloth;
    scene.def.physics.slate = usual.slate;
    if (!drop_set_board(t, &scene, level->ramps)) {
        return false;
    }
    t->board.level = number;
    return true;
}
