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

void bd_scene_remove_walls(bd_scene *scene, size_t first, size_t end) {
    for (size_t i = first; i < end; i++) {
        free_wall(scene, &scene->walls[i]);
    }
    while (end < scene->wall_count) {
        scene->walls[first++] = scene->walls[end++];
    }
    scene->wall_count = first;
}

void bd_scene_free(bd_scene *scene) {
    if (!scene) {
        return;
    }
    bd_allocator allocator = scene->def.allocator;
    bd_scene_remove_walls(scene, 0, scene->wall_count);
    scene_history *history = history_of(scene);
    if (history) {
        bd_array_free(&history->keys.raw, &allocator);
        bd_release(&allocator, history, 1, sizeof *history);
    }
    bd_release(&allocator, scene->balls, (size_t)scene->reserved[BALL_ROOM], sizeof(bd_ball));
    bd_release(&allocator, scene->walls, (size_t)scene->reserved[WALL_ROOM], sizeof(bd_wall));
    bd_release(&allocator, scene->pockets, (size_t)scene->reserved[POCKET_ROOM], sizeof(bd_pocket));
    *scene = bd_scene_defaults();
    scene->def.allocator = allocator;
}

/* The array with room for one more element, or NULL with the old one intact. */
static void *make_room(bd_scene *scene, int which, void *items, size_t count, size_t size) {
    size_t room = (size_t)scene->reserved[which];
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

bd_status bd_scene_add_ball(bd_scene *scene, const bd_ball *ball, bd_error *error) {
    if (!scene || !ball) {
        return BD_FAIL_NULL(error, scene ? "ball" : "scene");
    }
    bd_ball copy = *ball; /* it may be one of the scene's own, which are about to move */
    bd_ball *balls = make_room(scene, BALL_ROOM, scene->balls, scene->ball_count, sizeof copy);
    if (!balls) {
        return BD_FAIL_NO_MEMORY(error);
    }
    scene->balls = balls;
    balls[scene->ball_count++] = copy;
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
