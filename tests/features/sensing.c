/* Sensors, pockets with a greatest speed, tags, and stopping at an event. */
#include "support/world_test.h"

static void add_gate(bd_world *world, bd_vec2 from, bd_vec2 to) {
    bd_sensor gate = {.points = (bd_vec2[]){from, to}, .point_count = 2};
    assert_ok(bd_world_add_sensor(world, &gate, NULL));
}

static bd_world *one_ball(bd_scene scene, bd_vec2 velocity) {
    add_ball(&scene, vec2(0, 0), velocity);
    return into_world(&scene);
}

static bd_stop run_to_event(bd_world *world, double until, bd_event_type type, uint32_t layers) {
    bd_budget budget = bd_budget_defaults();
    budget.until = until;
    budget.stop_on = 1U << type;
    budget.stop_layers = layers;
    bd_stop stop;
    assert_ok(bd_world_advance(world, &budget, &stop, NULL));
    return stop;
}

static bool is_in_triangle(const bd_vec2 corners[3], bd_vec2 point) {
    bool inside = true;
    for (int i = 0; i < 3; i++) {
        inside &=
            vec2_cross(vec2_sub(corners[(i + 1) % 3], corners[i]), vec2_sub(point, corners[i])) > 0;
    }
    return inside;
}

TEST(crossings_add_up_to_being_inside_and_change_nothing) {
    static const bd_vec2 corners[3] = {{0.7, 0.3}, {3.6, 1.1}, {1.3, 3.4}};
    const bd_sensor sensors[2] = {{.center = {2, 1.5}, .radius = 1.3},
                                  {corners, 3, true, {0, 0}, 0, {0}, {0}}};
    size_t crossings = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        bd_scene scene = seed % 3 ? board_scene(seed) : gas_scene(40, 0.3, seed);
        bd_world *plain = into_world(&scene);
        bd_world *world = clone_of(plain);
        assert_ok(bd_world_record(world, BD_RECORD_CONTACTS, SIZE_MAX, NULL));
        assert_ok(bd_world_add_sensor(world, &sensors[0], NULL));
        assert_ok(bd_world_add_sensor(world, &sensors[1], NULL));
        int lack[40][2] = {{0}};
        for (int frame = 0; frame <= 40; frame++) {
            int inside[40][2];
            run_until(world, frame / 16.0);
            bd_events events = bd_world_events(world);
            for (size_t i = 0; i < events.count; i++) {
                if (events.items[i].type == BD_EVENT_SENSOR) {
                    lack[events.items[i].a][events.items[i].b] += events.items[i].side;
                    crossings++;
                }
            }
            for (bd_ball_id id = 0; id < bd_world_ball_count(world); id++) {
                bd_vec2 center = ball_of(world, id).position;
                inside[id][0] = vec2_distance(center, sensors[0].center) < sensors[0].radius;
                inside[id][1] = is_in_triangle(corners, center);
                for (int k = 0; k < 2; k++) {
                    lack[id][k] += frame == 0 ? inside[id][k] : 0;
                    assert_int_equal(lack[id][k], inside[id][k]);
                }
            }
        }
        run_until(plain, 2.5);
        assert_same_bits(plain, world);
        bd_world_destroy(plain);
        bd_world_destroy(world);
    }
    assert_true(crossings > 500);
}

TEST(a_ball_that_is_turned_on_a_sensor_crosses_it_once_each_way) {
    uint64_t seed = 1;
    for (int i = 0; i < 200; i++) {
        bd_world *world = one_ball(bd_scene_defaults(), vec2(random_between(&seed, 1, 9), 0));
        double x = random_between(&seed, 1, 9);
        add_gate(world, vec2(x - 0.3, 1), vec2(x + 0.2, -1));
        assert_int_equal(run_to_event(world, INFINITY, BD_EVENT_SENSOR, 0), BD_STOP_WANTED);
        assert_int_equal(bd_world_events(world).items->side, 1);
        assert_ok(bd_world_push_ball(world, 0, vec2(i % 2 ? 1 : -10, 0), NULL));
        if (i % 2 == 0) {
            assert_int_equal(run_to_event(world, INFINITY, BD_EVENT_SENSOR, 0), BD_STOP_WANTED);
            assert_int_equal(bd_world_events(world).items->side, -1);
        }
        assert_int_equal(run_to_event(world, INFINITY, BD_EVENT_SENSOR, 0), BD_STOP_APART);
        bd_world_destroy(world);
    }
}

TEST(a_joint_counts_once_and_two_sensors_in_one_place_count_both) {
    bd_world *world = one_ball(bd_scene_defaults(), vec2(1, 0));
    bd_sensor bent = {.points = (bd_vec2[]){{1, -1}, {2, 0}, {1, 1}}, .point_count = 3};
    assert_ok(bd_world_add_sensor(world, &bent, NULL));
    add_gate(world, vec2(3, -1), vec2(3, 1));
    add_gate(world, vec2(3, -1), vec2(3, 1));
    assert_ok(bd_world_record(world, BD_RECORD_CONTACTS, 8, NULL));
    run_until(world, 5);
    bd_events events = bd_world_events(world);
    assert_int_equal(events.count, 3);
    for (size_t i = 0; i < 3; i++) {
        assert_int_equal(events.items[i].b, i);
        assert_near(events.items[i].time, i == 0 ? 2 : 3, 1e-9);
    }
    bd_world_destroy(world);
}

