/* Bad input gets a status and a message, and leaves the world as it was. */
#include "support/world_test.h"

static bd_world *world;
static bd_error error;

#define assert_refused(call, wanted)                                                               \
    do {                                                                                           \
        memset(&error, 0, sizeof error);                                                           \
        assert_int_equal((call), (wanted));                                                        \
        assert_int_equal(error.status, (wanted));                                                  \
        assert_true(strlen(error.message) > 10);                                                   \
    } while (0)

/* The message must name `word`. */
#define assert_field_refused(object, field, value, call, wanted, word)                             \
    do {                                                                                           \
        __typeof__((object).field) kept = (object).field;                                          \
        (object).field = (value);                                                                  \
        assert_refused(call, wanted);                                                              \
        assert_contains(error.message, word);                                                      \
        (object).field = kept;                                                                     \
    } while (0)

static bd_world *busy_world(void) {
    bd_scene scene = crowd_scene(
        (crowd){.balls = 20, .posts = 1, .side = 10, .border = BORDER_WALLS, .rough = true}, 1);
    bd_world *made = into_world(&scene);
    run_until(made, 1);
    return made;
}

static int set_up(void **state) {
    (void)state;
    world = busy_world();
    return 0;
}

/* After any refusals, the world's future is that of one that nobody troubled. */
static int tear_down(void **state) {
    (void)state;
    bd_world *untouched = busy_world();
    run_until(world, 10);
    run_until(untouched, 10);
    bool same = bd_world_hash(world) == bd_world_hash(untouched);
    bd_world_destroy(untouched);
    bd_world_destroy(world);
    return same ? 0 : 1;
}

TEST(null_pointers) {
    bd_world_def def = bd_world_defaults();
    bd_ball ball = bd_ball_defaults();
    bd_strike strike = bd_strike_defaults();
    bd_wall wall = bd_wall_defaults();
    bd_budget budget = bd_budget_defaults();
    bd_probe probe = {{50, 50}, 1, BD_NO_BALL};
    bd_world *made = NULL;
    bd_ball_state state;
    bd_hit hit;
    assert_refused(bd_world_create(NULL, &made, &error), BD_INVALID);
    assert_refused(bd_world_create(&def, NULL, &error), BD_INVALID);
    assert_refused(bd_world_clone(NULL, &made, &error), BD_INVALID);
    assert_refused(bd_world_clone(world, NULL, &error), BD_INVALID);
    assert_refused(bd_world_add_ball(NULL, &ball, NULL, &error), BD_INVALID);
    assert_refused(bd_world_add_ball(world, NULL, NULL, &error), BD_INVALID);
    assert_refused(bd_world_remove_ball(NULL, 0, &error), BD_INVALID);
    assert_refused(bd_world_set_ball(NULL, 0, &ball, &error), BD_INVALID);
    assert_refused(bd_world_set_ball(world, 0, NULL, &error), BD_INVALID);
    assert_refused(bd_world_place_ball(NULL, 0, vec2(0, 0), &error), BD_INVALID);
    assert_refused(bd_world_push_ball(NULL, 0, vec2(0, 0), &error), BD_INVALID);
    assert_refused(bd_world_get_ball(NULL, 0, &state, &error), BD_INVALID);
    assert_refused(bd_world_get_ball(world, 0, NULL, &error), BD_INVALID);
    assert_refused(bd_world_strike(NULL, &strike, &error), BD_INVALID);
    assert_refused(bd_world_strike(world, NULL, &error), BD_INVALID);
    assert_refused(bd_world_add_wall(NULL, &wall, &error), BD_INVALID);
    assert_refused(bd_world_add_wall(world, NULL, &error), BD_INVALID);
    assert_refused(bd_world_add_pocket(NULL, vec2(0, 0), 1, &error), BD_INVALID);
    assert_refused(bd_world_advance(NULL, &budget, NULL, &error), BD_INVALID);
    assert_refused(bd_world_advance(world, NULL, NULL, &error), BD_INVALID);
    assert_refused(bd_world_advance_to(NULL, 1, NULL, &error), BD_INVALID);
    assert_refused(bd_world_record(NULL, 0, 0, &error), BD_INVALID);
    assert_refused(bd_world_cast(NULL, probe, vec2(1, 0), 1, &hit, &error), BD_INVALID);
    assert_refused(bd_world_cast(world, probe, vec2(1, 0), 1, NULL, &error), BD_INVALID);
    assert_refused(bd_world_check_spot(NULL, probe, &error), BD_INVALID);
    assert_null(made);
    assert_int_equal(bd_world_add_ball(world, NULL, NULL, NULL), BD_INVALID);
}

