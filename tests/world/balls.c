/* Making a world, and adding, changing and removing what is in it. */
#include "support/world_test.h"

static bd_world *row_of(size_t count) {
    bd_scene scene = bd_scene_defaults();
    for (size_t i = 0; i < count; i++) {
        add_ball(&scene, vec2(3 * (double)i, 0), vec2(0, 0));
    }
    return into_world(&scene);
}

static bd_status try_add(bd_world *world, bd_vec2 position, bd_ball_id *id, bd_error *error) {
    bd_ball ball = bd_ball_defaults();
    ball.position = position;
    return bd_world_add_ball(world, &ball, id, error);
}

TEST(the_defaults_are_the_ideal_marble) {
    bd_physics physics = bd_world_defaults().physics;
    assert_true(physics.ball_restitution == 1 && physics.wall_restitution == 1);
    assert_true(physics.ball_friction.base == 0 && physics.ball_friction.extra == 0);
    assert_true(physics.wall_friction == 0 && physics.cushion_height == 1 && !physics.has_cloth);
    assert_true(physics.cloth.slide == 0.2 && physics.cloth.roll == 0.01);
    assert_true(physics.cloth.spin_decay == 10.9 && physics.cloth.gravity == 9.81);
    bd_ball ball = bd_ball_defaults();
    assert_true(ball.radius == 0.5 && ball.mass == 1 && ball.pocket == BD_IN_PLAY);
    assert_true(bd_wall_defaults().restitution == BD_AUTO &&
                bd_wall_defaults().friction == BD_AUTO);
    assert_true(bd_strike_defaults().cue_mass == BD_AUTO && bd_strike_defaults().ball == 0);
    bd_budget budget = bd_budget_defaults();
    assert_true(budget.until == INFINITY && budget.max_collisions == UINT64_MAX);
    assert_true(budget.max_work == UINT64_MAX);
}

TEST(an_empty_world_is_at_rest) {
    bd_world *world = row_of(0);
    assert_int_equal(bd_world_next_ball(world, BD_NO_BALL), BD_NO_BALL);
    assert_int_equal(run_until(world, INFINITY), BD_STOP_REST);
    assert_true(bd_world_time(world) == 0 && bd_world_energy(world) == 0);
    assert_int_equal(run_until(world, 5), BD_STOP_TIME);
    assert_true(bd_world_time(world) == 5);
    bd_world_destroy(world);
    bd_world_destroy(NULL);
}

TEST(a_ball_reads_back_as_it_was_given) {
    for (int cloth = 0; cloth < 2; cloth++) {
        bd_scene scene = cloth ? pool_scene() : bd_scene_defaults();
        bd_ball *given = add_ball(&scene, vec2(0.1, -0.7), vec2(1.0 / 3, 2e-9));
        given->spin = vec3(0.1, 0.2, 0.3);
        given->radius = 0.3;
        given->mass = 49;
        bd_world *world = open_world(&scene);
        bd_ball_state state = state_of(world, 0);
        assert_memory_equal(&state.ball, given, offsetof(bd_ball, reserved));
        assert_true(state.id == 0 && state.motion == BD_MOTION_SLIDING);
        assert_near(bd_world_energy(world), 49.0 / 18 + 0.2 * 49 * 0.09 * 0.14, 1e-14);
        bd_world_destroy(world);
        bd_scene_free(&scene);
    }
}

TEST(ids_last_and_are_never_given_out_twice) {
    bd_world *world = row_of(5);
    bd_ball_id given[200] = {0, 1, 2, 3, 4};
    bd_ball_id passing = 2;
    for (size_t count = 5; count < COUNT_OF(given); count++) {
        bd_ball_state state;
        assert_ok(bd_world_remove_ball(world, passing, NULL));
        assert_ok(try_add(world, vec2(6, 0), &given[count], NULL));
        assert_int_equal(bd_world_get_ball(world, passing, &state, NULL), BD_NOT_FOUND);
        assert_int_equal(bd_world_remove_ball(world, passing, NULL), BD_NOT_FOUND);
        passing = given[count];
        for (size_t i = 0; i < count; i++) {
            assert_int_not_equal(given[i], passing);
        }
    }
    assert_int_equal(bd_world_ball_count(world), 5);
    assert_true(ball_of(world, 4).position.x == 12 && ball_of(world, passing).position.x == 6);
    bd_world_destroy(world);
}

