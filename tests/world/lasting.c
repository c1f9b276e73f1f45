/* Cascades that would never end: collapse, pressing and wedging. */
#include "support/world_test.h"

TEST(three_balls_collapse_and_move_together) {
    static const double restitutions[] = {0, 0.01, 0.05, 0.07};
    for (size_t i = 0; i < 2 * COUNT_OF(restitutions); i++) {
        bd_scene scene = bd_scene_defaults();
        scene.def.physics.ball_restitution = restitutions[i / 2];
        add_ball(&scene, vec2(-2, 0), vec2(1, 0));
        add_ball(&scene, vec2(0, 0), vec2(0, 0));
        add_ball(&scene, vec2(i % 2 ? 1.5 : 1, 0), vec2(0, 0));
        bd_world *world = audited(&scene, 1000, 10000);
        for (bd_ball_id id = 0; id < 3; id++) {
            assert_vec2(ball_of(world, id).velocity, vec2(1.0 / 3, 0), 1e-6);
        }
        bd_world_destroy(world);
    }
}

/* The velocities follow from the order of the impacts alone, which is forced in a line of three. */
TEST(just_above_the_threshold_every_impact_is_an_ordinary_one) {
    static const double restitutions[] = {0.1, 0.15, 0.3};
    for (size_t i = 0; i < COUNT_OF(restitutions); i++) {
        bd_scene scene = bd_scene_defaults();
        double e = scene.def.physics.ball_restitution = restitutions[i];
        double v[3] = {1, 0, 0};
        for (int k = 0; k < 3; k++) {
            add_ball(&scene, vec2(2 * k, 0), vec2(v[k], 0));
        }
        uint64_t impacts = 0;
        for (int k = 0; v[k] > v[k + 1]; k = 1 - k, impacts++) {
            double change = (1 + e) / 2 * (v[k] - v[k + 1]);
            v[k] -= change;
            v[k + 1] += change;
        }
        bd_world *world = audited(&scene, INFINITY, impacts);
        for (bd_ball_id id = 0; id < 3; id++) {
            assert_near(ball_of(world, id).velocity.x, v[id], 1e-12);
        }
        bd_world_destroy(world);
    }
}

TEST(a_long_row_of_dead_balls_moves_off_as_one) {
    bd_scene scene = bd_scene_defaults();
    scene.def.physics.ball_restitution = 0;
    for (int i = 0; i < 20; i++) {
        add_ball(&scene, vec2(1.25 * i, 0), vec2(i == 0, 0));
    }
    bd_world *world = audited(&scene, 1000, 100000);
    for (bd_ball_id id = 0; id < 20; id++) {
        assert_near(ball_of(world, id).velocity.x, 0.05, 1e-6);
    }
    bd_world_destroy(world);
}

TEST(a_heavy_ball_crushes_a_light_one_against_a_wall_and_stops) {
    for (int exponent = 2; exponent <= 6; exponent += 2) {
        bd_scene scene = bd_scene_defaults();
        scene.def.physics.ball_restitution = scene.def.physics.wall_restitution = 0.5;
        add_segment(&scene, vec2(0, -5), vec2(0, 5));
        add_ball(&scene, vec2(1, 0), vec2(0, 0));
        add_ball(&scene, vec2(3, 0), vec2(-1, 0))->mass = pow(10, exponent);
        bd_world *world = audited(&scene, 100, 10000);
        assert_near(ball_of(world, 1).position.x, 1.5, 1e-4);
        assert_near(ball_of(world, 1).velocity.x, 0, 1e-6);
        bd_world_destroy(world);
    }
}

TEST(a_cooling_gas_keeps_advancing) {
    for (uint64_t seed = 0; seed < 3; seed++) {
        bd_scene scene = gas_scene(64, 0.5, seed);
        scene.def.physics.ball_restitution = 0.1 + 0.2 * (double)seed;
        bd_world_destroy(audited(&scene, 30, 200000));
    }
}

static void assert_all_still(const bd_world *world) {
    assert_true(bd_world_energy(world) == 0);
}

TEST(topspin_presses_a_ball_on_the_cushion_until_it_is_spent) {
    for (int i = 0; i < 12; i++) {
        bd_scene scene = pool_scene();
        scene.def.physics.wall_restitution = 0.425 * (i % 3);
        add_segment(&scene, vec2(0, -50), vec2(0, 50));
        bd_ball *ball = add_pool_ball(&scene, vec2(-POOL_RADIUS, 0), vec2(0, i / 3 % 2 ? 0.5 : 0));
        ball->spin = vec3(0, 150, i < 6 ? 0 : 40);
        bd_world *world = audited(&scene, INFINITY, 20000);
        assert_all_still(world);
        assert_near(ball_of(world, 0).position.x, -POOL_RADIUS, 0.01);
        bd_world_destroy(world);
    }
}

