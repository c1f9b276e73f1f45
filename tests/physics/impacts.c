/* Single impacts and the cue, against the laws that they must obey. */
#include "support/world_test.h"

static const bd_vec3 up = {0, 0, 1};

static bd_vec3 random_spin(uint64_t *seed, double rate) {
    bd_vec2 flat = random_point(seed, -rate, rate);
    return vec3(flat.x, flat.y, random_between(seed, -rate, rate));
}

/* The velocity of the point of a ball's surface in the direction `toward`. */
static bd_vec3 surface_velocity(bd_ball ball, bd_vec3 toward) {
    return vec3_add_scaled(vec3_flat(ball.velocity), vec3_cross(ball.spin, toward), ball.radius);
}

static bd_vec3 across(bd_vec3 v, bd_vec3 normal) {
    return vec3_add_scaled(v, normal, -vec3_dot(v, normal));
}

/* What an impulse at the surface does to a uniform ball that is held to the plane. */
static void assert_received(bd_ball before, bd_ball after, bd_vec3 toward, bd_vec3 impulse) {
    bd_vec2 velocity = vec2_add_scaled(before.velocity, vec3_xy(impulse), 1 / before.mass);
    bd_vec3 spin = vec3_add_scaled(before.spin, vec3_cross(toward, impulse),
                                   2.5 / (before.mass * before.radius));
    assert_vec2(after.velocity, velocity, 1e-11);
    assert_vec3(after.spin, spin, 1e-11 / before.radius);
}

/* Coulomb's law for a ball: against the slip, and no more than stops it. */
static bd_vec3 impulse_with_friction(bd_vec3 normal, double push, bd_vec3 slip, double friction,
                                     double mass) {
    double drag = min_of(friction * push, 2.0 / 7 * mass * vec3_length(slip));
    return vec3_add_scaled(vec3_scale(normal, -push), slip, -drag / vec3_length(slip));
}

TEST(ball_on_ball_at_any_size_mass_and_spin) {
    uint64_t seed = 1;
    for (int i = 0; i < 2000; i++) {
        bd_scene scene = bd_scene_defaults();
        bd_friction mu = {0.3 * bd_random(&seed) * (i % 3), 0.108 * (i % 2), 1.088};
        double e = scene.def.physics.ball_restitution = bd_random(&seed);
        scene.def.physics.ball_friction = mu;
        bd_vec2 n = random_unit(&seed);
        for (int k = 0; k < 2; k++) {
            bd_ball *ball = add_ball(&scene, vec2(0, 0), random_point(&seed, -1, 1));
            ball->radius = random_scale(&seed, 10);
            ball->mass = random_scale(&seed, 100);
            ball->spin = random_spin(&seed, 3 / ball->radius);
            ball->position = vec2_scale(n, k ? ball->radius : -ball->radius);
            ball->velocity = vec2_add_scaled(ball->velocity, n, k ? -2 : 2);
        }
        bd_ball a = scene.balls[0];
        bd_ball b = scene.balls[1];
        bd_world *world = into_world(&scene);
        assert_int_equal(run_collisions(world, 1), BD_STOP_COLLISIONS);

        bd_vec3 normal = vec3_flat(n);
        bd_vec3 back = vec3_scale(normal, -1);
        bd_vec3 relative =
            vec3_add_scaled(surface_velocity(a, normal), surface_velocity(b, back), -1);
        bd_vec3 slip = across(relative, normal);
        double mass = 1 / (1 / a.mass + 1 / b.mass);
        bd_vec3 impulse =
            impulse_with_friction(normal, (1 + e) * mass * vec3_dot(relative, normal), slip,
                                  mu.base + mu.extra * exp(-mu.decay * vec3_length(slip)), mass);
        assert_received(a, ball_of(world, 0), normal, impulse);
        assert_received(b, ball_of(world, 1), back, vec3_scale(impulse, -1));
        bd_world_destroy(world);
    }
}

TEST(the_cushion_is_hans) {
    uint64_t seed = 2;
    for (int i = 0; i < 2000; i++) {
        bd_scene scene = bd_scene_defaults();
        double height = scene.def.physics.cushion_height = random_between(&seed, 0.8, 1.4);
        bd_wall *wall = add_segment(&scene, vec2(1, -5), vec2(1, 5));
        double e = wall->restitution = random_between(&seed, 0.6, 1);
        double friction = wall->friction = random_between(&seed, 0, 0.3);
        bd_ball *ball = add_ball(&scene, vec2(0.5, 0), vec2(2, random_between(&seed, -4, 4)));
        ball->spin = random_spin(&seed, 8);
        ball->mass = 3;

        bd_vec2 turn = random_unit(&seed);
        turn_scene(&scene, turn);
        bd_ball before = scene.balls[0];
        bd_world *world = into_world(&scene);
        assert_int_equal(run_collisions(world, 1), BD_STOP_COLLISIONS);

        double tilt = asin(height - 1);
        bd_vec3 nose = vec3_add_scaled(vec3_flat(vec2_scale(turn, cos(tilt))), up, sin(tilt));
        bd_vec3 relative = surface_velocity(before, nose);
        bd_vec3 impulse = impulse_with_friction(nose, (1 + e) * 3 * vec3_dot(relative, nose),
                                                across(relative, nose), friction, 3);
        assert_received(before, ball_of(world, 0), nose, impulse);
        bd_world_destroy(world);
    }
}

