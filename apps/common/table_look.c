/* The names of the tables' looks, and the look that each mode had before scenes named one. */
#include "common/table_look.h"

#include <string.h>

static const struct {
    const char *name;
    const char *modes[4]; /* ends with NULL */
} looks[] = {
    [LOOK_PLAIN] = {"plain", {NULL}},
    [LOOK_POOL] = {"pool", {"eight-ball", "nine-ball", "practice"}},
    [LOOK_CAROM] = {"carom", {"three-cushion"}},
    [LOOK_EARTH] = {"earth", {"ring"}},
    [LOOK_CHECKERS] = {"checkers", {"marble", "chain"}},
    [LOOK_BOARD] = {"board", {NULL}},
    [LOOK_SNOOKER] = {"snooker", {"snooker"}},
};

#define LOOK_COUNT (sizeof looks / sizeof *looks)

const char *table_look_name(table_look look) {
    return looks[look].name;
}

bool table_look_named(const char *name, table_look *look) {
    for (size_t i = 0; name && i < LOOK_COUNT; i++) {
        if (strcmp(name, looks[i].name) == 0) {
            *look = (table_look)i;
            return true;
        }
    }
    return false;
}

table_look table_look_of_mode(const char *mode) {
    for (size_t i = 0; mode && i < LOOK_COUNT; i++) {
        for (const char *const *own = looks[i].modes; *own; own++) {
            if (strcmp(mode, *own) == 0) {
                return (table_look)i;
            }
        }
    }
    return LOOK_PLAIN;
}
