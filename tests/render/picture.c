/* What is drawn, against the geometry that it stands for. */
#include "support/test.h"

#include "canvas.h"
#include "look/bounds.h"
#include "render/embedded.h"

#include <stdlib.h>

static const bd_vec2 window = {CANVAS_WIDTH, CANVAS_HEIGHT};
static const render_stage checkers = {LOOK_CHECKERS, {{-10, -1}, {10, 20}}, NULL};
static const render_stage plain = {LOOK_PLAIN, {{-10, -1}, {10, 20}}, NULL};

static render_camera behind_the_marble(void) {
    return (render_camera){{0, 0, 1.5}, 3, 90, 0, 60, window, {0, 0}};
}

/* From so far that there is no perspective, with `span` from the top of the window to its bottom.
 */
static render_camera overhead(bd_vec2 center, double span) {
    return (render_camera){
        {center.x, center.y, 0}, span / 2 / tan(acos(-1) / 360), 90, 90, 1, window, {0, 0}};
}

static render_color color_at(double x, double y, double z) {
    bd_vec2 at;
    assert_true(camera_project(&canvas.camera, (bd_vec3){x, y, z}, &at));
    return canvas_pixel((int)at.x, (int)at.y);
}

static void draw_plain_ball(bd_vec3 center, double radius, render_color color) {
    draw_ball(canvas.r, &(render_ball){center, radius, {0, 0, 0, 1}, {FINISH_PLAIN, color, 0}});
}

static bool is_cloth(render_color c) {
    return c.g > 0.1 && c.g > 2 * c.r;
}

TEST(the_floor_has_unit_squares_and_ends) {
    canvas_begin(&checkers, overhead((bd_vec2){0, 9.5}, 24));
    canvas_end();
    for (int y = -1; y < 20; y++) {
        for (int x = -10; x < 9; x++) {
            double ratio = color_at(x + 0.5, y + 0.5, 0).b / color_at(x + 1.5, y + 0.5, 0).b;
            assert_true((x + y) % 2 ? ratio < 0.8 : ratio > 1.25);
        }
        /* The frame is darker than any square. */
        assert_true(color_at(-9.8, y + 0.5, 0).g > 1.5 * color_at(-10.3, y + 0.5, 0).g);
    }
}

TEST(the_room_goes_all_round) {
    for (int heading = 0; heading < 360; heading += 45) {
        render_camera camera = behind_the_marble();
        camera.heading = heading;
        canvas_begin(&checkers, camera);
        canvas_end();
        double above = 0, below = 0;
        for (int x = 0; x < CANVAS_WIDTH; x++) {
            above += canvas_pixel(x, CANVAS_HEIGHT / 2 - 30).r / CANVAS_WIDTH;
            below += canvas_pixel(x, CANVAS_HEIGHT / 2 + 12).g / CANVAS_WIDTH;
            assert_true(canvas_pixel(x, 0).r < 0.2); /* so that the score can be read */
        }
        assert_true(above > 0.3 && below > 0.2);
    }
}

/* How far the ray through a pixel passes from a point. */
static double ray_miss(int x, int y, bd_vec3 point) {
    double focal = CANVAS_HEIGHT / 2.0 * sqrt(3);
    bd_vec3 ray = {x + 0.5 - CANVAS_WIDTH / 2.0, focal, CANVAS_HEIGHT / 2.0 - y - 0.5};
    bd_vec3 to = {point.x, point.y + 3, point.z - 1.5};
    double along = (ray.x * to.x + ray.y * to.y + ray.z * to.z) / hypot(hypot(ray.x, ray.y), ray.z);
    return sqrt(to.x * to.x + to.y * to.y + to.z * to.z - along * along);
}

