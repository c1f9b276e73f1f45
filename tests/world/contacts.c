/* Several contacts at one instant. Each scene is tried at many angles. */
#include "support/world_test.h"

#define STILL ((bd_vec2){0, 0})

static const double angles[] = {0, 90, 45, 30, 17.3, 201.7, 333.1};

/* Runs the scene to time 20 at each angle, and compares the first `count` balls' velocities.
 * `collisions` is checked unless it is 0. Frees the scene. */
static void expect(bd_scene *scene, const bd_vec2 *velocities, size_t count, uint64_t collisions) {
    double angle = 0;
    for (size_t i = 0; i < COUNT_OF(angles); angle = angles[i++]) {
        turn_scene(scene, bd_direction(angles[i] - angle));
        bd_world *world = open_world(scene);
        assert_string_equal(audit_run(scene, world, 20, 20000).fault, "");
        for (bd_ball_id id = 0; id < count; id++) {
            bd_vec2 upright = turned(ball_of(world, id).velocity, bd_direction(-angles[i]));
            assert_vec2(upright, velocities[id], 1e-9);
        }
        if (collisions > 0) {
            assert_int_equal(collision_count(world), collisions);
        }
        bd_world_destroy(world);
    }
    bd_scene_free(scene);
}

TEST(newtons_cradle_sends_out_as_many_as_came_in) {
    for (int moving = 1; moving <= 3; moving++) {
        bd_scene scene = bd_scene_defaults();
        bd_vec2 after[5];
        for (int i = 0; i < 5; i++) {
            add_ball(&scene, vec2(i < moving ? i - 2 : i, 0), vec2(i < moving, 0));
            after[i] = vec2(i >= 5 - moving, 0);
        }
        expect(&scene, after, 5, (uint64_t)moving * (uint64_t)(5 - moving));
    }
}

TEST(a_cradle_struck_from_both_ends) {
    bd_scene scene = bd_scene_defaults();
    add_ball(&scene, vec2(-4, 0), vec2(1, 0));
    add_ball(&scene, vec2(4, 0), vec2(-1, 0));
    for (int i = -1; i <= 1; i++) {
        add_ball(&scene, vec2(i, 0), STILL);
    }
    expect(&scene, (bd_vec2[]){{-1, 0}, {1, 0}, STILL, STILL, STILL}, 5, 0);
}

TEST(a_long_cradle) {
    bd_scene scene = bd_scene_defaults();
    for (int i = 0; i < 5000; i++) {
        add_ball(&scene, vec2(i, 0), vec2(i == 0, 0));
    }
    bd_world *world = into_world(&scene);
    assert_int_equal(run_until(world, INFINITY), BD_STOP_APART);
    assert_int_equal(collision_count(world), 4999);
    assert_vec2(ball_of(world, 4999).velocity, vec2(1, 0), 1e-12);
    bd_world_destroy(world);
}

TEST(one_ball_into_two) {
    for (int halves = 0; halves <= 2; halves++) {
        bd_scene scene = bd_scene_defaults();
        double e = scene.def.physics.ball_restitution = halves / 2.0;
        add_ball(&scene, vec2(-3, 0), vec2(1, 0));
        add_ball(&scene, vec2(0, 0.5), STILL);
        add_ball(&scene, vec2(0, -0.5), STILL);
        double push = (1 + e) * sqrt(3) / 5;
        expect(&scene,
               (bd_vec2[]){{1 - push * sqrt(3), 0},
                           vec2_scale(bd_direction(30), push),
                           vec2_scale(bd_direction(-30), push)},
               3, 2);
    }
}

TEST(a_ball_sent_straight_into_any_corner_comes_straight_back) {
    for (int half_angle = 5; half_angle < 90; half_angle += 8) {
        bd_scene scene = bd_scene_defaults();
        scene.def.physics.wall_restitution = 0.8;
        bd_vec2 end = vec2_scale(bd_direction(half_angle), 30);
        add_polyline(&scene, (bd_vec2[]){end, {0, 0}, {end.x, -end.y}}, 3, false);
        add_ball(&scene, vec2(8, 0), vec2(-1, 0));
        expect(&scene, &(bd_vec2){0.8, 0}, 1, 2);
    }
}

TEST(each_wall_of_a_corner_keeps_its_own_restitution) {
    bd_scene scene = bd_scene_defaults();
    add_segment(&scene, vec2(0, 0), vec2(9, 0))->restitution = 0.25;
    add_segment(&scene, vec2(0, 0), vec2(0, 9))->restitution = 0.75;
    add_ball(&scene, vec2(2.5, 4.5), vec2(-1, -2));
    expect(&scene, &(bd_vec2){0.75, 0.5}, 1, 2);
}

TEST(a_joint_or_a_doubled_wall_acts_once) {
    for (int doubled = 0; doubled < 2; doubled++) {
        bd_scene scene = bd_scene_defaults();
        scene.def.physics.wall_restitution = 0.5;
        scene.def.physics.wall_friction = 0.1;
        add_segment(&scene, vec2(-5, 0), vec2(doubled ? 5 : 0, 0));
        add_segment(&scene, vec2(doubled ? -5 : 0, 0), vec2(5, 0));
        add_ball(&scene, vec2(-2, 2.5), vec2(1, -1));
        expect(&scene, &(bd_vec2){0.85, 0.5}, 1, 1);
    }
}

