/* Building the workloads. */
#include "workloads.h"

#define PITCH 1.618 /* of a square lattice at area fraction 0.3 */

/* Each component is normal, with a variance of 1. */
static bd_vec2 thermal_velocity(uint64_t *seed) {
    double speed = sqrt(-2 * log(1 - bd_random(seed)));
    return vec2_scale(random_unit(seed), speed);
}

/* Returns the lattice's width. */
static double add_lattice(bd_scene *scene, size_t balls, double corner) {
    uint64_t seed = 1 + scene->ball_count;
    int side = (int)sqrt((double)balls);
    for (int row = 0; row < side; row++) {
        for (int i = 0; i < side; i++) {
            bd_vec2 place = {corner + PITCH * (i + 0.5), corner + PITCH * (row + 0.5)};
            add_ball(scene, place, thermal_velocity(&seed));
        }
    }
    return PITCH * side;
}

static void add_boxed_lattice(bd_scene *scene, size_t balls, double corner) {
    double far = corner + add_lattice(scene, balls, corner);
    add_box(scene, vec2(corner, corner), vec2(far, far));
}

bd_scene plain_workload(size_t balls) {
    bd_scene scene = bd_scene_defaults();
    double width = add_lattice(&scene, balls, 0);
    scene.def.period = vec2(width, width);
    return scene;
}

bd_scene boxed_workload(size_t balls) {
    bd_scene scene = bd_scene_defaults();
    add_boxed_lattice(&scene, balls, 0);
    return scene;
}

bd_scene rough_workload(size_t balls) {
    bd_scene scene = plain_workload(balls);
    scene.def.physics.ball_friction.base = 0.01;
    return scene;
}

bd_scene pegs_workload(size_t balls) {
    bd_scene scene = plain_workload(balls);
    size_t kept = 0;
    for (size_t i = 0; i < scene.ball_count; i++) {
        if (i % 4 == 0) {
            add_post(&scene, scene.balls[i].position, 0.4);
        } else {
            scene.balls[kept++] = scene.balls[i];
        }
    }
    scene.ball_count = kept;
    return scene;
}

bd_scene mixture_workload(size_t balls) {
    bd_scene scene = plain_workload(balls);
    for (size_t i = 0; i < scene.ball_count; i++) {
        scene.balls[i].radius = i % 10 ? 0.1 : 0.8;
    }
    return scene;
}

bd_scene two_boxes_workload(size_t balls) {
    bd_scene scene = bd_scene_defaults();
    add_boxed_lattice(&scene, balls / 2, 0);
    add_boxed_lattice(&scene, balls / 2, 1e6);
    return scene;
}

bd_scene channel_workload(size_t balls) {
    bd_scene scene = bd_scene_defaults();
    scene.def.period = vec2((double)balls, 2.4);
    uint64_t seed = 1;
    for (size_t i = 0; i < balls; i++) {
        add_ball(&scene, vec2((double)(i | 1), i % 2 ? 1.7 : 0.6), thermal_velocity(&seed));
    }
    return scene;
}

bd_scene cloud_workload(size_t balls) {
    bd_scene scene = plain_workload(balls);
    scene.def.period = vec2_scale(scene.def.period, 1000);
    return scene;
}

bd_scene cooling_workload(size_t balls) {
    bd_scene scene = gas_scene(balls, 0.6, 1);
    scene.def.physics.ball_restitution = 0.5;
    return scene;
}

bd_scene diagonals_workload(size_t balls) {
    bd_scene scene = bd_scene_defaults();
    uint64_t seed = 1;
    double length = (double)balls;
    for (size_t lane = 0; lane <= balls; lane++) {
        double x = 3 * (double)lane;
        add_segment(&scene, vec2(x, 0), vec2(x + length, length));
        double y = random_between(&seed, 1, length - 1);
        if (lane < balls) {
            add_ball(&scene, vec2(x + y + 1.5, y), thermal_velocity(&seed));
        }
    }
    return scene;
}

bd_scene rack_workload(size_t balls) {
    bd_scene scene = bd_scene_defaults();
    bd_physics *physics = &scene.def.physics;
    physics->ball_restitution = 0.95;
    physics->ball_friction.base = 0.05;
    physics->has_cloth = true;
    physics->cloth.gravity = 172;
    add_ball(&scene, vec2(0.01, -3), vec2(0, 100));
    for (int row = 0; row < (int)sqrt(2 * (double)balls); row++) {
        for (int i = 0; i <= row; i++) {
            add_ball(&scene, vec2(i - row / 2.0, row * sqrt(0.75)), vec2(0, 0));
        }
    }
    return scene;
}

static void add_galton_walls(bd_scene *scene, double top) {
    add_polyline(scene, (bd_vec2[]){{-40, top}, {-40, 0}, {40, 0}, {40, top}}, 4, false);
    for (int side = -1; side <= 1; side += 2) {
        add_polyline(scene, (bd_vec2[]){{40 * side, 105}, {22 * side, 88}, {3.5 * side, 66}}, 3,
                     false);
    }
    for (int x = -36; x <= 36; x += 4) {
        add_segment(scene, vec2(x, 0), vec2(x, 30));
    }
    for (int row = 0; row < 12; row++) {
        for (int x = -36 + 2 * (row % 2); x <= 36; x += 4) {
            add_post(scene, vec2(x, 33 + 2.6 * row), 0.3);
        }
    }
}

bd_scene galton_workload(size_t balls) {
    bd_scene scene = bd_scene_defaults();
    bd_physics *physics = &scene.def.physics;
    physics->gravity = vec2(0, -30);
    physics->ball_restitution = physics->wall_restitution = 0.5;
    physics->ball_friction.base = physics->wall_friction = 0.2;
    add_galton_walls(&scene, 90 + 0.04 * (double)balls);
    uint64_t seed = 1;
    for (size_t i = 0; i < balls; i++) {
        size_t row = i / 30;
        double x = 1.2 * ((double)(i % 30) - 14.5) + random_between(&seed, -0.05, 0.05);
        add_ball(&scene, vec2(x, 89 + 1.2 * (double)row), vec2(0, 0));
    }
    return scene;
}