TEST(a_dead_high_cushion_still_stops_the_ball) {
    bd_scene scene = bd_scene_defaults();
    scene.def.physics.wall_restitution = 0;
    scene.def.physics.cushion_height = 1.9;
    add_segment(&scene, vec2(1, -5), vec2(1, 5));
    add_ball(&scene, vec2(0, 0), vec2(3, 0));
    bd_world *world = audited(&scene, 1000, 10000);
    assert_true(ball_of(world, 0).position.x < 0.5 + 1e-6);
    bd_world_destroy(world);
}

TEST(the_slowest_lone_impact_obeys_its_restitution) {
    for (int exponent = 0; exponent >= -24; exponent -= 3) {
        double speed = pow(10, exponent);
        bd_scene scene = bd_scene_defaults();
        scene.def.physics.ball_restitution = 0.5;
        add_ball(&scene, vec2(0, 0), vec2(speed, 0));
        add_ball(&scene, vec2(2, 0), vec2(0, 0));
        bd_world *world = audited(&scene, INFINITY, 1);
        assert_near(ball_of(world, 0).velocity.x / speed, 0.25, 1e-14);
        assert_near(ball_of(world, 1).velocity.x / speed, 0.75, 1e-14);
        bd_world_destroy(world);
    }
}

static bd_ball struck(bd_strike strike) {
    bd_scene scene = pool_scene();
    add_pool_ball(&scene, vec2(1, 1), vec2(5, 5))->spin = vec3(7, 8, 9);
    bd_world *world = into_world(&scene);
    assert_ok(bd_world_strike(world, &strike, NULL));
    bd_ball ball = ball_of(world, 0);
    bd_world_destroy(world);
    return ball;
}

TEST(a_center_strike_is_an_elastic_collision_with_the_cue) {
    bd_strike strike = bd_strike_defaults();
    strike.cue_speed = 3;
    strike.direction = 90;
    assert_vec2(struck(strike).velocity, vec2(0, 6 / 1.3), 1e-14);
    assert_vec3(struck(strike).spin, vec3(0, 0, 0), 0);
    strike.cue_mass = POOL_MASS;
    assert_vec2(struck(strike).velocity, vec2(0, 3), 1e-14);
}

TEST(a_strike_two_fifths_above_the_center_rolls_at_once) {
    bd_strike strike = bd_strike_defaults();
    strike.cue_speed = 2;
    strike.top = 0.4;
    bd_ball ball = struck(strike);
    assert_near(ball.spin.y * POOL_RADIUS, ball.velocity.x, 1e-14);
}

TEST(side_and_elevation_give_spin_and_squirt) {
    uint64_t seed = 3;
    for (int i = 0; i < 500; i++) {
        bd_strike strike = bd_strike_defaults();
        strike.cue_speed = 2;
        strike.direction = random_between(&seed, -170, 170);
        strike.elevation = random_between(&seed, 0, 89);
        double side = strike.side = random_between(&seed, -0.7, 0.7);
        double top = strike.top = random_between(&seed, -0.7, 0.7);
        bd_ball ball = struck(strike);

        /* The spin is the torque of an impulse along the cue, at the tip. */
        double q = 4 / (1.3 + 2.5 * (side * side + top * top));
        double tilt = strike.elevation * BD_PI / 180;
        bd_vec3 ahead = vec3_flat(bd_direction(strike.direction));
        bd_vec3 cue = vec3_add_scaled(vec3_scale(ahead, cos(tilt)), up, -sin(tilt));
        bd_vec3 right = vec3_cross(ahead, up);
        bd_vec3 tip = vec3_add_scaled(vec3_scale(right, side), vec3_cross(right, cue), top);
        assert_vec3(ball.spin, vec3_scale(vec3_cross(tip, cue), 2.5 * q / POOL_RADIUS), 1e-11);

        double squirt = atan(2.5 * side * sqrt(1 - side * side) / (31 + 2.5 * (1 - side * side)));
        assert_near(vec2_length(ball.velocity), q * cos(tilt), 1e-14);
        assert_near(degrees_of(ball.velocity), strike.direction + squirt * 180 / BD_PI, 1e-11);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ball_on_ball_at_any_size_mass_and_spin),
        cmocka_unit_test(the_cushion_is_hans),
        cmocka_unit_test(a_dead_high_cushion_still_stops_the_ball),
        cmocka_unit_test(the_slowest_lone_impact_obeys_its_restitution),
        cmocka_unit_test(a_center_strike_is_an_elastic_collision_with_the_cue),
        cmocka_unit_test(a_strike_two_fifths_above_the_center_rolls_at_once),
        cmocka_unit_test(side_and_elevation_give_spin_and_squirt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
