/* Making a world from a scene. */
#include <bidama/scene.h>

#include "base/error.h"
#include "scene/history.h"

/* Passes a status on, and with a failure records which item was refused. */
static bd_status blame(bd_status status, bd_item_kind kind, size_t index, bd_error *error) {
    if (status != BD_OK && status != BD_NO_MEMORY && error && error->subject.kind != kind) {
        error->subject = (bd_item){.kind = kind, .id = index};
    }
    return status;
}

static bd_status note_origin(const bd_scene *scene, world_origin *origin, bd_error *error) {
    const scene_history *history = history_of(scene);
    size_t count = history ? history->keys.count : 0;
    if (!ARRAY_RESERVE(origin->keys, count, &scene->def.allocator)) {
        return BD_FAIL_NO_MEMORY(error);
    }
    for (; origin->keys.count < count; origin->keys.count++) {
        origin->keys.items[origin->keys.count] = key_of_index(scene, origin->keys.count);
    }
    origin->epoch = history ? history->epoch : 0;
    origin->unchanged_kinds = ITEM_KINDS;
    for (size_t i = 0; i < scene->wall_count; i++) {
        const bd_wall_extras *extras = scene->walls[i].extras;
        if (extras && (extras->velocity.x != 0 || extras->velocity.y != 0)) {
            origin->unchanged_kinds &= ~(1U << BD_ITEM_WALL);
        }
    }
    return BD_OK;
}

/* Walls that are past the limit get no room, and are refused as they are added. */
static bool expect_walls(const bd_scene *scene, bd_world *world) {
    size_t points = 0;
    for (size_t i = 0; i < scene->wall_count; i++) {
        if (scene->walls[i].point_count > BD_MAX_SEGMENTS - points) {
            return true;
        }
        points += scene->walls[i].point_count;
    }
    return bd_world_expect_walls(world, scene->wall_count, points);
}

static bd_status fill_world(const bd_scene *scene, bd_world *world, bd_error *error) {
    if (!expect_walls(scene, world)) {
        return BD_FAIL_NO_MEMORY(error);
    }
    for (size_t i = 0; i < scene->wall_count; i++) {
        BD_TRY(blame(bd_world_add_wall(world, &scene->walls[i], error), BD_ITEM_WALL, i, error));
    }
    for (size_t i = 0; i < scene->pocket_count; i++) {
        const bd_pocket *pocket = &scene->pockets[i];
        bd_status status = bd_world_add_pocket(world, pocket->center, pocket->radius, error);
        if (status == BD_OK && (pocket->max_speed != 0 || pocket->user != 0)) {
            status = bd_world_set_pocket(world, i, pocket, error);
        }
        BD_TRY(blame(status, BD_ITEM_POCKET, i, error));
    }
    for (size_t i = 0; i < scene->sensor_count; i++) {
        bd_status status = bd_world_add_sensor(world, &scene->sensors[i], error);
        BD_TRY(blame(status, BD_ITEM_SENSOR, i, error));
    }
    BD_TRY(note_origin(scene, bd_world_origin(world), error));
    if (scene->ball_count <= BD_MAX_BALLS && !bd_world_expect_balls(world, scene->ball_count)) {
        return BD_FAIL_NO_MEMORY(error);
    }
    for (size_t i = 0; i < scene->ball_count; i++) {
        bd_tags tags = scene->ball_tags ? scene->ball_tags[i] : (bd_tags){0};
        bd_status status = bd_world_add_tagged_ball(world, &scene->balls[i], tags, NULL, error);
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
