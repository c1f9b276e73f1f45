/* One ball on cloth, against closed forms and against integration in small steps. */
#include "support/world_test.h"

#define G 9.81
#define SLIDE (0.2 * G)
#define ROLL (0.01 * G)
#define SPIN_DECAY 10.9

static bd_world *lone_ball(bd_vec2 velocity, bd_vec3 spin) {
    bd_scene scene = pool_scene();
    add_pool_ball(&scene, vec2(0, 0), velocity)->spin = spin;
    return into_world(&scene);
}

TEST(a_stun_ball_rolls_at_five_sevenths) {
    bd_world *world = lone_ball(vec2(0, 2), vec3(0, 0, 0));
    assert_vec2(state_of(world, 0).acceleration, vec2(0, -SLIDE), 1e-14);
    advance_until_rolling(world, 0);
    bd_ball ball = ball_of(world, 0);
    assert_near(bd_world_time(world), 4 / (7 * SLIDE), 1e-14);
    assert_vec2(ball.velocity, vec2(0, 2 * 5.0 / 7), 1e-14);
    assert_vec3(ball.spin, vec3(-2 * 5.0 / 7 / POOL_RADIUS, 0, 0), 1e-12);
    assert_near(ball.position.y, 12 * 4 / (49 * SLIDE), 1e-14);
    bd_world_destroy(world);
}

TEST(a_rolling_ball_stops_where_it_should) {
    bd_world *world = lone_ball(vec2(0.5, 0), vec3(0, 0.5 / POOL_RADIUS, 0));
    assert_int_equal(run_until(world, INFINITY), BD_STOP_REST);
    assert_near(bd_world_time(world), 0.5 / ROLL, 1e-12);
    assert_vec2(ball_of(world, 0).position, vec2(0.125 / ROLL, 0), 1e-12);
    assert_int_equal(state_of(world, 0).motion, BD_MOTION_STILL);
    assert_true(bd_world_energy(world) == 0);
    bd_world_destroy(world);
}

TEST(backspin_brings_a_ball_back) {
    bd_world *world = lone_ball(vec2(1, 0), vec3(0, -4 / POOL_RADIUS, 0));
    advance_until_rolling(world, 0);
    assert_vec2(ball_of(world, 0).velocity, vec2(5.0 / 7 - 8.0 / 7, 0), 1e-14);
    bd_world_destroy(world);
}

TEST(side_spin_dies_without_bending_the_path) {
    bd_world *plain = lone_ball(vec2(0.1, 0.1), vec3(0, 0, 0));
    bd_world *spun = lone_ball(vec2(0.1, 0.1), vec3(0, 0, -100));
    run_until(plain, INFINITY);
    run_until(spun, 5);
    assert_int_equal(state_of(spun, 0).motion, BD_MOTION_SPINNING);
    assert_near(ball_of(spun, 0).spin.z, -100 + 5 * SPIN_DECAY, 1e-12);
    assert_int_equal(run_until(spun, INFINITY), BD_STOP_REST);
    assert_near(bd_world_time(spun), 100 / SPIN_DECAY, 1e-12);
    assert_vec2(ball_of(spun, 0).position, ball_of(plain, 0).position, 1e-14);
    bd_world_destroy(plain);
    bd_world_destroy(spun);
}

/* Newton's laws in small steps, with friction against the slip of the moment. */
TEST(a_masse_follows_the_integrated_forces) {
    bd_vec2 r = vec2(0, 0);
    bd_vec2 v = vec2(1, 0.2);
    bd_vec2 w = vec2(-90, -40);
    bd_world *world = lone_ball(v, vec3_flat(w));
    const double step = 1e-5;
    for (int i = 0; i < 30000; i++) {
        bd_vec2 slip = vec2_add_scaled(v, vec2_left(w), POOL_RADIUS);
        bd_vec2 a = vec2_scale(slip, -SLIDE / vec2_length(slip));
        r = vec2_add_scaled(r, vec2_add_scaled(v, a, step / 2), step);
        v = vec2_add_scaled(v, a, step);
        w = vec2_add_scaled(w, vec2_left(a), -2.5 / POOL_RADIUS * step);
    }
    run_until(world, 0.3);
    assert_vec2(ball_of(world, 0).position, r, 1e-10);
    assert_vec2(ball_of(world, 0).velocity, v, 1e-10);
    assert_vec2(ball_of(world, 0).spin, w, 1e-8);
    bd_world_destroy(world);
}

