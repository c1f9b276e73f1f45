/* Falling, rolling and resting, against closed forms. */
#include "support/world_test.h"

#define G 10.0

static bd_scene upright(double restitution, double friction) {
    bd_scene scene = bd_scene_defaults();
    bd_physics *physics = &scene.def.physics;
    physics->gravity = vec2(0, -G);
    physics->ball_restitution = physics->wall_restitution = restitution;
    physics->ball_friction.base = physics->wall_friction = friction;
    return scene;
}

TEST(a_dropped_ball_rests_when_the_series_says_and_then_costs_nothing) {
    for (int i = 0; i < 4; i++) {
        double e = 0.3 * i;
        bd_scene scene = upright(e, 0);
        add_segment(&scene, vec2(-5, 0), vec2(5, 0));
        add_ball(&scene, vec2(0, 5.5), vec2(0, 0));
        bd_world *world = audited(&scene, INFINITY, 200);
        /* The bounces that are too low to be played out would have taken this long. */
        double left_out = 2 * sqrt(2 * 0.5e-4 * (1 - e) / G) / (1 - e);
        assert_near(bd_world_time(world), (1 + e) / (1 - e), left_out);
        assert_near(ball_of(world, 0).position.y, 0.5, 1e-6);
        uint64_t work = bd_world_counters(world).work;
        run_until(world, 1e9);
        assert_int_equal(bd_world_counters(world).work, work);
        bd_world_destroy(world);
    }
}

TEST(on_a_slope_a_ball_slides_or_rolls_on_one_parabola) {
    static const double frictions[] = {0, 0.1, 0.5};
    bd_vec2 down = bd_direction(-30);
    for (size_t i = 0; i < COUNT_OF(frictions); i++) {
        bd_scene scene = upright(0.5, frictions[i]);
        add_segment(&scene, vec2_scale(down, -5), vec2_scale(down, 100));
        bd_vec2 start = add_ball(&scene, vec2_scale(vec2_left(down), 0.5), vec2(0, 0))->position;
        bd_world *world = audited(&scene, 3, 2);
        bool rolls = frictions[i] >= 2.0 / 7 * tan(30 * DEGREE);
        double acceleration = rolls ? 5.0 / 7 * G / 2 : G * (0.5 - frictions[i] * down.x);
        assert_vec2(ball_of(world, 0).position, vec2_add_scaled(start, down, acceleration * 4.5),
                    1e-8);
        assert_int_equal(state_of(world, 0).motion, rolls ? BD_MOTION_ROLLING : BD_MOTION_SLIDING);
        assert_true(bd_world_counters(world).work < 40);
        bd_world_destroy(world);
    }
}

/* The period of a pendulum, by the arithmetic-geometric mean. */
static double period_of(double length, double gravity, double amplitude) {
    double mean[2] = {1, cos(amplitude / 2)};
    for (int i = 0; i < 8; i++) {
        double next = (mean[0] + mean[1]) / 2;
        mean[1] = sqrt(mean[0] * mean[1]);
        mean[0] = next;
    }
    return 2 * BD_PI * sqrt(length / gravity) / mean[0];
}

TEST(in_a_bowl_a_ball_swings_as_a_pendulum) {
    for (int rolls = 0; rolls < 2; rolls++) {
        bd_scene scene = upright(0.5, rolls);
        add_arc(&scene, vec2(0, 0), 5.5, 180, 360);
        bd_vec2 start = add_ball(&scene, vec2_scale(bd_direction(-50), 5), vec2(0, 0))->position;
        double period = period_of(5, rolls ? G * 5 / 7 : G, 40 * DEGREE);
        bd_world *world = audited(&scene, 2.25 * period, 5);
        assert_near(ball_of(world, 0).position.x, 0, 2e-3);
        run_until(world, 3 * period);
        assert_vec2(ball_of(world, 0).position, start, 1e-3);
        bd_world_destroy(world);
    }
}

TEST(a_ball_leaves_a_dome_at_two_thirds_of_its_height) {
    bd_scene scene = upright(0.5, 0);
    add_post(&scene, vec2(0, 0), 4.5);
    add_ball(&scene, vec2(0, 5), vec2(0.01, 0));
    bd_world *world = audited(&scene, 8, 2);
    /* Once it is in the air, its speed across stays as it was. */
    assert_near(ball_of(world, 0).velocity.x, sqrt(G * 5 * 2 / 3) * 2 / 3, 1e-3);
    bd_world_destroy(world);
}

TEST(a_ball_in_a_groove_falls_asleep) {
    for (int i = 0; i < 6; i++) {
        bd_scene scene = upright(0.3, i % 2 ? 0.2 : 0);
        double depth = 0.6 + i;
        add_polyline(&scene, (bd_vec2[]){{14, depth}, {16, 0}, {18, depth}}, 3, false);
        add_ball(&scene, vec2(15.3, 0.35 * depth + 1.5), vec2(0, 0));
        bd_world *world = audited(&scene, 60, 2000);
        assert_true(vec2_is_zero(ball_of(world, 0).velocity));
        assert_vec2(ball_of(world, 0).position, vec2(16, sqrt(4 + depth * depth) / 4), 1e-5);
        bd_world_destroy(world);
    }
}

