/* Bringing a scene up to date with a world. All that can fail is done first, and to one side, so
 * that a failure changes nothing. */
#include "base/error.h"
#include "base/memory.h"
#include "scene/history.h"

#define REMOVED (-2) /* for the index of a pocket */

typedef struct update {
    const bd_world *world;
    unsigned kinds;            /* of item that are taken, a bit for each */
    bd_scene fresh;            /* those items */
    ARRAY_OF(int32_t) pockets; /* for each of the world's, its index in the scene */
    ARRAY_OF(ball_key) keys;   /* of the balls, if they are renumbered */
    bool renumbers;
} update;

static bool takes(const update *update, bd_item_kind kind) {
    return update->kinds >> kind & 1;
}

static bd_status take_walls_and_sensors(update *update, bd_error *error) {
    const bd_world *world = update->world;
    for (size_t i = 0; takes(update, BD_ITEM_WALL) && i < bd_world_wall_count(world); i++) {
        bd_wall wall;
        if (bd_world_get_wall(world, i, &wall, NULL) == BD_OK) {
            BD_TRY(bd_scene_add_wall(&update->fresh, &wall, error));
        }
    }
    for (size_t i = 0; takes(update, BD_ITEM_SENSOR) && i < bd_world_sensor_count(world); i++) {
        bd_sensor sensor;
        if (bd_world_get_sensor(world, i, &sensor, NULL) == BD_OK) {
            BD_TRY(bd_scene_add_sensor(&update->fresh, &sensor, error));
        }
    }
    return BD_OK;
}

static bd_status take_pockets(update *update, bd_error *error) {
    bd_scene *fresh = &update->fresh;
    size_t count = takes(update, BD_ITEM_POCKET) ? bd_world_pocket_count(update->world) : 0;
    if (!ARRAY_RESERVE(update->pockets, count, &fresh->def.allocator)) {
        return BD_FAIL_NO_MEMORY(error);
    }
    for (size_t i = 0; i < count; i++) {
        bd_pocket pocket;
        bool exists = bd_world_get_pocket(update->world, i, &pocket, NULL) == BD_OK;
        update->pockets.items[update->pockets.count++] =
            exists ? (int32_t)fresh->pocket_count : REMOVED;
        if (exists) {
            BD_TRY(bd_scene_add_pocket(fresh, pocket.center, pocket.radius, error));
            fresh->pockets[fresh->pocket_count - 1] = pocket;
        }
    }
    return BD_OK;
}

/* Keys are written down only from the first ball on whose index is to stand for another. */
static bool note_key(update *update, const bd_scene *scene, size_t index, const ball_key *key) {
    bool differs = key ? !is_same_key(*key, key_of_index(scene, index)) : index < scene->ball_count;
    update->renumbers |= differs;
    if (!update->renumbers) {
        return true;
    }
    if (!ARRAY_RESERVE(update->keys, index + 1, &scene->def.allocator)) {
        return false;
    }
    for (; update->keys.count < index; update->keys.count++) {
        update->keys.items[update->keys.count] = key_of_index(scene, update->keys.count);
    }
    if (key) {
        update->keys.items[update->keys.count++] = *key;
    }
    return true;
}

/* Gives a ball as the scene is to have it. False if it lies in a pocket that was removed. */
static bool read_ball(const update *update, bd_ball_id id, bd_ball_state *state) {
    (void)bd_world_get_ball(update->world, id, state, NULL);
    if (state->ball.pocket != BD_IN_PLAY && update->pockets.count > 0) {
        state->ball.pocket = update->pockets.items[state->ball.pocket];
    }
    return state->ball.pocket != REMOVED;
}

/* A large scene has no memory to spare for a second copy of its balls, so this only makes room for
 * them in the scene itself, behind its count. */
