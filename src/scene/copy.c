/* A deep copy of a scene. */
#include <bidama/scene.h>

#include "base/error.h"

static bd_status copy_arrays(const bd_scene *scene, bd_scene *copy, bd_error *error) {
    for (size_t i = 0; i < scene->ball_count; i++) {
        BD_TRY(bd_scene_add_ball(copy, &scene->balls[i], error));
        BD_TRY(scene->ball_tags ? bd_scene_set_tags(copy, i, scene->ball_tags[i], error) : BD_OK);
    }
    for (size_t i = 0; i < scene->wall_count; i++) {
        BD_TRY(bd_scene_add_wall(copy, &scene->walls[i], error));
    }
    for (size_t i = 0; i < scene->pocket_count; i++) {
        BD_TRY(bd_scene_add_pocket(copy, scene->pockets[i].center, 0, error));
        copy->pockets[i] = scene->pockets[i];
    }
    for (size_t i = 0; i < scene->sensor_count; i++) {
        BD_TRY(bd_scene_add_sensor(copy, &scene->sensors[i], error));
    }
    return BD_OK;
}

bd_status bd_scene_copy(const bd_scene *scene, bd_scene *copy, bd_error *error) {
    if (!scene || !copy) {
        return BD_FAIL_NULL(error, scene ? "copy" : "scene");
    }
    bd_scene made = bd_scene_defaults();
    made.def = scene->def;
    made.has_strike = scene->has_strike;
    made.strike = scene->strike;
    bd_status status = copy_arrays(scene, &made, error);
    if (status != BD_OK) {
        bd_scene_free(&made);
        return status;
    }
    *copy = made;
    return BD_OK;
}
