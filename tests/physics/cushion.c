/* A wall that gives, against closed forms and the laws that no wall may break. */
#include "support/world_test.h"

/* A ball of radius 0.5 after it meets a wall along the x axis from above. */
static bd_ball rebound(bd_physics physics, bd_vec2 velocity, bd_vec3 spin, double *energy_ratio) {
    bd_scene scene = bd_scene_defaults();
    scene.def.physics = physics;
    add_segment(&scene, vec2(-9, 0), vec2(9, 0));
    add_ball(&scene, vec2(0, 0.5), velocity)->spin = spin;
    bd_world *world = into_world(&scene);
    double before = bd_world_energy(world);
    run_until(world, 0.01);
    *energy_ratio = bd_world_energy(world) / before;
    bd_ball ball = ball_of(world, 0);
    bd_world_destroy(world);
    return ball;
}

TEST(restitution_halves_at_the_half_speed) {
    bd_physics physics = bd_world_defaults().physics;
    physics.wall_restitution = 0.9;
    physics.cushion.half_speed = 4;
    double ratio = 0;
    assert_vec2(rebound(physics, vec2(7, -4), vec3(0, 0, 0), &ratio).velocity, vec2(7, 4 * 0.45),
                1e-14);
    assert_near(rebound(physics, vec2(0, -12), vec3(0, 0, 0), &ratio).velocity.y, 12 * 0.09, 1e-14);
    assert_near(rebound(physics, vec2(0, -1e-4), vec3(0, 0, 0), &ratio).velocity.y, 0.9e-4, 1e-12);
}

TEST(slip_comes_back_by_its_share_if_friction_holds) {
    bd_physics physics = bd_world_defaults().physics;
    physics.wall_friction = 5;
    physics.cushion.sideways_restitution = 0.3;
    double ratio = 0;
    bd_ball ball = rebound(physics, vec2(1, -2), vec3(0, 0, 4), &ratio);
    assert_near(ball.velocity.x + 0.5 * ball.spin.z, -0.3 * 3, 1e-14);
    physics.wall_friction = 0.1;
    assert_near(rebound(physics, vec2(1, -2), vec3(0, 0, 4), &ratio).velocity.x, 1 - 0.1 * 4,
                1e-14);

    /* Garwin's perfectly rough, perfectly elastic ball. */
    physics.wall_friction = 5;
    physics.cushion.sideways_restitution = 1;
    assert_near(rebound(physics, vec2(1, -2), vec3(0, 0, 0), &ratio).velocity.x, 3.0 / 7, 1e-14);
    assert_near(ratio, 1, 1e-14);
}

TEST(no_cushion_adds_energy_or_lets_a_ball_through) {
    uint64_t seed = 1;
    for (int i = 0; i < 5000; i++) {
        bd_physics physics = bd_world_defaults().physics;
        physics.wall_restitution = fmin(random_between(&seed, 0, 1.5), 1);
        physics.wall_friction = pow(10, random_between(&seed, -2, 1));
        physics.cushion_height = random_between(&seed, 0.3, 1.7);
        physics.cushion.half_speed = pow(10, random_between(&seed, -2, 3));
        physics.cushion.sideways_restitution = fmin(random_between(&seed, 0, 1.5), 1);
        bd_vec2 velocity = random_point(&seed, -10, 10);
        bd_vec3 spin = vec3_flat(random_point(&seed, -40, 40));
        spin.z = random_between(&seed, -40, 40);
        double ratio = 0;
        bd_ball ball = rebound(physics, vec2(velocity.x, -fabs(velocity.y)), spin, &ratio);
        assert_true(ratio <= 1 + 1e-12);
        assert_true(ball.position.y >= 0.5 * (1 - OVERLAP_ALLOWED));
    }
}

TEST(a_cushion_out_of_range_is_refused) {
    const bd_cushion cushions[] = {{-1, 0}, {NAN, 0}, {0, 1.01}, {0, NAN}};
    for (size_t i = 0; i < COUNT_OF(cushions); i++) {
        bd_world_def def = bd_world_defaults();
        def.physics.cushion = cushions[i];
        bd_world *world = NULL;
        bd_error error;
        assert_int_equal(bd_world_create(&def, &world, &error), BD_INVALID);
        assert_contains(error.message, i < 2 ? "half_speed" : "sideways_restitution");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(restitution_halves_at_the_half_speed),
        cmocka_unit_test(slip_comes_back_by_its_share_if_friction_holds),
        cmocka_unit_test(no_cushion_adds_energy_or_lets_a_ball_through),
        cmocka_unit_test(a_cushion_out_of_range_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