static bd_status prepare_balls(update *update, bd_scene *scene, bd_error *error) {
    const world_origin *origin = bd_world_origin(update->world);
    size_t count = 0;
    bool has_tags = false;
    bd_ball_state state;
    for (bd_ball_id id = bd_world_next_ball(update->world, BD_NO_BALL); id != BD_NO_BALL;
         id = bd_world_next_ball(update->world, id)) {
        ball_key key =
            id < origin->keys.count ? origin->keys.items[id] : (ball_key){origin->epoch, id};
        if (read_ball(update, id, &state) && !note_key(update, scene, count++, &key)) {
            return BD_FAIL_NO_MEMORY(error);
        }
        has_tags |= !are_no_tags(state.tags);
    }
    bool has_room =
        note_key(update, scene, count, NULL) && bd_scene_reserve_balls(scene, count, has_tags);
    return has_room ? BD_OK : BD_FAIL_NO_MEMORY(error);
}

static bd_status reserve_history(bd_scene *scene, bd_error *error) {
    scene_history *history = history_of(scene);
    if (!history && (history = bd_allocate(&scene->def.allocator, 1, sizeof *history))) {
        *history = (scene_history){0};
        memcpy(&scene->reserved[HISTORY], &history, sizeof(void *));
    }
    return history ? BD_OK : BD_FAIL_NO_MEMORY(error);
}

static bd_status prepare(update *update, bd_scene *scene, bd_error *error) {
    BD_TRY(take_walls_and_sensors(update, error));
    BD_TRY(take_pockets(update, error));
    BD_TRY(prepare_balls(update, scene, error));
    return update->kinds || update->renumbers ? reserve_history(scene, error) : BD_OK;
}

#define SWAP(a, b)                                                                                 \
    do {                                                                                           \
        __typeof__(a) kept = (a);                                                                  \
        (a) = (b);                                                                                 \
        (b) = kept;                                                                                \
    } while (0)

/* What is replaced goes to the update, to be freed with it. */
static void commit(update *update, bd_scene *scene) {
    bd_scene *fresh = &update->fresh;
    if (takes(update, BD_ITEM_WALL)) {
        SWAP(scene->walls, fresh->walls);
        SWAP(scene->wall_count, fresh->wall_count);
        SWAP(scene->reserved[WALL_ROOM], fresh->reserved[WALL_ROOM]);
    }
    if (takes(update, BD_ITEM_POCKET)) {
        SWAP(scene->pockets, fresh->pockets);
        SWAP(scene->pocket_count, fresh->pocket_count);
        SWAP(scene->reserved[POCKET_ROOM], fresh->reserved[POCKET_ROOM]);
    }
    if (takes(update, BD_ITEM_SENSOR)) {
        SWAP(scene->sensors, fresh->sensors);
        SWAP(scene->sensor_count, fresh->sensor_count);
        SWAP(scene->reserved[SENSOR_ROOM], fresh->reserved[SENSOR_ROOM]);
    }
    scene->ball_count = 0;
    bd_ball_state state;
    for (bd_ball_id id = bd_world_next_ball(update->world, BD_NO_BALL); id != BD_NO_BALL;
         id = bd_world_next_ball(update->world, id)) {
        if (read_ball(update, id, &state)) {
            if (scene->ball_tags) {
                scene->ball_tags[scene->ball_count] = state.tags;
            }
            scene->balls[scene->ball_count++] = state.ball;
        }
    }
    scene_history *history = history_of(scene);
    if (history) {
        history->taken_kinds = update->kinds;
    }
    if (history && update->renumbers) {
        SWAP(history->keys.raw, update->keys.raw);
        history->epoch++;
    }
    scene->def.time = bd_world_time(update->world);
    scene->has_strike = false;
}

bd_status bd_scene_update(bd_scene *scene, const bd_world *world, bd_error *error) {
    if (!scene || !world) {
        return BD_FAIL_NULL(error, scene ? "world" : "scene");
    }
    /* A kind that was taken once is taken from then on, so that an earlier clone takes it back. */
    const scene_history *history = history_of(scene);
    unsigned changed = ITEM_KINDS & ~bd_world_origin(world)->unchanged_kinds;
    update update = {world, changed | (history ? history->taken_kinds : 0),
                     .fresh.def.allocator = scene->def.allocator};
    bd_status status = prepare(&update, scene, error);
    if (status == BD_OK) {
        commit(&update, scene);
    }
    bd_scene_free(&update.fresh);
    bd_array_free(&update.pockets.raw, &scene->def.allocator);
    bd_array_free(&update.keys.raw, &scene->def.allocator);
    return status;
}