TEST(a_spinning_ball_pushes_the_one_that_it_touches) {
    for (int i = 0; i < 3; i++) {
        bd_scene scene = pool_scene();
        scene.def.physics.ball_restitution = 0.475 * i;
        add_pool_ball(&scene, vec2(0, 0), vec2(0, 0))->spin.y = 100;
        add_pool_ball(&scene, vec2(2 * POOL_RADIUS, 0), vec2(0, 0))->mass = POOL_MASS / 4;
        bd_world *world = audited(&scene, INFINITY, 20000);
        assert_all_still(world);
        assert_true(ball_of(world, 1).position.x > 0.2);
        bd_world_destroy(world);
    }
}

TEST(spin_presses_a_ball_into_a_corner_or_a_row_onto_a_cushion) {
    for (int balls = 1; balls <= 4; balls++) {
        bd_scene scene = pool_scene();
        add_box(&scene, vec2(0, 0), vec2(1.27, 2.54));
        for (int i = 0; i < balls; i++) {
            add_pool_ball(&scene, vec2((2 * i + 1) * POOL_RADIUS, POOL_RADIUS), vec2(0, 0));
        }
        scene.balls[balls - 1].spin = vec3(80, -120, 0);
        bd_world *world = audited(&scene, INFINITY, 20000);
        assert_all_still(world);
        bd_world_destroy(world);
    }
}

TEST(a_wedged_ball_loses_the_velocity_that_it_cannot_use) {
    for (int i = 0; i < 12; i++) {
        bd_scene scene = bd_scene_defaults();
        scene.def.physics.wall_restitution = 0.5 * (i % 3);
        double half_width = 0.5 + (i / 3 % 2 ? 1e-15 : 0);
        add_segment(&scene, vec2(-50, half_width), vec2(50, half_width));
        add_segment(&scene, vec2(-50, -half_width), vec2(50, -half_width));
        add_ball(&scene, vec2(0, 0), vec2(1, 2));
        bd_vec2 turn = bd_direction(i < 6 ? 0 : 27);
        turn_scene(&scene, turn);
        bd_world *world = audited(&scene, 10, 10000);
        assert_vec2(ball_of(world, 0).velocity, turn, 1e-6);
        bd_world_destroy(world);
    }
}

TEST(a_row_that_fills_its_box_cannot_move) {
    bd_scene scene = bd_scene_defaults();
    add_box(&scene, vec2(0, 0), vec2(4, 1));
    for (int i = 0; i < 4; i++) {
        add_ball(&scene, vec2(i + 0.5, 0.5), vec2(i == 1 ? 3 : 0, i == 2));
    }
    bd_world *world = audited(&scene, 1000, 10000);
    assert_near(bd_world_energy(world), 0, 1e-12);
    bd_world_destroy(world);
}

TEST(a_row_that_fills_a_periodic_box_shares_its_momentum) {
    bd_scene scene = bd_scene_defaults();
    scene.def.period = vec2(4, 4);
    for (int i = 0; i < 4; i++) {
        add_ball(&scene, vec2(i + 0.5, 2), vec2(i == 0, 0));
    }
    bd_world *world = audited(&scene, 10, 10000);
    for (bd_ball_id id = 0; id < 4; id++) {
        assert_vec2(ball_of(world, id).velocity, vec2(0.25, 0), 1e-6);
    }
    bd_world_destroy(world);
}

TEST(a_dead_ball_follows_the_inside_of_a_curved_wall) {
    bd_vec2 circle[360];
    for (int i = 0; i < 360; i++) {
        circle[i] = vec2_scale(bd_direction(i), 10);
    }
    bd_scene scene = bd_scene_defaults();
    scene.def.physics.wall_restitution = 0;
    add_polyline(&scene, circle, 360, true);
    add_ball(&scene, vec2(9.4, 0), vec2(0, 1));
    bd_world *world = audited(&scene, 60, 1000);
    assert_near(vec2_length(ball_of(world, 0).position), 9.5, 0.001);
    assert_true(vec2_length(ball_of(world, 0).velocity) > 0.9);
    bd_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_balls_collapse_and_move_together),
        cmocka_unit_test(just_above_the_threshold_every_impact_is_an_ordinary_one),
        cmocka_unit_test(a_long_row_of_dead_balls_moves_off_as_one),
        cmocka_unit_test(a_heavy_ball_crushes_a_light_one_against_a_wall_and_stops),
        cmocka_unit_test(a_cooling_gas_keeps_advancing),
        cmocka_unit_test(topspin_presses_a_ball_on_the_cushion_until_it_is_spent),
        cmocka_unit_test(a_spinning_ball_pushes_the_one_that_it_touches),
        cmocka_unit_test(spin_presses_a_ball_into_a_corner_or_a_row_onto_a_cushion),
        cmocka_unit_test(a_wedged_ball_loses_the_velocity_that_it_cannot_use),
        cmocka_unit_test(a_row_that_fills_its_box_cannot_move),
        cmocka_unit_test(a_row_that_fills_a_periodic_box_shares_its_momentum),
        cmocka_unit_test(a_dead_ball_follows_the_inside_of_a_curved_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
