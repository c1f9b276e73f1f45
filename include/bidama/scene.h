/* A scene is a world written down: plain arrays that can be read, edited and drawn. Presets and
 * scene files give scenes, and bd_scene_to_world sets one going. */
#ifndef BIDAMA_SCENE_H
#define BIDAMA_SCENE_H

#include <bidama/world.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The arrays belong to the scene. Their elements may be edited in place, and they grow only through
 * the calls below, which may move them. */
typedef struct bd_scene {
    bd_world_def def; /* its allocator serves the scene too */
    bd_ball *balls;
    size_t ball_count;
    bd_wall *walls; /* with their points and extras, which the scene owns as well */
    size_t wall_count;
    bd_pocket *pockets;
    size_t pocket_count;
    bool has_strike;
    bd_strike strike; /* its `ball` is an index in `balls` */
    uint64_t reserved[8];
} bd_scene;

/* An empty scene. It owns no memory until something is added. */
BD_API bd_scene bd_scene_defaults(void);

/* Frees the arrays and leaves the scene empty. Takes NULL too. */
BD_API void bd_scene_free(bd_scene *scene);

/* Fills `copy`, without freeing what it held, with arrays of its own from the same allocator. */
BD_API bd_status bd_scene_copy(const bd_scene *scene, bd_scene *copy, bd_error *error);

/* These copy and do not judge: bd_scene_to_world does. */
BD_API bd_status bd_scene_add_ball(bd_scene *scene, const bd_ball *ball, bd_error *error);
BD_API bd_status bd_scene_add_wall(bd_scene *scene, const bd_wall *wall, bd_error *error);
BD_API bd_status bd_scene_add_pocket(bd_scene *scene, bd_vec2 center, double radius,
                                     bd_error *error);

/* Creates a world in which each ball's id is its index, and applies the strike if there is one. */
BD_API bd_status bd_scene_to_world(const bd_scene *scene, bd_world **world, bd_error *error);

/* Brings a scene up to date with a world made from it, or with a clone of one: takes the time, the
 * balls, and the walls and pockets added to the world, and drops the strike. The balls come in the
 * order of bd_world_next_ball, so after a removal an index is no longer an id. A document's labels
 * follow their balls; label one that was added to the world after the update. */
BD_API bd_status bd_scene_update(bd_scene *scene, const bd_world *world, bd_error *error);

#ifdef __cplusplus
}
#endif

#endif
