/* Release 1's tables. A link of version 1 tells only how its scene differs from one of these, so
 * they must never change, whatever becomes of the presets. */
#ifndef GAME_VERSION1_TABLES_H
#define GAME_VERSION1_TABLES_H

#include "look/stage.h"

enum {
    VERSION1_TABLE_COUNT = 5
};

/* Gives an empty scene the physics, walls and pockets of a table. False if memory runs out. */
bool version1_table_build(size_t index, bd_scene *scene);

/* The playing surface of a match, by the name of its rules. */
bd_bounds version1_match_bounds(const char *rules, bd_table size);

/* Version 1 stores no look. This is the one that release 1 gave the scene: that of a table with the
 * same cushions or the same ground. False if there is none. */
bool version1_table_look(const bd_scene *scene, render_stage *stage);

#endif
