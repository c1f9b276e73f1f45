/* The generator of boards: scenes with gravity, arcs, piles and moving walls. */
#include "support/brute_force.h"
#include "support/scenes.h"

static void add_bottom(bd_scene *scene, double side, uint64_t *seed) {
    size_t kind = random_below(seed, 4);
    if (kind == 0) {
        add_arc(scene, vec2(side / 2, side / 2), side / 2, 180, 360);
    } else if (kind == 1) {
        double height = side * PICK(seed, 0.02, 0.3, 0.9);
        add_polyline(scene, (bd_vec2[]){{0, height}, {side / 2, 0}, {side, height}}, 3, false);
    }
}

/* A column or a pyramid that starts in contact, as far as there is room for it. */
static void stack(bd_scene *scene, double side, uint64_t *seed) {
    bool is_column = bd_random(seed) < 0.5;
    int rows = 1 + (int)random_below(seed, 3);
    for (int row = 0; row < rows; row++) {
        for (int i = 0; i < (is_column ? 1 : rows - row); i++) {
            bd_vec2 place = is_column ? vec2(side / 2, 0.5 + row)
                                      : vec2(1 + i + row / 2.0, 0.5 + row * sqrt(0.75));
            if (place.x < side - 0.5 && room_at(scene, place, true) > 0.5 - 1e-13) {
                add_ball(scene, place, vec2(0, 0));
            }
        }
    }
}

static void choose_physics(bd_physics *physics, uint64_t *seed) {
    double tilt = PICK(seed, 0, 0, 0, 1e-3, 20, 45);
    physics->gravity = vec2_scale(bd_direction(270 + tilt), PICK(seed, 1, 9.81, 9.81, 300));
    physics->ball_restitution = PICK(seed, 0, 0.2, 0.5, 0.5, 0.8, 1);
    physics->wall_restitution = PICK(seed, 0, 0.2, 0.5, 0.5, 0.8, 1);
    physics->ball_friction = (bd_friction){PICK(seed, 0, 0.05, 0.3, 1), 0, 0};
    physics->wall_friction = PICK(seed, 0, 0.2, 0.2, 1);
    physics->cushion_height = 1;
}

bd_scene board_scene(uint64_t seed) {
    seed = mix_bits(seed);
    crowd kind = {.border = BORDER_WALLS};
    kind.balls = (size_t)PICK(&seed, 1, 1, 1, 2, 2, 3, 3, 4, 6, 12);
    kind.segments = random_below(&seed, 3);
    kind.posts = random_below(&seed, 3);
    kind.arcs = random_below(&seed, 3);
    kind.pockets = random_below(&seed, 8) == 0;
    kind.side = PICK(&seed, 4, 6, 10);
    kind.size_ratio = PICK(&seed, 1, 1, 2.5);
    kind.rough = random_below(&seed, 4) == 0;
    size_t balls = kind.balls;
    kind.balls = 0;
    bd_scene scene = crowd_scene(kind, seed);
    add_bottom(&scene, kind.side, &seed);
    if (random_below(&seed, 4) == 0) {
        stack(&scene, kind.side, &seed);
    }
    kind.balls = balls;
    strew_balls(&scene, kind, &seed);
    if (scene.ball_count > 0) {
        scene.balls[0].mass *= PICK(&seed, 1, 1, 1, 1e-2, 1e2);
    }
    choose_physics(&scene.def.physics, &seed);
    return scene;
}

bd_scene machine_scene(uint64_t seed) {
    bd_scene scene = board_scene(seed);
    seed = mix_bits(~seed);
    bd_physics *physics = &scene.def.physics;
    double speed = sqrt(vec2_length(physics->gravity));
    size_t kind = random_below(&seed, 4);
    if (kind < 2) {
        physics->gravity = vec2(0, 0);
        physics->has_cloth = kind == 1;
        speed = 3;
    }
    /* Either the whole is carried along, or its parts move against each other. */
    bd_vec2 common = bd_random(&seed) < 0.2 ? vec2_scale(random_unit(&seed), speed) : vec2(0, 0);
    for (size_t i = 0; i < scene.wall_count; i++) {
        bd_wall_extras *extras = extras_of_wall(&scene, i);
        extras->velocity = common;
        if (vec2_is_zero(common) && i > 0 && bd_random(&seed) < 0.6) {
            double own_speed = speed * PICK(&seed, 0.02, 0.3, 1, 10);
            extras->velocity = vec2_scale(random_unit(&seed), own_speed);
            extras->duration = PICK(&seed, 0, 1, 4) / speed;
        }
        extras->kick = i > 0 ? speed * PICK(&seed, 0, 0, 0, 0, 0.1, 1) : 0;
    }
    return scene;
}