TEST(a_ball_has_its_true_outline_and_a_smooth_one) {
    const bd_vec3 center = {2.2, 1, 2.7}; /* far to the side, where it is an ellipse */
    const double pixel = 4 / (CANVAS_HEIGHT / 2.0 * sqrt(3));
    canvas_begin(&plain, behind_the_marble());
    draw_plain_ball(center, 0.6, render_rgb(0x000000));
    canvas_end();
    int on_outline = 0;
    for (int y = 0; y < CANVAS_HEIGHT / 2; y++) {
        for (int x = 0; x < CANVAS_WIDTH; x++) {
            double outside = (ray_miss(x, y, center) - 0.6) / pixel;
            double value = canvas_pixel(x, y).r / stage_background(&plain).r;
            assert_true(outside < 0.6 || value == 1);
            assert_true(outside > -0.6 || outside < -3 || value < 0.8);
            if (fabs(outside) < 0.15) {
                assert_true(value > 0.5 && value < 0.97);
                on_outline++;
            }
        }
    }
    assert_true(on_outline > 50);
}

TEST(the_nearer_ball_hides_the_farther_in_either_order) {
    for (int near_first = 0; near_first < 2; near_first++) {
        canvas_begin(&plain, behind_the_marble());
        for (int i = 0; i < 2; i++) {
            bool is_near = i != near_first;
            draw_plain_ball((bd_vec3){0, is_near ? 1 : 6, 1.5}, is_near ? 0.3 : 2,
                            render_rgb(is_near ? 0xff0000 : 0x0000ff));
        }
        canvas_end();
        assert_true(color_at(0.1, 1, 1.4).r > 2 * color_at(0.1, 1, 1.4).b);
        assert_true(color_at(1.2, 6, 1.5).b > 2 * color_at(1.2, 6, 1.5).r);
    }
}

static render_color stripe_at(bd_quat turn, double x, double y) {
    canvas_begin(&plain, overhead((bd_vec2){0, 0}, 16));
    draw_ball(canvas.r, &(render_ball){{0, 0, 1}, 1, turn, look_of_pool_ball(10)});
    canvas_end();
    return color_at(x, y, 1);
}

TEST(markings_turn_with_the_ball) {
    const bd_quat none = {0, 0, 0, 1};
    const bd_quat quarter_left = {0, 0, sqrt(0.5), sqrt(0.5)};
    int blue = 0;
    for (int i = 0; i < 12; i++) {
        bd_vec2 way = bd_direction(30 * i + 7);
        render_color before = stripe_at(none, 0.75 * way.x, 0.75 * way.y);
        render_color after = stripe_at(quarter_left, -0.75 * way.y, 0.75 * way.x);
        assert_int_equal(before.b > 1.5 * before.r, after.b > 1.5 * after.r);
        blue += before.b > 1.5 * before.r;
    }
    assert_in_range(blue, 2, 10);
}

TEST(a_ball_darkens_the_floor_beside_it) {
    canvas_begin(&plain, overhead((bd_vec2){0.5, 0.5}, 4));
    draw_plain_ball((bd_vec3){0.5, 0.5, 0.2}, 0.2, render_rgb(0xff0000));
    canvas_end();
    double open_floor = color_at(-0.5, -0.5, 0).g;
    assert_true(color_at(0.72, 0.5, 0).g < 0.8 * open_floor);
    assert_true(color_at(0.72, 0.5, 0).g < color_at(0.8, 0.5, 0).g);
}

TEST(a_path_keeps_its_width_though_it_starts_behind_the_eye) {
    const bd_vec2 points[] = {{0, -50}, {0, 15}};
    canvas_begin(&plain, behind_the_marble());
    draw_path(canvas.r, points, 2, (render_line){render_rgb(0xff0000), 4, 0, 0});
    canvas_end();
    for (int y = 240; y < CANVAS_HEIGHT; y += 20) {
        double width = 0;
        for (int x = 0; x < CANVAS_WIDTH; x++) {
            width += 1 - canvas_pixel(x, y).g / stage_background(&plain).g;
        }
        assert_near(width, 4, 0.1);
    }
}