TEST(the_walk_visits_each_ball_once_even_while_removing) {
    bd_world *world = row_of(10);
    assert_ok(bd_world_remove_ball(world, 0, NULL));
    assert_ok(bd_world_remove_ball(world, 9, NULL));
    unsigned seen = 0;
    for (bd_ball_id id = bd_world_next_ball(world, BD_NO_BALL); id != BD_NO_BALL;
         id = bd_world_next_ball(world, id)) {
        seen += 1U << id;
        assert_ok(bd_world_remove_ball(world, id, NULL));
    }
    assert_int_equal(seen, 0x1fe);
    assert_int_equal(bd_world_ball_count(world), 0);
    bd_world_destroy(world);
}

TEST(a_removed_ball_is_not_hit_and_a_placed_one_is) {
    bd_world *world = row_of(3);
    assert_ok(bd_world_push_ball(world, 0, vec2(1, 0), NULL));
    run_until(world, 1);
    assert_ok(bd_world_remove_ball(world, 1, NULL));
    run_until(world, 3);
    assert_int_equal(collision_count(world), 0);
    assert_ok(bd_world_place_ball(world, 2, vec2(4.5, 0), NULL));
    assert_int_equal(run_collisions(world, 1), BD_STOP_COLLISIONS);
    assert_near(bd_world_time(world), 3.5, 1e-14);
    assert_ok(bd_world_place_ball(world, 2, vec2(4.6, 0), NULL));
    assert_int_equal(run_until(world, INFINITY), BD_STOP_REST);
    bd_world_destroy(world);
}

TEST(set_replaces_everything_and_push_adds_impulse_over_mass) {
    bd_world *world = row_of(2);
    bd_ball ball = ball_of(world, 0);
    ball.radius = 2;
    ball.mass = 4;
    ball.velocity = vec2(0.25, 1);
    assert_ok(bd_world_set_ball(world, 0, &ball, NULL));
    assert_ok(bd_world_push_ball(world, 0, vec2(3, -4), NULL));
    assert_vec2(ball_of(world, 0).velocity, vec2(1, 0), 0);
    run_collisions(world, 1);
    assert_near(bd_world_time(world), 0.5, 1e-15);
    assert_near(ball_of(world, 1).velocity.x, 1.6, 1e-15);
    bd_world_destroy(world);
}

TEST(a_thousandth_of_overlap_is_touching_and_more_is_refused) {
    bd_world *world = row_of(2);
    bd_error error;
    assert_int_equal(try_add(world, vec2(3, 0.9989), NULL, &error), BD_OVERLAP);
    assert_true(error.other.kind == BD_ITEM_BALL && error.other.id == 1);
    assert_ok(try_add(world, vec2(3, 0.9991), NULL, NULL));

    bd_wall wall = bd_wall_defaults();
    wall.points = (bd_vec2[]){{-9, 9}, {-9, -0.4996}, {9, -0.4996}};
    wall.point_count = 3;
    assert_ok(bd_world_add_wall(world, &wall, NULL));
    assert_int_equal(try_add(world, vec2(7, -0.0003), NULL, &error), BD_OVERLAP);
    assert_true(error.other.kind == BD_ITEM_WALL && error.other.id == 0);
    assert_int_equal(error.other.segment, 1);
    wall.closed = true;
    wall.points = (bd_vec2[]){{0, -9}, {-9, 0}, {0, 9}};
    assert_int_equal(bd_world_add_wall(world, &wall, &error), BD_OVERLAP);
    assert_true(error.other.kind == BD_ITEM_BALL && error.other.id == 0);
    bd_world_destroy(world);
}

TEST(a_pocket_keeps_a_ball_where_it_entered_until_it_is_placed) {
    bd_scene scene = bd_scene_defaults();
    add_pocket(&scene, vec2(0, 50), 1);
    add_pocket(&scene, vec2(10, 0), 1);
    add_ball(&scene, vec2(0, 0), vec2(1, 0))->spin.z = 3;
    add_ball(&scene, vec2(-5, 0), vec2(1, 0));
    bd_world *world = into_world(&scene);
    assert_int_equal(run_until(world, INFINITY), BD_STOP_REST);
    assert_near(bd_world_time(world), 14, 1e-14);
    for (bd_ball_id id = 0; id < 2; id++) {
        assert_true(state_of(world, id).motion == BD_MOTION_POCKETED);
        assert_int_equal(ball_of(world, id).pocket, 1);
        assert_vec2(ball_of(world, id).position, vec2(9, 0), 1e-14);
    }
    assert_true(bd_world_energy(world) == 0 && collision_count(world) == 0);
    assert_int_equal(bd_world_ball_count(world), 2);
    assert_ok(bd_world_place_ball(world, 1, vec2(8.5, 0), NULL));
    assert_int_equal(ball_of(world, 1).pocket, BD_IN_PLAY);
    assert_int_equal(state_of(world, 1).motion, BD_MOTION_STILL);
    bd_world_destroy(world);
}

