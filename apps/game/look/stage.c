/* The table of looks, and a scene's stage under each. */
#include "look/stage.h"

#include "common/color.h"
#include "look/bounds.h"

/* A cushion may stand this far inside the playing surface, in meters. */
#define CUSHION_TOLERANCE 0.003

static render_look pool_ball(size_t index) {
    return look_of_pool_ball(index ? (int)((index - 1) % 15) + 1 : 0);
}

static render_look carom_ball(size_t index) {
    return look_of_carom_ball(index < 2 ? (int)index : 2);
}

/* Clear glass is lost on a pale floor. */
static render_look tinted_marble(size_t index) {
    render_look look = look_of_marble(index);
    look.finish = FINISH_TINTED;
    return look;
}

/* No ball is the shooter. */
static render_look board_marble(size_t index) {
    return tinted_marble(index + 1);
}

static const stage_traits looks[] = {
    [LOOK_PLAIN] = {.floor = FLOOR_PALE,
                    .margin = 0.02,
                    .background = 0xe9ecf0,
                    .boards = 0x74818f,
                    .posts = 0x74818f,
                    .ball_look = tinted_marble},
    [LOOK_CHECKERS] = {.floor = FLOOR_CHECKERS,
                       .bounds = {{-10, -1}, {10, 20}},
                       .margin = 0.02,
                       .background = 0x17110e,
                       .boards = 0x7c2418,
                       .posts = 0x7c2418,
                       .ball_look = tinted_marble},
    [LOOK_EARTH] = {.floor = FLOOR_EARTH,
                    .is_shot_by_thumb = true,
                    .bounds = {{-0.2, -0.2}, {0.2, 0.2}},
                    .margin = 0.08,
                    .background = 0xdfe6d8,
                    .boards = 0xd09a5b,
                    .posts = 0xd09a5b,
                    .ball_look = look_of_marble},
    [LOOK_POOL] = {.floor = FLOOR_CLOTH,
                   .has_rails = true,
                   .has_numbered_balls = true,
                   .has_head_string = true,
                   .background = 0x16100c,
                   .cloth = 0x1f9159,
                   .rails = 0x68321a,
                   .corners = 0x77797e,
                   .boards = 0xd09a5b,
                   .posts = 0xd09a5b,
                   .ball_look = pool_ball},
    [LOOK_SNOOKER] = {.floor = FLOOR_CLOTH,
                      .has_rails = true,
                      .has_baulk_line = true,
                      .background = 0x120f0d,
                      .cloth = 0x2a9140,
                      .rails = 0x5c2318,
                      .corners = 0xa8863e,
                      .boards = 0xd09a5b,
                      .posts = 0xd09a5b,
                      .ball_look = look_of_snooker_ball},
    [LOOK_CAROM] = {.floor = FLOOR_CLOTH,
                    .has_rails = true,
                    .background = 0x16100c,
                    .cloth = 0x2278c4,
                    .rails = 0x774625,
                    .corners = 0x9c7c42,
                    .boards = 0xd09a5b,
                    .posts = 0xd09a5b,
                    .ball_look = carom_ball},
    [LOOK_BOARD] = {.floor = FLOOR_PANEL,
                    .has_colorful_crowds = true,
                    .margin = 0.04,
                    .background = 0x16100c,
                    .cloth = 0x1d3f66,
                    .rails = 0x68321a,
                    .corners = 0xd2a84e,
                    .boards = 0xe6cfa0,
                    .posts = 0xb8913f,
                    .ball_look = board_marble},
};

const stage_traits *traits_of_look(table_look look) {
    return &looks[look];
}

/* ---- Measuring ---- */

static bd_bounds scene_bounds(const bd_scene *scene) {
    if (scene->def.period.x > 0) {
        return (bd_bounds){{0, 0}, scene->def.period};
    }
    bd_bounds bounds = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (size_t i = 0; i < scene->ball_count; i++) {
        bounds = bounds_with_disc(bounds, scene->balls[i].position, 2 * scene->balls[i].radius);
    }
    for (size_t i = 0; i < scene->pocket_count; i++) {
        bounds = bounds_with_disc(bounds, scene->pockets[i].center, scene->pockets[i].radius);
    }
    for (size_t i = 0; i < scene->sensor_count; i++) {
        const bd_sensor *sensor = &scene->sensors[i];
        bounds =
            sensor->radius > 0 ? bounds_with_disc(bounds, sensor->center, sensor->radius) : bounds;
        for (size_t k = 0; k < sensor->point_count; k++) {
            bounds = bounds_with_disc(bounds, sensor->points[k], 0);
        }
    }
    for (size_t i = 0; i < scene->wall_count; i++) {
        const bd_wall *wall = &scene->walls[i];
        if (wall_is_post(wall)) {
            bounds = bounds_with_disc(bounds, wall->center, wall->radius);
        }
        for (size_t k = 0; k < wall_segment_count(wall); k++) {
            bounds = bounds_with_disc(bounds, wall_point(wall, k), 0);
            bounds = bounds_with_disc(bounds, wall_point(wall, k + 1), 0);
        }
    }
    return bounds.min.x <= bounds.max.x ? bounds : (bd_bounds){{-1, -1}, {1, 1}};
}

/* The box between the cushions' noses, which are the outermost long segments that run along an
 * axis. Facings and jaws are short or slanted, and other walls lie inside. With no four noses, it
 * is `whole`. */
