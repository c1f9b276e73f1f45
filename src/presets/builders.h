/* The parts that presets are made of. Each builder adds to an empty scene. */
#ifndef BD_PRESETS_BUILDERS_H
#define BD_PRESETS_BUILDERS_H

#include <bidama/presets.h>

#define BD_RING_RADIUS 0.2

bd_status bd_build_marble(const bd_preset *preset, bd_scene *scene, bd_error *error);
bd_status bd_build_cradle(bd_scene *scene, bd_error *error);
bd_status bd_build_ring(const bd_preset *preset, bd_scene *scene, bd_error *error);
bd_status bd_build_gas(const bd_preset *preset, bd_scene *scene, bd_error *error);
bd_status bd_build_galton(const bd_preset *preset, bd_scene *scene, bd_error *error);
bd_status bd_build_pool(const bd_preset *preset, bd_scene *scene, bd_error *error);
bd_status bd_build_three_cushion(const bd_preset *preset, bd_scene *scene, bd_error *error);
bd_status bd_build_snooker(const bd_preset *preset, bd_scene *scene, bd_error *error);

/* The periodic box of a gas, or {0, 0} if the gas cannot be built. */
bd_vec2 bd_gas_box(const bd_preset *preset);

bd_bounds bd_galton_bounds(const bd_preset *preset);

typedef struct pocket_shape {
    double setback; /* along the rail, from the pocket's mark to where rail and facing would meet */
    double turn;    /* degrees, from the rail to the facing */
    double jaw_radius;
    double depth, radius; /* of the capture circle: its center lies `depth` beyond the mark */
} pocket_shape;

typedef struct pocket_shapes {
    pocket_shape corner, side;
    bool are_curved; /* each jaw is an arc that turns as far as `turn`, with no facing after it */
    double rail_height; /* as a wall's; 0 for no top */
} pocket_shapes;

/* Six pockets and rails, and then the jaws and facings, around a surface from the origin to `size`.
 */
bd_status bd_add_pocketed_cushions(bd_scene *scene, bd_vec2 size, const pocket_shapes *shapes,
                                   bd_error *error);

/* The physics, walls and pockets of a table whose surface runs from the origin to `size`. */
bd_status bd_add_pool_table(bd_scene *scene, bd_vec2 size, bd_error *error);
bd_status bd_add_carom_table(bd_scene *scene, bd_vec2 size, bd_error *error);
bd_status bd_add_snooker_table(bd_scene *scene, bd_vec2 size, bd_error *error);

/* Adds `count` copies of `ball`, to be put in their places afterwards. */
bd_status bd_add_copies(bd_scene *scene, const bd_ball *ball, size_t count, bd_error *error);

/* Moves all the balls to free spots within `bounds`, which must be roomy, and aims the strike at
 * random. */
void bd_scatter(bd_scene *scene, bd_bounds bounds, uint64_t *random);

#endif