static render_stage table_of(bd_scene *scene, bd_table table) {
    bd_preset preset = bd_preset_defaults(BD_PRESET_EIGHT_BALL);
    preset.table = table;
    assert_ok(bd_preset_build(&preset, scene, NULL));
    return stage_with_look(scene, LOOK_POOL);
}

/* A ball under the cloth shows only through the hole, so the hole is where the engine's is. */
static void assert_pocket_is_open(const render_stage *stage, const bd_pocket *pocket) {
    bd_vec2 c = pocket->center;
    bd_vec2 inward = {stage->bounds.max.x / 2 - c.x, stage->bounds.max.y / 2 - c.y};
    inward = (bd_vec2){copysign(1, inward.x), fabs(inward.y) < 0.01 ? 0 : copysign(1, inward.y)};
    double r = pocket->radius / hypot(inward.x, inward.y);
    canvas_begin(NULL, overhead(c, 0.4));
    draw_plain_ball((bd_vec3){c.x, c.y, -0.03}, 0.02, render_rgb(0xff0000));
    canvas_end();
    assert_true(color_at(c.x + 0.012, c.y, 0).r > 1.5 * color_at(c.x + 0.012, c.y, 0).g);
    assert_true(color_at(c.x + 0.85 * r * inward.x, c.y + 0.85 * r * inward.y, 0).g < 0.1);
    assert_true(is_cloth(color_at(c.x + 1.05 * r * inward.x, c.y + 1.05 * r * inward.y, 0)));
}

/* Paint on the floor is hidden just behind each wall, and shows just before it. */
static void assert_cushion_stands_at(const render_stage *stage, bd_vec2 point, bd_vec2 across) {
    canvas_begin(NULL, overhead(point, 0.1));
    draw_area(canvas.r, stage_extent(stage), render_rgba(0xff0000, 0.99));
    canvas_end();
    double step = 0.001 / hypot(across.x, across.y);
    assert_int_not_equal(
        is_cloth(color_at(point.x + step * across.x, point.y + step * across.y, 0.036)),
        is_cloth(color_at(point.x - step * across.x, point.y - step * across.y, 0.036)));
}

TEST(the_table_is_the_engines) {
    for (bd_table table = BD_TABLE_9FT; table <= BD_TABLE_7FT; table++) {
        bd_scene scene;
        render_stage stage = table_of(&scene, table);
        assert_true(renderer_set_stage(canvas.r, &stage));
        assert_int_equal(scene.pocket_count, 6);
        for (size_t i = 0; i < scene.pocket_count; i++) {
            assert_pocket_is_open(&stage, &scene.pockets[i]);
        }
        for (size_t i = 0; i < scene.wall_count; i++) {
            const bd_vec2 *p = scene.walls[i].points;
            if (scene.walls[i].radius == 0) {
                bd_vec2 point = {0.9 * p[0].x + 0.1 * p[1].x, 0.9 * p[0].y + 0.1 * p[1].y};
                assert_cushion_stands_at(&stage, point,
                                         (bd_vec2){p[1].y - p[0].y, p[0].x - p[1].x});
            }
        }
        bd_scene_free(&scene);
    }
}

/* A pocket's leather rim, behind the cushions, is dark and has no green in it. */
static void assert_rim_is_clean(const render_stage *stage, const bd_pocket *pocket) {
    bd_bounds cushion_backs = bounds_grown(stage->bounds, CUSHION_WIDTH);
    /* Beyond the pocket's circle, and high. */
    const double across[][2] = {{-0.003, 0.043}, {0.001, 0.047}, {0.005, 0.0464}, {0.009, 0.0458}};
    for (int step = 0; step < 720; step++) {
        bd_vec2 out = bd_direction(step / 2.0);
        if (bounds_contain(cushion_backs, vec2_add_scaled(pocket->center, out, pocket->radius))) {
            continue;
        }
        for (size_t i = 0; i < COUNT_OF(across); i++) {
            bd_vec2 at = vec2_add_scaled(pocket->center, out, pocket->radius + across[i][0]);
            render_color color = color_at(at.x, at.y, across[i][1]);
            assert_true(color.g < color.r + 0.04 && color.b < 0.35);
        }
    }
}

