/* A scene's arrays, and its way to a world and back. */
#include "support/test.h"

#include "support/ledger.h"

#include <bidama/presets.h>

static bd_scene row_of(size_t count) {
    bd_scene scene = bd_scene_defaults();
    bd_ball ball = bd_ball_defaults();
    assert_ok(bd_scene_add_ball(&scene, &ball, NULL));
    for (size_t i = 1; i < count; i++) {
        assert_ok(bd_scene_add_ball(&scene, &scene.balls[i - 1], NULL));
        scene.balls[i].position.x += 2;
    }
    return scene;
}

TEST(a_scene_follows_its_world) {
    bd_scene scene = row_of(100);
    scene.def.time = 5;
    scene.has_strike = true;
    scene.strike.ball = 99;
    scene.strike.cue_speed = 1.3;
    bd_world *world = NULL;
    assert_ok(bd_scene_to_world(&scene, &world, NULL));
    assert_ok(bd_world_remove_ball(world, 0, NULL));
    assert_ok(bd_world_advance_to(world, 8, NULL, NULL));
    assert_ok(bd_scene_update(&scene, world, NULL));
    assert_true(scene.ball_count == 99 && scene.def.time == 8 && !scene.has_strike);
    assert_near(scene.balls[98].position.x, 198 + 2 * 3, 1e-12);
    bd_world_destroy(world);
    bd_scene_free(&scene);
    bd_scene_free(&scene);
}

TEST(a_refusal_names_the_item) {
    bd_scene scene = row_of(5);
    bd_world *world = NULL;
    bd_error error;
    scene.balls[3].position.x = 2.5;
    assert_int_equal(bd_scene_to_world(&scene, &world, &error), BD_OVERLAP);
    assert_true(error.subject.id == 3 && error.other.id == 1);
    scene.balls[2].mass = NAN;
    assert_int_equal(bd_scene_to_world(&scene, &world, &error), BD_INVALID);
    assert_true(error.subject.kind == BD_ITEM_BALL && error.subject.id == 2);
    assert_null(world);
    assert_int_equal(bd_scene_add_wall(&scene, &(bd_wall){.point_count = 2}, NULL), BD_INVALID);
    assert_int_equal(bd_scene_add_ball(&scene, NULL, NULL), BD_INVALID);
    assert_int_equal(bd_scene_add_pocket(NULL, (bd_vec2){0, 0}, 1, NULL), BD_INVALID);
    bd_scene_free(&scene);
}

TEST(each_allocation_may_fail) {
    for (int kind = BD_PRESET_MARBLE; kind <= BD_PRESET_RING; kind++) {
        bd_status status = BD_NO_MEMORY;
        for (size_t refuse = 1; status == BD_NO_MEMORY; refuse++) {
            ledger book = {.refuse = refuse};
            bd_preset preset = bd_preset_defaults((bd_preset_kind)kind);
            preset.allocator = ledger_allocator(&book);
            bd_scene scene = bd_scene_defaults();
            bd_world *world = NULL;
            status = bd_preset_build(&preset, &scene, NULL);
            status = status == BD_OK ? bd_scene_to_world(&scene, &world, NULL) : status;
            bd_world_destroy(world);
            bd_scene_free(&scene);
            assert_true(book.requests > 0 && book.bytes == 0 && book.wrong_sizes == 0);
        }
        assert_ok(status);
    }
}

TEST(an_update_that_fails_changes_nothing) {
    bd_scene model = row_of(3);
    bd_status status = BD_NO_MEMORY;
    for (size_t refuse = 1; status == BD_NO_MEMORY; refuse++) {
        bd_world *world = NULL;
        bd_wall wall = bd_wall_defaults();
        wall.points = (bd_vec2[]){{0, 5}, {1, 5}};
        wall.point_count = 2;
        assert_ok(bd_scene_to_world(&model, &world, NULL));
        assert_ok(bd_world_remove_ball(world, 0, NULL));
        assert_ok(bd_world_set_tags(world, 1, (bd_tags){.user = 1}, NULL));
        assert_ok(bd_world_add_sensor(world, &(bd_sensor){wall.points, .point_count = 2}, NULL));
        assert_ok(bd_world_add_wall(world, &wall, NULL));
        assert_ok(bd_world_add_pocket(world, (bd_vec2){9, 9}, 1, NULL));
        ledger book = {.refuse = refuse};
        bd_scene scene = bd_scene_defaults();
        scene.def.allocator = ledger_allocator(&book);
        status = bd_scene_update(&scene, world, NULL);
        assert_int_equal(scene.ball_count + scene.wall_count + scene.pocket_count,
                         status == BD_OK ? 4 : 0);
        bd_world_destroy(world);
        bd_scene_free(&scene);
        assert_true(book.bytes == 0 && book.wrong_sizes == 0);
    }
    assert_ok(status);
    bd_scene_free(&model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_follows_its_world),
        cmocka_unit_test(a_refusal_names_the_item),
        cmocka_unit_test(each_allocation_may_fail),
        cmocka_unit_test(an_update_that_fails_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
