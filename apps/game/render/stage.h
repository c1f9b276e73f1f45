/* Former names of what is in look/stage.h, and the guessing of a look from the geometry. */
#ifndef BD_GAME_RENDER_STAGE_H
#define BD_GAME_RENDER_STAGE_H

#include "look/bounds.h"
#include "look/stage.h"

typedef table_look render_stage_kind;
#define STAGE_PLAIN LOOK_PLAIN
#define STAGE_CHECKERS LOOK_CHECKERS
#define STAGE_POOL LOOK_POOL
#define STAGE_CAROM LOOK_CAROM
#define STAGE_EARTH LOOK_EARTH

static inline bool guess_same_point(bd_vec2 a, bd_vec2 b) {
    return vec2_distance(a, b) < 1e-4;
}

static inline bool guess_same_wall(const bd_wall *a, const bd_wall *b) {
    if (a->radius > 0 || b->radius > 0) {
        return guess_same_point(a->center, b->center) && fabs(a->radius - b->radius) < 1e-4;
    }
    bool same = a->point_count == b->point_count;
    for (size_t i = 0; same && i < a->point_count; i++) {
        same = guess_same_point(a->points[i], b->points[i]);
    }
    return same;
}

static inline bool guess_has_table_of(const bd_scene *scene, const bd_scene *model) {
    bool same =
        scene->wall_count >= model->wall_count && scene->pocket_count == model->pocket_count;
    for (size_t i = 0; same && i < model->wall_count; i++) {
        same = guess_same_wall(&scene->walls[i], &model->walls[i]);
    }
    for (size_t i = 0; same && i < model->pocket_count; i++) {
        same = guess_same_point(scene->pockets[i].center, model->pockets[i].center);
    }
    return same;
}

static inline bool guess_has_ground_of(const bd_scene *scene, const bd_scene *model) {
    const bd_physics *physics = &scene->def.physics;
    return physics->has_cloth && physics->cloth.roll == model->def.physics.cloth.roll &&
           physics->cloth.slide == model->def.physics.cloth.slide && scene->ball_count > 0 &&
           scene->balls[0].radius == model->balls[0].radius;
}

static inline bool guess_is_like_preset(const bd_scene *scene, const bd_preset *preset) {
    bd_scene model = bd_scene_defaults();
    bool alike = bd_preset_build(preset, &model, NULL) == BD_OK &&
                 (preset->kind == BD_PRESET_RING ? guess_has_ground_of(scene, &model)
                                                 : guess_has_table_of(scene, &model));
    bd_scene_free(&model);
    return alike;
}

static inline render_stage stage_for_scene(const bd_scene *scene) {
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
        if (guess_is_like_preset(scene, &preset)) {
            return (render_stage){known[i].stage, bd_preset_bounds(&preset), scene};
        }
    }
    return stage_with_look(scene, LOOK_PLAIN);
}

#endif
