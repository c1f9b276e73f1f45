/* How the cost grows with the size, in the scenes that defeat a plain grid. */
#include "bench.h"

typedef struct cost {
    double seconds, collisions;
} cost;

/* Building the world and running it. A short run is repeated, and the best counts. */
static cost time_scene(bd_scene scene, double until) {
    cost best = {INFINITY, 0};
    for (double start = cpu_seconds(); cpu_seconds() - start < 2;) {
        double began = cpu_seconds();
        bd_world *world = open_world(&scene);
        run_until(world, until);
        best = (cost){min_of(best.seconds, cpu_seconds() - began), (double)collision_count(world)};
        bd_world_destroy(world);
    }
    bd_scene_free(&scene);
    return best;
}

void bench_cliffs(void) {
    static const struct {
        const char *name;
        bd_scene (*build)(size_t balls);
        double until;
    } rows[] = {
        {"a cloud that spreads on the open plane", cloud_scene, 30},
        {"with a boulder of radius 1,000", boulder_scene, 30},
        {"with a stray ball 10^7 away", stray_scene, 30},
        {"with as many wall segments as balls", thicket_scene, 30},
        {"on cloth, until all rest", cloth_scene, INFINITY},
    };
    puts("| scene | 10,000 balls, s | 100,000 balls, s | ratio | ratio of the collisions |");
    puts("|---|---|---|---|---|");
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        cost small = time_scene(rows[i].build(10000), rows[i].until);
        cost large = time_scene(rows[i].build(100000), rows[i].until);
        printf("| %s | %.3f | %.3f | %.1f | %.1f |\n", rows[i].name, small.seconds, large.seconds,
               large.seconds / small.seconds, large.collisions / small.collisions);
    }
}

void bench_resting(void) {
    enum {
        FRAMES = 1000000
    };
    puts("| balls at rest beside one that bounces | nanoseconds a frame |\n|---|---|");
    for (size_t balls = 100; balls <= 1000000; balls *= 100) {
        bd_scene scene = cloud_scene(balls);
        for (size_t i = 0; i < balls; i++) {
            scene.balls[i].velocity = vec2(0, 0);
        }
        add_box(&scene, vec2(-12, 0), vec2(-2, 10));
        add_ball(&scene, vec2(-7, 5), vec2(3, 4));
        bd_world *world = into_world(&scene);
        run_until(world, 1);
        double began = cpu_seconds();
        for (int frame = 1; frame <= FRAMES; frame++) {
            run_until(world, 1 + frame / 60.0);
        }
        printf("| %zu | %.0f |\n", balls, 1e9 * (cpu_seconds() - began) / FRAMES);
        bd_world_destroy(world);
    }
}
