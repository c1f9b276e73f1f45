/* Casting a probe and checking a spot, against a search of everything. */
#include "support/brute_force.h"
#include "support/world_test.h"

#define SIDE 30

static bd_scene varied_scene(uint64_t seed) {
    crowd kind = {.balls = seed % 2 ? 12 : 120, .segments = 8, .posts = 3, .side = SIDE};
    kind.border = (border)(seed % 3);
    kind.size_ratio = (double)(seed % 5);
    kind.cloth = kind.rough = seed % 4 == 0;
    return crowd_scene(kind, seed);
}

/* Brings the scene up to date as well. */
static bd_world *run_a_while(bd_scene *scene) {
    bd_world *world = open_world(scene);
    run_until(world, 1.7);
    assert_ok(bd_scene_update(scene, world, NULL));
    return world;
}

static bd_probe random_probe(uint64_t *seed) {
    bd_probe probe = {random_point(seed, 0, SIDE), 0, BD_NO_BALL};
    probe.radius = bd_random(seed) < 0.2 ? 0 : 0.05 * random_scale(seed, 60);
    return probe;
}

static bool check_cast(const snapshot *still, const bd_world *world, bd_probe probe, bd_vec2 way) {
    bd_ball_state mover = {.id = probe.ignore};
    mover.ball = (bd_ball){.position = probe.position, .velocity = way, .radius = probe.radius};
    meeting due = first_meeting_of(still, &mover, 45);
    bd_hit hit;
    assert_ok(bd_world_cast(world, probe, vec2_scale(way, 7), 45, &hit, NULL));
    assert_int_equal(hit.item.kind, due.other.kind);
    if (hit.item.kind == BD_ITEM_NONE) {
        return false;
    }
    assert_int_equal(hit.item.id, due.other.id);
    assert_near(hit.distance, due.delay, 1e-9);
    bd_vec2 reached = vec2_add_scaled(probe.position, way, due.delay);
    assert_vec2(shortest_way(still->scene, reached, hit.position), vec2(0, 0), 1e-9);
    assert_near(vec2_length(hit.normal), 1, 1e-12);
    assert_true(vec2_dot(hit.normal, way) > 0);
    if (probe.ignore == BD_NO_BALL) {
        bd_vec2 touched = vec2_add_scaled(reached, hit.normal, probe.radius);
        bd_vec2 period = still->scene->def.period;
        if (period.x > 0) {
            touched = vec2(fmod(touched.x + 9 * SIDE, SIDE), fmod(touched.y + 9 * SIDE, SIDE));
        }
        assert_near(room_at(still->scene, touched, false), 0, 1e-9);
    }
    return true;
}

TEST(casts_find_the_first_thing_in_the_way) {
    static snapshot still;
    size_t hits = 0;
    for (uint64_t number = 0; number < 24; number++) {
        bd_scene scene = varied_scene(number);
        bd_world *world = run_a_while(&scene);
        take_snapshot(&still, &scene, world);
        for (size_t i = 0; i < still.count; i++) {
            still.balls[i].ball.velocity = still.balls[i].acceleration = vec2(0, 0);
        }
        uint64_t seed = number;
        for (size_t i = 0; i < 100; i++) {
            bd_probe probe = random_probe(&seed);
            if (i < 10) {
                probe = (bd_probe){scene.balls[i].position, scene.balls[i].radius * 0.99, i};
            }
            if (i < 10 || room_at(&scene, probe.position, false) > probe.radius) {
                bd_vec2 way = i % 8 ? random_unit(&seed) : bd_direction(90 * (double)i / 8);
                hits += check_cast(&still, world, probe, way);
            }
        }
        bd_world_destroy(world);
        bd_scene_free(&scene);
    }
    assert_true(hits > 1000);
}

TEST(a_spot_is_free_if_nothing_is_nearer_than_its_radius) {
    for (uint64_t number = 0; number < 24; number++) {
        bd_scene scene = varied_scene(number);
        bd_world *world = run_a_while(&scene);
        uint64_t seed = number;
        for (int i = 0; i < 200; i++) {
            bd_probe probe = random_probe(&seed);
            double gap = room_at(&scene, probe.position, true) - probe.radius;
            if (gap >= 0 || gap < -0.01) {
                assert_int_equal(bd_world_check_spot(world, probe, NULL),
                                 gap >= 0 ? BD_OK : BD_OVERLAP);
            }
        }
        bd_world_destroy(world);
        bd_scene_free(&scene);
    }
}

