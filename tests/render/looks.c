/* The looks of tables and balls. */
#include "support/test.h"

#include "look/stage.h"
#include "math/vec.h"

static void assert_color(render_color got, uint32_t rrggbb) {
    render_color wanted = render_rgb(rrggbb);
    assert_memory_equal(&got, &wanted, sizeof got);
}

static bd_scene table_scene(bd_preset_kind kind, bd_table size, bd_bounds *surface) {
    bd_preset preset = bd_preset_defaults(kind);
    preset.table = size;
    bd_scene scene;
    assert_ok(bd_preset_build(&preset, &scene, NULL));
    *surface = bd_preset_bounds(&preset);
    return scene;
}

static void assert_bounds(bd_bounds got, bd_bounds wanted) {
    assert_near(vec2_distance(got.min, wanted.min) + vec2_distance(got.max, wanted.max), 0, 1e-12);
}

TEST(a_table_is_measured_between_its_cushions) {
    const bd_preset_kind kinds[] = {BD_PRESET_EIGHT_BALL, BD_PRESET_NINE_BALL,
                                    BD_PRESET_THREE_CUSHION};
    for (size_t i = 0; i < 3; i++) {
        bd_bounds surface;
        bd_scene scene = table_scene(kinds[i], i == 1 ? BD_TABLE_7FT : BD_TABLE_9FT, &surface);
        render_stage stage = stage_with_look(&scene, i < 2 ? LOOK_POOL : LOOK_CAROM);
        assert_bounds(stage.bounds, surface);
        for (size_t wall = 0; wall < scene.wall_count; wall++) {
            assert_true(stage_is_cushion(&stage, &scene.walls[wall]));
        }
        bd_scene_free(&scene);
    }
}

TEST(what_stands_on_the_cloth_is_no_cushion) {
    bd_bounds surface;
    bd_scene scene = table_scene(BD_PRESET_NINE_BALL, BD_TABLE_9FT, &surface);
    bd_wall post = bd_wall_defaults();
    post.center = vec2(0.02, 1);
    post.radius = 0.05;
    bd_wall board = bd_wall_defaults();
    board.points = (bd_vec2[]){{0, 2}, {surface.max.x, 2}};
    board.point_count = 2;
    assert_ok(bd_scene_add_wall(&scene, &post, NULL));
    assert_ok(bd_scene_add_wall(&scene, &board, NULL));
    scene.pockets[0].center.x += 0.001;
    render_stage stage = stage_with_look(&scene, LOOK_POOL);
    assert_bounds(stage.bounds, surface);
    assert_false(stage_is_cushion(&stage, &post));
    assert_false(stage_is_cushion(&stage, &board));
    bd_scene_free(&scene);
}

TEST(an_empty_scene_has_a_floor_under_every_look) {
    const char *const names[] = {"plain", "pool", "carom", "earth", "checkers", "board"};
    bd_scene scene = bd_scene_defaults();
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        table_look look = LOOK_PLAIN;
        assert_true(table_look_named(names[i], &look));
        bd_bounds bounds = stage_with_look(&scene, look).bounds;
        assert_true(bounds.min.x < bounds.max.x && bounds.min.y < bounds.max.y);
    }
}

TEST(stripes_take_the_colors_of_the_solids) {
    for (int number = 1; number <= 7; number++) {
        render_look solid = look_of_pool_ball(number);
        render_look striped = look_of_pool_ball(number + 8);
        assert_int_equal(solid.finish, FINISH_SOLID);
        assert_int_equal(striped.finish, FINISH_STRIPED);
        assert_int_equal(striped.number, number + 8);
        assert_memory_equal(&solid.color, &striped.color, sizeof solid.color);
    }
    assert_int_equal(look_of_pool_ball(8).finish, FINISH_SOLID);
}

TEST(labels_choose_the_look) {
    const render_stage stage = {.kind = LOOK_PLAIN};
    assert_color(stage_labeled_look(&stage, 3, "#1a2B3c", NAN).color, 0x1a2b3c);
    assert_color(stage_labeled_look(&stage, 3, "#f80", NAN).color, 0xff8800);
    assert_color(stage_labeled_look(&stage, 3, "Magenta", NAN).color, 0xff00ff);
    assert_color(stage_labeled_look(&stage, 3, "skyblue", NAN).color, 0x87ceeb);
    assert_color(stage_labeled_look(&stage, 3, "rgb(255,0,0)", NAN).color, 0xff0000);
    assert_int_equal(stage_labeled_look(&stage, 3, NULL, 11).finish, FINISH_STRIPED);

    render_look usual = stage_ball_look(&stage, 3);
    const char *const unreadable[] = {"", "#", "#12", "#12345g", "#-12345", "re", "redd"};
    for (size_t i = 0; i < sizeof unreadable / sizeof unreadable[0]; i++) {
        render_look look = stage_labeled_look(&stage, 3, unreadable[i], i % 2 ? 1e300 : 2.5);
        assert_memory_equal(&look, &usual, sizeof look);
    }
}

TEST(a_pocketed_ball_drops_inside_the_hole) {
    const bd_pocket pocket = {.center = {1, 1}, .radius = 0.06};
    double height = INFINITY;
    int frames = 0;
    for (;; frames++) {
        render_ball ball = {{1.06, 1, 0.03}, 0.03, {0, 0, 0, 1}, look_of_pool_ball(1)};
        if (!look_drop_ball(&ball, &pocket, (bd_vec2){-0.01, 0}, frames / 60.0)) {
            break;
        }
        assert_true(ball.center.z < height);
        height = ball.center.z;
        assert_true(height > 0 || ball.center.x - 1 + ball.radius < pocket.radius);
    }
    assert_in_range(frames, 10, 60);
    assert_true(height < -0.06);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_is_measured_between_its_cushions),
        cmocka_unit_test(what_stands_on_the_cloth_is_no_cushion),
        cmocka_unit_test(an_empty_scene_has_a_floor_under_every_look),
        cmocka_unit_test(stripes_take_the_colors_of_the_solids),
        cmocka_unit_test(labels_choose_the_look),
        cmocka_unit_test(a_pocketed_ball_drops_inside_the_hole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
