/* Where and why advancing stops. */
#include "support/world_test.h"

/* Ball 0 hits ball 1 at time 4. */
static bd_scene one_hit(void) {
    bd_scene scene = bd_scene_defaults();
    add_ball(&scene, vec2(0, 0), vec2(1, 0));
    add_ball(&scene, vec2(5, 0), vec2(0, 0));
    return scene;
}

TEST(the_clock_reads_exactly_the_time_asked_for) {
    bd_scene scene = gas_scene(64, 0.4, 1);
    scene.def.time = -3.3;
    bd_world *world = into_world(&scene);
    assert_true(bd_world_time(world) == -3.3);
    for (int frame = -190; frame < 6000; frame += 7) {
        assert_int_equal(run_until(world, frame / 60.0), BD_STOP_TIME);
        assert_int_equal(run_until(world, frame / 60.0), BD_STOP_TIME);
        assert_true(bd_world_time(world) == frame / 60.0);
    }
    bd_world_destroy(world);
}

TEST(apart_and_rest_leave_the_clock_at_the_last_change) {
    bd_scene scene = one_hit();
    bd_world *world = open_world(&scene);
    assert_int_equal(run_until(world, INFINITY), BD_STOP_APART);
    assert_true(bd_world_time(world) == 4);
    assert_int_equal(run_until(world, 9), BD_STOP_TIME);
    assert_vec2(ball_of(world, 1).position, vec2(10, 0), 1e-14);
    assert_int_equal(run_until(world, INFINITY), BD_STOP_APART);
    assert_true(bd_world_time(world) == 9);
    bd_world_destroy(world);

    add_segment(&scene, vec2(8.5, -1), vec2(8.5, 1))->restitution = 0;
    world = into_world(&scene);
    assert_int_equal(run_until(world, INFINITY), BD_STOP_REST);
    assert_true(bd_world_time(world) == 7);
    assert_true(bd_world_collisions(world).ball == 1 && bd_world_collisions(world).wall == 1);
    bd_world_destroy(world);
}

TEST(a_meeting_in_the_far_future_is_not_apart) {
    bd_scene scene = bd_scene_defaults();
    add_ball(&scene, vec2(0, 0), vec2(1, 0x1p-30));
    add_ball(&scene, vec2(0, 2), vec2(1, 0));
    bd_world *world = into_world(&scene);
    assert_int_equal(run_until(world, INFINITY), BD_STOP_APART);
    assert_int_equal(collision_count(world), 1);
    assert_near(bd_world_time(world) / 0x1p30, 1, 1e-9);
    bd_world_destroy(world);
}

TEST(a_spreading_cloud_ends_apart_and_stays_so) {
    for (uint64_t seed = 0; seed < 10; seed++) {
        bd_scene scene = crowd_scene((crowd){.balls = 100, .posts = 2, .side = 20}, seed);
        bd_world *world = audited(&scene, INFINITY, 10000);
        uint64_t collisions = collision_count(world);
        run_until(world, 1e9);
        assert_int_equal(collision_count(world), collisions);
        bd_world_destroy(world);
    }
}

TEST(balls_that_move_as_one_in_a_periodic_box_are_apart) {
    bd_scene scene = one_hit();
    scene.def.period = vec2(10, 10);
    scene.balls[1].velocity = scene.balls[0].velocity;
    bd_world *world = into_world(&scene);
    bd_budget budget = bd_budget_defaults();
    budget.max_work = 1000000;
    bd_stop stop;
    assert_ok(bd_world_advance(world, &budget, &stop, NULL));
    assert_int_equal(stop, BD_STOP_APART);
    bd_world_destroy(world);
}

TEST(a_ball_that_only_spins_is_not_at_rest) {
    bd_scene scene = bd_scene_defaults();
    add_ball(&scene, vec2(0, 0), vec2(0, 0))->spin.x = 1;
    bd_world *world = into_world(&scene);
    assert_int_equal(state_of(world, 0).motion, BD_MOTION_SPINNING);
    assert_int_equal(run_until(world, INFINITY), BD_STOP_APART);
    bd_world_destroy(world);
}

