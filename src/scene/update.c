/* Bringing a scene up to date with a world. All that can fail is done first, behind the arrays' old
 * ends, so that a failure changes nothing. */
#include "base/error.h"
#include "base/memory.h"
#include "scene/history.h"

static ball_key key_of_id(const world_origin *origin, bd_ball_id id) {
    return id < origin->keys.count ? origin->keys.items[id] : (ball_key){origin->epoch, id};
}

/* Whether an index is to stand for another ball than before, or for none. */
static bool is_renumbered(const bd_scene *scene, const bd_world *world) {
    const world_origin *origin = bd_world_origin(world);
    size_t index = 0;
    for (bd_ball_id id = bd_world_next_ball(world, BD_NO_BALL); id != BD_NO_BALL;
         id = bd_world_next_ball(world, id)) {
        if (!is_same_key(key_of_id(origin, id), key_of_index(scene, index++))) {
            return true;
        }
    }
    return index < scene->ball_count;
}

/* Where the scene's walls or pockets give way to the world's, or SIZE_MAX if they do not. Those
 * that the world was made with stay, so that an edit to them is not undone. */
static size_t first_replaced(size_t at_origin, size_t in_world, size_t in_scene, size_t taken) {
    bool differs = in_world > at_origin || taken > at_origin;
    return !differs ? SIZE_MAX : at_origin < in_scene ? at_origin : in_scene;
}

typedef struct update_plan {
    bool renumbers;
    size_t first_wall, first_pocket;
} update_plan;

static update_plan plan_update(const bd_scene *scene, const bd_world *world) {
    const world_origin *origin = bd_world_origin(world);
    const scene_history *history = history_of(scene);
    return (update_plan){is_renumbered(scene, world),
                         first_replaced(origin->wall_count, bd_world_wall_count(world),
                                        scene->wall_count, history ? history->walls_taken : 0),
                         first_replaced(origin->pocket_count, bd_world_pocket_count(world),
                                        scene->pocket_count, history ? history->pockets_taken : 0)};
}

static bool reserve_history(bd_scene *scene, size_t key_count) {
    scene_history *history = history_of(scene);
    if (!history && (history = bd_allocate(&scene->def.allocator, 1, sizeof *history))) {
        *history = (scene_history){0};
        memcpy(&scene->reserved[HISTORY], &history, sizeof(void *));
    }
    return history && ARRAY_RESERVE(history->keys, key_count, &scene->def.allocator);
}

static bd_status append_new_items(bd_scene *scene, const bd_world *world, update_plan plan,
                                  bd_error *error) {
    size_t ball_count = bd_world_ball_count(world);
    if ((plan.renumbers || plan.first_wall != SIZE_MAX || plan.first_pocket != SIZE_MAX) &&
        !reserve_history(scene, plan.renumbers ? ball_count : 0)) {
        return BD_FAIL_NO_MEMORY(error);
    }
    for (bd_ball blank = bd_ball_defaults(); scene->ball_count < ball_count;) {
        BD_TRY(bd_scene_add_ball(scene, &blank, error));
    }
    for (size_t i = plan.first_wall; i < bd_world_wall_count(world); i++) {
        bd_wall wall;
        BD_TRY(bd_world_get_wall(world, i, &wall, error));
        BD_TRY(bd_scene_add_wall(scene, &wall, error));
    }
    for (size_t i = plan.first_pocket; i < bd_world_pocket_count(world); i++) {
        bd_pocket pocket;
        BD_TRY(bd_world_get_pocket(world, i, &pocket, error));
        BD_TRY(bd_scene_add_pocket(scene, pocket.center, pocket.radius, error));
    }
    return BD_OK;
}

static void take_balls(bd_scene *scene, const bd_world *world, bool renumbers) {
    scene_history *history = history_of(scene);
    scene->ball_count = 0;
    bd_ball_state state;
    for (bd_ball_id id = bd_world_next_ball(world, BD_NO_BALL);
         id != BD_NO_BALL && bd_world_get_ball(world, id, &state, NULL) == BD_OK;
         id = bd_world_next_ball(world, id)) {
        if (renumbers) {
            history->keys.items[scene->ball_count] = key_of_id(bd_world_origin(world), id);
        }
        scene->balls[scene->ball_count++] = state.ball;
    }
    if (renumbers) {
        history->keys.count = scene->ball_count;
        history->epoch++;
    }
}

bd_status bd_scene_update(bd_scene *scene, const bd_world *world, bd_error *error) {
    if (!scene || !world) {
        return BD_FAIL_NULL(error, scene ? "world" : "scene");
    }
    update_plan plan = plan_update(scene, world);
    size_t old_balls = scene->ball_count, old_walls = scene->wall_count,
           old_pockets = scene->pocket_count;
    bd_status status = append_new_items(scene, world, plan, error);
    if (status != BD_OK) {
        scene->ball_count = old_balls;
        scene->pocket_count = old_pockets;
        bd_scene_remove_walls(scene, old_walls, scene->wall_count);
        return status;
    }
    if (plan.first_wall != SIZE_MAX) {
        bd_scene_remove_walls(scene, plan.first_wall, old_walls);
        history_of(scene)->walls_taken = scene->wall_count;
    }
    if (plan.first_pocket != SIZE_MAX) {
        size_t count = plan.first_pocket;
        for (size_t i = old_pockets; i < scene->pocket_count; i++) {
            scene->pockets[count++] = scene->pockets[i];
        }
        history_of(scene)->pockets_taken = scene->pocket_count = count;
    }
    take_balls(scene, world, plan.renumbers);
    scene->def.time = bd_world_time(world);
    scene->has_strike = false;
    return BD_OK;
}
