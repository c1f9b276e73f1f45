/* From a scene to a world, and back. */
#include <bidama/scene.h>

#include "base/error.h"

/* Passes a status on, and with a failure records which item was refused. */
static bd_status blame(bd_status status, bd_item_kind kind, size_t index, bd_error *error) {
    if (status != BD_OK && status != BD_NO_MEMORY && error && error->subject.kind != kind) {
        error->subject = (bd_item){.kind = kind, .id = index};
    }
    return status;
}

static bd_status fill_world(const bd_scene *scene, bd_world *world, bd_error *error) {
    for (size_t i = 0; i < scene->wall_count; i++) {
        BD_TRY(blame(bd_world_add_wall(world, &scene->walls[i], error), BD_ITEM_WALL, i, error));
    }
    for (size_t i = 0; i < scene->pocket_count; i++) {
        const bd_pocket *pocket = &scene->pockets[i];
        bd_status status = bd_world_add_pocket(world, pocket->center, pocket->radius, error);
        BD_TRY(blame(status, BD_ITEM_POCKET, i, error));
    }
    for (size_t i = 0; i < scene->ball_count; i++) {
        bd_status status = bd_world_add_ball(world, &scene->balls[i], NULL, error);
        BD_TRY(blame(status, BD_ITEM_BALL, i, error));
    }
    return scene->has_strike ? bd_world_strike(world, &scene->strike, error) : BD_OK;
}

bd_status bd_scene_to_world(const bd_scene *scene, bd_world **world, bd_error *error) {
    if (!scene || !world) {
        return BD_FAIL_NULL(error, scene ? "world" : "scene");
    }
    bd_world *made = NULL;
    BD_TRY(bd_world_create(&scene->def, &made, error));
    bd_status status = fill_world(scene, made, error);
    if (status != BD_OK) {
        bd_world_destroy(made);
        return status;
    }
    *world = made;
    return BD_OK;
}

bd_status bd_scene_update(bd_scene *scene, const bd_world *world, bd_error *error) {
    if (!scene || !world) {
        return BD_FAIL_NULL(error, scene ? "world" : "scene");
    }
    /* Growing comes first, since it alone can fail. */
    size_t old_count = scene->ball_count;
    bd_ball blank = bd_ball_defaults();
    while (scene->ball_count < bd_world_ball_count(world)) {
        bd_status status = bd_scene_add_ball(scene, &blank, error);
        if (status != BD_OK) {
            scene->ball_count = old_count;
            return status;
        }
    }
    scene->ball_count = 0;
    for (bd_ball_id id = bd_world_next_ball(world, BD_NO_BALL); id != BD_NO_BALL;
         id = bd_world_next_ball(world, id)) {
        bd_ball_state state;
        BD_TRY(bd_world_get_ball(world, id, &state, error));
        scene->balls[scene->ball_count++] = state.ball;
    }
    scene->def.time = bd_world_time(world);
    scene->has_strike = false;
    return BD_OK;
}
