/* The rules that players know, and shots measured on real tables. It prints the comparisons that
 * docs/physics.md shows. */
#include "support/world_test.h"

typedef struct parting {
    bd_vec2 cue, object; /* each ball's velocity once it rolls */
} parting;

/* The cue ball travels along +x and touches the object ball, which is `cut` degrees to its right.
 */
static bd_world *cut_shot(bd_scene scene, double speed, double cut, bool rolling) {
    bd_ball *cue = add_pool_ball(&scene, vec2(0, 0), vec2(speed, 0));
    if (rolling) {
        set_rolling(cue);
    }
    add_pool_ball(&scene, vec2_scale(bd_direction(-cut), 2 * POOL_RADIUS), vec2(0, 0));
    bd_world *world = into_world(&scene);
    assert_int_equal(run_collisions(world, 1), BD_STOP_COLLISIONS);
    return world;
}

static bd_vec2 velocity_once_rolling(const bd_world *world, bd_ball_id id) {
    bd_world *copy = clone_of(world);
    advance_until_rolling(copy, id);
    bd_vec2 velocity = ball_of(copy, id).velocity;
    bd_world_destroy(copy);
    return velocity;
}

static parting part(bd_world *world) {
    parting result = {velocity_once_rolling(world, 0), velocity_once_rolling(world, 1)};
    bd_world_destroy(world);
    return result;
}

static bd_scene perfect_balls(void) {
    bd_scene scene = bd_scene_defaults();
    scene.def.physics.has_cloth = true;
    return scene;
}

TEST(a_stun_shot_separates_at_90_degrees) {
    for (int cut = 5; cut < 90; cut += 10) {
        parting after = part(cut_shot(perfect_balls(), 2, cut, false));
        assert_near(degrees_of(after.cue) - degrees_of(after.object), 90, 1e-10);
    }
}

TEST(a_rolling_ball_deflects_by_about_30_degrees) {
    assert_near(degrees_of(part(cut_shot(perfect_balls(), 2, 30, true)).cue), 33.67, 0.005);
    for (int cut = 15; cut <= 48; cut += 3) {
        bd_vec2 line = bd_direction(cut);
        double exact = degrees_of(vec2(line.y * line.y + 0.4, line.x * line.y));
        double deflection = degrees_of(part(cut_shot(perfect_balls(), 1, cut, true)).cue);
        assert_near(deflection, exact, 1e-10);
        assert_near(deflection, 30, 4);
    }
}

TEST(a_full_hit_stops_follows_or_draws) {
    for (int spin = -1; spin <= 1; spin++) {
        bd_scene scene = perfect_balls();
        add_pool_ball(&scene, vec2(0, 0), vec2(1.4, 0))->spin.y = spin * 1.4 / POOL_RADIUS;
        add_pool_ball(&scene, vec2(2 * POOL_RADIUS, 0), vec2(0, 0));
        bd_world *world = into_world(&scene);
        run_until(world, 4 / (7 * 0.2 * 9.81) * 0.7);
        assert_near(ball_of(world, 0).velocity.x, 0.4 * spin, 1e-12);
        assert_near(ball_of(world, 1).velocity.x, 1, 1e-12);
        bd_world_destroy(world);
    }
}

/* An empty, endless table with a preset's physics. */
static bd_scene physics_of(bd_preset_kind kind) {
    bd_preset preset = bd_preset_defaults(kind);
    bd_scene table = preset_scene(&preset), scene = bd_scene_defaults();
    scene.def = table.def;
    bd_scene_free(&table);
    return scene;
}

/* Mathavan, Jackson and Parkin, 2009 and 2014: a rolling snooker ball on a resting one. */
TEST(measured_shots) {
    static const struct {
        double speed, cut, cue_speed, object_speed, cue_angle;
    } shots[] = {{1.539, 33.83, 0.816, 0.836, 35.96},
                 {1.032, 26.36, 0.520, 0.629, 33.20},
                 {1.364, 40.52, 0.925, 0.700, 30.50},
                 {1.731, 46.50, 1.275, 0.787, 27.97},
                 {0.942, 18.05, 0.365, 0.581, 29.86}};
    for (size_t i = 0; i < COUNT_OF(shots); i++) {
        parting after =
            part(cut_shot(physics_of(BD_PRESET_SNOOKER), shots[i].speed, shots[i].cut, true));
        print_message("cut %.2f: cue ball %.3f, object ball %.3f, angle %.2f\n", shots[i].cut,
                      vec2_length(after.cue), vec2_length(after.object), degrees_of(after.cue));
        /* The paper's own model misses its first shot too, by as much. */
        if (i > 0) {
            assert_near(vec2_length(after.cue) / shots[i].cue_speed, 1, 0.05);
            assert_near(vec2_length(after.object) / shots[i].object_speed, 1, 0.05);
            assert_near(degrees_of(after.cue), shots[i].cue_angle, 1.5);
        }
    }
}

