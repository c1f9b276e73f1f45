/* The engine's next event, against a search of every pair. */
#include "support/brute_force.h"
#include "support/world_test.h"

#include <inttypes.h>

#define TIME_TOLERANCE 1e-8

static const bd_event *first_contact(bd_events events) {
    for (size_t i = 0; i < events.count; i++) {
        if (events.items[i].type != BD_EVENT_PATH && events.items[i].type != BD_EVENT_SLATE) {
            return &events.items[i];
        }
    }
    return NULL;
}

static bool is_reported(bd_events events, meeting due) {
    static const bd_event_type types[] = {[BD_ITEM_BALL] = BD_EVENT_BALL,
                                          [BD_ITEM_WALL] = BD_EVENT_WALL,
                                          [BD_ITEM_POCKET] = BD_EVENT_POCKET};
    for (size_t i = 0; i < events.count; i++) {
        const bd_event *event = &events.items[i];
        bool same = event->a == due.ball && event->b == due.other.id;
        bool swapped = event->b == due.ball && event->a == due.other.id;
        if (event->type == types[due.other.kind] &&
            (same || (swapped && event->type == BD_EVENT_BALL))) {
            return true;
        }
    }
    return false;
}

/* Advances to the next event, or by a short while, and checks what happened. Returns whether the
 * balls met anything. */
static bool check_step(const bd_scene *scene, bd_world *world, uint64_t seed) {
    static snapshot now;
    take_snapshot(&now, scene, world);
    double horizon = 0.3;
    for (size_t i = 0; i < now.count; i++) {
        horizon = min_of(horizon, time_to_transition(&scene->def.physics, &now.balls[i]));
    }
    meeting due = first_meeting(&now, horizon + TIME_TOLERANCE);

    run_until(world, now.time + 0.3);
    double delay = bd_world_time(world) - now.time;
    bd_events events = bd_world_events(world);
    bool met = first_contact(events) != NULL;
    bool agrees = met ? fabs(delay - due.delay) < TIME_TOLERANCE && is_reported(events, due)
                      : delay < min_of(due.delay, horizon) + TIME_TOLERANCE;
    if (!agrees) {
        fail_msg("seed %" PRIu64 ", time %.17g: the engine %s after %.17g; ball %" PRIu64
                 " is due at item %" PRIu64 " of kind %d after %.17g, within %.17g",
                 seed, now.time, met ? "met" : "stopped", delay, due.ball, due.other.id,
                 (int)due.other.kind, due.delay, horizon);
    }
    return met;
}

static bd_ball_id random_ball(const bd_world *world, uint64_t *seed) {
    bd_ball_id id = bd_world_next_ball(world, BD_NO_BALL);
    for (size_t skip = random_below(seed, bd_world_ball_count(world)); skip > 0; skip--) {
        id = bd_world_next_ball(world, id);
    }
    return id;
}

static bool is_free(const bd_world *world, bd_vec2 spot, double radius) {
    return bd_world_check_spot(world, (bd_probe){spot, radius * 1.01, BD_NO_BALL}, NULL) == BD_OK;
}

static void edit(bd_scene *scene, bd_world *world, double side, uint64_t *seed) {
    bd_ball_id id = random_ball(world, seed);
    bd_ball ball = bd_ball_defaults();
    ball.position = random_point(seed, 0, side);
    ball.velocity = random_point(seed, -5, 5);
    ball.radius = 0.1 * random_scale(seed, 20);
    size_t choice = random_below(seed, 6);
    if (choice == 0 && bd_world_ball_count(world) > 10) {
        assert_ok(bd_world_remove_ball(world, id, NULL));
    } else if (choice == 1 && ball_of(world, id).pocket == BD_IN_PLAY) {
        assert_ok(bd_world_push_ball(world, id, ball.velocity, NULL));
    } else if (choice == 2 && is_free(world, ball.position, ball_of(world, id).radius)) {
        assert_ok(bd_world_place_ball(world, id, ball.position, NULL));
    } else if (choice == 3 && is_free(world, ball.position, ball.radius)) {
        assert_ok(bd_world_set_ball(world, id, &ball, NULL));
    } else if (choice == 4 && is_free(world, ball.position, ball.radius)) {
        assert_ok(bd_world_add_ball(world, &ball, NULL, NULL));
    } else if (choice == 5 && is_free(world, ball.position, ball.radius)) {
        assert_ok(bd_world_add_wall(world, add_post(scene, ball.position, ball.radius), NULL));
    }
}

static void check_crowds(crowd kind, bool edits) {
    size_t contacts = 0;
    for (uint64_t seed = 0; seed < 8; seed++) {
        bd_scene scene = crowd_scene(kind, seed);
        bd_world *world = open_world(&scene);
        assert_ok(bd_world_record(world, BD_RECORD_CONTACTS | BD_RECORD_PATHS, 1, NULL));
        uint64_t state = seed;
        for (int step = 0; step < 200; step++) {
            contacts += check_step(&scene, world, seed);
            if (edits && step % 3 == 0) {
                edit(&scene, world, kind.side, &state);
            }
        }
        assert_string_equal(audit_run(&scene, world, bd_world_time(world) + 3, 200).fault, "");
        bd_world_destroy(world);
        bd_scene_free(&scene);
    }
    assert_true(contacts > 100);
}

