/* What a scene remembers of its updates. An update may renumber the balls, so labels are kept under
 * keys that it leaves alone. */
#ifndef BD_SCENE_HISTORY_H
#define BD_SCENE_HISTORY_H

#include "world/state/origin.h"

#include <bidama/scene.h>

#include <string.h>

/* What is kept in a scene's `reserved`: each array's capacity, and a pointer to the history. */
enum {
    BALL_ROOM,
    WALL_ROOM,
    POCKET_ROOM,
    SENSOR_ROOM,
    HISTORY
};

#define ITEM_KINDS (1U << BD_ITEM_WALL | 1U << BD_ITEM_POCKET | 1U << BD_ITEM_SENSOR)

typedef struct scene_history {
    uint64_t epoch;          /* how often the balls have been renumbered */
    unsigned taken_kinds;    /* of item that it has taken from a world, a bit for each */
    ARRAY_OF(ball_key) keys; /* by index; a ball beyond them has the key {epoch, index} */
} scene_history;

/* NULL until an update has renumbered the balls, or taken any item. */
static inline scene_history *history_of(const bd_scene *scene) {
    void *history;
    memcpy(&history, &scene->reserved[HISTORY], sizeof history);
    return history;
}

static inline ball_key key_of_index(const bd_scene *scene, size_t index) {
    const scene_history *history = history_of(scene);
    if (history && index < history->keys.count) {
        return history->keys.items[index];
    }
    return (ball_key){history ? history->epoch : 0, index};
}

static inline bool is_same_key(ball_key a, ball_key b) {
    return a.epoch == b.epoch && a.id == b.id;
}

static inline bool are_no_tags(bd_tags tags) {
    return tags.user == 0 && tags.layer == 0 && tags.ignores == 0;
}

/* Makes room for `count` balls in all. Tags, if there are any, have as much. False if memory ran
 * out. */
bool bd_scene_reserve_balls(bd_scene *scene, size_t count, bool with_tags);

#endif
