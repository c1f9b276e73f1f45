/* What a world records. */
#include "support/brute_force.h"
#include "support/world_test.h"

TEST(events_give_the_time_point_normal_and_impulse) {
    bd_scene scene = bd_scene_defaults();
    add_ball(&scene, vec2(0.6, 10.8), vec2(0, 0))->mass = 3;
    add_ball(&scene, vec2(0, 0), vec2(0, 10));
    add_post(&scene, vec2(50, 50), 1);
    add_polyline(&scene, (bd_vec2[]){{20, 0}, {20, 14.5}, {0, 14.5}}, 3, false);
    add_pocket(&scene, vec2(-14.4, 10.8), sqrt(7.2 * 7.2 + 0.4 * 0.4));
    bd_world *world = into_world(&scene);
    assert_ok(bd_world_record(world, BD_RECORD_CONTACTS, 10, NULL));
    run_until(world, 2.5);
    bd_events events = bd_world_events(world);
    assert_int_equal(events.count, 3);

    const bd_event *hit = &events.items[0];
    assert_true(hit->type == BD_EVENT_BALL && hit->a == 0 && hit->b == 1);
    assert_near(hit->time, 1, 1e-15);
    assert_vec2(hit->point, vec2(0.3, 10.4), 1e-14);
    assert_vec2(hit->normal, vec2(-0.6, -0.8), 1e-14);
    assert_near(hit->impulse, 12, 1e-13);

    /* The other two happen together, at time 2. */
    bool wall_first = events.items[1].type == BD_EVENT_WALL;
    const bd_event *bounce = &events.items[wall_first ? 1 : 2];
    assert_true(bounce->type == BD_EVENT_WALL && bounce->a == 0 && bounce->b == 1);
    assert_int_equal(bounce->segment, 1);
    assert_vec2(bounce->point, vec2(3, 14.5), 1e-13);
    assert_vec2(bounce->normal, vec2(0, 1), 1e-15);
    assert_near(bounce->impulse, 19.2, 1e-13);

    const bd_event *drop = &events.items[wall_first ? 2 : 1];
    assert_true(drop->type == BD_EVENT_POCKET && drop->a == 1 && drop->b == 0);
    assert_near(drop->time, 2, 1e-13);
    assert_vec2(drop->point, vec2(-7.2, 10.4), 1e-13);
    assert_vec2(drop->velocity, vec2(-7.2, 0.4), 1e-13);

    run_until(world, 2.6);
    assert_int_equal(bd_world_events(world).count, 0);
    bd_world_destroy(world);
}

TEST(nothing_is_kept_by_default) {
    bd_scene scene = table_scene(0);
    bd_world *world = into_world(&scene);
    run_until(world, INFINITY);
    assert_int_equal(bd_world_events(world).count, 0);
    assert_true(state_of(world, 0).orientation.w == 1);
    bd_world_destroy(world);
}

TEST(a_small_buffer_loses_nothing) {
    bd_scene scene = table_scene(2);
    bd_world *whole = into_world(&scene);
    assert_ok(bd_world_record(whole, BD_RECORD_CONTACTS | BD_RECORD_PATHS, 100000, NULL));
    bd_world *pieces = clone_of(whole);
    assert_ok(bd_world_record(pieces, BD_RECORD_CONTACTS | BD_RECORD_PATHS, 5, NULL));
    assert_int_equal(run_until(whole, 100), BD_STOP_TIME);
    bd_events all = bd_world_events(whole);

    size_t read = 0;
    uint64_t contacts = 0;
    for (bd_stop stop = BD_STOP_EVENTS; stop == BD_STOP_EVENTS;) {
        stop = run_until(pieces, 100);
        bd_events some = bd_world_events(pieces);
        assert_true(stop != BD_STOP_EVENTS || some.count >= 5);
        for (size_t i = 0; i < some.count; i++, read++) {
            assert_true(read < all.count);
            assert_memory_equal(&some.items[i], &all.items[read], sizeof(bd_event));
            assert_true(read == 0 || all.items[read - 1].time <= all.items[read].time);
            contacts += some.items[i].type == BD_EVENT_BALL || some.items[i].type == BD_EVENT_WALL;
        }
    }
    assert_int_equal(read, all.count);
    assert_int_equal(contacts, collision_count(whole));
    bd_world_destroy(whole);
    bd_world_destroy(pieces);
}

static void check_paths(bd_scene scene) {
    bd_world *world = open_world(&scene);
    assert_ok(bd_world_record(world, BD_RECORD_PATHS, 100000, NULL));
    bd_event pieces[32];
    for (bd_ball_id id = 0; id < scene.ball_count; id++) {
        bd_ball_state state = state_of(world, id);
        pieces[id] = (bd_event){.point = state.ball.position,
                                .velocity = state.ball.velocity,
                                .acceleration = state.acceleration};
    }
    for (int frame = 1; frame < 200; frame++) {
        assert_int_equal(run_until(world, frame / 10.0), BD_STOP_TIME);
        bd_events events = bd_world_events(world);
        for (size_t i = 0; i < events.count; i++) {
            assert_int_equal(events.items[i].type, BD_EVENT_PATH);
            pieces[events.items[i].a] = events.items[i];
        }
        for (bd_ball_id id = 0; id < scene.ball_count; id++) {
            double t = bd_world_time(world) - pieces[id].time;
            bd_vec2 mean = vec2_add_scaled(pieces[id].velocity, pieces[id].acceleration, t / 2);
            bd_vec2 drawn = vec2_add_scaled(pieces[id].point, mean, t);
            assert_vec2(shortest_way(&scene, drawn, ball_of(world, id).position), vec2(0, 0),
                        1e-11);
        }
    }
    bd_world_destroy(world);
    bd_scene_free(&scene);
}

TEST(path_events_are_enough_to_draw_every_ball) {
    for (uint64_t seed = 0; seed < 6; seed++) {
        check_paths(table_scene(seed));
    }
    check_paths(gas_scene(30, 0.2, 1));
}

TEST(a_clone_records_alike_and_starts_with_no_events) {
    bd_scene scene = gas_scene(30, 0.4, 1);
    bd_world *world = into_world(&scene);
    assert_ok(bd_world_record(world, BD_RECORD_CONTACTS, 7, NULL));
    assert_int_equal(run_until(world, 100), BD_STOP_EVENTS);
    bd_world *clone = clone_of(world);
    assert_int_equal(bd_world_events(clone).count, 0);
    assert_int_equal(bd_world_events(world).count, 7);
    assert_int_equal(run_until(clone, 100), BD_STOP_EVENTS);
    assert_int_equal(bd_world_events(clone).count, 7);
    bd_world_destroy(world);
    bd_world_destroy(clone);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(events_give_the_time_point_normal_and_impulse),
        cmocka_unit_test(nothing_is_kept_by_default),
        cmocka_unit_test(a_small_buffer_loses_nothing),
        cmocka_unit_test(path_events_are_enough_to_draw_every_ball),
        cmocka_unit_test(a_clone_records_alike_and_starts_with_no_events),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
