/* Scenes in which contact lasts, or nearly does, with no gravity. */
#include "support/world_test.h"

TEST(a_heavy_elastic_ball_on_a_light_one_counts_out_pi_and_keeps_its_energy) {
    bd_scene scene = bd_scene_defaults();
    add_segment(&scene, vec2(0, -5), vec2(0, 5));
    add_ball(&scene, vec2(0.5, 0), vec2(0, 0));
    add_ball(&scene, vec2(3, 0), vec2(-1, 0))->mass = 1e8;
    bd_world *world = into_world(&scene);
    assert_int_equal(run_until(world, INFINITY), BD_STOP_APART);
    assert_int_equal(collision_count(world), 31415);
    assert_near(bd_world_energy(world) / 5e7, 1, 1e-10);
    assert_int_equal(bd_world_counters(world).last_resorts, 0);
    bd_world_destroy(world);
}

TEST(an_elastic_ball_with_no_room_is_counted_as_a_last_resort) {
    bd_scene scene = bd_scene_defaults();
    add_box(&scene, vec2(0, 0), vec2(1, 9));
    add_ball(&scene, vec2(0.5, 2), vec2(1, 0));
    bd_world *world = audited(&scene, 1, 10000);
    assert_int_equal(bd_world_counters(world).last_resorts, 1);
    bd_world_destroy(world);
}

TEST(a_masse_along_a_rail_can_be_resumed_at_any_time) {
    for (int i = 0; i < 6; i++) {
        bd_scene scene = pool_scene();
        add_segment(&scene, vec2(-9, 0), vec2(9, 0));
        add_pool_ball(&scene, vec2(0, POOL_RADIUS), vec2(0, 0));
        scene.has_strike = true;
        scene.strike = (bd_strike){0, 2, 0, 0.5, 0, i < 3 ? 45 : 70, BD_AUTO, BD_AUTO, {0}};
        bd_world *whole = open_world(&scene);
        run_until(whole, 0.25 + 0.06 * (i % 3));
        assert_near(ball_of(whole, 0).position.y, POOL_RADIUS, 1e-7);
        assert_ok(bd_scene_update(&scene, whole, NULL));
        bd_world *resumed = into_world(&scene);
        run_until(whole, INFINITY);
        run_until(resumed, INFINITY);
        assert_vec2(ball_of(resumed, 0).position, ball_of(whole, 0).position, 1e-7);
        bd_world_destroy(whole);
        bd_world_destroy(resumed);
    }
}

TEST(a_nudged_frozen_rack_rests_in_little_work) {
    for (int rows = 12; rows <= 16; rows += 2) {
        bd_scene scene = pool_scene();
        add_pool_ball(&scene, vec2(0.001, -0.1), vec2(0, 0.4));
        for (int row = 0; row < rows; row++) {
            for (int i = 0; i <= row; i++) {
                add_pool_ball(&scene, vec2_scale(vec2(2 * i - row, row * sqrt(3)), POOL_RADIUS),
                              vec2(0, 0));
            }
        }
        bd_world *world = into_world(&scene);
        assert_int_equal(run_until(world, INFINITY), BD_STOP_REST);
        assert_true(bd_world_counters(world).work < 500000);
        bd_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_heavy_elastic_ball_on_a_light_one_counts_out_pi_and_keeps_its_energy),
        cmocka_unit_test(an_elastic_ball_with_no_room_is_counted_as_a_last_resort),
        cmocka_unit_test(a_masse_along_a_rail_can_be_resumed_at_any_time),
        cmocka_unit_test(a_nudged_frozen_rack_rests_in_little_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
