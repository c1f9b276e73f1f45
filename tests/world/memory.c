/* The allocator hook: every allocation may fail, and a warmed-up world makes none. */
#include "support/ledger.h"
#include "support/world_test.h"

/* Makes a call, and again if it runs out of memory, which must have changed nothing. */
#define PERSIST(world, call)                                                                       \
    do {                                                                                           \
        uint64_t hash_before = bd_world_hash(world);                                               \
        bd_error error;                                                                            \
        bd_status first_try = (call);                                                              \
        if (first_try != BD_OK) {                                                                  \
            assert_int_equal(first_try, BD_NO_MEMORY);                                             \
            assert_contains(error.message, "memory");                                              \
            assert_int_equal(bd_world_hash(world), hash_before);                                   \
            assert_ok(call);                                                                       \
        }                                                                                          \
    } while (0)

static bd_world *build(const bd_scene *scene, ledger *book) {
    bd_world_def def = scene->def;
    def.allocator = ledger_allocator(book);
    bd_world *world = NULL;
    PERSIST(NULL, bd_world_create(&def, &world, &error));
    for (size_t i = 0; i < scene->wall_count; i++) {
        PERSIST(world, bd_world_add_wall(world, &scene->walls[i], &error));
    }
    for (size_t i = 0; i < scene->pocket_count; i++) {
        const bd_pocket *pocket = &scene->pockets[i];
        PERSIST(world, bd_world_add_pocket(world, pocket->center, pocket->radius, &error));
    }
    for (size_t i = 0; i < scene->ball_count; i++) {
        PERSIST(world, bd_world_add_ball(world, &scene->balls[i], NULL, &error));
    }
    if (scene->has_strike) {
        PERSIST(world, bd_world_strike(world, &scene->strike, &error));
    }
    return world;
}

/* Returns how many events were read on the way. */
static uint64_t advance_and_read(bd_world *world, double until) {
    uint64_t events = 0;
    bd_stop stop = BD_STOP_EVENTS;
    bd_status status = BD_OK;
    while (status != BD_OK || stop == BD_STOP_EVENTS) {
        bool failed_before = status != BD_OK;
        status = bd_world_advance_to(world, until, &stop, NULL);
        assert_true(status == BD_OK || (status == BD_NO_MEMORY && !failed_before));
        events += bd_world_events(world).count;
    }
    return events;
}

/* A world's whole life, summed up in a number. */
static uint64_t live(const bd_scene *scene, ledger *book) {
    bd_world *world = build(scene, book);
    PERSIST(world, bd_world_record(world, 7, 3, &error));
    uint64_t events = advance_and_read(world, 0.5);

    bd_world *clone = NULL;
    PERSIST(world, bd_world_clone(world, &clone, &error));
    bd_ball ball = ball_of(world, 0);
    ball.spin.z += 1;
    ball.radius *= 0.25;
    ball.pocket = BD_IN_PLAY;
    PERSIST(world, bd_world_set_ball(world, 0, &ball, &error));
    PERSIST(world, bd_world_place_ball(world, 0, ball.position, &error));
    PERSIST(world, bd_world_push_ball(world, 0, vec2(1, 1), &error));
    PERSIST(world, bd_world_remove_ball(world, 1, &error));
    events += advance_and_read(world, 1);
    PERSIST(clone, bd_world_clone(world, &clone, &error));
    bd_world_destroy(world);
    events += advance_and_read(clone, 2);

    uint64_t summary = bd_world_hash(clone) + events;
    bd_world_destroy(clone);
    assert_int_equal(book->bytes, 0);
    assert_int_equal(book->wrong_sizes, 0);
    return summary;
}

static void fail_each_allocation(bd_scene scene) {
    ledger whole = {0};
    uint64_t summary = live(&scene, &whole);
    assert_true(whole.requests > 0);
    for (size_t request = 1; request <= whole.requests; request++) {
        ledger book = {.refuse = request};
        if (live(&scene, &book) != summary) {
            fail_msg("refusing request %zu of %zu changed the run", request, whole.requests);
        }
    }
    bd_scene_free(&scene);
}

