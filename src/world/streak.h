/* Telling lasting contact from a run of ordinary impacts, by counts that each ball carries. */
#ifndef BD_WORLD_STREAK_H
#define BD_WORLD_STREAK_H

#include "physics/lasting.h"
#include "world/state.h"

typedef enum lasting_kind {
    NOT_LASTING,
    LASTING_PRESSED, /* the cloth keeps bringing the balls back, from ever lower bounces */
    LASTING_STREAK   /* hit follows hit with no room between */
} lasting_kind;

/* For a cluster of closing contacts. */
lasting_kind bd_lasting_kind(const bd_world *world, const cluster *group);

/* These come before the balls' courses and versions change. */
void bd_count_bounce(bd_world *world, const cluster *group);
void bd_count_settling(bd_world *world, uint32_t ball);

/* What it takes for a cluster in lasting contact to make headway. */
remedy bd_choose_remedy(const bd_world *world, const cluster *group);

#endif
