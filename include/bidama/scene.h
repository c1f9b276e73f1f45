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
    bd_strike strike;   /* its `ball` is an index in `balls` */
    bd_sensor *sensors; /* with their points */
    size_t sensor_count;
    bd_tags *ball_tags; /* one for each ball, or NULL as long as none has had any */
    size_t reserved[64 / sizeof(size_t) - 3];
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
BD_API bd_status bd_scene_add_sensor(bd_scene *scene, const bd_sensor *sensor, bd_error *error);

/* `ball` is an index in `balls`. */
BD_API bd_status bd_scene_set_tags(bd_scene *scene, size_t ball, bd_tags tags, bd_error *error);

/* Creates a world in which each ball's id is its index, and applies the strike if there is one. */
BD_API bd_status bd_scene_to_world(const bd_scene *scene, bd_world **world, bd_error *error);

/* Brings a scene up to date with a world made from it, or with a clone of one: takes the time and
 * the balls, and drops the strike. If any wall, pocket or sensor has been added, changed, moved or
 * removed, all of its kind are taken too.
 *
 * What was removed leaves no gap, so later indices shift, and a ball in a removed pocket is left
 * out. The balls come in the order of bd_world_next_ball. A document's labels follow their balls;
 * label one that was added to the world after the update. */
BD_API bd_status bd_scene_update(bd_scene *scene, const bd_world *world, bd_error *error);

#ifdef __cplusplus
}
#endif

#endif
