/* Judging what the caller gives. Each message names the field, as a scene file spells it. */
#ifndef BD_WORLD_VALIDATE_H
#define BD_WORLD_VALIDATE_H

#include "world/state/items.h"

bd_status bd_validate_def(const bd_world_def *def, bd_error *error);

/* All but its position. */
bd_status bd_validate_motion(const bd_world *world, const bd_ball *ball, bd_error *error);

bd_status bd_validate_ball(const bd_world *world, const bd_ball *ball, bd_error *error);
bd_status bd_validate_strike(const bd_strike *strike, bd_error *error);
bd_status bd_validate_tags(bd_tags tags, bd_error *error);
bd_status bd_validate_item(const bd_world *world, const item_def *def, bd_error *error);
bd_status bd_validate_probe(const bd_world *world, bd_probe probe, bd_error *error);

/* Gives the slot of a ball that exists. */
bd_status bd_find_ball(const bd_world *world, bd_ball_id id, uint32_t *ball, bd_error *error);

/* Whether an index is in range, and unless it `may_be_removed`, in use. */
bd_status bd_find_item(const bd_world *world, bd_item_kind kind, size_t index, bool may_be_removed,
                       bd_error *error);

static inline const char *kind_name(bd_item_kind kind) {
    static const char *const names[] = {"", "ball", "wall", "pocket", "sensor"};
    return names[kind];
}

#endif
