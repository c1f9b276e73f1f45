/* Marbles pour through a Galton board for a minute at 60 frames a second, beside Chipmunk. */
#include "bench.h"
#include "engine.h"
#include "workloads.h"

#define FRAMES (60 * FRAME_RATE)

typedef struct pour {
    double seconds, worst_frame, last_frame;
    size_t lost; /* through the walls */
} pour;

static pour time_pour(const engine *tried, const bd_scene *scene) {
    pour result = {0};
    void *world = tried->create(scene, false);
    for (int frame = 0; frame < FRAMES; frame++) {
        double start = cpu_seconds();
        tried->step(world);
        result.last_frame = cpu_seconds() - start;
        result.seconds += result.last_frame;
        result.worst_frame = max_of(result.worst_frame, result.last_frame);
    }
    for (size_t i = 0; i < scene->ball_count; i++) {
        bd_vec2 place = tried->ball(world, i).position;
        result.lost += place.y < 0 || fabs(place.x) > 40;
    }
    tried->destroy(world);
    return result;
}

void bench_galton_of(size_t marbles) {
    const engine *const engines[] = {
#ifdef HAVE_CHIPMUNK
        &chipmunk_engine,
#endif
        &bidama_engine, NULL};
    bd_scene scene = galton_workload(marbles);
    puts(
        "| marbles | engine | seconds | ratio | worst frame, ms | last frame, ms | marbles lost |");
    puts("|---|---|---|---|---|---|---|");
    double first = 0;
    for (size_t i = 0; engines[i]; i++) {
        pour result = time_pour(engines[i], &scene);
        first = i == 0 ? result.seconds : first;
        printf("| %zu | %s | %.2f | %.1f | %.1f | %.3f | %zu |\n", marbles, engines[i]->name,
               result.seconds, result.seconds / first, 1e3 * result.worst_frame,
               1e3 * result.last_frame, result.lost);
    }
    bd_scene_free(&scene);
}

void bench_galton(void) {
    bench_galton_of(1000);
}

void bench_vast_galton(void) {
    bench_galton_of(10000);
}