TEST(questions_with_no_status_take_a_null_world) {
    assert_int_equal(bd_world_ball_count(NULL), 0);
    assert_int_equal(bd_world_next_ball(NULL, BD_NO_BALL), BD_NO_BALL);
    assert_int_equal(bd_world_events(NULL).count, 0);
    assert_int_equal(collision_count(NULL), 0);
    assert_true(bd_world_energy(NULL) == 0 && !(bd_world_time(NULL) > 0));
    assert_int_equal(bd_world_hash(NULL), bd_world_hash(NULL));
}

TEST(ids_that_were_never_given_out) {
    static const bd_ball_id ids[] = {20, 1ULL << 31, 1ULL << 32, 1ULL << 63, BD_NO_BALL};
    bd_ball ball = bd_ball_defaults();
    bd_strike strike = bd_strike_defaults();
    bd_ball_state state;
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        strike.ball = ids[i];
        assert_refused(bd_world_get_ball(world, ids[i], &state, &error), BD_NOT_FOUND);
        assert_refused(bd_world_remove_ball(world, ids[i], &error), BD_NOT_FOUND);
        assert_refused(bd_world_set_ball(world, ids[i], &ball, &error), BD_NOT_FOUND);
        assert_refused(bd_world_place_ball(world, ids[i], vec2(50, 0), &error), BD_NOT_FOUND);
        assert_refused(bd_world_push_ball(world, ids[i], vec2(1, 0), &error), BD_NOT_FOUND);
        assert_refused(bd_world_strike(world, &strike, &error), BD_NOT_FOUND);
    }
}

TEST(bad_definitions) {
    bd_world_def def = bd_world_defaults();
    def.physics.has_cloth = true;
    bd_world *made = NULL;
#define REFUSED(field, value, wanted, word)                                                        \
    assert_field_refused(def, field, value, bd_world_create(&def, &made, &error), wanted, word)
    for (int i = 0; i < 2; i++) {
        double bad = i ? NAN : -0.5;
        REFUSED(physics.ball_restitution, bad, BD_INVALID, "restitution");
        REFUSED(physics.wall_restitution, bad, BD_INVALID, "restitution");
        REFUSED(physics.ball_friction.base, bad, BD_INVALID, "friction");
        REFUSED(physics.ball_friction.extra, bad, BD_INVALID, "friction");
        REFUSED(physics.ball_friction.decay, bad, BD_INVALID, "friction");
        REFUSED(physics.wall_friction, bad, BD_INVALID, "friction");
        REFUSED(physics.cushion_height, bad, BD_INVALID, "cushion");
        REFUSED(physics.cloth.slide, bad, BD_INVALID, "slide");
        REFUSED(physics.cloth.roll, bad, BD_INVALID, "roll");
        REFUSED(physics.cloth.spin_decay, bad, BD_INVALID, "spin");
        REFUSED(physics.cloth.gravity, bad, BD_INVALID, "gravity");
        REFUSED(period, vec2(10, bad), BD_INVALID, "period");
    }
    REFUSED(physics.ball_restitution, 1.001, BD_INVALID, "restitution");
    REFUSED(physics.cushion_height, 2, BD_INVALID, "cushion");
    REFUSED(physics.cushion_height, 0, BD_INVALID, "cushion");
    REFUSED(physics.wall_friction, INFINITY, BD_INVALID, "friction");
    REFUSED(physics.wall_friction, 2 * BD_MAX_SIZE, BD_LIMIT, "30");
    REFUSED(physics.cloth.gravity, 2 * BD_MAX_RATE, BD_LIMIT, "120");
    REFUSED(period, vec2(10, 0), BD_INVALID, "period");
    REFUSED(period, vec2(10, 2 * BD_MAX_COORDINATE), BD_LIMIT, "42");
    REFUSED(time, NAN, BD_INVALID, "time");
    REFUSED(time, -2 * BD_MAX_TIME, BD_LIMIT, "100");
#undef REFUSED
    assert_null(made);
}

static bd_status add_or_set(bool add, const bd_ball *ball) {
    return add ? bd_world_add_ball(world, ball, NULL, &error)
               : bd_world_set_ball(world, 3, ball, &error);
}

