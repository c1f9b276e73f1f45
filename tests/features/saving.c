/* A world as bytes, and back. */
#include "saved_worlds.h"
#include "support/ledger.h"
#include "support/world_test.h"

#include <stdio.h>

TEST(a_loaded_world_has_the_same_ids_and_the_same_future) {
    for (uint64_t seed = 0; seed < 12 * (uint64_t)SAMPLE_KINDS; seed++) {
        bd_world *world = sample_world(seed, 150);
        bd_world *loaded = reloaded(world);
        assert_same_bits(world, loaded);
        assert_int_equal(state_of(loaded, 0).tags.user, seed);
        bd_world *both[2] = {world, loaded};
        bd_ball_id ids[2] = {0, 0};
        double until = bd_world_time(world) + (seed % SAMPLE_KINDS == 7 ? 0.1 : 1);
        for (int i = 0; i < 2; i++) {
            run_until(both[i], until);
            bd_ball ball = {
                .position = {0.2, 0.2}, .radius = 1e-3, .mass = 1, .pocket = BD_IN_PLAY};
            (void)bd_world_add_ball(both[i], &ball, &ids[i], NULL);
        }
        assert_same_bits(world, loaded);
        assert_int_equal(ids[0], ids[1]);
        assert_int_equal(collision_count(world), collision_count(loaded));
        assert_true(bd_world_pressure_sums(world).virial == bd_world_pressure_sums(loaded).virial);
        assert_true(state_of(world, 0).orientation.w == state_of(loaded, 0).orientation.w);
        bd_world_destroy(world);
        bd_world_destroy(loaded);
    }
}

TEST(the_worlds_that_format_1_stored_open_whole) {
    FILE *file = fopen(FIXTURES "/worlds-1.txt", "r");
    assert_non_null(file);
    static char line[1 << 17];
    static uint8_t bytes[sizeof line / 2];
    size_t count = 0;
    while (fgets(line, sizeof line, file)) {
        if (line[0] == '#') {
            continue;
        }
        char *rest = line;
        uint64_t hash = strtoull(rest, &rest, 16);
        double time = strtod(rest, &rest);
        uint64_t balls = strtoull(rest, &rest, 10);
        uint64_t walls = strtoull(rest, &rest, 10);
        size_t size = 0;
        for (rest++; *rest != '\n'; rest += 2) {
            bytes[size++] = (uint8_t)strtoul((char[]){rest[0], rest[1], 0}, NULL, 16);
        }
        bd_world *world = NULL;
        assert_ok(bd_world_load(bytes, size, NULL, &world, NULL));
        assert_true(bd_world_hash(world) == hash && bd_world_time(world) == time);
        assert_int_equal(bd_world_ball_count(world), balls);
        assert_int_equal(bd_world_wall_count(world), walls);
        assert_int_equal(state_of(world, 0).tags.user, count++);
        run_until(world, time + 0.1);
        bd_world_destroy(world);
    }
    assert_int_equal(count, SAMPLE_KINDS);
    fclose(file);
}

TEST(damaged_bytes_are_refused_by_name) {
    bd_world *world = sample_world(1, 0);
    size_t size;
    uint8_t *bytes = bytes_of(world, &size);
    bd_error error;
    assert_int_equal(bd_world_save(world, bytes, size - 1, &(size_t){0}, &error), BD_LIMIT);
    bd_world_destroy(world);
    world = NULL;
    for (size_t i = 0; i < size; i++) {
        assert_int_equal(bd_world_load(bytes, i, NULL, &world, &error), BD_INVALID);
        bytes[i] ^= 16;
        assert_int_equal(bd_world_load(bytes, size, NULL, &world, &error), BD_INVALID);
        assert_contains(error.message, i < 8 ? "not a saved world" : "damaged");
        bytes[i] ^= 16;
    }
    bytes[8] = 2;
    reseal(bytes, size);
    assert_int_equal(bd_world_load(bytes, size, NULL, &world, &error), BD_INVALID);
    assert_contains(error.message, "format 2");
    assert_null(world);
    free(bytes);
}

TEST(damage_behind_a_right_checksum_is_refused_or_harmless) {
    size_t refused = 0;
    for (uint64_t seed = 0; seed < 2 * (uint64_t)SAMPLE_KINDS; seed++) {
        bd_world *world = sample_world(seed, 40);
        size_t size;
        uint8_t *bytes = bytes_of(world, &size);
        uint64_t state = seed;
        for (int i = 0; i < 100; i++) {
            uint8_t *place = &bytes[random_below(&state, size - 8)];
            uint8_t old = *place;
            *place = (uint8_t)random_below(&state, 256);
            reseal(bytes, size);
            refused += load_and_use(bytes, size) != BD_OK;
            *place = old;
        }
        free(bytes);
        bd_world_destroy(world);
    }
    assert_true(refused > 100);
}

TEST(each_allocation_of_loading_may_fail) {
    for (uint64_t seed = 0; seed < SAMPLE_KINDS; seed++) {
        bd_world *world = sample_world(seed, 100);
        size_t size;
        uint8_t *bytes = bytes_of(world, &size);
        for (size_t request = 1, requests = 1; request <= requests; request++) {
            ledger book = {.refuse = request};
            bd_allocator allocator = ledger_allocator(&book);
            bd_world *loaded = NULL;
            bd_status status = bd_world_load(bytes, size, &allocator, &loaded, NULL);
            assert_true(status == BD_NO_MEMORY || bd_world_hash(loaded) == bd_world_hash(world));
            bd_world_destroy(loaded);
            assert_int_equal(book.bytes, 0);
            requests = book.requests + (status != BD_OK);
        }
        free(bytes);
        bd_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loaded_world_has_the_same_ids_and_the_same_future),
        cmocka_unit_test(the_worlds_that_format_1_stored_open_whole),
        cmocka_unit_test(damaged_bytes_are_refused_by_name),
        cmocka_unit_test(damage_behind_a_right_checksum_is_refused_or_harmless),
        cmocka_unit_test(each_allocation_of_loading_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
