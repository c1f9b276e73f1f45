/* Walls that move, kick, stop, and come and go. */
#include "support/world_test.h"

static bd_scene with_bat(bd_vec2 velocity) {
    bd_scene scene = bd_scene_defaults();
    add_segment(&scene, vec2(0, -2), vec2(0, 2));
    last_extras(&scene)->velocity = velocity;
    return scene;
}

static bd_wall wall_of(const bd_world *world, size_t index) {
    bd_wall wall;
    assert_ok(bd_world_get_wall(world, index, &wall, NULL));
    return wall;
}

TEST(a_moving_wall_is_a_still_one_in_its_own_frame) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        bd_scene still = crowd_scene((crowd){.balls = 5,
                                             .posts = 2,
                                             .arcs = 1,
                                             .side = 10,
                                             .border = BORDER_WALLS,
                                             .rough = true},
                                     seed);
        bd_scene carried;
        assert_ok(bd_scene_copy(&still, &carried, NULL));
        bd_vec2 drift = {3, -7};
        for (size_t i = 0; i < carried.ball_count; i++) {
            carried.balls[i].velocity = vec2_add(carried.balls[i].velocity, drift);
        }
        for (size_t i = 0; i < carried.wall_count; i++) {
            extras_of_wall(&carried, i)->velocity = drift;
        }
        bd_world *a = into_world(&still);
        bd_world *b = into_world(&carried);
        run_until(a, 2);
        run_until(b, 2);
        for (bd_ball_id id = 0; id < bd_world_ball_count(a); id++) {
            assert_vec2(ball_of(b, id).position, vec2_add_scaled(ball_of(a, id).position, drift, 2),
                        1e-7);
            assert_vec3(ball_of(b, id).spin, ball_of(a, id).spin, 1e-6);
        }
        assert_vec2(wall_of(b, 0).points[0], vec2_scale(drift, 2), 1e-14);
        bd_world_destroy(a);
        bd_world_destroy(b);
    }
}

TEST(a_bumper_adds_its_kick_to_the_rebound) {
    bd_scene scene = bd_scene_defaults();
    add_post(&scene, vec2(3, 0), 0.5)->restitution = 0.5;
    last_extras(&scene)->kick = 3;
    add_ball(&scene, vec2(0, 0), vec2(2, 0));
    bd_world *world = audited(&scene, 2, 1);
    assert_vec2(ball_of(world, 0).velocity, vec2(-4, 0), 1e-14);
    bd_world_destroy(world);
}

TEST(a_steered_wall_pushes_a_ball_and_stops_on_its_target) {
    bd_scene scene = with_bat(vec2(0, 0));
    scene.def.physics.has_cloth = true;
    scene.walls[0].restitution = 0;
    add_ball(&scene, vec2(1, 0), vec2(0, 0));
    bd_world *world = into_world(&scene);
    assert_ok(bd_world_steer_wall(world, 0, vec2(6, 0), 0.5, NULL));
    run_until(world, 10);
    assert_vec2(ball_of(world, 0).position, vec2(5.5, 0), 1e-6);
    assert_near(wall_of(world, 0).extras->duration, 2, 1e-14);
    assert_int_equal(run_until(world, INFINITY), BD_STOP_REST);
    assert_vec2(wall_of(world, 0).points[1], vec2(6, 2), 1e-14);
    assert_true(vec2_is_zero(wall_of(world, 0).extras->velocity));
    /* It rolls on from the wall's speed, against the rolling resistance. */
    assert_near(ball_of(world, 0).position.x, 6.5 + 0.25 / (2 * 0.0981), 1e-5);
    assert_true(bd_world_counters(world).work < 200);
    bd_world_destroy(world);
}

TEST(a_pile_sleeps_on_a_lift) {
    bd_scene scene = bd_scene_defaults();
    scene.def.physics.gravity = vec2(0, -10);
    scene.def.physics.ball_restitution = scene.def.physics.wall_restitution = 0.3;
    add_box(&scene, vec2(0, 0), vec2(3.3, 20));
    last_extras(&scene)->velocity = vec2(1, 2);
    for (int i = 0; i < 12; i++) {
        add_ball(&scene, vec2(0.6 + 0.7 * (i % 4), 1 + 1.1 * i), vec2(1, 2));
    }
    bd_world *world = audited(&scene, 30, 10000);
    uint64_t work = bd_world_counters(world).work;
    run_until(world, 60);
    assert_int_equal(bd_world_counters(world).work, work);
    assert_vec2(ball_of(world, 11).velocity, vec2(1, 2), 1e-15);
    bd_world_destroy(world);
}

