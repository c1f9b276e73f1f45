/* The presets with no table: one shot, Newton's cradle and the playground ring. */
#include "presets/builders.h"

#include "base/error.h"
#include "math/random.h"
#include "math/vec.h"

bd_status bd_build_marble(const bd_preset *preset, bd_scene *scene, bd_error *error) {
    bd_ball ball = bd_ball_defaults();
    BD_TRY(bd_add_copies(scene, &ball, 2, error));
    scene->balls[0].velocity = vec2(0, 10);
    /* The target stands where the marble cuts it by 12 to 53 degrees, on either side. */
    uint64_t random = preset->seed;
    double side = bd_random(&random) < 0.5 ? -1 : 1;
    scene->balls[1].position.x = side * floor(random_between(&random, 20, 81)) / 100;
    scene->balls[1].position.y = floor(random_between(&random, 5, 16));
    return BD_OK;
}

bd_status bd_build_cradle(bd_scene *scene, bd_error *error) {
    bd_ball ball = bd_ball_defaults();
    BD_TRY(bd_add_copies(scene, &ball, 5, error));
    scene->balls[0].position.x = -3;
    scene->balls[0].velocity.x = 1;
    for (size_t i = 1; i < scene->ball_count; i++) {
        scene->balls[i].position.x = (double)(i - 1);
    }
    return BD_OK;
}

/* Thirteen marbles in a cross, each a little off its mark, as a hand would leave it. */
static void lay_cross(bd_ball *marbles, uint64_t *random) {
    const double spacing = 0.035;
    const double wobble = 0.001;
    for (size_t i = 0; i < 13; i++) {
        size_t steps_out = (i + 3) / 4;
        bd_vec2 mark = vec2_scale(bd_direction(90 * (double)i), spacing * (double)steps_out);
        marbles[i].position.x = mark.x + random_between(random, -wobble, wobble);
        marbles[i].position.y = mark.y + random_between(random, -wobble, wobble);
    }
}

bd_status bd_build_ring(const bd_preset *preset, bd_scene *scene, bd_error *error) {
    /* Glass marbles of 16 mm. The figures for packed earth are estimates. */
    bd_physics *physics = &scene->def.physics;
    physics->ball_restitution = 0.94;
    physics->ball_friction = (bd_friction){.base = 0.09};
    physics->has_cloth = true;
    physics->cloth = (bd_cloth){.slide = 0.4, .roll = 0.08, .spin_decay = 120, .gravity = 9.81};
    bd_ball marble = bd_ball_defaults();
    marble.radius = 0.008;
    marble.mass = 0.0054;
    BD_TRY(bd_add_copies(scene, &marble, 14, error));

    uint64_t random = preset->seed;
    scene->has_strike = true;
    scene->strike.cue_speed = 1.2;
    scene->strike.direction = 90;
    if (preset->scatter) {
        double half = 0.7 * BD_RING_RADIUS; /* of a square that fits in the ring */
        bd_scatter(scene, (bd_bounds){{-half, -half}, {half, half}}, &random);
    } else {
        scene->balls[0].position = vec2(0, -BD_RING_RADIUS - marble.radius);
        lay_cross(scene->balls + 1, &random);
    }
    return BD_OK;
}