static bd_scene pile_scene(double friction) {
    bd_scene scene = upright(0.4, friction);
    add_segment(&scene, vec2(0, 0), vec2(8, 0));
    add_polyline(&scene, (bd_vec2[]){{0, -20}, {0, 30}, {8, 30}, {8, -20}}, 4, true);
    uint64_t seed = 3;
    for (int row = 0; row < 10; row++) {
        for (int i = 0; i < 6; i++) {
            add_ball(&scene, vec2(1 + 1.2 * i, 1 + 1.2 * row), random_point(&seed, -2, 2));
        }
    }
    return scene;
}

TEST(a_pile_sleeps_until_its_floor_goes) {
    for (int rough = 0; rough < 2; rough++) {
        bd_scene scene = pile_scene(0.3 * rough);
        bd_world *world = into_world(&scene);
        run_until(world, 40);
        uint64_t work = bd_world_counters(world).work;
        run_until(world, 1000);
        assert_int_equal(bd_world_counters(world).work, work);
        assert_int_equal(bd_world_counters(world).last_resorts, 0);
        assert_ok(bd_world_remove_wall(world, 0, NULL));
        run_until(world, 1040);
        for (bd_ball_id id = 0; id < 60; id++) {
            assert_near(ball_of(world, id).position.y, -15, 4.5 + 1e-6);
        }
        bd_world_destroy(world);
    }
}

TEST(a_pile_gives_the_same_bits_in_frames_and_in_small_budgets) {
    bd_scene scene = pile_scene(0.3);
    bd_world *whole = into_world(&scene);
    bd_world *framed = clone_of(whole);
    bd_world *budgeted = clone_of(whole);
    run_until(whole, 3);
    for (int frame = 1; frame <= 3 * 47; frame++) {
        run_until(framed, frame / 47.0);
    }
    bd_budget budget = bd_budget_defaults();
    budget.until = 3;
    budget.max_work = 7;
    for (bd_stop stop = BD_STOP_WORK; stop == BD_STOP_WORK;) {
        uint64_t work = bd_world_counters(budgeted).work;
        assert_ok(bd_world_advance(budgeted, &budget, &stop, NULL));
        assert_true(bd_world_counters(budgeted).work - work < 200);
    }
    assert_same_bits(whole, framed);
    assert_same_bits(whole, budgeted);
    bd_world_destroy(whole);
    bd_world_destroy(framed);
    bd_world_destroy(budgeted);
}

TEST(an_elastic_gas_has_the_barometric_profile) {
    enum {
        BALLS = 100,
        SAMPLES = 1500
    };
    bd_scene scene = upright(1, 0);
    add_box(&scene, vec2(0, 0), vec2(400, 4000));
    uint64_t seed = 1;
    for (int i = 0; i < BALLS; i++) {
        add_ball(&scene, vec2(2 + 4 * i, 100.5), random_point(&seed, -20, 20));
    }
    bd_world *world = into_world(&scene);
    double energy = bd_world_energy(world) + bd_world_potential_energy(world);
    /* Two kinetic halves and the potential each hold kT, so the density falls off with this. */
    double scale_height = (energy / BALLS - G * 0.5) / 2 / G;
    double above[4] = {0};
    for (int sample = 0; sample < SAMPLES; sample++) {
        run_until(world, 500 + 3 * sample);
        for (bd_ball_id id = 0; id < BALLS; id++) {
            for (int k = 0; k < 4; k++) {
                above[k] += ball_of(world, id).position.y - 0.5 > 0.75 * (k + 1) * scale_height;
            }
        }
    }
    for (int k = 0; k < 4; k++) {
        assert_near(above[k] / BALLS / SAMPLES / exp(-0.75 * (k + 1)), 1, 0.06);
    }
    assert_near((bd_world_energy(world) + bd_world_potential_energy(world)) / energy, 1, 1e-11);
    bd_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dropped_ball_rests_when_the_series_says_and_then_costs_nothing),
        cmocka_unit_test(on_a_slope_a_ball_slides_or_rolls_on_one_parabola),
        cmocka_unit_test(in_a_bowl_a_ball_swings_as_a_pendulum),
        cmocka_unit_test(a_ball_leaves_a_dome_at_two_thirds_of_its_height),
        cmocka_unit_test(a_ball_in_a_groove_falls_asleep),
        cmocka_unit_test(a_pile_sleeps_until_its_floor_goes),
        cmocka_unit_test(a_pile_gives_the_same_bits_in_frames_and_in_small_budgets),
        cmocka_unit_test(an_elastic_gas_has_the_barometric_profile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