TEST(equal_balls_in_a_periodic_box) {
    check_crowds((crowd){.balls = 50, .side = 11, .border = BORDER_PERIODIC}, false);
}

TEST(the_smallest_periodic_boxes) {
    check_crowds((crowd){.balls = 2, .side = 2, .border = BORDER_PERIODIC}, false);
    check_crowds((crowd){.balls = 5, .side = 3.1, .border = BORDER_PERIODIC}, false);
}

TEST(walls_and_pockets_in_a_periodic_box) {
    check_crowds((crowd){.balls = 25,
                         .segments = 5,
                         .posts = 3,
                         .pockets = 1,
                         .side = 16,
                         .border = BORDER_PERIODIC,
                         .size_ratio = 4},
                 false);
}

TEST(the_open_plane) {
    check_crowds((crowd){.balls = 60, .segments = 6, .posts = 3, .pockets = 2, .side = 20}, false);
}

TEST(a_maze_of_walls) {
    check_crowds(
        (crowd){.balls = 40, .segments = 60, .posts = 10, .side = 40, .border = BORDER_WALLS},
        false);
}

TEST(hashed_grids_narrow_boxes_and_long_walls) {
    static const bd_vec2 periods[] = {{0, 0}, {4000, 9000}, {120, 2.4}, {2.01, 150}, {0, 0}};
    for (uint64_t kind = 0; kind < COUNT_OF(periods); kind++) {
        bd_scene scene = bd_scene_defaults();
        scene.def.period = periods[kind];
        uint64_t seed = kind;
        for (int i = 0; i < 98; i++) {
            int row = i / 2 / 7;
            bd_vec2 in_patch = {1.3 * (i / 2 % 7) - 4, 1.3 * row - 4};
            const bd_vec2 places[] = {vec2_add(in_patch, vec2(i % 2 * 1e5, i % 2 * 3e4)),
                                      vec2_add(in_patch, vec2(i % 2 * 9.1, 0)),
                                      {1.2 * i, 1},
                                      {1, 1.5 * i},
                                      {3 * i + 1.5 + 50, 50}};
            add_ball(&scene, places[kind], random_point(&seed, -5, 5));
            if (kind == 4) {
                add_segment(&scene, vec2(3 * i - 500, -500), vec2(3 * i + 900, 900));
            }
        }
        bd_world *world = open_world(&scene);
        assert_ok(bd_world_record(world, BD_RECORD_CONTACTS, 1, NULL));
        size_t contacts = 0;
        for (int step = 0; step < 300; step++) {
            contacts += check_step(&scene, world, kind);
        }
        assert_true(contacts > 100);
        bd_world *loaded = reloaded(world);
        assert_ok(bd_world_record(loaded, 0, 0, NULL));
        assert_ok(bd_world_record(world, 0, 0, NULL));
        run_until(loaded, bd_world_time(world) + 5);
        run_until(world, bd_world_time(loaded));
        assert_same_bits(world, loaded);
        bd_world_destroy(loaded);
        bd_world_destroy(world);
        bd_scene_free(&scene);
    }
}

TEST(sizes_a_hundredfold_apart) {
    check_crowds((crowd){.balls = 140,
                         .segments = 3,
                         .posts = 2,
                         .side = 120,
                         .border = BORDER_WALLS,
                         .size_ratio = 100},
                 false);
}

TEST(spin_and_friction) {
    check_crowds((crowd){.balls = 30,
                         .segments = 3,
                         .posts = 2,
                         .pockets = 1,
                         .side = 15,
                         .border = BORDER_WALLS,
                         .size_ratio = 3,
                         .rough = true},
                 false);
}

TEST(cloth) {
    check_crowds((crowd){.balls = 16,
                         .segments = 3,
                         .posts = 2,
                         .pockets = 2,
                         .side = 12,
                         .border = BORDER_WALLS,
                         .size_ratio = 2,
                         .rough = true,
                         .cloth = true},
                 false);
    check_crowds((crowd){.balls = 120,
                         .segments = 5,
                         .posts = 2,
                         .pockets = 2,
                         .side = 35,
                         .size_ratio = 3,
                         .rough = true,
                         .cloth = true},
                 false);
    check_crowds((crowd){.balls = 30,
                         .segments = 2,
                         .posts = 1,
                         .pockets = 1,
                         .side = 14,
                         .border = BORDER_PERIODIC,
                         .size_ratio = 2,
                         .rough = true,
                         .cloth = true},
                 false);
}