TEST(bad_balls) {
    bd_ball ball = bd_ball_defaults();
    ball.position = vec2(50, 50);
#define REFUSED(field, value, wanted, word)                                                        \
    assert_field_refused(ball, field, value, add_or_set(i % 2, &ball), wanted, word)
    for (int i = 0; i < 4; i++) {
        double bad = i < 2 ? NAN : -INFINITY;
        REFUSED(position.y, bad, BD_INVALID, "position");
        REFUSED(velocity.x, bad, BD_INVALID, "velocity");
        REFUSED(spin.z, bad, BD_INVALID, "spin");
        REFUSED(radius, bad, BD_INVALID, "radius");
        REFUSED(mass, bad, BD_INVALID, "mass");
        REFUSED(radius, 0, BD_INVALID, "radius");
        REFUSED(mass, -1, BD_INVALID, "mass");
        REFUSED(pocket, 0, BD_INVALID, "pocket");
        REFUSED(pocket, -2, BD_INVALID, "pocket");
        REFUSED(radius, 2 * BD_MAX_SIZE, BD_LIMIT, "30");
        REFUSED(mass, 2 * BD_MAX_SIZE, BD_LIMIT, "30");
        REFUSED(mass, BD_MIN_SIZE / 2, BD_LIMIT, "30");
        REFUSED(velocity.y, 2 * BD_MAX_SPEED, BD_LIMIT, "30");
        REFUSED(velocity.y, 1e300, BD_LIMIT, "30");
        REFUSED(spin.x, 4 * BD_MAX_SPEED, BD_LIMIT, "30");
        REFUSED(position.x, BD_MAX_RADII_AWAY, BD_LIMIT, "12");
        REFUSED(position, ball_of(world, 5).position, BD_OVERLAP, "overlap");
    }
#undef REFUSED
    assert_refused(bd_world_place_ball(world, 3, vec2(NAN, 0), &error), BD_INVALID);
    assert_refused(bd_world_place_ball(world, 3, vec2(5, 0), &error), BD_OVERLAP);
    assert_true(error.subject.kind == BD_ITEM_BALL && error.subject.id == 3);
    assert_refused(bd_world_push_ball(world, 3, vec2(0, NAN), &error), BD_INVALID);
    assert_refused(bd_world_push_ball(world, 3, vec2(0, 1e31), &error), BD_LIMIT);
}

TEST(bad_strikes) {
    bd_strike strike = bd_strike_defaults();
    strike.cue_speed = 1;
    strike.side = 0.8;
#define REFUSED(field, value, wanted, word)                                                        \
    assert_field_refused(strike, field, value, bd_world_strike(world, &strike, &error), wanted,    \
                         word)
    REFUSED(cue_speed, -1, BD_INVALID, "speed");
    REFUSED(cue_speed, NAN, BD_INVALID, "speed");
    REFUSED(cue_speed, 1e40, BD_LIMIT, "30");
    REFUSED(direction, INFINITY, BD_INVALID, "direction");
    REFUSED(top, 0.7, BD_INVALID, "top");
    REFUSED(side, NAN, BD_INVALID, "side");
    REFUSED(elevation, 90, BD_INVALID, "elevation");
    REFUSED(elevation, -1, BD_INVALID, "elevation");
    REFUSED(cue_mass, 0, BD_INVALID, "mass");
    REFUSED(end_mass, -2, BD_INVALID, "mass");
#undef REFUSED
}

TEST(bad_walls_and_pockets) {
    bd_vec2 points[] = {{5, 20}, {5, 30}, {6, 30}};
    bd_wall wall = bd_wall_defaults();
    wall.points = points;
    wall.point_count = 3;
#define REFUSED(object, field, value, wanted, word)                                                \
    assert_field_refused(object, field, value, bd_world_add_wall(world, &wall, &error), wanted,    \
                         word)
    REFUSED(wall, points, NULL, BD_INVALID, "points");
    REFUSED(wall, point_count, 1, BD_INVALID, "points");
    REFUSED(wall, point_count, (size_t)BD_MAX_SEGMENTS + 2, BD_LIMIT, "100");
    REFUSED(wall, radius, -1, BD_INVALID, "radius");
    REFUSED(wall, radius, NAN, BD_INVALID, "radius");
    REFUSED(wall, restitution, 2, BD_INVALID, "restitution");
    REFUSED(wall, friction, -0.5, BD_INVALID, "friction");
    REFUSED(points[2], x, NAN, BD_INVALID, "point");
    REFUSED(points[2], x, 2 * BD_MAX_COORDINATE, BD_LIMIT, "42");
#undef REFUSED
    points[2] = ball_of(world, 0).position;
    assert_refused(bd_world_add_wall(world, &wall, &error), BD_OVERLAP);
    assert_refused(bd_world_add_pocket(world, vec2(NAN, 5), 1, &error), BD_INVALID);
    assert_refused(bd_world_add_pocket(world, vec2(5, 5), 0, &error), BD_INVALID);
    assert_refused(bd_world_add_pocket(world, vec2(5, 1e43), 1, &error), BD_LIMIT);
}