TEST(a_fast_ball_runs_over_a_hole_and_a_slow_one_drops) {
    for (int i = 0; i < 3; i++) {
        bd_scene scene = bd_scene_defaults();
        scene.def.physics.has_cloth = true;
        set_rolling(add_ball(&scene, vec2(0, 0), vec2(1, 0)));
        bd_world *world = into_world(&scene);
        /* It has slowed to 0.5 here. */
        double slow = 0.75 / (2 * 0.0981);
        bd_pocket hole = {{slow - 0.8 + 0.7 * i, 0}, 0.5, 0.5, 77};
        assert_ok(bd_world_set_pocket(world, 0, &hole, NULL));
        assert_int_equal(run_to_event(world, INFINITY, BD_EVENT_POCKET, 0),
                         i == 0 ? BD_STOP_REST : BD_STOP_WANTED);
        if (i > 0) {
            assert_near(ball_of(world, 0).position.x, i == 1 ? slow : slow + 0.1, 1e-12);
            assert_int_equal(bd_world_events(world).items->user_b, 77);
        }
        bd_world_destroy(world);
    }
}

TEST(a_brick_vanishes_at_the_instant_that_it_is_hit) {
    bd_scene scene = bd_scene_defaults();
    add_segment(&scene, vec2(-2, -5), vec2(-2, 5));
    add_segment(&scene, vec2(3, -1), vec2(3, 1));
    last_extras(&scene)->tags = (bd_tags){.user = 42, .layer = 3};
    bd_world *world = one_ball(scene, vec2(-1, 0));
    assert_ok(bd_world_set_tags(world, 0, (bd_tags){.user = 7}, NULL));
    assert_int_equal(run_to_event(world, 100, BD_EVENT_WALL, 1 << 3), BD_STOP_WANTED);
    assert_near(bd_world_time(world), 5.5, 1e-14);
    assert_int_equal(bd_world_events(world).count, 1);
    bd_event hit = *bd_world_events(world).items;
    assert_true(hit.user_a == 7 && hit.user_b == 42 && hit.b == 1);
    assert_vec2(hit.velocity, vec2(-1, 0), 1e-15);
    assert_ok(bd_world_remove_wall(world, hit.b, NULL));
    assert_int_equal(run_to_event(world, INFINITY, BD_EVENT_WALL, 1 << 3), BD_STOP_APART);
    bd_world_destroy(world);
}

TEST(an_impact_tells_both_velocities_afterward) {
    bd_scene scene = bd_scene_defaults();
    add_ball(&scene, vec2(3, 0), vec2(0, 0))->mass = 3;
    bd_world *world = one_ball(scene, vec2(4, 0));
    assert_int_equal(run_to_event(world, INFINITY, BD_EVENT_BALL, 0), BD_STOP_WANTED);
    assert_vec2(bd_world_events(world).items->velocity, vec2(2, 0), 1e-15);
    assert_vec2(bd_world_events(world).items->other_velocity, vec2(-2, 0), 1e-15);
    bd_world_destroy(world);
}

TEST(balls_that_ignore_each_other_may_overlap_until_they_do_not) {
    bd_world *world = one_ball(bd_scene_defaults(), vec2(1, 0));
    bd_ball ghost = bd_ball_defaults();
    ghost.position.x = 0.3;
    assert_int_equal(bd_world_add_ball(world, &ghost, NULL, NULL), BD_OVERLAP);
    assert_ok(
        bd_world_add_tagged_ball(world, &ghost, (bd_tags){.layer = 1, .ignores = 1}, NULL, NULL));
    assert_int_equal(bd_world_set_tags(world, 1, (bd_tags){0}, NULL), BD_OVERLAP);
    assert_int_equal(bd_world_set_tags(world, 1, (bd_tags){.layer = 32}, NULL), BD_INVALID);
    run_until(world, 3);
    assert_ok(bd_world_set_tags(world, 1, (bd_tags){0}, NULL));
    assert_int_equal(run_until(world, INFINITY), BD_STOP_APART);
    assert_int_equal(collision_count(world), 0);
    bd_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(crossings_add_up_to_being_inside_and_change_nothing),
        cmocka_unit_test(a_ball_that_is_turned_on_a_sensor_crosses_it_once_each_way),
        cmocka_unit_test(a_joint_counts_once_and_two_sensors_in_one_place_count_both),
        cmocka_unit_test(a_fast_ball_runs_over_a_hole_and_a_slow_one_drops),
        cmocka_unit_test(a_brick_vanishes_at_the_instant_that_it_is_hit),
        cmocka_unit_test(an_impact_tells_both_velocities_afterward),
        cmocka_unit_test(balls_that_ignore_each_other_may_overlap_until_they_do_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
