/* Large scenes that defeat a plain grid. */
#include "support/scenes.h"

#define PITCH 2.0

static size_t side_of(size_t balls) {
    return (size_t)ceil(sqrt((double)balls));
}

bd_scene cloud_scene(size_t balls) {
    bd_scene scene = bd_scene_defaults();
    uint64_t seed = 1;
    size_t side = side_of(balls);
    for (size_t i = 0; i < balls; i++) {
        size_t row = i / side;
        bd_vec2 place = vec2((double)(i % side) + 0.5, (double)row + 0.5);
        add_ball(&scene, vec2_scale(place, PITCH), random_point(&seed, -2, 2));
    }
    return scene;
}

bd_scene boulder_scene(size_t balls) {
    bd_scene scene = cloud_scene(balls);
    bd_ball *big = add_ball(&scene, vec2(-1000, PITCH * (double)side_of(balls) / 2), vec2(1, 0));
    big->radius = 1000;
    big->mass = 4e6;
    return scene;
}

bd_scene stray_scene(size_t balls) {
    bd_scene scene = cloud_scene(balls);
    add_ball(&scene, vec2(1e7, 1e7), vec2(1, 0));
    return scene;
}

bd_scene thicket_scene(size_t balls) {
    bd_scene scene = cloud_scene(balls);
    uint64_t seed = 2;
    for (size_t i = 0; i < balls; i++) {
        bd_vec2 middle = vec2_add(scene.balls[i].position, vec2(PITCH / 2, PITCH / 2));
        bd_vec2 half = vec2_scale(random_unit(&seed), 0.4);
        add_segment(&scene, vec2_sub(middle, half), vec2_add(middle, half));
    }
    return scene;
}

bd_scene cloth_scene(size_t balls) {
    bd_scene scene = cloud_scene(balls);
    scene.def.physics = pool_scene().def.physics;
    return scene;
}