TEST(a_ball_glides_along_a_jointed_wall) {
    bd_scene scene = bd_scene_defaults();
    add_polyline(&scene, (bd_vec2[]){{-5, 0}, {0, 0}, {0, 0}, {1, 0}, {3.3, 0}, {9, 0}}, 6, false);
    add_ball(&scene, vec2(-8, 0.5), vec2(1, 0));
    bd_world *world = audited(&scene, 20, 0);
    assert_vec2(ball_of(world, 0).velocity, vec2(1, 0), 0);
    bd_world_destroy(world);
}

TEST(the_point_of_a_wall_and_the_gap_between_two_posts) {
    bd_scene scene = bd_scene_defaults();
    add_polyline(&scene, (bd_vec2[]){{5, 1}, {0, 0}, {5, -1}}, 3, false);
    add_ball(&scene, vec2(-3, 0), vec2(1, 0));
    add_post(&scene, vec2(0, 10.6), 0.25);
    add_post(&scene, vec2(0, 9.4), 0.25);
    add_ball(&scene, vec2(-3, 10), vec2(2, 0));
    expect(&scene, (bd_vec2[]){{-1, 0}, {-2, 0}}, 2, 3);
}

TEST(a_ball_frozen_to_a_wall_returns_the_blow) {
    bd_scene scene = bd_scene_defaults();
    add_segment(&scene, vec2(0, -5), vec2(0, 5));
    add_ball(&scene, vec2(0.5, 0), STILL);
    add_ball(&scene, vec2(4, 0), vec2(-1, 0));
    expect(&scene, (bd_vec2[]){STILL, {1, 0}}, 2, 3);
}

/* Ball 0 breaks along +x. `mirror` gets each ball's image in the x axis. */
static bd_scene tight_rack(bd_scene scene, double row_pitch, bd_ball_id mirror[16]) {
    add_ball(&scene, vec2(-3, 0), vec2(10, 0));
    mirror[0] = 0;
    for (int row = 0; row < 5; row++) {
        size_t first = scene.ball_count;
        for (int i = 0; i <= row; i++) {
            mirror[scene.ball_count] = first + (size_t)(row - i);
            add_ball(&scene, vec2(row * row_pitch, i - row / 2.0), STILL);
        }
    }
    return scene;
}

TEST(a_tight_rack_breaks_symmetrically_at_any_angle) {
    for (int kind = 0; kind < 4; kind++) {
        bd_ball_id mirror[16];
        bd_scene scene = tight_rack(kind % 2 ? pool_scene() : bd_scene_defaults(),
                                    kind / 2 ? 0.866 : sqrt(0.75), mirror);
        bd_world *world = open_world(&scene);
        run_until(world, 20);
        bd_vec2 after[16];
        for (bd_ball_id id = 0; id < 16; id++) {
            bd_ball ball = ball_of(world, id);
            bd_ball image = ball_of(world, mirror[id]);
            assert_vec2(ball.position, vec2(image.position.x, -image.position.y), 1e-9);
            after[id] = ball.velocity;
        }
        if (kind % 2 == 0) {
            assert_near(bd_world_energy(world), 50, 1e-9);
        }
        expect(&scene, after, 16, 0);
        bd_world_destroy(world);
    }
}

TEST(the_order_of_the_balls_does_not_matter) {
    bd_ball_id mirror[16];
    bd_scene scene = tight_rack(pool_scene(), sqrt(0.75), mirror);
    scene.balls[0].position.y = 0.2;
    bd_world *forward = open_world(&scene);
    for (size_t i = 0; i < 8; i++) {
        bd_ball kept = scene.balls[i];
        scene.balls[i] = scene.balls[15 - i];
        scene.balls[15 - i] = kept;
    }
    bd_world *backward = into_world(&scene);
    run_until(forward, 1);
    run_until(backward, 1);
    for (bd_ball_id id = 0; id < 16; id++) {
        assert_vec2(ball_of(forward, id).position, ball_of(backward, 15 - id).position, 1e-9);
    }
    bd_world_destroy(forward);
    bd_world_destroy(backward);
}

/* More contacts than the balls have ways to move, so the impulses are not unique. */
TEST(a_ring_that_closes_on_a_ball_opens_again) {
    bd_scene scene = bd_scene_defaults();
    bd_vec2 after[7] = {STILL};
    add_ball(&scene, vec2(0, 0), STILL);
    for (int i = 1; i <= 6; i++) {
        after[i] = bd_direction(60 * i);
        add_ball(&scene, vec2_scale(after[i], 3), vec2_scale(after[i], -1));
    }
    expect(&scene, after, 7, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(newtons_cradle_sends_out_as_many_as_came_in),
        cmocka_unit_test(a_cradle_struck_from_both_ends),
        cmocka_unit_test(a_long_cradle),
        cmocka_unit_test(one_ball_into_two),
        cmocka_unit_test(a_ball_sent_straight_into_any_corner_comes_straight_back),
        cmocka_unit_test(each_wall_of_a_corner_keeps_its_own_restitution),
        cmocka_unit_test(a_joint_or_a_doubled_wall_acts_once),
        cmocka_unit_test(a_ball_glides_along_a_jointed_wall),
        cmocka_unit_test(the_point_of_a_wall_and_the_gap_between_two_posts),
        cmocka_unit_test(a_ball_frozen_to_a_wall_returns_the_blow),
        cmocka_unit_test(a_tight_rack_breaks_symmetrically_at_any_angle),
        cmocka_unit_test(the_order_of_the_balls_does_not_matter),
        cmocka_unit_test(a_ring_that_closes_on_a_ball_opens_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