static bd_bounds playing_surface(const bd_scene *scene, bd_bounds whole) {
    bd_vec2 least = vec2_divide(bounds_size(whole), 8);
    bd_bounds noses = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (size_t i = 0; i < scene->wall_count; i++) {
        const bd_wall *wall = &scene->walls[i];
        for (size_t k = 0; k < wall_segment_count(wall); k++) {
            bd_vec2 from = wall_point(wall, k);
            bd_vec2 to = wall_point(wall, k + 1);
            bd_vec2 span = {fabs(to.x - from.x), fabs(to.y - from.y)};
            bd_bounds grown = bounds_with_disc(noses, vec2_midpoint(from, to), 0);
            if (span.y > least.y && span.x < span.y / 50) {
                noses.min.x = grown.min.x;
                noses.max.x = grown.max.x;
            } else if (span.x > least.x && span.y < span.x / 50) {
                noses.min.y = grown.min.y;
                noses.max.y = grown.max.y;
            }
        }
    }
    bd_vec2 size = bounds_size(noses);
    return size.x > least.x && size.y > least.y ? noses : whole;
}

render_stage stage_with_look(const bd_scene *scene, table_look look) {
    bd_bounds bounds = looks[look].bounds;
    if (bounds_diagonal(bounds) == 0) {
        bounds = scene_bounds(scene);
    }
    return (render_stage){look, looks[look].has_rails ? playing_surface(scene, bounds) : bounds,
                          scene};
}

bd_vec2 stage_up(const render_stage *stage) {
    bd_vec2 gravity = stage->scene ? stage->scene->def.physics.gravity : vec2(0, 0);
    /* The first division keeps the squares from overflowing or vanishing. */
    return vec2_is_zero(gravity) ? gravity
                                 : vec2_normalize(vec2_divide(gravity, -vec2_l1_norm(gravity)));
}

double stage_table_scale(const render_stage *stage) {
    const double usual = 2.84; /* the diagonal of a 9 ft table */
    double diagonal = bounds_diagonal(stage->bounds);
    return diagonal > 1.2 && diagonal < 5 ? 1 : diagonal / usual;
}

bd_bounds stage_extent(const render_stage *stage) {
    const stage_traits *traits = traits_of_stage(stage);
    return bounds_grown(stage->bounds, traits->has_rails
                                           ? (CUSHION_WIDTH + RAIL_WIDTH) * stage_table_scale(stage)
                                           : traits->margin * bounds_diagonal(stage->bounds));
}

bool stage_is_cushion(const render_stage *stage, const bd_wall *wall) {
    bd_bounds cloth = bounds_grown(stage->bounds, -CUSHION_TOLERANCE * stage_table_scale(stage));
    bool is_cushion =
        traits_of_stage(stage)->has_rails && !wall_moves(wall) &&
        !(wall_is_post(wall) && bounds_contain(bounds_grown(cloth, wall->radius), wall->center));
    for (size_t i = 0; is_cushion && i < wall_segment_count(wall); i++) {
        bd_vec2 from = wall_point(wall, i);
        bd_vec2 to = wall_point(wall, i + 1);
        is_cushion = !bounds_contain(cloth, from) && !bounds_contain(cloth, to) &&
                     !bounds_contain(cloth, vec2_midpoint(from, to));
    }
    return is_cushion;
}

bool stage_follow_stray(const render_stage *stage, render_ball *ball) {
    const double reach = 0.9; /* of its fall, in meters from the table */
    const bd_scene *scene = stage->scene;
    bd_vec2 at = vec3_xy(ball->center);
    double beyond = vec2_distance(at, bounds_clamp(stage->bounds, at));
    if (beyond == 0 || !scene || !scene->def.physics.has_slate ||
        !traits_of_stage(stage)->has_rails) {
        return true;
    }
    double scale = stage_table_scale(stage);
    double support = smoothstep(0, ball->radius, beyond);
    for (size_t i = 0; i < scene->pocket_count; i++) {
        double gap = vec2_distance(at, scene->pockets[i].center) - scene->pockets[i].radius;
        support *= smoothstep(ball->radius / 2, 1.5 * ball->radius, gap);
    }
    double fall = fmax(beyond / scale - CUSHION_WIDTH - RAIL_WIDTH, 0) / reach;
    ball->center.z = fmax(ball->center.z, ball->radius + support * RAIL_HEIGHT * scale) -
                     0.8 * scale * fall * fall;
    ball->look.color.a *= (float)(1 - smoothstep(0.4, 1, fall));
    return fall < 1;
}

/* ---- Colors ---- */

render_look stage_ball_look(const render_stage *stage, size_t index) {
    /* More than these are too small for glass to show, and slower to draw in it. */
    const size_t max_glass_marbles = 150;
    render_look look = traits_of_stage(stage)->ball_look(index);
    bool is_glass = look.finish == FINISH_GLASS || look.finish == FINISH_TINTED;
    if (is_glass && stage->scene && stage->scene->ball_count > max_glass_marbles) {
        bool is_colorful = traits_of_stage(stage)->has_colorful_crowds;
        look.finish = is_colorful ? FINISH_PLAIN : FINISH_SIMPLE;
        look.color = is_colorful || index == 0 ? look.color : render_rgb(0x2f7fd8);
    }
    return look;
}

render_look stage_labeled_look(const render_stage *stage, size_t index, const char *color,
                               double number) {
    render_look look = stage_ball_look(stage, index);
    if (number >= 0 && number <= 15 && number == floor(number)) {
        look = look_of_pool_ball((int)number);
    }
    css_color parsed;
    if (css_color_parse(color, &parsed)) {
        look.color = render_rgba(parsed.rgb, parsed.opacity);
    }
    return look;
}

render_color stage_background(const render_stage *stage) {
    return render_rgb(traits_of_stage(stage)->background);
}

bool stage_is_dark(const render_stage *stage) {
    render_color background = stage_background(stage);
    return background.r + background.g + background.b < 1;
}