TEST(nothing_shows_through_the_rim_of_a_pocket) {
    bd_scene scene;
    render_stage stage = table_of(&scene, BD_TABLE_9FT);
    assert_true(renderer_set_stage(canvas.r, &stage));
    for (size_t i = 0; i < scene.pocket_count; i++) {
        const bd_pocket *pocket = &scene.pockets[i];
        for (int view = 0; view < 8; view++) {
            canvas_begin(NULL, (render_camera){vec3_flat(pocket->center),
                                               0.4,
                                               47.0 * view,
                                               90 - 7.0 * view,
                                               40,
                                               window,
                                               {0, 0}});
            canvas_end();
            assert_rim_is_clean(&stage, pocket);
        }
    }
    bd_scene_free(&scene);
}

static void draw_everything(void) {
    for (int i = 0; i < 16; i++) {
        render_look look = i % 4 == 3 ? look_of_marble((size_t)i) : look_of_pool_ball(i);
        look.finish = i == 4 ? FINISH_GHOST : i == 5 ? FINISH_SIMPLE : look.finish;
        draw_ball(canvas.r, &(render_ball){{0.15 + 0.065 * i, 1, 0.03}, 0.03, {0, 0, 0, 0}, look});
    }
    draw_cue(canvas.r, &(render_cue){{0.15, 1, 0.03}, 0.03, 100, 0, 0, 0, 0.02, 1});
    draw_circle(canvas.r, (bd_vec2){0.6, 1.3}, 0.2,
                (render_line){render_rgb(0xffffff), 2, 0.02, 0});
    overlay_ball(canvas.r, (bd_vec2){30, 30}, 20, look_of_pool_ball(12));
    canvas_end();
}

TEST(the_picture_comes_back_in_a_new_context_and_in_gles) {
    static uint8_t before[CANVAS_BYTES];
    bd_scene scene;
    render_stage stage = table_of(&scene, BD_TABLE_9FT);
    canvas_begin(&stage, (render_camera){{0.635, 1.2, 0}, 2, 90, 25, 40, window, {0, 0}});
    bd_scene_free(&scene);
    draw_everything();
    memcpy(before, canvas.pixels, sizeof before);

    const offscreen_api apis[] = {OFFSCREEN_GLES, OFFSCREEN_GL};
    for (int i = 0; i < 2; i++) {
        bd_error error;
        offscreen_close(canvas.screen);
        canvas.screen = offscreen_open(apis[i], CANVAS_WIDTH, CANVAS_HEIGHT, &error);
        assert_non_null(canvas.screen);
        assert_true(renderer_restore(canvas.r, &error));
        renderer_begin(canvas.r, &canvas.camera, CANVAS_WIDTH, CANVAS_HEIGHT);
        draw_everything();
        for (size_t k = 0; k < sizeof before; k++) {
            assert_near(canvas.pixels[k], before[k], apis[i] == OFFSCREEN_GL ? 0 : 3);
        }
    }
}

TEST(a_crowd_covers_its_share_of_the_floor) {
    const render_stage plain = {LOOK_PLAIN, {{0, 0}, {1000, 1000}}, NULL};
    const render_look black = {FINISH_SIMPLE, render_rgb(0), 0};
    canvas_begin(&plain, overhead((bd_vec2){500, 500}, 1000));
    for (int row = 0; row < 250; row++) {
        for (int column = 0; column < 250; column++) {
            draw_ball(canvas.r,
                      &(render_ball){{4.003 * column, 4.007 * row, 1}, 1, {0, 0, 0, 1}, black});
        }
    }
    canvas_end();
    double sum = 0;
    for (int i = 0; i < 10000; i++) {
        sum += canvas_pixel(270 + i % 100, 150 + i / 100).g;
    }
    assert_near(1 - sum / 10000 / stage_background(&plain).g, acos(-1) / 16, 0.04);
}

