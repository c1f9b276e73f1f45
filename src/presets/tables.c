/* The cushions and pockets of billiard tables, in meters. */
#include "presets/builders.h"

#include "base/error.h"
#include "math/vec.h"

#define RAILS 6
#define CUSHION_WIDTH 0.0508
#define RAIL_HEIGHT 0.04 /* a ball must be this far off the cloth to clear one */
#define SQRT_HALF 0.70710678118654752440

/* A corner of the surface, or the middle of a long side. */
typedef struct pocket_mark {
    bd_vec2 point, outward;
    const pocket_shape *shape;
} pocket_mark;

/* Counter-clockwise from the origin. Rail i runs from mark i to the next. */
static pocket_mark mark_at(bd_vec2 size, const pocket_shapes *shapes, size_t index) {
    const pocket_mark marks[RAILS] = {
        {{0, 0}, {-SQRT_HALF, -SQRT_HALF}, &shapes->corner},
        {{size.x, 0}, {SQRT_HALF, -SQRT_HALF}, &shapes->corner},
        {{size.x, size.y / 2}, {1, 0}, &shapes->side},
        {{size.x, size.y}, {SQRT_HALF, SQRT_HALF}, &shapes->corner},
        {{0, size.y}, {-SQRT_HALF, SQRT_HALF}, &shapes->corner},
        {{0, size.y / 2}, {-1, 0}, &shapes->side},
    };
    return marks[index % RAILS];
}

/* The end of a cushion: the rail curves round the jaw, without a kink, into the facing. */
typedef struct cushion_end {
    bd_vec2 rail_end, facing_start, facing_end;
    bd_vec2 jaw_center;
    double jaw_radius, turn;
} cushion_end;

/* `along` runs down the rail toward the pocket, and `back` into the cushion. */
static cushion_end shape_end(const pocket_mark *mark, bd_vec2 along, bd_vec2 back) {
    const pocket_shape *shape = mark->shape;
    bd_vec2 turn = bd_direction(shape->turn);
    bd_vec2 facing = vec2_add_scaled(vec2_scale(along, turn.x), back, turn.y);
    bd_vec2 tip = vec2_add_scaled(mark->point, along, -shape->setback);
    double rounded = shape->jaw_radius * turn.y / (1 + turn.x);
    bd_vec2 rail_end = vec2_add_scaled(tip, along, -rounded);
    return (cushion_end){.rail_end = rail_end,
                         .facing_start = vec2_add_scaled(tip, facing, rounded),
                         .facing_end = vec2_add_scaled(tip, facing, CUSHION_WIDTH / turn.y),
                         .jaw_center = vec2_add_scaled(rail_end, back, shape->jaw_radius),
                         .jaw_radius = shape->jaw_radius,
                         .turn = shape->turn};
}

static bd_status add_segment(bd_scene *scene, bd_vec2 from, bd_vec2 to, double height,
                             bd_error *error) {
    bd_vec2 points[] = {from, to};
    bd_wall wall = bd_wall_defaults();
    wall.points = points;
    wall.point_count = 2;
    wall.extras = height > 0 ? &(bd_wall_extras){.height = height} : NULL;
    return bd_scene_add_wall(scene, &wall, error);
}

static bd_status add_straight_jaws(bd_scene *scene, const cushion_end *ends, double height,
                                   bd_error *error) {
    for (size_t i = 0; i < 2 * RAILS; i++) {
        BD_TRY(add_segment(scene, ends[i].facing_start, ends[i].facing_end, height, error));
    }
    for (size_t i = 0; i < 2 * RAILS; i++) {
        bd_wall jaw = bd_wall_defaults();
        jaw.center = ends[i].jaw_center;
        jaw.radius = ends[i].jaw_radius;
        jaw.extras = height > 0 ? &(bd_wall_extras){.height = height} : NULL;
        BD_TRY(bd_scene_add_wall(scene, &jaw, error));
    }
    return BD_OK;
}

static bd_status add_curved_jaws(bd_scene *scene, const cushion_end *ends, double height,
                                 bd_error *error) {
    static const double toward_cloth[RAILS] = {90, 180, 180, 270, 360, 360};
    for (size_t i = 0; i < 2 * RAILS; i++) {
        double from = toward_cloth[i / 2] - (i % 2 ? ends[i].turn : 0);
        bd_wall_extras arc = {.arc_from = from, .arc_to = from + ends[i].turn, .height = height};
        bd_wall jaw = bd_wall_defaults();
        jaw.center = ends[i].jaw_center;
        jaw.radius = ends[i].jaw_radius;
        jaw.extras = &arc;
        BD_TRY(bd_scene_add_wall(scene, &jaw, error));
    }
    return BD_OK;
}