TEST(cloth_with_no_friction_slows_nothing) {
    bd_scene scene = pool_scene();
    scene.def.physics.cloth = (bd_cloth){0, 0, 0, G};
    add_ball(&scene, vec2(0, 0), vec2(1, 0))->spin = vec3(1, 2, 3);
    bd_world *world = into_world(&scene);
    assert_int_equal(run_until(world, INFINITY), BD_STOP_APART);
    run_until(world, 100);
    assert_vec2(ball_of(world, 0).position, vec2(100, 0), 1e-12);
    assert_vec3(ball_of(world, 0).spin, vec3(1, 2, 3), 1e-14);
    bd_world_destroy(world);
}

TEST(equal_accelerations_leave_a_quadratic) {
    bd_scene scene = pool_scene();
    add_pool_ball(&scene, vec2(0, 0), vec2(3, 0));
    add_pool_ball(&scene, vec2(0.1 + 2 * POOL_RADIUS, 0), vec2(2, 0));
    bd_world *world = into_world(&scene);
    run_collisions(world, 1);
    assert_near(bd_world_time(world), 0.1, 1e-14);
    bd_world_destroy(world);
}

TEST(a_ball_that_starts_on_the_cushion_stays_on_the_table) {
    for (int degrees = 0; degrees < 360; degrees += 15) {
        bd_scene scene = pool_scene();
        add_box(&scene, vec2(0, 0), vec2(1.27, 2.54));
        add_pool_ball(&scene, vec2(POOL_RADIUS, 1), vec2_scale(bd_direction(degrees), 2));
        bd_world *world = audited(&scene, INFINITY, 20000);
        assert_int_equal(state_of(world, 0).motion, BD_MOTION_STILL);
        bd_world_destroy(world);
    }
}

static bd_vec3 turn_by_quaternion(bd_quat q, bd_vec3 v) {
    bd_vec3 axis = vec3(q.x, q.y, q.z);
    bd_vec3 twice = vec3_scale(vec3_cross(axis, v), 2);
    return vec3_add(vec3_add_scaled(v, twice, q.w), vec3_cross(axis, twice));
}

/* Rodrigues' formula. */
static bd_vec3 turn_by_spin(bd_vec3 spin, double time, bd_vec3 v) {
    double rate = vec3_length(spin);
    if (rate == 0) {
        return v;
    }
    bd_vec3 axis = vec3_scale(spin, 1 / rate);
    bd_vec3 across = vec3_cross(axis, v);
    v = vec3_add_scaled(v, across, sin(rate * time));
    return vec3_add_scaled(v, vec3_cross(axis, across), 1 - cos(rate * time));
}

TEST(a_rolling_ball_turns_by_the_distance_over_its_radius) {
    bd_world *world = lone_ball(vec2(0.5, 0), vec3(0, 0.5 / POOL_RADIUS, 0));
    assert_true(state_of(world, 0).orientation.w == 1);
    assert_ok(bd_world_record(world, BD_RECORD_ORIENTATION, 0, NULL));
    for (int second = 1; second < 8; second++) {
        run_until(world, second);
        double angle = ball_of(world, 0).position.x / POOL_RADIUS;
        bd_vec3 top = turn_by_quaternion(state_of(world, 0).orientation, vec3(0, 0, 1));
        assert_vec3(top, vec3(sin(angle), 0, cos(angle)), 1e-9);
    }
    bd_world_destroy(world);
}

/* It is for drawing: a spot on the ball must be within a hundredth of a radius. */
TEST(orientation_follows_a_spin_whose_axis_moves) {
    bd_world *world = lone_ball(vec2(1, 0.2), vec3(-60, -20, 25));
    assert_ok(bd_world_record(world, BD_RECORD_ORIENTATION, 0, NULL));
    const double step = 1e-4;
    bd_vec3 spot = vec3(0.6, 0, 0.8);
    for (int i = 0; i < 30000; i++) {
        run_until(world, (i + 0.5) * step);
        spot = turn_by_spin(ball_of(world, 0).spin, step, spot);
        if (i % 1000 == 0) {
            run_until(world, (i + 1) * step);
            bd_quat turn = state_of(world, 0).orientation;
            assert_vec3(turn_by_quaternion(turn, vec3(0.6, 0, 0.8)), spot, 0.01);
        }
    }
    bd_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stun_ball_rolls_at_five_sevenths),
        cmocka_unit_test(a_rolling_ball_stops_where_it_should),
        cmocka_unit_test(backspin_brings_a_ball_back),
        cmocka_unit_test(side_spin_dies_without_bending_the_path),
        cmocka_unit_test(a_masse_follows_the_integrated_forces),
        cmocka_unit_test(cloth_with_no_friction_slows_nothing),
        cmocka_unit_test(equal_accelerations_leave_a_quadratic),
        cmocka_unit_test(a_ball_that_starts_on_the_cushion_stays_on_the_table),
        cmocka_unit_test(a_rolling_ball_turns_by_the_distance_over_its_radius),
        cmocka_unit_test(orientation_follows_a_spin_whose_axis_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