TEST(a_scene_looks_the_same_at_any_scale_and_place) {
    static uint8_t usual[CANVAS_BYTES];
    const double scales[] = {1, 1e-24, 1e24};
    for (int i = 0; i < 3; i++) {
        double k = scales[i];
        double far = i ? 1e9 * k : 0;
        render_stage stage = {LOOK_PLAIN, {{far - 2 * k, -2 * k}, {far + 2 * k, 2 * k}}, NULL};
        canvas_begin(&stage, (render_camera){{far, 0, 0}, 6 * k, 70, 40, 40, window, {0, 0}});
        draw_plain_ball((bd_vec3){far + k, 0, k}, k, render_rgb(0x2060ff));
        canvas_end();
        if (i == 0) {
            memcpy(usual, canvas.pixels, sizeof usual);
            assert_true(color_at(1, 0, 1).b > 2 * color_at(1, 0, 1).r);
        }
        for (size_t n = 0; n < sizeof usual; n++) {
            assert_near(canvas.pixels[n], usual[n], 3);
        }
    }
}

/* On Apple's GPUs, WebGL rewrites every draw whose shader has one. */
TEST(no_shader_has_a_flat_varying) {
    const unsigned char *shaders[] = {embedded_common, embedded_surface, embedded_line,
                                      embedded_shadow, embedded_ball,    embedded_sprite,
                                      embedded_overlay};
    for (size_t i = 0; i < COUNT_OF(shaders); i++) {
        assert_null(strstr((const char *)shaders[i], "\nflat "));
    }
}

static bd_vec2 turned_and_scaled(bd_vec2 point, double scale) {
    return vec2_add(vec2_scale(vec2_left(point), scale), vec2(3 * scale, -scale));
}

/* In inches, turned a quarter, off the origin, and with larger pockets. */
TEST(a_table_of_any_size_has_its_cloth_cushions_and_pockets) {
    const double inch = 1 / 0.0254;
    bd_scene scene;
    (void)table_of(&scene, BD_TABLE_7FT);
    for (size_t i = 0; i < scene.wall_count; i++) {
        bd_wall *wall = &scene.walls[i];
        wall->center = turned_and_scaled(wall->center, inch);
        wall->radius *= inch;
        for (size_t k = 0; k < wall->point_count; k++) {
            ((bd_vec2 *)wall->points)[k] = turned_and_scaled(wall->points[k], inch);
        }
    }
    for (size_t i = 0; i < scene.pocket_count; i++) {
        scene.pockets[i].center = turned_and_scaled(scene.pockets[i].center, inch);
        scene.pockets[i].radius *= 1.1 * inch;
    }
    render_stage stage = stage_with_look(&scene, LOOK_POOL);
    assert_near(bounds_size(stage.bounds).x, 78, 1e-9);
    assert_near(bounds_size(stage.bounds).y, 39, 1e-9);
    canvas_begin(&stage, overhead(bounds_center(stage.bounds), 60));
    canvas_end();
    for (size_t i = 0; i < scene.pocket_count; i++) {
        const bd_pocket *pocket = &scene.pockets[i];
        bd_vec2 inward = vec2_toward(pocket->center, bounds_center(stage.bounds));
        bd_vec2 within = vec2_add_scaled(pocket->center, inward, 0.8 * pocket->radius);
        bd_vec2 before = vec2_add_scaled(pocket->center, inward, 1.3 * pocket->radius);
        assert_true(color_at(within.x, within.y, 0).g < 0.1);
        assert_true(is_cloth(color_at(before.x, before.y, 0)));
    }
    double x = stage.bounds.min.x + 15;
    assert_true(is_cloth(color_at(x, stage.bounds.max.y + 1, 0)));
    render_color rail = color_at(x, stage.bounds.max.y + 4, 0);
    assert_true(rail.r > 0.25 && rail.r > 1.3 * rail.g);
    bd_scene_free(&scene);
}