static bd_world *one_of_each(void) {
    bd_scene scene = bd_scene_defaults();
    add_ball(&scene, vec2(0, 0), vec2(0, 0));
    add_ball(&scene, vec2(1, 0), vec2(0, 0));
    add_box(&scene, vec2(-5, 1e6), vec2(5, 2e6));
    add_pocket(&scene, vec2(-10, 0), 2);
    return into_world(&scene);
}

TEST(a_taken_spot_names_what_is_in_the_way) {
    bd_world *world = one_of_each();
    bd_error error;
    assert_ok(bd_world_check_spot(world, (bd_probe){{0, 0}, 0.5, 0}, NULL));
    assert_int_equal(bd_world_check_spot(world, (bd_probe){{0.1, 0}, 0.5, 0}, &error), BD_OVERLAP);
    assert_true(error.other.kind == BD_ITEM_BALL && error.other.id == 1);
    assert_int_equal(bd_world_check_spot(world, (bd_probe){{-5, 15e5}, 1, 0}, &error), BD_OVERLAP);
    assert_true(error.other.kind == BD_ITEM_WALL && error.other.segment == 3);
    assert_int_equal(bd_world_check_spot(world, (bd_probe){{-9, 0}, 0.5, 0}, &error), BD_OVERLAP);
    assert_true(error.other.kind == BD_ITEM_POCKET && error.other.id == 0);
    bd_world_destroy(world);
}

TEST(casts_to_any_distance) {
    bd_world *world = one_of_each();
    bd_probe probe = {{0, 0}, 0.5, 0};
    bd_hit hit;
    assert_ok(bd_world_cast(world, probe, vec2(1e-300, 0), INFINITY, &hit, NULL));
    assert_true(hit.item.kind == BD_ITEM_BALL && hit.item.id == 1 && hit.distance == 0);
    assert_ok(bd_world_cast(world, probe, vec2(0, 1e300), INFINITY, &hit, NULL));
    assert_true(hit.item.kind == BD_ITEM_WALL && hit.distance == 1e6 - 0.5);
    assert_ok(bd_world_cast(world, probe, vec2(0, 1), 1e6 - 1, &hit, NULL));
    assert_int_equal(hit.item.kind, BD_ITEM_NONE);
    assert_ok(bd_world_cast(world, probe, vec2(-1, -3), INFINITY, &hit, NULL));
    assert_int_equal(hit.item.kind, BD_ITEM_NONE);
    assert_ok(bd_world_cast(world, probe, vec2(-1, 0), INFINITY, &hit, NULL));
    assert_true(hit.item.kind == BD_ITEM_POCKET && hit.distance == 8);
    bd_world_destroy(world);
}

TEST(walls_and_pockets_read_back_as_they_were_given) {
    static const bd_vec2 points[] = {{0, 0}, {0, 0}, {3, 1}, {3, 4}};
    bd_scene scene = bd_scene_defaults();
    add_post(&scene, vec2(7, 8), 2)->friction = 0.25;
    add_polyline(&scene, points, 4, true)->restitution = 0.5;
    add_pocket(&scene, vec2(-5, 6), 1.5);
    bd_world *source = into_world(&scene);
    bd_world *world = clone_of(source);
    bd_world_destroy(source);

    /* Adding a wall that was just read makes the array of points grow under it. */
    bd_wall wall;
    for (size_t index = 1; index < 100; index++) {
        assert_ok(bd_world_get_wall(world, index, &wall, NULL));
        assert_true(wall.point_count == 4 && wall.closed && wall.radius == 0);
        assert_true(wall.restitution == 0.5 && wall.friction == BD_AUTO);
        assert_memory_equal(wall.points, points, sizeof points);
        assert_ok(bd_world_add_wall(world, &wall, NULL));
    }
    assert_ok(bd_world_get_wall(world, 0, &wall, NULL));
    assert_true(!wall.points && wall.center.y == 8 && wall.radius == 2 && wall.friction == 0.25);
    assert_int_equal(bd_world_wall_count(world), 101);
    assert_int_equal(bd_world_get_wall(world, 101, &wall, NULL), BD_NOT_FOUND);

    bd_pocket pocket;
    assert_ok(bd_world_get_pocket(world, 0, &pocket, NULL));
    assert_true(pocket.center.x == -5 && pocket.radius == 1.5);
    assert_int_equal(bd_world_pocket_count(world), 1);
    assert_int_equal(bd_world_get_pocket(world, 1, &pocket, NULL), BD_NOT_FOUND);
    bd_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(casts_find_the_first_thing_in_the_way),
        cmocka_unit_test(a_spot_is_free_if_nothing_is_nearer_than_its_radius),
        cmocka_unit_test(a_taken_spot_names_what_is_in_the_way),
        cmocka_unit_test(casts_to_any_distance),
        cmocka_unit_test(walls_and_pockets_read_back_as_they_were_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
