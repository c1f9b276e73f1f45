/* Many seeded runs with every invariant checked. With no count it runs a quick share. */
#include "call_sequence.h"
#include "support/brute_force.h"
#include "support/scenes.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FAULT(report, ...) snprintf((report).fault, sizeof(report).fault, __VA_ARGS__)

#define COLLISIONS_ALLOWED 20000

/* A ball may also come to rest in the mouth of a pocket. */
static bool is_on_the_table(const bd_scene *scene, bd_vec2 position) {
    bd_vec2 min = scene->pockets[0].center;
    bd_vec2 max = min;
    for (size_t i = 1; i < scene->pocket_count; i++) {
        bd_vec2 center = scene->pockets[i].center;
        min = vec2(min_of(min.x, center.x), min_of(min.y, center.y));
        max = vec2(max_of(max.x, center.x), max_of(max.y, center.y));
    }
    return position.x > min.x && position.x < max.x && position.y > min.y && position.y < max.y;
}

static audit audit_shot(bd_scene scene) {
    bd_world *world = open_world(&scene);
    audit report = audit_run(&scene, world, INFINITY, COLLISIONS_ALLOWED);
    if (!report.fault[0] && report.stop != BD_STOP_REST) {
        FAULT(report, "not at rest after %" PRIu64 " collisions", collision_count(world));
    }
    for (bd_ball_id id = 0;
         id < scene.ball_count && scene.pockets && !scene.def.physics.has_slate && !report.fault[0];
         id++) {
        bd_ball ball = ball_of(world, id);
        if (ball.pocket == BD_IN_PLAY && !is_on_the_table(&scene, ball.position)) {
            FAULT(report, "ball %" PRIu64 " left the table", id);
        }
    }
    bd_world_destroy(world);
    bd_scene_free(&scene);
    return report;
}

static audit soak_shot(uint64_t seed) {
    return audit_shot(table_scene(seed));
}

static audit soak_jump(uint64_t seed) {
    return audit_shot(jump_scene(seed));
}

static audit soak_preset(uint64_t seed) {
    return audit_shot(preset_shot_scene(seed));
}

static bool has_bumper(const bd_scene *scene) {
    bool found = false;
    for (size_t i = 0; i < scene->wall_count; i++) {
        found = found || (scene->walls[i].extras && scene->walls[i].extras->kick > 0);
    }
    return found;
}

/* A perfectly elastic ball in a narrow gap rightly makes any number of collisions, on cloth too if
 * a bumper feeds it, and need only keep the clock moving. Everything else must end. */
static void check_long_run(audit *report, const bd_scene *scene, bd_world *world, double until) {
    const bd_physics *physics = &scene->def.physics;
    bool may_rattle = (!physics->has_cloth || has_bumper(scene)) &&
                      (physics->ball_restitution == 1 || physics->wall_restitution == 1);
    double time = bd_world_time(world);
    bd_budget budget = bd_budget_defaults();
    budget.until = until;
    budget.max_collisions = (may_rattle ? 1 : 100) * COLLISIONS_ALLOWED;
    bd_stop stop;
    require_ok(bd_world_record(world, 0, 0, NULL), NULL);
    require_ok(bd_world_advance(world, &budget, &stop, NULL), NULL);
    if (stop == BD_STOP_COLLISIONS && (!may_rattle || bd_world_time(world) <= time * (1 + 1e-9))) {
        FAULT(*report, "only at time %.17g after %" PRIu64 " collisions", bd_world_time(world),
              collision_count(world));
    }
}

static audit soak_awkward(uint64_t seed) {
    bd_scene scene = awkward_scene(seed);
    bd_world *world = open_world(&scene);
    double until = scene.def.physics.has_cloth ? INFINITY : 20;
    audit report = audit_run(&scene, world, until, COLLISIONS_ALLOWED);
    if (!report.fault[0] && report.stop == BD_STOP_COLLISIONS) {
        check_long_run(&report, &scene, world, until);
    }
    bd_world_destroy(world);
    bd_scene_free(&scene);
    return report;
}

static audit audit_board(bd_scene scene) {
    bd_world *world = open_world(&scene);
    /* Time enough to fall down the box several times. */
    double gravity = vec2_length(scene.def.physics.gravity);
    double until = gravity > 0 ? 15 / sqrt(gravity) : 5;
    audit report = audit_run(&scene, world, until, COLLISIONS_ALLOWED);
    if (!report.fault[0] && report.stop == BD_STOP_COLLISIONS) {
        check_long_run(&report, &scene, world, until);
    }
    bd_world_destroy(world);
    bd_scene_free(&scene);
    return report;
}

