/* The looks of tables and balls. */
#include "support/test.h"

#include "look/stage.h"

static void assert_color(render_color got, uint32_t rrggbb) {
    render_color wanted = render_rgb(rrggbb);
    assert_memory_equal(&got, &wanted, sizeof got);
}

TEST(each_preset_gets_its_stage) {
    static const render_stage_kind stages[] = {
        [BD_PRESET_MARBLE] = STAGE_PLAIN,   [BD_PRESET_CRADLE] = STAGE_PLAIN,
        [BD_PRESET_GAS] = STAGE_PLAIN,      [BD_PRESET_EIGHT_BALL] = STAGE_POOL,
        [BD_PRESET_NINE_BALL] = STAGE_POOL, [BD_PRESET_THREE_CUSHION] = STAGE_CAROM,
        [BD_PRESET_RING] = STAGE_EARTH};
    for (bd_preset_kind kind = 0; kind <= BD_PRESET_RING; kind++) {
        bd_preset preset = bd_preset_defaults(kind);
        bd_scene scene;
        assert_ok(bd_preset_build(&preset, &scene, NULL));
        assert_int_equal(stage_for_scene(&scene).kind, stages[kind]);
        bd_scene_free(&scene);
    }
}

TEST(a_table_is_known_by_its_own_walls) {
    bd_preset preset = bd_preset_defaults(BD_PRESET_NINE_BALL);
    preset.table = BD_TABLE_7FT;
    bd_scene scene;
    assert_ok(bd_preset_build(&preset, &scene, NULL));
    bd_wall post = bd_wall_defaults();
    post.center = (bd_vec2){0.5, 1};
    post.radius = 0.05;
    assert_ok(bd_scene_add_wall(&scene, &post, NULL));
    assert_int_equal(stage_for_scene(&scene).kind, STAGE_POOL);
    assert_near(stage_for_scene(&scene).bounds.max.y, 1.9812, 1e-9);

    scene.pockets[0].center.x += 0.1;
    assert_int_equal(stage_for_scene(&scene).kind, STAGE_PLAIN);
    bd_scene_free(&scene);
}

TEST(an_empty_scene_has_a_floor) {
    bd_scene scene = bd_scene_defaults();
    bd_bounds bounds = stage_for_scene(&scene).bounds;
    assert_true(bounds.min.x < bounds.max.x && bounds.min.y < bounds.max.y);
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
    const render_stage stage = {.kind = STAGE_PLAIN};
    assert_color(stage_labeled_look(&stage, 3, "#1a2B3c", NAN).color, 0x1a2b3c);
    assert_color(stage_labeled_look(&stage, 3, "#f80", NAN).color, 0xff8800);
    assert_color(stage_labeled_look(&stage, 3, "Magenta", NAN).color, 0xff00ff);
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
        cmocka_unit_test(each_preset_gets_its_stage),
        cmocka_unit_test(a_table_is_known_by_its_own_walls),
        cmocka_unit_test(an_empty_scene_has_a_floor),
        cmocka_unit_test(stripes_take_the_colors_of_the_solids),
        cmocka_unit_test(labels_choose_the_look),
        cmocka_unit_test(a_pocketed_ball_drops_inside_the_hole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