TEST(each_allocation_fails_in_turn) {
    fail_each_allocation(table_scene(0));
    fail_each_allocation(gas_scene(200, 0.6, 1));
    fail_each_allocation(
        crowd_scene((crowd){.balls = 100, .segments = 40, .side = 60, .size_ratio = 20}, 1));
    for (uint64_t seed = 1; seed < 40; seed += 5) {
        fail_each_allocation(awkward_scene(seed));
    }
}

TEST(a_warmed_up_gas_allocates_nothing) {
    for (int tenths = 1; tenths <= 7; tenths += 3) {
        ledger book = {0};
        bd_scene scene = gas_scene(1000, tenths / 10.0, 1);
        bd_world *world = build(&scene, &book);
        assert_ok(bd_world_record(world, BD_RECORD_CONTACTS, 64, NULL));
        advance_and_read(world, 30);
        size_t requests = book.requests;
        advance_and_read(world, 60);
        assert_int_equal(book.requests, requests);
        bd_world_destroy(world);
        bd_scene_free(&scene);
    }
}

TEST(trying_shots_on_one_clone_allocates_nothing) {
    ledger book = {0};
    bd_scene scene = table_scene(0);
    bd_world *table = build(&scene, &book);
    bd_world *trial = NULL;
    size_t requests = 0;
    for (int i = 0; i < 40; i++) {
        requests = i == 20 ? book.requests : requests;
        scene.strike.direction = 89 + 0.1 * (i % 20);
        assert_ok(bd_world_clone(table, &trial, NULL));
        assert_ok(bd_world_strike(trial, &scene.strike, NULL));
        assert_int_equal(run_until(trial, INFINITY), BD_STOP_REST);
    }
    assert_int_equal(book.requests, requests);
    bd_world_destroy(table);
    bd_world_destroy(trial);
    bd_scene_free(&scene);
}

TEST(balls_that_come_and_go_leave_no_memory_behind) {
    ledger book = {0};
    bd_scene scene = crowd_scene((crowd){.balls = 100, .side = 20, .border = BORDER_WALLS}, 1);
    bd_world *world = build(&scene, &book);
    size_t early_peak = 0;
    for (int i = 0; i < 20000; i++) {
        early_peak = i == 1000 ? book.peak_bytes : early_peak;
        bd_ball ball = bd_ball_defaults();
        ball.position = vec2(-100 - 7.0 * i, 3.0 * i);
        ball.velocity = vec2(-1, 0);
        bd_ball_id id;
        assert_ok(bd_world_add_ball(world, &ball, &id, NULL));
        run_until(world, i / 1000.0);
        assert_ok(bd_world_remove_ball(world, id, NULL));
    }
    assert_true(book.peak_bytes <= 2 * early_peak);
    bd_world_destroy(world);
    bd_scene_free(&scene);
}

TEST(a_clone_written_over_another_allocators_world_keeps_both_books_right) {
    ledger books[2] = {{0}, {0}};
    bd_scene scene = table_scene(1);
    bd_world *source = build(&scene, &books[0]);
    bd_world *target = build(&scene, &books[1]);
    assert_ok(bd_world_clone(source, &target, NULL));
    run_until(target, INFINITY);
    bd_world_destroy(source);
    bd_world_destroy(target);
    for (int i = 0; i < 2; i++) {
        assert_true(books[i].bytes == 0 && books[i].wrong_sizes == 0);
    }
    bd_scene_free(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_allocation_fails_in_turn),
        cmocka_unit_test(a_warmed_up_gas_allocates_nothing),
        cmocka_unit_test(trying_shots_on_one_clone_allocates_nothing),
        cmocka_unit_test(balls_that_come_and_go_leave_no_memory_behind),
        cmocka_unit_test(a_clone_written_over_another_allocators_world_keeps_both_books_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
