/* The hard-disc gas, against published figures and conservation laws. */
#include "support/world_test.h"

static bd_vec2 momentum_of(const bd_world *world) {
    bd_vec2 sum = vec2(0, 0);
    for (bd_ball_id id = 0; id < bd_world_ball_count(world); id++) {
        sum = vec2_add_scaled(sum, ball_of(world, id).velocity, ball_of(world, id).mass);
    }
    return sum;
}

/* Kolafa and Rottner, 2006. */
TEST(the_pressure_is_the_published_one) {
    static const double published[][2] = {{0.3, 2.063261}, {0.5, 4.106364}, {0.6, 6.455337}};
    for (size_t i = 0; i < COUNT_OF(published); i++) {
        bd_scene scene = gas_scene(4096, published[i][0], 1);
        bd_world *world = into_world(&scene);
        run_collisions(world, 400000);
        double began = bd_world_time(world);
        run_collisions(world, 1000000);
        double pressure = 1 + sqrt(BD_PI) * 1000000 / (2 * 4096 * (bd_world_time(world) - began));
        print_message("area fraction %.1f: Z = %.4f\n", published[i][0], pressure);
        assert_near(pressure / published[i][1], 1, 0.003);
        bd_world_destroy(world);
    }
}

TEST(momentum_is_kept_with_or_without_loss) {
    for (uint64_t seed = 0; seed < 6; seed++) {
        crowd kind = {.balls = 200, .side = 50, .border = BORDER_PERIODIC, .size_ratio = 5};
        kind.rough = seed % 2;
        bd_scene scene = crowd_scene(kind, seed);
        bd_world *world = into_world(&scene);
        bd_vec2 momentum = momentum_of(world);
        double energy = bd_world_energy(world);
        assert_int_equal(run_collisions(world, 10000), BD_STOP_COLLISIONS);
        assert_vec2(momentum_of(world), momentum, 1e-10);
        if (kind.rough) {
            assert_true(bd_world_energy(world) < energy / 2);
        } else {
            assert_near(bd_world_energy(world) / energy, 1, 1e-13);
        }
        bd_world_destroy(world);
    }
}

TEST(reversed_velocities_retrace_the_way) {
    bd_scene scene = gas_scene(400, 0.3, 2);
    bd_world *world = open_world(&scene);
    run_until(world, 1.5);
    assert_true(collision_count(world) > 200);
    for (bd_ball_id id = 0; id < scene.ball_count; id++) {
        assert_ok(bd_world_push_ball(world, id, vec2_scale(ball_of(world, id).velocity, -2), NULL));
    }
    run_until(world, 3);
    for (bd_ball_id id = 0; id < scene.ball_count; id++) {
        assert_vec2(ball_of(world, id).velocity, vec2_scale(scene.balls[id].velocity, -1), 1e-6);
    }
    bd_world_destroy(world);
    bd_scene_free(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pressure_is_the_published_one),
        cmocka_unit_test(momentum_is_kept_with_or_without_loss),
        cmocka_unit_test(reversed_velocities_retrace_the_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