TEST(an_arc_stands_only_along_its_part_of_the_circle) {
    const bd_wall_extras half = {.arc_from = -90, .arc_to = 90};
    bd_wall arc = bd_wall_defaults();
    arc.radius = 4;
    arc.extras = &half;
    bd_ball ball = bd_ball_defaults();
    ball.position = vec2(2, 0);
    bd_scene scene = {.balls = &ball, .ball_count = 1, .walls = &arc, .wall_count = 1};
    render_stage stage = stage_with_look(&scene, LOOK_PLAIN);
    assert_near(stage.bounds.min.x, 0, 1e-12);
    assert_near(stage.bounds.max.x, 4, 1e-12);
    canvas_begin(&stage, overhead(vec2(0, 0), 9));
    canvas_end();
    for (int degrees = 5; degrees < 360; degrees += 20) {
        bd_vec2 out = bd_direction(degrees);
        assert_int_equal(color_at(4 * out.x, 4 * out.y, 0).r<0.65, out.x> 0);
        assert_near(color_at(3 * out.x, 3 * out.y, 0).r, stage_background(&stage).r, 0.01);
    }
}

TEST(on_a_board_gravity_points_down_the_screen_and_shadows_fall_that_way) {
    for (int degrees = 0; degrees < 360; degrees += 135) {
        bd_vec2 down = bd_direction(degrees);
        bd_scene scene = bd_scene_defaults();
        scene.def.physics.gravity = vec2_scale(down, 9.81);
        render_stage stage = {LOOK_BOARD, {{-5, -5}, {5, 5}}, &scene};
        render_camera camera = {.size = window};
        camera_face_board(&camera, stage_up(&stage), 0);
        camera_fit(&camera, stage_extent(&stage), (render_rect){0, 0, window.x, window.y});
        bd_vec2 lower;
        assert_true(camera_project(&camera, vec3_flat(down), &lower));
        assert_near(lower.x, window.x / 2, 1e-6);
        assert_true(lower.y > window.y / 2 + 20);

        canvas_begin(&stage, camera);
        draw_plain_ball(vec3(0, 0, 1), 1, render_rgb(0xff0000));
        canvas_end();
        assert_true(color_at(1.25 * down.x, 1.25 * down.y, 0).g <
                    0.8 * color_at(-1.25 * down.x, -1.25 * down.y, 0).g);
    }
}

TEST(a_moving_wall_is_drawn_only_where_it_is) {
    bd_wall post = bd_wall_defaults();
    post.radius = 0.5;
    post.extras = &(bd_wall_extras){.velocity = {2, 0}};
    bd_scene scene = bd_scene_defaults();
    assert_ok(bd_scene_add_wall(&scene, &post, NULL));
    bd_world *world = NULL;
    assert_ok(bd_scene_to_world(&scene, &world, NULL));
    assert_ok(bd_world_advance_to(world, 1.5, NULL, NULL));
    for (int is_later = 0; is_later < 2; is_later++) {
        canvas_begin(&(render_stage){LOOK_PLAIN, {{-5, -5}, {5, 5}}, &scene},
                     overhead(vec2(0, 0), 9));
        draw_moving_walls(canvas.r, &scene, is_later ? world : NULL);
        canvas_end();
        assert_int_equal(color_at(0, 0, 0).r < 0.5, !is_later);
        assert_int_equal(color_at(3, 0, 0).r < 0.5, is_later);
    }
    bd_world_destroy(world);
    bd_scene_free(&scene);
}

