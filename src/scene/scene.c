/* The arrays of a scene. */
#include <bidama/scene.h>

#include "base/error.h"
#include "base/memory.h"
#include "scene/history.h"

bd_scene bd_scene_defaults(void) {
    return (bd_scene){.def = bd_world_defaults(), .strike = bd_strike_defaults()};
}

static void free_wall(const bd_scene *scene, const bd_wall *wall) {
    bd_release(&scene->def.allocator, (void *)wall->points, wall->point_count, sizeof(bd_vec2));
    bd_release(&scene->def.allocator, (void *)wall->extras, 1, sizeof(bd_wall_extras));
}

void bd_scene_free(bd_scene *scene) {
    if (!scene) {
        return;
    }
    bd_allocator allocator = scene->def.allocator;
    for (size_t i = 0; i < scene->wall_count; i++) {
        free_wall(scene, &scene->walls[i]);
    }
    for (size_t i = 0; i < scene->sensor_count; i++) {
        const bd_sensor *sensor = &scene->sensors[i];
        bd_release(&allocator, (void *)sensor->points, sensor->point_count, sizeof(bd_vec2));
    }
    scene_history *history = history_of(scene);
    if (history) {
        bd_array_free(&history->keys.raw, &allocator);
        bd_release(&allocator, history, 1, sizeof *history);
    }
    bd_release(&allocator, scene->balls, scene->reserved[BALL_ROOM], sizeof(bd_ball));
    bd_release(&allocator, scene->walls, scene->reserved[WALL_ROOM], sizeof(bd_wall));
    bd_release(&allocator, scene->pockets, scene->reserved[POCKET_ROOM], sizeof(bd_pocket));
    bd_release(&allocator, scene->sensors, scene->reserved[SENSOR_ROOM], sizeof(bd_sensor));
    bd_release(&allocator, scene->ball_tags, scene->reserved[BALL_ROOM], sizeof(bd_tags));
    *scene = bd_scene_defaults();
    scene->def.allocator = allocator;
}

/* The array with room for one more element, or NULL with the old one intact. */
static void *make_room(bd_scene *scene, int which, void *items, size_t count, size_t size) {
    size_t room = scene->reserved[which];
    if (count < room) {
        return items;
    }
    size_t new_room = count < 8 ? 16 : count + count / 2;
    void *grown = bd_resize(&scene->def.allocator, items, room, new_room, size);
    if (grown) {
        scene->reserved[which] = new_room;
    }
    return grown;
}

bool bd_scene_reserve_balls(bd_scene *scene, size_t count, bool with_tags) {
    const bd_allocator *allocator = &scene->def.allocator;
    size_t room = scene->reserved[BALL_ROOM], new_room = room < 8 ? 16 : room + room / 2;
    new_room = count <= room ? room : count > new_room ? count : new_room;
    bool needs_tags = scene->ball_tags ? new_room > room : with_tags;
    bd_tags *tags = needs_tags ? bd_allocate(allocator, new_room, sizeof *tags) : NULL;
    if (needs_tags && !tags) {
        return false;
    }
    if (new_room > room) {
        bd_ball *balls = bd_resize(allocator, scene->balls, room, new_room, sizeof *balls);
        if (!balls) {
            bd_release(allocator, tags, new_room, sizeof *tags);
            return false;
        }
        scene->balls = balls;
        scene->reserved[BALL_ROOM] = new_room;
    }
    if (needs_tags) {
        for (size_t i = 0; i < scene->ball_count; i++) {
            tags[i] = scene->ball_tags ? scene->ball_tags[i] : (bd_tags){0};
        }
        bd_release(allocator, scene->ball_tags, room, sizeof *tags);
        scene->ball_tags = tags;
    }
    return true;
}

