/* Which columns of a table hold which coordinates. */
#ifndef BD_FORMATS_TABLE_LAYOUT_H
#define BD_FORMATS_TABLE_LAYOUT_H

#include "textio/span.h"

enum {
    MOST_POINTS = 4,
    AXES = 3
};

#define NO_COLUMN SIZE_MAX

typedef struct table_layout {
    char separator; /* 0 while there is no layout */
    size_t width;   /* no cell from here on may be filled; with 0, none but the coordinates */
    size_t columns[MOST_POINTS][AXES];
    size_t geometry; /* a column of WKT, in place of the others */
} table_layout;

static inline table_layout bd_empty_layout(void) {
    table_layout layout = {.geometry = NO_COLUMN};
    for (size_t point = 0; point < MOST_POINTS; point++) {
        for (size_t axis = 0; axis < AXES; axis++) {
            layout.columns[point][axis] = NO_COLUMN;
        }
    }
    return layout;
}

#endif
