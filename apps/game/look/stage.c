/* The table of looks, and a scene's stage under each. */
#include "look/stage.h"

#include "look/bounds.h"

static bool same_point(bd_vec2 a, bd_vec2 b) {
    return vec2_distance(a, b) < 1e-4;
}

static bool same_wall(const bd_wall *a, const bd_wall *b) {
    if (a->radius > 0 || b->radius > 0) {
        return same_point(a->center, b->center) && fabs(a->radius - b->radius) < 1e-4;
    }
    bool same = a->point_count == b->point_count;
    for (size_t i = 0; same && i < a->point_count; i++) {
        same = same_point(a->points[i], b->points[i]);
    }
    return same;
}

static bool has_table_of(const bd_scene *scene, const bd_scene *model) {
    bool same =
        scene->wall_count >= model->wall_count && scene->pocket_count == model->pocket_count;
    for (size_t i = 0; same && i < model->wall_count; i++) {
        same = same_wall(&scene->walls[i], &model->walls[i]);
    }
    for (size_t i = 0; same && i < model->pocket_count; i++) {
        same = same_point(scene->pockets[i].center, model->pockets[i].center);
    }
    return same;
}

static bool has_ground_of(const bd_scene *scene, const bd_scene *model) {
    const bd_physics *physics = &scene->def.physics;
    return physics->has_cloth && physics->cloth.roll == model->def.physics.cloth.roll &&
           physics->cloth.slide == model->def.physics.cloth.slide && scene->ball_count > 0 &&
           scene->balls[0].radius == model->balls[0].radius;
}

static bool is_like_preset(const bd_scene *scene, const bd_preset *preset) {
    bd_scene model = bd_scene_defaults();
    bool alike = bd_preset_build(preset, &model, NULL) == BD_OK &&
                 (preset->kind == BD_PRESET_RING ? has_ground_of(scene, &model)
                                                 : has_table_of(scene, &model));
    bd_scene_free(&model);
    return alike;
}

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
    for (size_t i = 0; i < scene->wall_count; i++) {
        const bd_wall *wall = &scene->walls[i];
        if (wall->radius > 0) {
            bounds = bounds_with_disc(bounds, wall->center, wall->radius);
            continue;
        }
        for (size_t k = 0; k < wall->point_count; k++) {
            bounds = bounds_with_disc(bounds, wall->points[k], 0);
        }
    }
    return bounds.min.x <= bounds.max.x ? bounds : (bd_bounds){{-1, -1}, {1, 1}};
}

render_stage stage_for_scene(const bd_scene *scene) {
    static const struct {
        bd_preset_kind preset;
        bd_table table;
        render_stage_kind stage;
    } known[] = {
        {BD_PRESET_EIGHT_BALL, BD_TABLE_9FT, STAGE_POOL},
        {BD_PRESET_EIGHT_BALL, BD_TABLE_7FT, STAGE_POOL},
        {BD_PRESET_THREE_CUSHION, BD_TABLE_9FT, STAGE_CAROM},
        {BD_PRESET_RING, BD_TABLE_9FT, STAGE_EARTH},
    };
    for (size_t i = 0; i < COUNT_OF(known) && !(scene->def.period.x > 0); i++) {
        bd_preset preset = bd_preset_defaults(known[i].preset);
        preset.table = known[i].table;
        if (is_like_preset(scene, &preset)) {
            return (render_stage){known[i].stage, bd_preset_bounds(&preset), scene};
        }
    }
    return (render_stage){STAGE_PLAIN, scene_bounds(scene), scene};
}

bd_bounds stage_extent(const render_stage *stage) {
    double span = bounds_diagonal(stage->bounds);
    double margin = (stage->kind == STAGE_EARTH ? 0.08 : 0.02) * span;
    if (stage_is_dark(stage)) {
        margin = TABLE_BORDER;
    }
    return bounds_grown(stage->bounds, margin);
}

render_look stage_ball_look(const render_stage *stage, size_t index) {
    /* More than these are too small for glass to show, and slower to draw in it. */
    const size_t most_glass_marbles = 150;
    if (stage->kind == STAGE_POOL) {
        return look_of_pool_ball(index ? (int)((index - 1) % 15) + 1 : 0);
    }
    if (stage->kind == STAGE_CAROM) {
        return look_of_carom_ball(index < 2 ? (int)index : 2);
    }
    render_look look = look_of_marble(index);
    if (stage->scene && stage->scene->ball_count > most_glass_marbles) {
        look.finish = FINISH_SIMPLE;
        look.color = index ? render_rgb(0x2f7fd8) : look.color;
    } else if (stage->kind != STAGE_EARTH) {
        look.finish = FINISH_TINTED; /* clear glass is lost on a pale floor */
    }
    return look;
}

render_look stage_labeled_look(const render_stage *stage, size_t index, const char *color,
                               double number) {
    render_look look = stage_ball_look(stage, index);
    if (number >= 0 && number <= 15 && number == floor(number)) {
        look = look_of_pool_ball((int)number);
    }
    look_parse_color(color, &look.color);
    return look;
}

bool stage_is_dark(const render_stage *stage) {
    return stage->kind == STAGE_POOL || stage->kind == STAGE_CAROM;
}

render_color stage_background(const render_stage *stage) {
    static const uint32_t colors[] = {[STAGE_PLAIN] = 0xe9ecf0,
                                      [STAGE_CHECKERS] = 0xffffff,
                                      [STAGE_POOL] = 0x16100c,
                                      [STAGE_CAROM] = 0x16100c,
                                      [STAGE_EARTH] = 0xdfe6d8};
    return render_rgb(colors[stage->kind]);
}
