/* Shots as a search for the best one plays them: clone, strike, run to rest. */
#include "bench.h"

enum {
    TABLES = 20,
    SHOTS_A_TABLE = 500
};

/* Level and through the center: a break at 8 m/s, or any way at 2 to 4 m/s. */
static bd_strike draw_strike(bd_strike strike, bool scatter, uint64_t *seed) {
    double ball_speed = scatter ? random_between(seed, 2, 4) : 8;
    strike.direction += random_between(seed, -0.5, 0.5) * (scatter ? 360 : 1);
    strike.cue_mass = POOL_MASS / 0.3;
    strike.cue_speed = ball_speed * 1.3 / 2;
    strike.side = strike.top = strike.elevation = 0;
    return strike;
}

static void time_shots(const char *name, bool scatter, bool frozen) {
    uint64_t seed = 1;
    uint64_t collisions = 0;
    double seconds = 0;
    bd_preset preset = bd_preset_defaults(BD_PRESET_EIGHT_BALL);
    preset.scatter = scatter;
    preset.frozen = frozen;
    for (preset.seed = 1; preset.seed <= TABLES; preset.seed++) {
        bd_scene scene = bd_scene_defaults();
        require_ok(bd_preset_build(&preset, &scene, NULL), NULL);
        scene.has_strike = false;
        bd_world *table = open_world(&scene);
        bd_world *trial = NULL;
        seconds -= cpu_seconds();
        for (int i = 0; i < SHOTS_A_TABLE; i++) {
            bd_strike strike = draw_strike(scene.strike, scatter, &seed);
            require_ok(bd_world_clone(table, &trial, NULL), NULL);
            require_ok(bd_world_strike(trial, &strike, NULL), NULL);
            run_until(trial, INFINITY);
            collisions += collision_count(trial);
        }
        seconds += cpu_seconds();
        bd_world_destroy(trial);
        bd_world_destroy(table);
        bd_scene_free(&scene);
    }
    double shots = TABLES * SHOTS_A_TABLE;
    printf("| %s | %.1f | %.1f |\n", name, 1e6 * seconds / shots, (double)collisions / shots);
}

void bench_shots(void) {
    puts("| 16 balls | microseconds a shot | collisions a shot |\n|---|---|---|");
    time_shots("break at 8 m/s", false, false);
    time_shots("break of a frozen rack", false, true);
    time_shots("scattered, 2 to 4 m/s", true, false);
}
