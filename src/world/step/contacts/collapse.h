/* Telling inelastic collapse and pressing from a run of ordinary impacts, by counts that each ball
 * carries. */
#ifndef BD_WORLD_COLLAPSE_H
#define BD_WORLD_COLLAPSE_H

#include "physics/contacts/lasting.h"
#include "world/state/world.h"

typedef enum lasting_kind {
    NOT_LASTING,
    LASTING_PRESSED, /* the cloth keeps bringing the balls back, from ever lower bounces */
    LASTING_COLLAPSE /* hit follows hit with no room between */
} lasting_kind;

/* For an island of closing contacts. */
lasting_kind bd_lasting_kind(const bd_world *world, const island *group);

/* These come before the balls' trajectories and versions change. */
void bd_count_bounce(bd_world *world, const island *group);
void bd_count_settling(bd_world *world, uint32_t ball);

/* What it takes for an island in lasting contact to make headway. */
remedy bd_choose_remedy(const bd_world *world, const island *group);

#endif