bd_status bd_add_pocketed_cushions(bd_scene *scene, bd_vec2 size, const pocket_shapes *shapes,
                                   bd_error *error) {
    cushion_end ends[2 * RAILS];
    for (size_t i = 0; i < RAILS; i++) {
        pocket_mark from = mark_at(size, shapes, i), to = mark_at(size, shapes, i + 1);
        bd_vec2 span = vec2_sub(to.point, from.point);
        bd_vec2 forward = vec2_divide(span, vec2_l1_norm(span));
        bd_vec2 backward = vec2_scale(forward, -1);
        ends[2 * i] = shape_end(&from, backward, vec2_left(backward));
        ends[2 * i + 1] = shape_end(&to, forward, vec2_left(backward));
        bd_vec2 center = vec2_add_scaled(from.point, from.outward, from.shape->depth);
        BD_TRY(bd_scene_add_pocket(scene, center, from.shape->radius, error));
        BD_TRY(add_segment(scene, ends[2 * i].rail_end, ends[2 * i + 1].rail_end,
                           shapes->rail_height, error));
    }
    return (shapes->are_curved ? add_curved_jaws : add_straight_jaws)(scene, ends,
                                                                      shapes->rail_height, error);
}

/* docs/physics.md says what each figure was fitted to. */
static void use_pool_physics(bd_physics *physics) {
    physics->ball_restitution = 0.95;
    physics->ball_friction = (bd_friction){0.016, 0.219, 0.691};
    physics->wall_restitution = 0.96;
    physics->wall_friction = 0.13;
    physics->cushion_height = 1.1;
    physics->cushion = (bd_cushion){.half_speed = 7.5, .sideways_restitution = 0.18};
    physics->has_cloth = true;
    physics->has_slate = true;
}

static void use_snooker_physics(bd_physics *physics) {
    use_pool_physics(physics);
    physics->ball_friction = (bd_friction){0.009951, 0.108, 1.088};
}

static void use_carom_physics(bd_physics *physics) {
    use_pool_physics(physics);
    physics->has_slate = false;
    physics->cushion_height = 1.2;
    physics->ball_restitution = 0.92;
    physics->wall_restitution = 0.865;
    physics->wall_friction = 0.23;
    physics->cushion.half_speed = 15;
    physics->cloth.slide = 0.205;
    physics->cloth.roll = 0.0044;
    physics->cloth.spin_decay = 3.5;
}

bd_status bd_add_pool_table(bd_scene *scene, bd_vec2 size, bd_error *error) {
    /* Mouths of 0.117 and 0.13, and facing angles of 142 and 104 degrees: all within the WPA's. */
    static const pocket_shapes pockets = {{0.117 * SQRT_HALF, 38, 0.021, 0.042, 0.062},
                                          {0.13 / 2, 76, 0.006, 0.066, 0.062},
                                          false,
                                          RAIL_HEIGHT};
    use_pool_physics(&scene->def.physics);
    return bd_add_pocketed_cushions(scene, size, &pockets, error);
}

bd_status bd_add_snooker_table(bd_scene *scene, bd_vec2 size, bd_error *error) {
    /* The WPBSA's templates are not published. These are 86 mm wide at a corner's throat, and 103
     * mm at a middle pocket's fall. */
    static const pocket_shapes pockets = {
        {0.0442, 60, 0.102, 0.056, 0.048}, {0.0532, 80, 0.06, 0.078, 0.048}, true, RAIL_HEIGHT};
    use_snooker_physics(&scene->def.physics);
    return bd_add_pocketed_cushions(scene, size, &pockets, error);
}

bd_status bd_add_carom_table(bd_scene *scene, bd_vec2 size, bd_error *error) {
    use_carom_physics(&scene->def.physics);
    const bd_vec2 corners[] = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    for (size_t i = 0; i < 4; i++) {
        BD_TRY(add_segment(scene, corners[i], corners[(i + 1) % 4], 0, error));
    }
    return BD_OK;
}
