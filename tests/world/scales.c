/* The far ends of the stated limits. */
#include "support/world_test.h"

/* Powers of two scale every number exactly, so the units must make no difference at all. */
static void check_units(bd_scene scene, double length, double speed, double mass) {
    bd_world *plain = open_world(&scene);
    double time = length / speed;
    bd_physics *physics = &scene.def.physics;
    if (physics->has_cloth) {
        physics->cloth.gravity *= speed / time;
        physics->cloth.spin_decay /= time * time;
    }
    physics->ball_friction.decay /= speed;
    turn_scene(&scene, vec2(length, 0));
    for (size_t i = 0; i < scene.wall_count; i++) {
        scene.walls[i].radius *= length;
    }
    for (size_t i = 0; i < scene.ball_count; i++) {
        bd_ball *ball = &scene.balls[i];
        ball->velocity = vec2_divide(ball->velocity, time);
        ball->spin = vec3(ball->spin.x / length, ball->spin.y / length, ball->spin.z);
        ball->spin = vec3_scale(ball->spin, 1 / time);
        ball->radius *= length;
        ball->mass *= mass;
    }
    bd_world *scaled = into_world(&scene);
    run_until(plain, 2);
    run_until(scaled, 2 * time);
    assert_true(collision_count(plain) > 5);
    for (bd_ball_id id = 0; id < bd_world_ball_count(plain); id++) {
        assert_vec2(vec2_divide(ball_of(scaled, id).position, length), ball_of(plain, id).position,
                    1e-8);
    }
    bd_world_destroy(plain);
    bd_world_destroy(scaled);
}

TEST(any_consistent_units_give_the_same_run) {
    static const double factors[] = {0x1p-92, 1, 0x1p94};
    for (uint64_t i = 0; i < 54; i++) {
        crowd kind = {.balls = 20, .segments = 2, .posts = 1, .side = 10, .border = BORDER_WALLS};
        kind.rough = i % 2 || i >= 27;
        kind.cloth = i >= 27;
        check_units(crowd_scene(kind, i), factors[i % 3], factors[i / 3 % 3], factors[i / 9 % 3]);
    }
}

TEST(nothing_passes_through_at_the_highest_speed) {
    bd_scene scene = bd_scene_defaults();
    add_ball(&scene, vec2(0, 0), vec2(BD_MAX_SPEED, 0));
    add_ball(&scene, vec2(1e6, 0), vec2(0, 0));
    add_segment(&scene, vec2(2e6, -1), vec2(2e6, 1));
    bd_world *world = into_world(&scene);
    run_until(world, 1);
    assert_int_equal(collision_count(world), 3);
    assert_near(ball_of(world, 0).velocity.x / BD_MAX_SPEED, -1, 1e-15);
    bd_world_destroy(world);
}

TEST(the_lightest_ball_bounces_off_the_heaviest) {
    bd_scene scene = bd_scene_defaults();
    add_ball(&scene, vec2(0, 0), vec2(1, 0))->mass = BD_MIN_SIZE;
    add_ball(&scene, vec2(3, 0), vec2(0, 0))->mass = BD_MAX_SIZE;
    bd_world *world = audited(&scene, INFINITY, 1);
    assert_near(ball_of(world, 0).velocity.x, -1, 1e-15);
    assert_near(ball_of(world, 1).velocity.x * 1e60, 2, 1e-14);
    bd_world_destroy(world);
}

TEST(a_thin_hit_from_far_away_is_found) {
    bd_scene scene = bd_scene_defaults();
    add_ball(&scene, vec2(-4e11, 0), vec2(1, 0));
    add_ball(&scene, vec2(0, 0.96), vec2(0, 0));
    bd_world *world = into_world(&scene);
    assert_int_equal(run_until(world, INFINITY), BD_STOP_APART);
    assert_vec2(ball_of(world, 1).velocity, vec2(0.28 * 0.28, 0.28 * 0.96), 1e-3);
    bd_world_destroy(world);
}