TEST(a_budget_of_collisions_is_met_exactly) {
    bd_scene scene = gas_scene(100, 0.5, 2);
    bd_world *world = into_world(&scene);
    assert_ok(bd_world_record(world, BD_RECORD_CONTACTS, 1000, NULL));
    assert_int_equal(run_collisions(world, 0), BD_STOP_COLLISIONS);
    assert_true(bd_world_time(world) == 0 && collision_count(world) == 0);
    for (uint64_t count = 1; count < 50; count++) {
        assert_int_equal(run_collisions(world, count), BD_STOP_COLLISIONS);
        assert_int_equal(collision_count(world), count * (count + 1) / 2);
        assert_true(bd_world_time(world) == bd_world_events(world).items[count - 1].time);
    }
    bd_world_destroy(world);
}

TEST(contacts_at_one_instant_finish_together) {
    bd_scene scene = one_hit();
    add_ball(&scene, vec2(6, 0), vec2(0, 0));
    add_ball(&scene, vec2(7, 0), vec2(0, 0));
    bd_world *world = into_world(&scene);
    assert_int_equal(run_collisions(world, 1), BD_STOP_COLLISIONS);
    assert_int_equal(collision_count(world), 3);
    assert_vec2(ball_of(world, 3).velocity, vec2(1, 0), 1e-15);
    bd_world_destroy(world);
}

TEST(a_budget_of_work_bounds_a_call_and_still_makes_headway) {
    bd_scene scene = gas_scene(100, 0.3, 3);
    bd_world *world = into_world(&scene);
    bd_budget budget = bd_budget_defaults();
    budget.until = 1e9;
    for (int call = 0; call < 3000; call++) {
        uint64_t before = collision_count(world);
        bd_stop stop;
        budget.max_work = (uint64_t)call % 4;
        assert_ok(bd_world_advance(world, &budget, &stop, NULL));
        assert_int_equal(stop, BD_STOP_WORK);
        assert_in_range(collision_count(world) - before, 0, budget.max_work);
    }
    assert_true(collision_count(world) > 100);
    bd_world_destroy(world);
}

/* Galperin's billiard: a mass ratio of 100^k makes the digits of pi. */
TEST(two_balls_and_a_wall_count_out_pi) {
    static const uint64_t digits[] = {3, 31, 314, 3141, 31415, 314159};
    for (size_t k = 0; k < COUNT_OF(digits); k++) {
        bd_scene scene = bd_scene_defaults();
        add_segment(&scene, vec2(0, -1), vec2(0, 1));
        add_ball(&scene, vec2(2, 0), vec2(0, 0));
        add_ball(&scene, vec2(5, 0), vec2(-1, 0))->mass = pow(100, (double)k);
        bd_world *world = into_world(&scene);
        assert_int_equal(run_until(world, INFINITY), BD_STOP_APART);
        assert_int_equal(collision_count(world), digits[k]);
        bd_world_destroy(world);
    }
}

TEST(a_pure_graze_is_no_collision) {
    bd_scene scene = one_hit();
    scene.balls[1].position.y = 1;
    add_segment(&scene, vec2(2, -0.5), vec2(8, -0.5));
    add_post(&scene, vec2(12, 2.5), 2);
    bd_world *world = into_world(&scene);
    assert_int_equal(run_until(world, INFINITY), BD_STOP_APART);
    assert_int_equal(collision_count(world), 0);
    bd_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clock_reads_exactly_the_time_asked_for),
        cmocka_unit_test(apart_and_rest_leave_the_clock_at_the_last_change),
        cmocka_unit_test(a_meeting_in_the_far_future_is_not_apart),
        cmocka_unit_test(a_spreading_cloud_ends_apart_and_stays_so),
        cmocka_unit_test(balls_that_move_as_one_in_a_periodic_box_are_apart),
        cmocka_unit_test(a_ball_that_only_spins_is_not_at_rest),
        cmocka_unit_test(a_budget_of_collisions_is_met_exactly),
        cmocka_unit_test(contacts_at_one_instant_finish_together),
        cmocka_unit_test(a_budget_of_work_bounds_a_call_and_still_makes_headway),
        cmocka_unit_test(two_balls_and_a_wall_count_out_pi),
        cmocka_unit_test(a_pure_graze_is_no_collision),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
