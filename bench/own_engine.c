/* bidama behind the interface that the benchmarks share. */
#include "bench.h"
#include "engine.h"

static void *create(const bd_scene *scene, bool bullet) {
    (void)bullet;
    return open_world(scene);
}

static void step(void *world) {
    run_until(world, bd_world_time(world) + 1.0 / FRAME_RATE);
}

static bd_ball ball(void *world, size_t index) {
    return ball_of(world, index);
}

static void destroy(void *world) {
    bd_world_destroy(world);
}

const engine bidama_engine = {"bidama", create, step, ball, destroy};