bd_status bd_scene_add_ball(bd_scene *scene, const bd_ball *ball, bd_error *error) {
    if (!scene || !ball) {
        return BD_FAIL_NULL(error, scene ? "ball" : "scene");
    }
    bd_ball copy = *ball; /* it may be one of the scene's own, which are about to move */
    if (!bd_scene_reserve_balls(scene, scene->ball_count + 1, false)) {
        return BD_FAIL_NO_MEMORY(error);
    }
    if (scene->ball_tags) {
        scene->ball_tags[scene->ball_count] = (bd_tags){0};
    }
    scene->balls[scene->ball_count++] = copy;
    return BD_OK;
}

bd_status bd_scene_set_tags(bd_scene *scene, size_t ball, bd_tags tags, bd_error *error) {
    if (!scene) {
        return BD_FAIL_NULL(error, "scene");
    }
    if (ball >= scene->ball_count) {
        return BD_FAIL(error, BD_NOT_FOUND, "the scene has no ball %lu", (unsigned long)ball);
    }
    if (!bd_scene_reserve_balls(scene, scene->ball_count, !are_no_tags(tags))) {
        return BD_FAIL_NO_MEMORY(error);
    }
    if (scene->ball_tags) {
        scene->ball_tags[ball] = tags;
    }
    return BD_OK;
}

/* NULL for no items, or if memory has run out. */
static void *duplicate(const bd_scene *scene, const void *items, size_t count, size_t size) {
    void *copy = items ? bd_allocate(&scene->def.allocator, count, size) : NULL;
    return copy ? memcpy(copy, items, count * size) : NULL;
}

bd_status bd_scene_add_wall(bd_scene *scene, const bd_wall *wall, bd_error *error) {
    if (!scene || !wall) {
        return BD_FAIL_NULL(error, scene ? "wall" : "scene");
    }
    if (wall->point_count > 0 && !wall->points) {
        return BD_FAIL_NULL(error, "wall->points");
    }
    bd_wall copy = *wall;
    copy.points = duplicate(scene, wall->points, wall->point_count, sizeof *wall->points);
    copy.extras = duplicate(scene, wall->extras, wall->extras != NULL, sizeof *wall->extras);
    bool copied = (copy.points || copy.point_count == 0) && (copy.extras || !wall->extras);
    bd_wall *walls =
        copied ? make_room(scene, WALL_ROOM, scene->walls, scene->wall_count, sizeof copy) : NULL;
    if (!walls) {
        free_wall(scene, &copy);
        return BD_FAIL_NO_MEMORY(error);
    }
    scene->walls = walls;
    walls[scene->wall_count++] = copy;
    return BD_OK;
}

bd_status bd_scene_add_pocket(bd_scene *scene, bd_vec2 center, double radius, bd_error *error) {
    if (!scene) {
        return BD_FAIL_NULL(error, "scene");
    }
    bd_pocket *pockets =
        make_room(scene, POCKET_ROOM, scene->pockets, scene->pocket_count, sizeof *pockets);
    if (!pockets) {
        return BD_FAIL_NO_MEMORY(error);
    }
    scene->pockets = pockets;
    pockets[scene->pocket_count++] = (bd_pocket){.center = center, .radius = radius};
    return BD_OK;
}

bd_status bd_scene_add_sensor(bd_scene *scene, const bd_sensor *sensor, bd_error *error) {
    if (!scene || !sensor) {
        return BD_FAIL_NULL(error, scene ? "sensor" : "scene");
    }
    if (sensor->point_count > 0 && !sensor->points) {
        return BD_FAIL_NULL(error, "sensor->points");
    }
    bd_sensor copy = *sensor;
    copy.points = duplicate(scene, sensor->points, sensor->point_count, sizeof *sensor->points);
    bd_sensor *sensors =
        copy.points || copy.point_count == 0
            ? make_room(scene, SENSOR_ROOM, scene->sensors, scene->sensor_count, sizeof copy)
            : NULL;
    if (!sensors) {
        bd_release(&scene->def.allocator, (void *)copy.points, copy.point_count, sizeof(bd_vec2));
        return BD_FAIL_NO_MEMORY(error);
    }
    scene->sensors = sensors;
    sensors[scene->sensor_count++] = copy;
    return BD_OK;
}
