/* What a scene is drawn on. The scene names it in `meta.look`; the geometry has no say. */
#ifndef COMMON_TABLE_LOOK_H
#define COMMON_TABLE_LOOK_H

#include <stdbool.h>

typedef enum table_look {
    LOOK_PLAIN,
    LOOK_POOL,
    LOOK_CAROM,
    LOOK_EARTH,
    LOOK_CHECKERS,
    LOOK_BOARD, /* upright, with gravity */
    LOOK_SNOOKER
} table_look;

/* As `meta.look` spells it. */
const char *table_look_name(table_look look);

/* False for a name that is no look's, NULL too, and then `*look` is left alone. */
bool table_look_named(const char *name, table_look *look);

/* For a scene with no `meta.look`, from its `meta.mode`, which may be NULL. */
table_look table_look_of_mode(const char *mode);

#endif
