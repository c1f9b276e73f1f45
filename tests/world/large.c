/* Worlds too large to follow event by event. A missed contact would show as an overlap in some
 * frame, since no ball travels a diameter between two. */
#include "support/brute_force.h"
#include "support/world_test.h"

#include <stdlib.h>

#define BALLS 2500

static int by_left_edge(const void *a, const void *b) {
    double left_a = ((const bd_ball *)a)->position.x - ((const bd_ball *)a)->radius;
    double left_b = ((const bd_ball *)b)->position.x - ((const bd_ball *)b)->radius;
    return (left_a > left_b) - (left_a < left_b);
}

/* Sorts the scene's balls. */
static void assert_no_overlap(bd_scene *scene) {
    qsort(scene->balls, scene->ball_count, sizeof(bd_ball), by_left_edge);
    bd_scene walls = *scene;
    walls.ball_count = 0;
    for (size_t i = 0; i < scene->ball_count; i++) {
        const bd_ball *a = &scene->balls[i];
        for (const bd_ball *b = a + 1; b < scene->balls + scene->ball_count &&
                                       b->position.x - b->radius < a->position.x + a->radius;
             b++) {
            double distance = vec2_length(vec2_sub(a->position, b->position));
            assert_true(distance > a->radius + b->radius - OVERLAP_ALLOWED / 2);
        }
        if (i % 100 == 0) {
            assert_true(room_at(&walls, a->position, false) > a->radius * (1 - OVERLAP_ALLOWED));
        }
    }
}

/* Also holds a run in frames against one in a single call on the portable path. */
static void check(bd_scene scene) {
    bd_world *world = open_world(&scene);
    scene.def.portable = true;
    bd_world *direct = open_world(&scene);
    double energy = bd_world_energy(world);
    for (int frame = 1; frame <= 100; frame++) {
        run_until(world, frame / 8.0);
        assert_ok(bd_scene_update(&scene, world, NULL));
        assert_no_overlap(&scene);
    }
    run_until(direct, bd_world_time(world));
    assert_same_bits(world, direct);
    assert_true(collision_count(world) > BALLS / 2);
    if (!scene.def.physics.has_cloth) {
        assert_near(bd_world_energy(world) / energy, 1, 1e-12);
    }
    bd_world_destroy(world);
    bd_world_destroy(direct);
    bd_scene_free(&scene);
}

TEST(a_cloud) {
    check(cloud_scene(BALLS));
}

TEST(a_boulder) {
    check(boulder_scene(BALLS));
}

TEST(a_stray) {
    check(stray_scene(BALLS));
}

TEST(a_thicket_of_walls) {
    check(thicket_scene(BALLS));
}

TEST(cloth) {
    check(cloth_scene(BALLS));
}

TEST(a_dense_gas) {
    check(gas_scene(BALLS, 0.8, 1));
}

TEST(many_small_balls_between_large_ones) {
    check(crowd_scene(
        (crowd){.balls = BALLS, .side = 200, .border = BORDER_WALLS, .size_ratio = 30}, 1));
}

TEST(two_clouds_that_meet_from_far_apart) {
    bd_scene scene = cloud_scene(BALLS);
    for (size_t i = 0; i < BALLS; i++) {
        bd_ball *ball = &scene.balls[i];
        ball->velocity = vec2_scale(ball->velocity, 1e-9);
        if (ball->position.x > 50) {
            ball->position.x += 3e6;
            ball->velocity.x -= 3;
        }
    }
    bd_world *world = open_world(&scene);
    run_until(world, 1e6);
    assert_int_equal(collision_count(world), 0);
    for (int frame = 1; frame <= 100; frame++) {
        run_until(world, 1e6 + frame / 8.0);
        assert_ok(bd_scene_update(&scene, world, NULL));
        assert_no_overlap(&scene);
    }
    assert_true(collision_count(world) > BALLS / 2);
    bd_world_destroy(world);
    bd_scene_free(&scene);
}

/* Ball 0 strikes the rest, which have no restitution and touch each other. */
static void check_collapse(bd_scene scene) {
    scene.def.physics.ball_restitution = 0;
    bd_world *world = open_world(&scene);
    bd_budget budget = bd_budget_defaults();
    budget.until = 100;
    budget.max_collisions = 5000000;
    bd_stop stop;
    assert_ok(bd_world_advance(world, &budget, &stop, NULL));
    assert_int_equal(stop, BD_STOP_TIME);
    assert_true(bd_world_energy(world) < 0.5);

    assert_ok(bd_scene_update(&scene, world, NULL));
    bd_vec2 momentum = vec2(0, 0);
    for (size_t i = 0; i < scene.ball_count; i++) {
        momentum = vec2_add(momentum, scene.balls[i].velocity);
    }
    assert_vec2(momentum, vec2(1, 0), 1e-9);
    assert_no_overlap(&scene);
    bd_world_destroy(world);
    bd_scene_free(&scene);
}

TEST(a_vast_row_collapses_in_bounded_work) {
    bd_scene scene = bd_scene_defaults();
    for (int i = 0; i < 3000; i++) {
        add_ball(&scene, vec2(i, 0), vec2(i == 0, 0));
    }
    check_collapse(scene);
}

TEST(a_vast_pack_collapses_in_bounded_work) {
    bd_scene scene = bd_scene_defaults();
    add_ball(&scene, vec2(-2, 14 * sqrt(0.75)), vec2(1, 0));
    for (int row = 0; row < 30; row++) {
        for (int i = 0; i < 30; i++) {
            add_ball(&scene, vec2(i + row % 2 * 0.5, row * sqrt(0.75)), vec2(0, 0));
        }
    }
    check_collapse(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cloud),
        cmocka_unit_test(a_boulder),
        cmocka_unit_test(a_stray),
        cmocka_unit_test(a_thicket_of_walls),
        cmocka_unit_test(cloth),
        cmocka_unit_test(a_dense_gas),
        cmocka_unit_test(many_small_balls_between_large_ones),
        cmocka_unit_test(two_clouds_that_meet_from_far_apart),
        cmocka_unit_test(a_vast_row_collapses_in_bounded_work),
        cmocka_unit_test(a_vast_pack_collapses_in_bounded_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
