/* Chaotic runs, in which one differing bit anywhere changes the hash. Every build on every platform
 * must give those of hashes.h. After a deliberate change to the arithmetic, write that file again
 * with `golden --print`. */
#include "features/saved_worlds.h"
#include "hashes.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static bd_scene thin_gas(uint64_t seed) {
    return gas_scene(500, 0.2, seed);
}

static bd_scene dense_gas(uint64_t seed) {
    return gas_scene(500, 0.7, seed);
}

static bd_scene mixed_sizes(uint64_t seed) {
    crowd kind = {.balls = 150, .segments = 10, .posts = 3, .side = 60, .size_ratio = 10};
    kind.border = (border)(seed % 3);
    return crowd_scene(kind, seed);
}

static bd_scene marbles_on_cloth(uint64_t seed) {
    crowd kind = {.balls = 200, .posts = 2, .pockets = 3, .side = 35, .size_ratio = 2};
    kind.border = (border)(seed % 3);
    kind.rough = kind.cloth = true;
    return crowd_scene(kind, seed);
}

static const struct {
    const char *name;
    bd_scene (*build)(uint64_t seed);
    uint64_t seeds, collisions;
} runs[] = {
    {"thin gas", thin_gas, 1, 20000},      {"dense gas", dense_gas, 1, 20000},
    {"mixed sizes", mixed_sizes, 3, 5000}, {"marbles on cloth", marbles_on_cloth, 3, 2000},
    {"pool shots", table_scene, 20, 2000}, {"awkward scenes", awkward_scene, 100, 200},
    {"boards", board_scene, 40, 100},      {"machines", machine_scene, 40, 100},
    {"jumps", jump_scene, 30, 2000},       {"preset shots", preset_shot_scene, 20, 2000},
};

static uint64_t hash_of(size_t run, bool portable) {
    uint64_t hash = 0;
    for (uint64_t seed = 0; seed < runs[run].seeds; seed++) {
        bd_scene scene = runs[run].build(seed);
        scene.def.portable = portable;
        bd_vec2 gravity = scene.def.physics.gravity;
        bd_world *world = into_world(&scene);
        /* A marble may swing in a bowl for ever, with no collision. */
        bd_budget budget = bd_budget_defaults();
        budget.max_collisions = runs[run].collisions;
        budget.until = vec2_is_zero(gravity) ? (runs[run].build == machine_scene ? 5 : INFINITY)
                                             : 20 / sqrt(vec2_length(gravity));
        require_ok(bd_world_advance(world, &budget, NULL, NULL), NULL);
        double time = bd_world_time(world);
        uint64_t time_bits;
        memcpy(&time_bits, &time, sizeof time_bits);
        hash = mix_bits(hash ^ bd_world_hash(world)) + time_bits;
        bd_world_destroy(world);
    }
    return hash;
}

/* Every platform writes the same bytes, and goes on from them alike. */
static uint64_t hash_of_saved_worlds(void) {
    uint64_t hash = 0;
    for (uint64_t seed = 0; seed < 3 * (uint64_t)SAMPLE_KINDS; seed++) {
        bd_world *world = sample_world(seed, 100);
        size_t size;
        uint8_t *bytes = bytes_of(world, &size);
        for (size_t i = 0; i < size; i++) {
            hash = mix_bits(hash + bytes[i] + 1);
        }
        bd_world_destroy(world);
        require_ok(bd_world_load(bytes, size, NULL, &world, NULL), NULL);
        run_until(world, bd_world_time(world) + 0.1);
        hash ^= bd_world_hash(world);
        bd_world_destroy(world);
        free(bytes);
    }
    return hash;
}

static void print_hashes(void) {
    puts("/* Written by `golden --print`. */\n#include <stdint.h>\n");
    puts("static const uint64_t golden_hashes[] = {");
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        printf("    0x%016" PRIx64 "U, /* %s */\n", hash_of(i, true), runs[i].name);
    }
    printf("};\n\nstatic const uint64_t golden_saved_worlds = 0x%016" PRIx64 "U;\n",
           hash_of_saved_worlds());
}

int main(int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], "--print") == 0) {
        print_hashes();
        return 0;
    }
    size_t failures = 0;
    for (size_t i = 0; i < 2 * COUNT_OF(runs); i++) {
        uint64_t hash = hash_of(i / 2, i % 2);
        if (i / 2 >= COUNT_OF(golden_hashes) || hash != golden_hashes[i / 2]) {
            printf("%s, %s path: %016" PRIx64 " is not the golden hash\n", runs[i / 2].name,
                   i % 2 ? "portable" : "vector", hash);
            failures++;
        }
    }
    if (hash_of_saved_worlds() != golden_saved_worlds) {
        puts("saved worlds do not have the golden hash");
        failures++;
    }
    printf("%zu passed, %zu failed\n", 2 * COUNT_OF(runs) + 1 - failures, failures);
    return failures > 0;
}
