/* All the balls at once, what lies in a region, and the sums that a measurement needs. */
#include "support/brute_force.h"
#include "support/world_test.h"

TEST(columns_are_read_and_set_with_strides_and_all_or_nothing) {
    bd_scene scene = gas_scene(100, 0.4, 1);
    bd_world *world = into_world(&scene);
    run_until(world, 1);
    assert_ok(bd_world_remove_ball(world, 7, NULL));
    struct {
        char name[3];
        bd_vec2 position, velocity;
        bd_ball_id id;
    } rows[99];
    bd_columns columns = {.positions = {&rows->position, sizeof *rows},
                          .velocities = {&rows->velocity, sizeof *rows},
                          .ids = {&rows->id, sizeof *rows}};
    assert_int_equal(bd_world_get_balls(world, &columns, 100, NULL), BD_INVALID);
    assert_ok(bd_world_get_balls(world, &columns, 99, NULL));
    assert_int_equal(rows[7].id, 8);
    assert_vec2(rows[7].velocity, ball_of(world, 8).velocity, 0);

    /* Each takes the next one's place, which no order of single calls could do. */
    bd_vec2 first = rows[0].position;
    for (size_t i = 0; i < 99; i++) {
        rows[i].position = i < 98 ? rows[i + 1].position : rows[0].position;
    }
    uint64_t hash = bd_world_hash(world);
    bd_error error;
    assert_int_equal(bd_world_set_balls(world, &columns, 99, &error), BD_OVERLAP);
    assert_contains(error.message, "ball 99 overlaps ball 0");
    rows[98].position = first;
    rows[50].velocity.x = NAN;
    assert_int_equal(
        bd_world_set_balls(world, &(bd_columns){.velocities = columns.velocities}, 99, &error),
        BD_INVALID);
    assert_int_equal(error.subject.id, 51);
    assert_int_equal(bd_world_hash(world), hash);
    rows[50].velocity.x = 5;
    assert_ok(bd_world_set_balls(world, &columns, 99, NULL));
    assert_vec2(ball_of(world, 99).position, first, 0);
    assert_true(ball_of(world, 51).velocity.x == 5);
    scene.def = bd_world_get_def(world);
    assert_string_equal(audit_run(&scene, world, 2, 1000).fault, "");
    bd_world_destroy(world);
}

static bool is_listed(const bd_item *items, size_t count, bd_item_kind kind, uint64_t id) {
    for (size_t i = 0; i < count; i++) {
        if (items[i].kind == kind && items[i].id == id) {
            return true;
        }
    }
    return false;
}

/* The least room that one item leaves at a fine mesh of points in a box. */
static double room_in(bd_scene one, bd_vec2 low, bd_vec2 size) {
    double least = INFINITY;
    int steps = vec2_is_zero(size) ? 0 : 20;
    for (int i = 0; i <= steps; i++) {
        for (int j = 0; j <= steps; j++) {
            least =
                min_of(least, room_at(&one, vec2(low.x + size.x * i / 20, low.y + size.y * j / 20),
                                      false));
        }
    }
    return least;
}

TEST(a_region_holds_what_a_search_of_everything_finds) {
    size_t found = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        crowd kind = {.balls = 50,
                      .segments = 5,
                      .posts = 3,
                      .arcs = 4,
                      .side = 20,
                      .border = (border)(seed % 3)};
        bd_scene scene = crowd_scene(kind, seed);
        bd_world *world = open_world(&scene);
        uint64_t state = seed;
        bd_vec2 low = random_point(&state, -2, 18);
        bd_vec2 size = seed % 2 ? random_point(&state, 0, 4) : vec2(0, 0);
        double radius = seed % 2 ? 0 : 3;
        bd_item items[80];
        size_t count;
        assert_ok(seed % 2 ? bd_world_find_in_box(world, low, vec2_add(low, size), items, 80,
                                                  &count, NULL)
                           : bd_world_find_in_circle(world, low, radius, items, 80, &count, NULL));
        for (size_t i = 0; i < scene.ball_count + scene.wall_count; i++) {
            bool is_ball = i < scene.ball_count;
            size_t index = is_ball ? i : i - scene.ball_count;
            bd_scene one = {.def = scene.def,
                            .balls = scene.balls + index * is_ball,
                            .ball_count = is_ball,
                            .walls = scene.walls + index * !is_ball,
                            .wall_count = !is_ball};
            double room = room_in(one, low, size) - radius;
            bool listed = is_listed(items, count, is_ball ? BD_ITEM_BALL : BD_ITEM_WALL, index);
            assert_true(listed ? room <= vec2_length(size) / 40 : room > 0);
        }
        found += count;
        bd_world_destroy(world);
        bd_scene_free(&scene);
    }
    assert_true(found > 100);
}

TEST(the_pressure_sums_give_the_hard_disc_equation_of_state) {
    for (int slow = 0; slow < 2; slow++) {
        bd_scene scene = gas_scene(400, 0.3, 2);
        bd_world *world = into_world(&scene);
        bd_world *unwatched = clone_of(world);
        run_until(world, 10);
        assert_ok(bd_world_record(world, BD_RECORD_PRESSURE | (slow ? BD_RECORD_ORIENTATION : 0), 0,
                                  NULL));
        run_until(world, 210);
        bd_pressure_sums sums = bd_world_pressure_sums(world);
        assert_near(sums.duration, 200, 1e-9);
        assert_near(sums.kinetic_integral, 400 * 200, 1e-6);
        /* Kolafa and Rottner (2006). */
        assert_near(1 + sums.virial / (2 * sums.kinetic_integral), 2.063261, 0.02);
        run_until(unwatched, 210);
        assert_same_bits(world, unwatched);
        bd_world_destroy(world);
        bd_world_destroy(unwatched);
    }
}

TEST(unwrapped_positions_keep_the_center_of_mass_on_its_line) {
    bd_scene scene = gas_scene(100, 0.2, 3);
    bd_vec2 sum = {0, 0};
    for (size_t i = 0; i < 100; i++) {
        scene.balls[i].velocity.x += 500;
        sum = vec2_add(sum, scene.balls[i].position);
    }
    bd_world *world = into_world(&scene);
    assert_ok(bd_world_record(world, BD_RECORD_LAPS, 0, NULL));
    run_until(world, 50);
    bd_vec2 unwrapped[100];
    assert_ok(bd_world_get_balls(world, &(bd_columns){.unwrapped = {unwrapped, 0}}, 100, NULL));
    for (size_t i = 0; i < 100; i++) {
        sum = vec2_sub(sum, unwrapped[i]);
    }
    assert_vec2(sum, vec2(-100 * 500 * 50, 0), 1e-5);
    bd_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(columns_are_read_and_set_with_strides_and_all_or_nothing),
        cmocka_unit_test(a_region_holds_what_a_search_of_everything_finds),
        cmocka_unit_test(the_pressure_sums_give_the_hard_disc_equation_of_state),
        cmocka_unit_test(unwrapped_positions_keep_the_center_of_mass_on_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