TEST(bad_times_recordings_and_probes) {
    assert_refused(bd_world_advance_to(world, NAN, NULL, &error), BD_INVALID);
    assert_refused(bd_world_advance_to(world, 0.5, NULL, &error), BD_INVALID);
    assert_refused(bd_world_advance_to(world, 2 * BD_MAX_TIME, NULL, &error), BD_LIMIT);
    assert_refused(bd_world_record(world, BD_RECORD_CONTACTS, 0, &error), BD_INVALID);
    assert_refused(bd_world_record(world, 1U << 20, 1, &error), BD_INVALID);
    bd_probe probe = {{50, 50}, 1, BD_NO_BALL};
    bd_hit hit;
    assert_refused(bd_world_cast(world, probe, vec2(0, 0), 1, &hit, &error), BD_INVALID);
    assert_refused(bd_world_cast(world, probe, vec2(NAN, 1), 1, &hit, &error), BD_INVALID);
    assert_refused(bd_world_cast(world, probe, vec2(1, 0), -1, &hit, &error), BD_INVALID);
    assert_refused(bd_world_cast(world, probe, vec2(1, 0), NAN, &hit, &error), BD_INVALID);
    probe.radius = -1;
    assert_refused(bd_world_check_spot(world, probe, &error), BD_INVALID);
    probe = (bd_probe){{INFINITY, 0}, 1, BD_NO_BALL};
    assert_refused(bd_world_check_spot(world, probe, &error), BD_INVALID);
}

TEST(what_does_not_fit_a_periodic_box) {
    bd_scene scene = bd_scene_defaults();
    scene.def.period = vec2(10, 1.99);
    bd_world *box = into_world(&scene);
    bd_ball ball = bd_ball_defaults();
    assert_int_not_equal(bd_world_add_ball(box, &ball, NULL, &error), BD_OK);
    assert_contains(error.message, "period");
    bd_wall wall = bd_wall_defaults();
    wall.points = (bd_vec2[]){{1, 1}, {11, 1}};
    wall.point_count = 2;
    assert_refused(bd_world_add_wall(box, &wall, &error), BD_INVALID);
    assert_refused(bd_world_add_pocket(box, vec2(-1, 1), 0.1, &error), BD_INVALID);
    bd_hit hit;
    bd_probe probe = {{1, 1}, 0, BD_NO_BALL};
    assert_int_not_equal(bd_world_cast(box, probe, vec2(1, 0), INFINITY, &hit, NULL), BD_OK);
    assert_int_not_equal(bd_world_cast(box, probe, vec2(1, 0), 1991, &hit, NULL), BD_OK);
    assert_ok(bd_world_cast(box, probe, vec2(1, 0), 1989, &hit, NULL));
    bd_world_destroy(box);
}

TEST(success_leaves_the_error_alone) {
    bd_error mine = {.status = BD_IO, .message = "mine"};
    assert_ok(bd_world_advance_to(world, 2, NULL, &mine));
    assert_true(mine.status == BD_IO && strcmp(mine.message, "mine") == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(null_pointers, set_up, tear_down),
        cmocka_unit_test_setup_teardown(questions_with_no_status_take_a_null_world, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(ids_that_were_never_given_out, set_up, tear_down),
        cmocka_unit_test_setup_teardown(bad_definitions, set_up, tear_down),
        cmocka_unit_test_setup_teardown(bad_balls, set_up, tear_down),
        cmocka_unit_test_setup_teardown(bad_strikes, set_up, tear_down),
        cmocka_unit_test_setup_teardown(bad_walls_and_pockets, set_up, tear_down),
        cmocka_unit_test_setup_teardown(bad_times_recordings_and_probes, set_up, tear_down),
        cmocka_unit_test_setup_teardown(what_does_not_fit_a_periodic_box, set_up, tear_down),
        cmocka_unit_test_setup_teardown(success_leaves_the_error_alone, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
