/* Worlds to store, and a way to damage their bytes that the checksum does not catch. */
#ifndef BD_TESTS_SAVED_WORLDS_H
#define BD_TESTS_SAVED_WORLDS_H

#include "support/scenes.h"

#include <stdlib.h>

enum {
    SAMPLE_KINDS = 8
};

/* Each kind uses other parts of the format. It is stopped in the middle of its work. */
static inline bd_world *sample_world(uint64_t seed, size_t balls) {
    bd_scene (*const small[])(uint64_t) = {board_scene, machine_scene, jump_scene, awkward_scene};
    crowd mixed = {.balls = balls, .posts = 70, .side = 80, .size_ratio = 20, .pockets = 1};
    size_t kind = seed % SAMPLE_KINDS;
    bd_scene scene = kind < 4    ? small[kind](seed)
                     : kind == 4 ? gas_scene(balls, 0.5, seed)
                     : kind == 5 ? crowd_scene(mixed, seed)
                     : kind == 6 ? cloud_scene(balls)
                                 : crowd_scene((crowd){.balls = balls,
                                                       .side = sqrt(2.5 * (double)balls),
                                                       .border = BORDER_WALLS},
                                               seed);
    if (kind == 7) {
        scene.def.physics.gravity = vec2(0, -200);
        scene.def.physics.ball_restitution = scene.def.physics.wall_restitution = 0.1;
    }
    bd_world *world = into_world(&scene);
    bd_sensor sensor = {.center = {1, 1}, .radius = 1};
    require_ok(bd_world_add_sensor(world, &sensor, NULL), NULL);
    require_ok(
        bd_world_record(world,
                        seed % 3 ? 0 : BD_RECORD_ORIENTATION | BD_RECORD_LAPS | BD_RECORD_PRESSURE,
                        0, NULL),
        NULL);
    (void)bd_world_set_tags(world, 0, (bd_tags){.user = seed}, NULL);
    (void)bd_world_remove_ball(world, 1, NULL);
    bd_budget budget = bd_budget_defaults();
    budget.until = 1000;
    budget.max_work = 1 + mix_bits(seed) % (kind < 4 ? 100 : 5000);
    require_ok(bd_world_advance(world, &budget, NULL, NULL), NULL);
    return world;
}

/* The caller frees them. */
static inline uint8_t *bytes_of(const bd_world *world, size_t *size) {
    require_ok(bd_world_save(world, NULL, 0, size, NULL), NULL);
    uint8_t *bytes = malloc(*size);
    require_ok(bd_world_save(world, bytes, *size, size, NULL), NULL);
    return bytes;
}

/* Makes the checksum right, as the format defines it. There are at least eight bytes. */
static inline void reseal(uint8_t *bytes, size_t size) {
    size -= 8;
    uint64_t sum = size;
    for (size_t offset = 0; offset < size;) {
        uint64_t word = 0;
        for (size_t i = 0, count = size - offset < 8 ? 1 : 8; i < count; i++) {
            word |= (uint64_t)bytes[offset++] << 8 * i;
        }
        sum = mix_bits(sum + 1 + word);
    }
    for (size_t i = 0; i < 8; i++) {
        bytes[size + i] = (uint8_t)(sum >> 8 * i);
    }
}

/* A world that is accepted must bear being run, changed and stored again. */
static inline bd_status load_and_use(const uint8_t *bytes, size_t size) {
    bd_world *world = NULL;
    bd_status status = bd_world_load(bytes, size, NULL, &world, NULL);
    bd_budget budget = bd_budget_defaults();
    budget.max_work = 100;
    for (size_t round = 0; status == BD_OK && round < 2; round++) {
        (void)bd_world_advance(world, &budget, NULL, NULL);
        (void)bd_world_remove_ball(world, bd_world_next_ball(world, BD_NO_BALL), NULL);
        (void)bd_world_move_wall(world, round, vec2(0, 0), NULL);
        (void)bd_world_add_ball(
            world, &(bd_ball){.position = {3, 3}, .radius = 0.01, .mass = 1, .pocket = BD_IN_PLAY},
            NULL, NULL);
        free(bytes_of(world, &(size_t){0}));
    }
    bd_world_destroy(world);
    return status;
}

#endif
