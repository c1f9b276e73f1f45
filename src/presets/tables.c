/* The cushions and pockets of billiard tables, in meters. */
#include "presets/builders.h"

#include "base/error.h"
#include "math/vec.h"

#define RAILS 6
#define CUSHION_WIDTH 0.0508
#define SQRT_HALF 0.70710678118654752440

typedef struct pocket_shape {
    double setback; /* along the rail, from the pocket's mark to where rail and facing would meet */
    double turn;    /* degrees, from the rail to the facing */
    double jaw_radius;
    double depth, radius; /* of the capture circle: its center lies `depth` beyond the mark */
} pocket_shape;

/* Mouths of 0.118 and 0.137, and the WPA's facing angles of 142 and 104 degrees. */
static const pocket_shape corner_pocket = {0.118 * SQRT_HALF, 38, 0.021, 0.042, 0.062};
static const pocket_shape side_pocket = {0.137 / 2, 76, 0.008, 0.0685, 0.0645};

/* A corner of the surface, or the middle of a long side. */
typedef struct pocket_mark {
    bd_vec2 point, outward;
    const pocket_shape *shape;
} pocket_mark;

/* The end of a cushion: the rail curves round the jaw, without a kink, into the facing. */
typedef struct cushion_end {
    bd_vec2 rail_end, facing_start, facing_end;
    bd_vec2 jaw_center;
    double jaw_radius;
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
                         .jaw_radius = shape->jaw_radius};
}

static bd_status add_segment(bd_scene *scene, bd_vec2 from, bd_vec2 to, bd_error *error) {
    bd_vec2 points[] = {from, to};
    bd_wall wall = bd_wall_defaults();
    wall.points = points;
    wall.point_count = 2;
    return bd_scene_add_wall(scene, &wall, error);
}

static bd_status add_cushions(bd_scene *scene, const cushion_end *ends, bd_error *error) {
    for (size_t i = 0; i < RAILS; i++) {
        BD_TRY(add_segment(scene, ends[2 * i].rail_end, ends[2 * i + 1].rail_end, error));
    }
    for (size_t i = 0; i < 2 * RAILS; i++) {
        BD_TRY(add_segment(scene, ends[i].facing_start, ends[i].facing_end, error));
    }
    for (size_t i = 0; i < 2 * RAILS; i++) {
        bd_wall jaw = bd_wall_defaults();
        jaw.center = ends[i].jaw_center;
        jaw.radius = ends[i].jaw_radius;
        BD_TRY(bd_scene_add_wall(scene, &jaw, error));
    }
    return BD_OK;
}

static void use_billiard_physics(bd_physics *physics, double wall_friction, double cushion_height) {
    physics->ball_restitution = 0.95;
    physics->wall_restitution = 0.85;
    physics->ball_friction = (bd_friction){0.009951, 0.108, 1.088}; /* Alciatore's fit */
    physics->wall_friction = wall_friction;
    physics->cushion_height = cushion_height;
    physics->has_cloth = true;
}

bd_status bd_add_pool_table(bd_scene *scene, bd_vec2 size, bd_error *error) {
    use_billiard_physics(&scene->def.physics, 0.2, 1.28);
    const pocket_mark marks[RAILS] = {
        {{0, 0}, {-SQRT_HALF, -SQRT_HALF}, &corner_pocket},
        {{size.x, 0}, {SQRT_HALF, -SQRT_HALF}, &corner_pocket},
        {{size.x, size.y / 2}, {1, 0}, &side_pocket},
        {{size.x, size.y}, {SQRT_HALF, SQRT_HALF}, &corner_pocket},
        {{0, size.y}, {-SQRT_HALF, SQRT_HALF}, &corner_pocket},
        {{0, size.y / 2}, {-1, 0}, &side_pocket},
    };
    cushion_end ends[2 * RAILS];
    for (size_t i = 0; i < RAILS; i++) {
        const pocket_mark *from = &marks[i];
        const pocket_mark *to = &marks[(i + 1) % RAILS];
        bd_vec2 span = vec2_sub(to->point, from->point);
        bd_vec2 forward = vec2_divide(span, vec2_l1_norm(span));
        bd_vec2 backward = vec2_scale(forward, -1);
        ends[2 * i] = shape_end(from, backward, vec2_left(backward));
        ends[2 * i + 1] = shape_end(to, forward, vec2_left(backward));
        bd_vec2 center = vec2_add_scaled(from->point, from->outward, from->shape->depth);
        BD_TRY(bd_scene_add_pocket(scene, center, from->shape->radius, error));
    }
    return add_cushions(scene, ends, error);
}

bd_status bd_add_carom_table(bd_scene *scene, bd_vec2 size, bd_error *error) {
    use_billiard_physics(&scene->def.physics, 0.15, 1.2);
    const bd_vec2 corners[] = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    for (size_t i = 0; i < 4; i++) {
        BD_TRY(add_segment(scene, corners[i], corners[(i + 1) % 4], error));
    }
    return BD_OK;
}