TEST(walls_and_pockets_may_be_added_ahead_of_a_moving_ball) {
    bd_world *world = row_of(1);
    assert_ok(bd_world_push_ball(world, 0, vec2(1, 0), NULL));
    run_until(world, 100);
    bd_wall post = bd_wall_defaults();
    post.center = vec2(110, 0);
    post.radius = 1.5;
    post.restitution = 0.5;
    assert_ok(bd_world_add_wall(world, &post, NULL));
    run_until(world, 110);
    assert_ok(bd_world_add_pocket(world, vec2(-1000, 0), 1, NULL));
    assert_int_equal(run_until(world, INFINITY), BD_STOP_REST);
    assert_near(bd_world_time(world), 108 + 2 * 1107, 1e-10);
    bd_world_destroy(world);
}

TEST(a_periodic_box_wraps_positions_and_contacts) {
    bd_scene scene = bd_scene_defaults();
    scene.def.period = vec2(10, 2);
    add_ball(&scene, vec2(-11.5, 5), vec2(1, 0));
    add_ball(&scene, vec2(0.25, 1), vec2(0, 0));
    bd_world *world = into_world(&scene);
    assert_vec2(ball_of(world, 0).position, vec2(8.5, 1), 0);
    assert_int_equal(try_add(world, vec2(9.9, 1), NULL, NULL), BD_OVERLAP);
    run_until(world, 10);
    assert_int_equal(collision_count(world), 2);
    assert_vec2(ball_of(world, 0).position, vec2(0.5, 1), 1e-13);
    assert_vec2(ball_of(world, 1).position, vec2(8.25, 1), 1e-13);
    bd_world_destroy(world);
}

TEST(the_hash_covers_position_velocity_spin_and_pocket) {
    bd_world *world = row_of(2);
    assert_ok(bd_world_add_pocket(world, vec2(50, 0), 1, NULL));
    uint64_t hashes[9] = {bd_world_hash(world)};
    const bd_ball original = ball_of(world, 1);
    for (int i = 1; i < 9; i++) {
        bd_ball ball = original;
        double *fields[] = {&ball.position.x, &ball.position.y, &ball.velocity.x, &ball.velocity.y,
                            &ball.spin.x,     &ball.spin.y,     &ball.spin.z};
        if (i < 8) {
            *fields[i - 1] += 0x1p-51;
        } else {
            ball.pocket = 0;
        }
        assert_ok(bd_world_set_ball(world, 1, &ball, NULL));
        hashes[i] = bd_world_hash(world);
        for (int k = 0; k < i; k++) {
            assert_int_not_equal(hashes[k], hashes[i]);
        }
    }
    assert_ok(bd_world_set_ball(world, 1, &original, NULL));
    assert_int_equal(bd_world_hash(world), hashes[0]);
    bd_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_defaults_are_the_ideal_marble),
        cmocka_unit_test(an_empty_world_is_at_rest),
        cmocka_unit_test(a_ball_reads_back_as_it_was_given),
        cmocka_unit_test(ids_last_and_are_never_given_out_twice),
        cmocka_unit_test(the_walk_visits_each_ball_once_even_while_removing),
        cmocka_unit_test(a_removed_ball_is_not_hit_and_a_placed_one_is),
        cmocka_unit_test(set_replaces_everything_and_push_adds_impulse_over_mass),
        cmocka_unit_test(a_thousandth_of_overlap_is_touching_and_more_is_refused),
        cmocka_unit_test(a_pocket_keeps_a_ball_where_it_entered_until_it_is_placed),
        cmocka_unit_test(walls_and_pockets_may_be_added_ahead_of_a_moving_ball),
        cmocka_unit_test(a_periodic_box_wraps_positions_and_contacts),
        cmocka_unit_test(the_hash_covers_position_velocity_spin_and_pocket),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
