/* The camera: projecting, unprojecting, fitting and blending. */
#include "support/test.h"

#include "render/camera.h"

/* The marble game's: 3 behind the origin, 1.5 up, looking level along +y. */
static const render_camera level = {{0, 0, 1.5}, 3, 90, 0, 60, {800, 600}, {0, 0}};

static render_camera random_camera(uint64_t *seed) {
    render_camera camera = {.size = {1280, 720}};
    camera.target.x = bd_random(seed) * 10;
    camera.distance = 1 + bd_random(seed) * 10;
    camera.heading = bd_random(seed) * 720 - 360;
    camera.pitch = 35 + bd_random(seed) * 55;
    camera.fov = 10 + bd_random(seed) * 40;
    camera.shift.y = bd_random(seed) * 100;
    return camera;
}

TEST(the_field_of_view_spans_the_window) {
    bd_vec2 at;
    assert_true(camera_project(&level, (bd_vec3){0, 7, 1.5 + 10 / sqrt(3)}, &at));
    assert_near(at.x, 400, 1e-9);
    assert_near(at.y, 0, 1e-9);
    assert_true(camera_project(&level, (bd_vec3){10 / sqrt(3), 7, 1.5}, &at));
    assert_near(at.x, 700, 1e-9);
    assert_near(at.y, 300, 1e-9);
    assert_near(camera_scale_at(&level, (bd_vec3){5, 7, 0}), 30 * sqrt(3), 1e-9);
}

TEST(a_point_behind_is_off_the_side_to_turn_to) {
    bd_vec2 at;
    assert_false(camera_project(&level, (bd_vec3){-2, -9, 1.5}, &at));
    assert_true(at.x < 0);
    assert_false(camera_project(&level, (bd_vec3){2, -3, 1.5}, &at));
    assert_true(at.x > 800);
    assert_near(camera_scale_at(&level, (bd_vec3){0, -9, 0}), 0, 0);
}

TEST(the_sky_is_not_on_the_floor) {
    bd_vec2 point;
    assert_false(camera_unproject(&level, (bd_vec2){400, 100}, 0, &point));
    assert_false(camera_unproject(&level, (bd_vec2){400, 300}, 0, &point));
    assert_true(camera_unproject(&level, (bd_vec2){400, 600}, 0, &point));
    assert_near(point.y, 1.5 * sqrt(3) - 3, 1e-9);
}

TEST(unproject_undoes_project) {
    uint64_t seed = 1;
    for (int i = 0; i < 500; i++) {
        render_camera camera = random_camera(&seed);
        bd_vec2 screen = {bd_random(&seed) * 1280, 360};
        bd_vec2 point;
        bd_vec2 again;
        assert_true(camera_unproject(&camera, screen, 0.25, &point));
        assert_true(camera_project(&camera, (bd_vec3){point.x, point.y, 0.25}, &again));
        assert_near(again.x, screen.x, 1e-7);
        assert_near(again.y, screen.y, 1e-7);
    }
}

TEST(a_fitted_floor_fills_its_area_at_any_scale) {
    uint64_t seed = 2;
    const render_rect area = {200, 60, 900, 500};
    for (int i = 0; i < 200; i++) {
        render_camera camera = random_camera(&seed);
        double size = pow(10, bd_random(&seed) * 40 - 20);
        bd_bounds floor = {{size, size}, {2 * size, 3 * size}};
        camera_fit(&camera, floor, area);
        double fullest = 0;
        for (int corner = 0; corner < 4; corner++) {
            bd_vec3 point = {corner & 1 ? floor.max.x : floor.min.x,
                             corner & 2 ? floor.max.y : floor.min.y, 0};
            bd_vec2 at;
            assert_true(camera_project(&camera, point, &at));
            fullest = fmax(fullest, fmax(fabs(at.x - 650) / 450, fabs(at.y - 310) / 250));
        }
        assert_near(fullest, 1, 1e-6);
    }
}

TEST(a_blend_turns_the_short_way) {
    render_camera from = level;
    render_camera to = level;
    from.heading = 350;
    to.heading = 30;
    to.distance = 7;
    render_camera middle = camera_blend(&from, &to, 0.25);
    assert_near(remainder(middle.heading, 360), 0, 1e-12);
    assert_near(middle.distance, 4, 1e-12);
    assert_near(camera_blend(&from, &to, 1).heading, 30, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_field_of_view_spans_the_window),
        cmocka_unit_test(a_point_behind_is_off_the_side_to_turn_to),
        cmocka_unit_test(the_sky_is_not_on_the_floor),
        cmocka_unit_test(unproject_undoes_project),
        cmocka_unit_test(a_fitted_floor_fills_its_area_at_any_scale),
        cmocka_unit_test(a_blend_turns_the_short_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
