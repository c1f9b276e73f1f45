/* Billiards with curved walls: the ring, which is regular, and the stadium, which is chaotic. */
#include "support/world_test.h"

static bd_world *stadium(double straight, double aim) {
    bd_scene scene = bd_scene_defaults();
    add_arc(&scene, vec2(straight / 2, 0), 5.5, -90, 90);
    add_arc(&scene, vec2(-straight / 2, 0), 5.5, 90, 270);
    for (int side = -1; side <= 1 && straight > 0; side += 2) {
        add_segment(&scene, vec2(-straight / 2, 5.5 * side), vec2(straight / 2, 5.5 * side));
    }
    add_ball(&scene, vec2(1, 2), vec2(cos(aim), sin(aim)));
    return into_world(&scene);
}

static double angular_momentum(const bd_world *world) {
    return vec2_cross(ball_of(world, 0).position, ball_of(world, 0).velocity);
}

TEST(a_ring_keeps_angular_momentum) {
    bd_world *world = stadium(0, 0.3);
    double start = angular_momentum(world);
    run_collisions(world, 100000);
    assert_near(angular_momentum(world), start, 1e-9);
    bd_world_destroy(world);
}

/* How far apart two starts that differ by 1e-12 are after a time, as a power of e. */
static double parting(double straight, double aim, double time) {
    bd_world *a = stadium(straight, aim);
    bd_world *b = stadium(straight, aim + 1e-12);
    run_until(a, time);
    run_until(b, time);
    double distance = vec2_distance(ball_of(a, 0).position, ball_of(b, 0).position);
    bd_world_destroy(a);
    bd_world_destroy(b);
    return log(distance / 1e-12);
}

TEST(nearby_starts_part_exponentially_in_a_stadium_and_slowly_in_a_ring) {
    double growth[3] = {0};
    double in_ring = 0;
    for (int i = 0; i < 100; i++) {
        for (int k = 0; k < 3; k++) {
            growth[k] += parting(10, 0.1 + 0.06 * i, 60 * (k + 1)) / 100;
        }
        in_ring += parting(0, 0.1 + 0.06 * i, 180) / 100;
    }
    /* Equal times multiply the distance by equal, large factors. */
    assert_true(growth[1] - growth[0] > 4);
    assert_near((growth[2] - growth[1]) / (growth[1] - growth[0]), 1, 0.2);
    assert_true(in_ring < log(10 * 180));
}

TEST(a_dead_ball_follows_a_ring_at_its_own_speed) {
    bd_scene scene = bd_scene_defaults();
    add_arc(&scene, vec2(0, 0), 5.5, 0, 360)->restitution = 0;
    add_ball(&scene, vec2(5, 0), vec2(0, 5));
    bd_world *world = audited(&scene, 10, 2);
    assert_vec2(ball_of(world, 0).position, vec2(5 * cos(10), 5 * sin(10)), 2e-3);
    bd_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ring_keeps_angular_momentum),
        cmocka_unit_test(nearby_starts_part_exponentially_in_a_stadium_and_slowly_in_a_ring),
        cmocka_unit_test(a_dead_ball_follows_a_ring_at_its_own_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
