/* Balls above the cloth, against closed forms. */
#include "support/world_test.h"

#define G 9.81

static bd_scene slate_scene(void) {
    bd_scene scene = bd_scene_defaults();
    scene.def.physics.has_cloth = scene.def.physics.has_slate = true;
    scene.def.physics.ball_restitution = 0.95;
    return scene;
}

TEST(a_landing_bounces_and_grips) {
    bd_scene scene = slate_scene();
    add_pool_ball(&scene, vec2(0, 0), vec2(3, 0))->climb = 1;
    double landing = 2 / G;
    bd_world *world = audited(&scene, landing + 0.01, 0);
    double grip = 0.2 * 1.5 * 1;
    bd_ball ball = ball_of(world, 0);
    assert_near(ball.velocity.x, 3 - grip, 1e-14);
    assert_near(ball.spin.y, 2.5 * grip / POOL_RADIUS, 1e-12);
    assert_near(ball.height, 0.5 * 0.01 - G * 0.0001 / 2, 1e-15);
    assert_int_equal(state_of(world, 0).motion, BD_MOTION_FLYING);
    assert_ok(bd_world_record(world, BD_RECORD_CONTACTS, 100, NULL));
    assert_int_equal(run_until(world, INFINITY), BD_STOP_REST);
    /* It rises at 0.5, 0.25 and 0.125. The next hop would be under 0.5 mm. */
    assert_int_equal(bd_world_events(world).count, 3);
    assert_int_equal(bd_world_events(world).items[2].type, BD_EVENT_SLATE);
    assert_near(bd_world_events(world).items[2].time, 2 * 1.875 / G, 1e-14);
    bd_world_destroy(world);
}

TEST(a_raised_cue_jumps_a_ball_over_another) {
    for (int raised = 0; raised < 2; raised++) {
        bd_scene scene = slate_scene();
        add_pool_ball(&scene, vec2(0, 0), vec2(0, 0));
        add_pool_ball(&scene, vec2(0.4, 0), vec2(0, 0));
        scene.has_strike = true;
        scene.strike.cue_speed = 3;
        scene.strike.elevation = 45 * raised;
        bd_world *world = open_world(&scene);
        assert_near(ball_of(world, 0).climb, raised * 0.5 * (6 / 1.3) * sqrt(0.5), 1e-14);
        bd_world_destroy(world);
        world = audited(&scene, 0.5, 10);
        assert_int_equal(collision_count(world), !raised);
        bd_world_destroy(world);
    }
}

TEST(an_impact_in_the_air_is_along_the_true_centers) {
    bd_scene scene = slate_scene();
    add_pool_ball(&scene, vec2(0, 0), vec2(2, 0))->height = 1;
    add_pool_ball(&scene, vec2(0.1 + 1.6 * POOL_RADIUS, 0), vec2(0, 0))->height =
        1 + 1.2 * POOL_RADIUS;
    bd_world *world = audited(&scene, 0.1, 1);
    double given = 1.95 / 2 * 2 * 0.8;
    assert_near(ball_of(world, 1).velocity.x, 0.8 * given, 1e-12);
    assert_near(ball_of(world, 1).climb, 0.6 * given - G * 0.1, 1e-12);
    bd_world_destroy(world);
}

TEST(a_wall_stops_a_ball_below_its_top_and_bounces_one_that_comes_down_on_it) {
    static const struct {
        double wall_x, top, speed_after;
        uint64_t hits;
    } rows[] = {{0.2, 0.04, 1, 0}, {0.2, 0, -1, 1}, {0.2, 0.3, -1, 1}, {0.38, 0.04, 1, 1}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        bd_scene scene = slate_scene();
        add_segment(&scene, vec2(rows[i].wall_x, -1), vec2(rows[i].wall_x, 1));
        last_extras(&scene)->height = rows[i].top;
        add_pool_ball(&scene, vec2(0, 0), vec2(1, 0))->climb = 2;
        bd_world *world = audited(&scene, 0.4, 1);
        assert_int_equal(collision_count(world), rows[i].hits);
        assert_near(ball_of(world, 0).velocity.x, rows[i].speed_after, 1e-14);
        bd_world_destroy(world);
    }
}

TEST(a_pocket_takes_a_ball_that_lands_in_it_and_not_one_that_flies_over) {
    for (int lands = 0; lands < 2; lands++) {
        bd_scene scene = slate_scene();
        add_pocket(&scene, vec2(lands ? 4 / G : 0.2, 0), 0.06);
        add_pool_ball(&scene, vec2(0, 0), vec2(1, 0))->climb = 2;
        bd_world *world = audited(&scene, INFINITY, 0);
        assert_int_equal(ball_of(world, 0).pocket, lands ? 0 : BD_IN_PLAY);
        assert_true(!lands || fabs(bd_world_time(world) - 4 / G) < 1e-14);
        bd_world_destroy(world);
    }
}

TEST(a_ball_slides_off_another_or_rests_on_it_until_that_moves) {
    for (int centered = 0; centered < 2; centered++) {
        bd_scene scene = slate_scene();
        add_pool_ball(&scene, vec2(0, 0), vec2(0, 0));
        add_pool_ball(&scene, vec2(centered ? 0 : 0.001, 0), vec2(0, 0))->height = 0.06;
        bd_world *world = audited(&scene, INFINITY, 1000);
        assert_near(ball_of(world, 1).height, centered * 2 * POOL_RADIUS, 1e-9);
        assert_ok(bd_world_push_ball(world, 0, vec2(0, 0.1), NULL));
        assert_int_equal(run_until(world, INFINITY), BD_STOP_REST);
        assert_true(ball_of(world, 1).height == 0);
        bd_world_destroy(world);
    }
}

TEST(height_needs_a_slate_and_a_slate_needs_cloth) {
    bd_scene scene = slate_scene();
    add_pool_ball(&scene, vec2(0, 0), vec2(0, 0))->height = 1;
    bd_world *world = NULL;
    bd_error error;
    scene.def.physics.has_cloth = false;
    assert_int_equal(bd_scene_to_world(&scene, &world, &error), BD_INVALID);
    assert_contains(error.message, "cloth");
    scene.def.physics.has_slate = false;
    assert_int_equal(bd_scene_to_world(&scene, &world, &error), BD_INVALID);
    assert_contains(error.message, "slate");
    bd_scene_free(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_landing_bounces_and_grips),
        cmocka_unit_test(a_raised_cue_jumps_a_ball_over_another),
        cmocka_unit_test(an_impact_in_the_air_is_along_the_true_centers),
        cmocka_unit_test(a_wall_stops_a_ball_below_its_top_and_bounces_one_that_comes_down_on_it),
        cmocka_unit_test(a_pocket_takes_a_ball_that_lands_in_it_and_not_one_that_flies_over),
        cmocka_unit_test(a_ball_slides_off_another_or_rests_on_it_until_that_moves),
        cmocka_unit_test(height_needs_a_slate_and_a_slate_needs_cloth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