TEST(a_ball_with_no_room_is_crushed_and_the_wall_then_stops) {
    for (int i = 0; i < 12; i++) {
        bd_scene scene = with_bat(vec2(1, 0));
        scene.def.physics.ball_restitution = scene.def.physics.wall_restitution = 0.5 * (i % 3);
        scene.def.physics.has_cloth = i >= 6;
        add_segment(&scene, vec2(10, -2), vec2(10, 2));
        int balls = i / 3 % 2 ? 3 : 1;
        for (int k = 0; k < balls; k++) {
            add_ball(&scene, vec2(3 + 2 * k, 0), vec2(0, 0));
        }
        bd_world *world = into_world(&scene);
        assert_int_equal(run_until(world, 20), BD_STOP_CRUSHED);
        assert_near(bd_world_time(world), 10 - balls, 0.005);
        assert_true(collision_count(world) < 100000);
        bd_events events = bd_world_events(world);
        assert_int_equal(events.count, 1);
        assert_int_equal(events.items->type, BD_EVENT_CRUSH);
        assert_int_equal(events.items->a, 0);
        assert_int_equal(events.items->b, 0);
        assert_int_equal(run_until(world, 20), BD_STOP_TIME);
        assert_near(wall_of(world, 0).points[0].x, 10 - balls, 0.005);
        bd_world_destroy(world);
    }
}

TEST(a_mallet_that_wedges_a_puck_takes_little_work) {
    bd_scene scene = bd_scene_defaults();
    add_arc(&scene, vec2(0, 0), 4, 0, 360)->restitution = 0.85;
    add_post(&scene, vec2(-0.6, 0.3), 2)->restitution = 0.7;
    add_ball(&scene, vec2(2.8, 0), vec2(0, 0))->radius = 1.2;
    bd_world *world = into_world(&scene);
    assert_ok(bd_world_steer_wall(world, 1, vec2(2.8, 0), 60, NULL));
    assert_int_equal(run_until(world, 1), BD_STOP_CRUSHED);
    assert_true(bd_world_counters(world).work < 15000);
    bd_world_destroy(world);
}

TEST(walls_keep_their_indices_and_a_refusal_changes_nothing) {
    bd_scene scene = with_bat(vec2(0, 0));
    add_post(&scene, vec2(5, 0), 1);
    add_ball(&scene, vec2(-3, 0), vec2(1, 0));
    bd_world *world = into_world(&scene);
    bd_error error;
    assert_int_equal(bd_world_move_wall(world, 0, vec2(-3, 0), &error), BD_OVERLAP);
    assert_contains(error.message, "wall 0 overlaps ball 0");
    assert_int_equal(bd_world_set_wall_velocity(world, 0, vec2(NAN, 0), &error), BD_INVALID);
    assert_int_equal(bd_world_steer_wall(world, 0, vec2(0, 0), -1, &error), BD_INVALID);
    assert_int_equal(bd_world_remove_wall(world, 2, &error), BD_NOT_FOUND);
    assert_vec2(wall_of(world, 0).points[0], vec2(0, -2), 0);

    assert_ok(bd_world_remove_wall(world, 0, NULL));
    assert_int_equal(bd_world_move_wall(world, 0, vec2(1, 0), &error), BD_NOT_FOUND);
    assert_contains(error.message, "wall 0 was removed");
    assert_ok(bd_world_record(world, BD_RECORD_CONTACTS, 8, NULL));
    run_until(world, 8);
    assert_int_equal(bd_world_events(world).items->b, 1);
    assert_near(bd_world_events(world).items->time, 6.5, 1e-14);

    /* Where the ball has been is no longer in its way. */
    bd_wall post = wall_of(world, 1);
    post.center.x = 3.6;
    assert_ok(bd_world_set_wall(world, 0, &post, NULL));
    assert_int_equal(run_until(world, INFINITY), BD_STOP_APART);
    assert_int_equal(collision_count(world), 1);
    bd_world_destroy(world);
}

TEST(changing_a_wall_again_and_again_takes_no_more_memory) {
    bd_scene scene = crowd_scene(
        (crowd){.balls = 3, .posts = 500, .segments = 20, .side = 100, .border = BORDER_WALLS}, 1);
    bd_world *world = into_world(&scene);
    uint64_t seed = 1;
    uint64_t memory = 0;
    for (int frame = 1; frame <= 4000; frame++) {
        assert_ok(bd_world_steer_wall(world, 3, random_point(&seed, 40, 60),
                                      1000 * bd_random(&seed), NULL));
        run_until(world, bd_world_time(world) + 0.01);
        memory = frame == 2000 ? bd_world_counters(world).memory : memory;
    }
    assert_true(bd_world_counters(world).memory <= memory + memory / 16);
    bd_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_moving_wall_is_a_still_one_in_its_own_frame),
        cmocka_unit_test(a_bumper_adds_its_kick_to_the_rebound),
        cmocka_unit_test(a_steered_wall_pushes_a_ball_and_stops_on_its_target),
        cmocka_unit_test(a_pile_sleeps_on_a_lift),
        cmocka_unit_test(a_ball_with_no_room_is_crushed_and_the_wall_then_stops),
        cmocka_unit_test(a_mallet_that_wedges_a_puck_takes_little_work),
        cmocka_unit_test(walls_keep_their_indices_and_a_refusal_changes_nothing),
        cmocka_unit_test(changing_a_wall_again_and_again_takes_no_more_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