TEST(a_game_far_from_the_origin_keeps_its_invariants) {
    for (uint64_t seed = 0; seed < 6; seed++) {
        bd_scene scene = crowd_scene((crowd){.balls = 30, .side = 10, .cloth = seed % 2}, seed);
        bd_vec2 away = vec2(3e11, -2e11);
        for (size_t i = 0; i < scene.ball_count; i++) {
            scene.balls[i].position = vec2_add(scene.balls[i].position, away);
        }
        add_box(&scene, vec2_sub(away, vec2(1, 1)), vec2_add(away, vec2(11, 11)));
        bd_world_destroy(audited(&scene, 10, 20000));
    }
}

TEST(a_late_clock_costs_no_precision) {
    bd_scene scene = gas_scene(100, 0.4, 1);
    bd_world *early = open_world(&scene);
    scene.def.time = 0x1p50;
    bd_world *late = into_world(&scene);
    run_until(early, 1);
    run_until(late, 0x1p50 + 1);
    for (bd_ball_id id = 0; id < 100; id++) {
        assert_vec2(ball_of(late, id).velocity, ball_of(early, id).velocity, 1e-9);
    }
    bd_world_destroy(early);
    bd_world_destroy(late);
}

TEST(a_long_wait_costs_no_precision) {
    bd_scene scene = bd_scene_defaults();
    add_ball(&scene, vec2(0, 0), vec2(0, 0));
    add_ball(&scene, vec2(3.3, 0.6), vec2(0, 0));
    bd_world *world = into_world(&scene);
    run_until(world, 1e15);
    assert_ok(bd_world_push_ball(world, 0, vec2(7, 0), NULL));
    run_until(world, INFINITY);
    assert_vec2(ball_of(world, 1).velocity, vec2(5.6 * 0.8, 5.6 * 0.6), 1e-12);
    bd_world_destroy(world);
}

TEST(a_boulder_and_a_stray_among_marbles) {
    bd_scene scene = crowd_scene((crowd){.balls = 150, .side = 25}, 1);
    bd_ball *boulder = add_ball(&scene, vec2(-1001, 12), vec2(5, 0));
    boulder->radius = 1000;
    boulder->mass = 1e6;
    add_ball(&scene, vec2(1e7, 12), vec2(-5e6, 0));
    bd_world *world = audited(&scene, 4, 20000);
    assert_true(ball_of(world, 151).velocity.x > -5e6);
    bd_world_destroy(world);
}

TEST(a_wall_as_long_as_the_limit_allows) {
    bd_scene scene = bd_scene_defaults();
    add_segment(&scene, vec2(-BD_MAX_COORDINATE, 0), vec2(BD_MAX_COORDINATE, 0));
    add_ball(&scene, vec2(0, 2.5), vec2(1, -1));
    bd_world *world = into_world(&scene);
    assert_int_equal(run_until(world, INFINITY), BD_STOP_APART);
    assert_near(bd_world_time(world), 2, 1e-14);
    assert_vec2(ball_of(world, 0).velocity, vec2(1, 1), 1e-14);
    bd_world_destroy(world);
}

TEST(a_flight_to_the_end_of_the_clock_takes_little_work) {
    bd_scene scene = crowd_scene((crowd){.balls = 100, .side = 20}, 2);
    bd_world *world = into_world(&scene);
    bd_budget budget = bd_budget_defaults();
    budget.until = BD_MAX_TIME;
    budget.max_work = 1000000;
    bd_stop stop;
    assert_ok(bd_world_advance(world, &budget, &stop, NULL));
    assert_int_equal(stop, BD_STOP_TIME);
    assert_true(vec2_is_finite(ball_of(world, 0).position));
    bd_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_consistent_units_give_the_same_run),
        cmocka_unit_test(nothing_passes_through_at_the_highest_speed),
        cmocka_unit_test(the_lightest_ball_bounces_off_the_heaviest),
        cmocka_unit_test(a_thin_hit_from_far_away_is_found),
        cmocka_unit_test(a_game_far_from_the_origin_keeps_its_invariants),
        cmocka_unit_test(a_late_clock_costs_no_precision),
        cmocka_unit_test(a_long_wait_costs_no_precision),
        cmocka_unit_test(a_boulder_and_a_stray_among_marbles),
        cmocka_unit_test(a_wall_as_long_as_the_limit_allows),
        cmocka_unit_test(a_flight_to_the_end_of_the_clock_takes_little_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