TEST(edits_between_steps) {
    check_crowds((crowd){.balls = 40, .segments = 3, .posts = 2, .pockets = 1, .side = 20}, true);
    check_crowds((crowd){.balls = 40, .side = 16, .border = BORDER_PERIODIC}, true);
    check_crowds((crowd){.balls = 20,
                         .segments = 3,
                         .posts = 2,
                         .pockets = 1,
                         .side = 20,
                         .border = BORDER_WALLS,
                         .size_ratio = 2,
                         .rough = true,
                         .cloth = true},
                 true);
}

TEST(arcs) {
    check_crowds(
        (crowd){.balls = 20, .arcs = 8, .side = 20, .border = BORDER_WALLS, .size_ratio = 3},
        false);
    check_crowds((crowd){.balls = 10, .arcs = 3, .side = 20, .border = BORDER_PERIODIC}, false);
}

static void check_changed(crowd kind, void (*change)(bd_scene *, bd_world *, uint64_t *)) {
    size_t contacts = 0;
    for (uint64_t seed = 0; seed < 8; seed++) {
        bd_scene scene = crowd_scene(kind, seed);
        uint64_t state = seed;
        change(&scene, NULL, &state);
        bd_world *world = open_world(&scene);
        assert_ok(bd_world_record(world, BD_RECORD_CONTACTS | BD_RECORD_PATHS, 1, NULL));
        for (int step = 0; step < 150; step++) {
            change(&scene, world, &state);
            take_walls(&scene, world);
            contacts += check_step(&scene, world, seed);
        }
        bd_world_destroy(world);
        bd_scene_free(&scene);
    }
    assert_true(contacts > 100);
}

/* Each of these changes the scene if there is no world yet, and otherwise the world. */
static void add_gravity(bd_scene *scene, bd_world *world, uint64_t *seed) {
    if (!world) {
        scene->def.physics.gravity = random_point(seed, -10, 10);
    }
}

static void shuffle_walls(bd_scene *scene, bd_world *world, uint64_t *seed) {
    if (!world) {
        scene->def.physics.gravity = vec2(0, *seed % 2 ? -1 : 0);
        return;
    }
    size_t index = random_below(seed, bd_world_wall_count(world));
    bd_vec2 way = random_point(seed, -3, 3);
    bd_tags tags = {0, (uint32_t)random_below(seed, 3), (uint32_t)random_below(seed, 8)};
    /* What is refused, for an overlap or a removed wall, changes nothing. */
    switch (random_below(seed, 8)) {
    case 0:
        (void)bd_world_remove_wall(world, index, NULL);
        break;
    case 1:
        (void)bd_world_move_wall(world, index, way, NULL);
        break;
    case 2:
        (void)bd_world_set_wall_velocity(world, index, way, NULL);
        break;
    case 3:
        (void)bd_world_steer_wall(world, index, random_point(seed, 0, 40), 50, NULL);
        break;
    case 4:
        (void)bd_world_set_tags(world, random_ball(world, seed), tags, NULL);
        break;
    case 5:
        add_post(scene, random_point(seed, 0, 40), 1);
        last_extras(scene)->tags = tags;
        (void)bd_world_set_wall(world, index, &scene->walls[scene->wall_count - 1], NULL);
        break;
    default:
        break;
    }
}

static void throw_balls(bd_scene *scene, bd_world *world, uint64_t *seed) {
    scene->def.physics.has_slate = true;
    for (size_t i = 0; !world && i < scene->ball_count; i++) {
        scene->balls[i].climb = random_between(seed, 2, 8);
    }
}

TEST(gravity) {
    crowd kind = {.balls = 20, .segments = 3, .posts = 3, .arcs = 3, .side = 20, .size_ratio = 2};
    kind.border = BORDER_WALLS;
    check_changed(kind, add_gravity);
    kind.balls = 80;
    kind.side = 35;
    check_changed(kind, add_gravity);
}

TEST(walls_that_change_and_layers) {
    check_changed((crowd){.balls = 25, .segments = 4, .posts = 3, .arcs = 2, .side = 30},
                  shuffle_walls);
    check_changed((crowd){.balls = 50, .segments = 10, .posts = 70, .side = 60}, shuffle_walls);
}

TEST(flight) {
    crowd kind = {
        .balls = 40, .segments = 2, .side = 14, .size_ratio = 2, .rough = true, .cloth = true};
    kind.border = BORDER_WALLS;
    check_changed(kind, throw_balls);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equal_balls_in_a_periodic_box),
        cmocka_unit_test(the_smallest_periodic_boxes),
        cmocka_unit_test(walls_and_pockets_in_a_periodic_box),
        cmocka_unit_test(the_open_plane),
        cmocka_unit_test(a_maze_of_walls),
        cmocka_unit_test(hashed_grids_narrow_boxes_and_long_walls),
        cmocka_unit_test(sizes_a_hundredfold_apart),
        cmocka_unit_test(spin_and_friction),
        cmocka_unit_test(cloth),
        cmocka_unit_test(edits_between_steps),
        cmocka_unit_test(arcs),
        cmocka_unit_test(gravity),
        cmocka_unit_test(walls_that_change_and_layers),
        cmocka_unit_test(flight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
