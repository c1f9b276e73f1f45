/* The same scenes in bidama and in time-stepped engines: what each gets wrong, and what it costs.
 */
#include "bench.h"
#include "engine.h"

enum {
    SHOTS = 1000,
    ROUNDS = 3
};

static void run_seconds(const engine *e, void *world, int seconds) {
    for (int frame = 0; frame < seconds * FRAME_RATE; frame++) {
        e->step(world);
    }
}

typedef struct aim_figures {
    double missed;      /* percent */
    double worst_error; /* of the target's direction, in degrees */
} aim_figures;

/* Each shot is aimed to hit a resting ball 5 to 20 away. */
static aim_figures shoot(const engine *e, double speed) {
    aim_figures figures = {0, 0};
    uint64_t seed = 1;
    for (int i = 0; i < SHOTS; i++) {
        double offset = random_between(&seed, -0.95, 0.95);
        bd_scene scene = bd_scene_defaults();
        add_ball(&scene, vec2(0, 0), vec2(0, speed));
        add_ball(&scene, vec2(offset, random_between(&seed, 5, 20)), vec2(0, 0));
        void *world = e->create(&scene, true);
        run_seconds(e, world, 3);
        bd_vec2 got = e->ball(world, 1).velocity;
        if (vec2_is_zero(got)) {
            figures.missed += 100.0 / SHOTS;
        } else {
            double error = fabs(atan2(got.x, got.y) - asin(offset)) * 180 / BD_PI;
            figures.worst_error = max_of(figures.worst_error, error);
        }
        e->destroy(world);
        bd_scene_free(&scene);
    }
    return figures;
}

/* Area fraction 0.3 and an rms speed of 10, in a box of walls. */
static bd_scene boxed_gas(size_t discs) {
    bd_scene scene = gas_scene(discs, 0.3, 1);
    add_box(&scene, vec2(-0.75, -0.75), vec2_add(scene.def.period, vec2(0.75, 0.75)));
    scene.def.period = vec2(0, 0);
    for (size_t i = 0; i < discs; i++) {
        scene.balls[i].velocity = vec2_scale(scene.balls[i].velocity, 10 / sqrt(2));
    }
    return scene;
}

static double energy(const engine *e, void *world, size_t discs) {
    double sum = 0;
    for (size_t i = 0; i < discs; i++) {
        sum += vec2_dot(e->ball(world, i).velocity, e->ball(world, i).velocity) / 2;
    }
    return sum;
}

/* In percent. */
static double energy_drift(const engine *e) {
    bd_scene scene = boxed_gas(200);
    void *world = e->create(&scene, false);
    double before = energy(e, world, scene.ball_count);
    run_seconds(e, world, 60);
    double after = energy(e, world, scene.ball_count);
    e->destroy(world);
    bd_scene_free(&scene);
    return 100 * (after / before - 1);
}

static double cpu_per_simulated_second(const engine *e) {
    bd_scene scene = boxed_gas(10000);
    void *world = e->create(&scene, false);
    run_seconds(e, world, 1);
    double began = cpu_seconds();
    run_seconds(e, world, 4);
    double seconds = cpu_seconds() - began;
    e->destroy(world);
    bd_scene_free(&scene);
    return seconds / 4;
}

void bench_stepped(void) {
    const engine *engines[] = {
        &bidama_engine,
#ifdef HAVE_BOX2D
        &box2d_engine,
#endif
#ifdef HAVE_CHIPMUNK
        &chipmunk_engine,
#endif
    };
    enum {
        ENGINES = sizeof engines / sizeof(const engine *)
    };
    aim_figures fast[ENGINES];
    double costs[ENGINES];
    for (size_t i = 0; i < ENGINES; i++) {
        fast[i] = shoot(engines[i], 1000); /* and any start-up banner comes before the table */
        costs[i] = INFINITY;
    }
    /* They take turns and the best counts, since a busy machine only ever adds time. */
    for (size_t turn = 0; turn < (size_t)ROUNDS * ENGINES; turn++) {
        size_t i = turn % ENGINES;
        costs[i] = min_of(costs[i], cpu_per_simulated_second(engines[i]));
    }
    puts("| engine | shots missed at speed 1000 | worst angle error at speed 10 "
         "| energy of 200 discs after 60 s | 10,000 discs, CPU s a simulated s | times ours |");
    puts("|---|---|---|---|---|---|");
    for (size_t i = 0; i < ENGINES; i++) {
        printf("| %s | %.1f%% | %.2g° | %+.3g%% | %.3f | %.1f |\n", engines[i]->name,
               fast[i].missed, shoot(engines[i], 10).worst_error, energy_drift(engines[i]),
               costs[i], costs[i] / costs[0]);
    }
}