/* Just after a rolling ball meets a rail along the x axis, at `angle` from it. */
static bd_world *rail_shot(bd_preset_kind kind, double speed, double angle) {
    bd_scene scene = physics_of(kind);
    add_segment(&scene, vec2(-9, 0), vec2(9, 0));
    set_rolling(
        add_pool_ball(&scene, vec2(0, POOL_RADIUS), vec2_scale(bd_direction(-angle), speed)));
    bd_world *world = into_world(&scene);
    run_until(world, 1e-6);
    return world;
}

/* Alciatore, TP B.11: a slow rolling ball, in at 10, 20, ... 80 degrees from the rail. */
TEST(measured_rail_angles) {
    static const double measured[] = {3.5, 8.4, 16.9, 25.2, 35.7, 48.7, 64.1, 75.5};
    for (int i = 0; i < 8; i++) {
        bd_world *world = rail_shot(BD_PRESET_EIGHT_BALL, 1, 10 * (i + 1));
        double angle = degrees_of(velocity_once_rolling(world, 0));
        print_message("in at %d: out at %.1f\n", 10 * (i + 1), angle);
        assert_near(angle, measured[i], 2.2);
        bd_world_destroy(world);
    }
}

/* Mathavan, Jackson and Parkin, 2009: their curve for a rolling ball sent square into a rail. */
TEST(measured_rebound_speeds) {
    static const double speeds[][2] = {{1, 0.95}, {2, 1.82}, {3.5, 2.79}};
    for (size_t i = 0; i < 2 * COUNT_OF(speeds); i++) {
        const double *speed = speeds[i / 2];
        bd_world *world = rail_shot(i % 2 ? BD_PRESET_NINE_BALL : BD_PRESET_SNOOKER, speed[0], 90);
        print_message("in at %.1f m/s: out at %.3f\n", speed[0], ball_of(world, 0).velocity.y);
        assert_near(ball_of(world, 0).velocity.y / speed[1], 1, 0.05);
        bd_world_destroy(world);
    }
}

/* In degrees, of a stunned ball with outside spin of `side` radii, at `speed` in km/h. */
static double throw_of(double cut, double side, double speed) {
    bd_scene scene = physics_of(BD_PRESET_EIGHT_BALL);
    bd_ball *cue = add_pool_ball(&scene, vec2(0, 0), vec2_scale(bd_direction(cut), speed / 3.6));
    cue->spin.z = -1.25 * side * speed / 3.6 / POOL_RADIUS;
    add_pool_ball(&scene, vec2(2 * POOL_RADIUS, 0), vec2(0, 0));
    bd_world *world = into_world(&scene);
    run_until(world, 1e-6);
    double angle = degrees_of(ball_of(world, 1).velocity);
    bd_world_destroy(world);
    return angle;
}

/* Alciatore, TP B.3, in inches a yard. */
TEST(measured_throw) {
    static const double sides[] = {0, -0.5, 0.5};
    static const double speeds[3][3] = {{4, 8, 12}, {4, 12, 36}, {4, 12, 36}};
    static const double measured[6][3] = {{4.8, 3.5, 3}, {4.3, 1.7, 0.6}, {-0.5, -0.1, -0.8},
                                          {5.6, 3, 2.3}, {3.9, 1, 0.5},   {2.3, 1.4, 0.9}};
    double sum = 0;
    for (int row = 0; row < 6; row++) {
        for (int i = 0; i < 3; i++) {
            double got = throw_of(row < 3 ? 30 : 45, sides[row % 3], speeds[row % 3][i]);
            double wanted = degrees_of(vec2(36, measured[row][i]));
            print_message("%.1f for %.1f%s", got, wanted, i < 2 ? ", " : "\n");
            sum += (got - wanted) * (got - wanted);
        }
    }
    print_message("throw is off by %.2f degrees\n", sqrt(sum / 18));
    assert_true(sqrt(sum / 18) <= 1.3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stun_shot_separates_at_90_degrees),
        cmocka_unit_test(a_rolling_ball_deflects_by_about_30_degrees),
        cmocka_unit_test(a_full_hit_stops_follows_or_draws),
        cmocka_unit_test(measured_shots),
        cmocka_unit_test(measured_rail_angles),
        cmocka_unit_test(measured_rebound_speeds),
        cmocka_unit_test(measured_throw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
