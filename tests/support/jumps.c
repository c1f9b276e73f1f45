/* The generator of shots in which balls leave the cloth. */
#include "support/brute_force.h"
#include "support/scenes.h"

/* Over another ball, or over the middle of the first rail. */
static void drop_a_ball(bd_scene *scene, uint64_t *seed) {
    bd_ball *ball = &scene->balls[0];
    bd_vec2 below = scene->balls[1 + random_below(seed, scene->ball_count - 1)].position;
    if (bd_random(seed) < 0.2 && scene->walls[0].point_count > 1) {
        below = vec2_midpoint(scene->walls[0].points[0], scene->walls[0].points[1]);
    }
    double offset = ball->radius * PICK(seed, 0, 1e-6, 0.01, 0.3, 1, 1.15, 1.9);
    ball->position = vec2_add_scaled(below, random_unit(seed), offset);
    ball->height = ball->radius * PICK(seed, 2, 2.001, 3, 10);
    scene->has_strike = false;
}

bd_scene jump_scene(uint64_t seed) {
    bd_scene scene = seed % 3 ? table_scene(seed) : preset_shot_scene(seed / 3);
    seed = mix_bits(~seed);
    scene.def.physics.has_slate = true;
    scene.def.physics.slate =
        (bd_slate){PICK(&seed, 0, 0.5, 0.5, 0.7), PICK(&seed, 5e-4, 5e-4, 1e-5)};
    scene.strike.elevation = PICK(&seed, 0, 5, 15, 30, 45, 60, 80);
    double top = scene.balls[0].radius * PICK(&seed, 0.5, 1, 1.3);
    for (size_t i = 0; i < scene.wall_count; i++) {
        extras_of_wall(&scene, i)->height = top;
    }
    if (random_below(&seed, 32) == 0) {
        drop_a_ball(&scene, &seed);
    }
    return scene;
}