static audit soak_board(uint64_t seed) {
    return audit_board(board_scene(seed));
}

static audit soak_machine(uint64_t seed) {
    return audit_board(machine_scene(seed));
}

static audit soak_calls(uint64_t seed) {
    uint8_t bytes[800];
    seed = mix_bits(seed);
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i] = (uint8_t)random_below(&seed, 256);
    }
    return run_call_sequence(bytes, sizeof bytes);
}

static double least_distance(const bd_scene *scene) {
    double least = INFINITY;
    for (size_t i = 0; i < scene->ball_count; i++) {
        for (size_t k = 0; k < i; k++) {
            bd_vec2 way = shortest_way(scene, scene->balls[i].position, scene->balls[k].position);
            least = min_of(least, vec2_length(way));
        }
    }
    return least;
}

static bool soak_gas(uint64_t collisions, uint64_t seed) {
    bd_scene scene = gas_scene(1024, 0.5, seed);
    bd_world *world = open_world(&scene);
    double energy = bd_world_energy(world);
    double drift = 0;
    double overlap = 0;
    for (uint64_t done = 0; done < collisions; done += 250000) {
        run_collisions(world, 250000);
        require_ok(bd_scene_update(&scene, world, NULL), NULL);
        drift = max_of(drift, fabs(bd_world_energy(world) / energy - 1));
        overlap = max_of(overlap, 2 * (1 - least_distance(&scene)));
    }
    printf("%" PRIu64 " collisions: energy within %.2g, overlap at most %.2g of a radius\n",
           collision_count(world), drift, overlap);
    bool passed = drift <= 1e-11 && overlap <= 1e-9 && collision_count(world) >= collisions;
    bd_world_destroy(world);
    bd_scene_free(&scene);
    return passed;
}

static bool soak_seeds(const char *kind, audit (*run)(uint64_t), uint64_t count, uint64_t first) {
    uint64_t failures = 0;
    uint64_t unfinished = 0;
    for (uint64_t seed = first; seed - first < count; seed++) {
        audit report = run(seed);
        unfinished += report.stop == BD_STOP_COLLISIONS;
        if (report.fault[0]) {
            printf("soak %s 1 %" PRIu64 ": %s\n", kind, seed, report.fault);
            fflush(stdout);
            failures++;
        }
    }
    if (unfinished > 0) {
        printf("%" PRIu64 " runs went past %d collisions, where the audit ends\n", unfinished,
               COLLISIONS_ALLOWED);
    }
    printf("%" PRIu64 " passed, %" PRIu64 " failed\n", count - failures, failures);
    return failures == 0;
}

static bool read_number(int argc, char **argv, int index, uint64_t *number) {
    if (index >= argc) {
        return true;
    }
    char *end;
    double value = strtod(argv[index], &end);
    if (*end || end == argv[index] || !(value >= 0 && value < 1e15)) {
        return false;
    }
    *number = (uint64_t)value;
    return true;
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        audit (*run)(uint64_t seed);
        uint64_t quick_count;
    } kinds[] = {{"shots", soak_shot, 500},       {"presets", soak_preset, 300},
                 {"awkward", soak_awkward, 500},  {"boards", soak_board, 150},
                 {"machines", soak_machine, 150}, {"jumps", soak_jump, 200},
                 {"calls", soak_calls, 150},      {"gas", NULL, 1000000}};
    for (size_t i = 0; argc >= 2 && argc <= 4 && i < COUNT_OF(kinds); i++) {
        uint64_t count = kinds[i].quick_count;
        uint64_t first = 0;
        if (strcmp(argv[1], kinds[i].name) == 0 && read_number(argc, argv, 2, &count) &&
            read_number(argc, argv, 3, &first)) {
            return !(kinds[i].run ? soak_seeds(argv[1], kinds[i].run, count, first)
                                  : soak_gas(count, first));
        }
    }
    fputs("usage: soak shots|presets|jumps|awkward|boards|machines|calls [RUNS [FIRST_SEED]]\n"
          "       soak gas [COLLISIONS [SEED]]\n"
          "Each failure is printed with the arguments that repeat it.\n",
          stderr);
    return 2;
}