TEST(a_sensor_glows_and_a_bumper_is_red) {
    bd_wall bumper = bd_wall_defaults();
    bumper.radius = 1;
    bumper.extras = &(bd_wall_extras){.kick = 3};
    bd_scene scene = {.walls = &bumper, .wall_count = 1};
    canvas_begin(&(render_stage){LOOK_BOARD, {{-5, -5}, {5, 5}}, &scene}, overhead(vec2(0, 0), 9));
    draw_sensor(canvas.r, &(bd_sensor){.center = {-3, 0}, .radius = 0.5}, 0);
    draw_sensor(canvas.r, &(bd_sensor){.center = {3, 0}, .radius = 0.5}, 1);
    canvas_end();
    assert_true(color_at(0.83, 0, 0).r > 2 * color_at(0.83, 0, 0).g);
    assert_true(color_at(-3, 0, 0).r > 2 * color_at(-3, 2, 0).r);
    assert_true(color_at(3, 0, 0).g > 2 * color_at(-3, 0, 0).g);
}

TEST(a_ball_in_the_air_leaves_its_shadow_and_one_past_the_rail_falls) {
    bd_scene scene;
    render_stage stage = table_of(&scene, BD_TABLE_9FT);
    canvas_begin(&stage, (render_camera){{0.6, 1.2, 0}, 1, 90, 20, 30, window, {0, 0}});
    draw_plain_ball(vec3(0.6, 1.2, 0.12), 0.03, render_rgb(0xff0000));
    canvas_end();
    assert_true(color_at(0.6, 1.2, 0.12).r > 0.5 && is_cloth(color_at(0.63, 1.18, 0)));
    assert_true(color_at(0.63, 1.18, 0).g < 0.8 * color_at(0.5, 1.18, 0).g);
    const double beyond[] = {-0.03, 0.1, 0.5};
    for (size_t i = 0; i < 3; i++) {
        render_ball ball = {.center = {-beyond[i], 0.6, 0.03}, .radius = 0.03};
        assert_true(stage_follow_stray(&stage, &ball));
        assert_true(i == 2 ? ball.center.z < 0 : ball.center.z == 0.03 + (i ? RAIL_HEIGHT : 0));
    }
    assert_false(
        stage_follow_stray(&stage, &(render_ball){.center = {-2, 0.6, 0.03}, .radius = 0.03}));
    bd_scene_free(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_floor_has_unit_squares_and_ends),
        cmocka_unit_test(the_room_goes_all_round),
        cmocka_unit_test(a_ball_has_its_true_outline_and_a_smooth_one),
        cmocka_unit_test(the_nearer_ball_hides_the_farther_in_either_order),
        cmocka_unit_test(markings_turn_with_the_ball),
        cmocka_unit_test(a_ball_darkens_the_floor_beside_it),
        cmocka_unit_test(a_path_keeps_its_width_though_it_starts_behind_the_eye),
        cmocka_unit_test(the_table_is_the_engines),
        cmocka_unit_test(nothing_shows_through_the_rim_of_a_pocket),
        cmocka_unit_test(the_picture_comes_back_in_a_new_context_and_in_gles),
        cmocka_unit_test(a_crowd_covers_its_share_of_the_floor),
        cmocka_unit_test(a_scene_looks_the_same_at_any_scale_and_place),
        cmocka_unit_test(no_shader_has_a_flat_varying),
        cmocka_unit_test(a_table_of_any_size_has_its_cloth_cushions_and_pockets),
        cmocka_unit_test(an_arc_stands_only_along_its_part_of_the_circle),
        cmocka_unit_test(on_a_board_gravity_points_down_the_screen_and_shadows_fall_that_way),
        cmocka_unit_test(a_moving_wall_is_drawn_only_where_it_is),
        cmocka_unit_test(a_sensor_glows_and_a_bumper_is_red),
        cmocka_unit_test(a_ball_in_the_air_leaves_its_shadow_and_one_past_the_rail_falls),
    };
    return cmocka_run_group_tests(tests, canvas_open, canvas_close);
}
