/* A column's name as an axis and a tag. The tag tells which point it belongs to: "source_x"
 * is the axis x with the tag "source", and "Lat 2" is y with "2". */
#ifndef BD_FORMATS_TABLE_NAMES_H
#define BD_FORMATS_TABLE_NAMES_H

#include "formats/table/layout.h"

/* What counts in a name beside its ASCII letters and digits. Each keeps what the last does. */
typedef enum name_detail {
    NAME_ASCII,
    NAME_ANY_SCRIPT,
    NAME_WITH_BRACKETS /* which otherwise hold a unit */
} name_detail;

/* In lower case, and without punctuation: "X_1 (m)" is "x1". */
typedef struct plain_name {
    char text[96];
    size_t size;
} plain_name;

plain_name bd_plain_name(bd_span cell, name_detail detail);

/* The axis that a name gives to the point with this tag, or AXES. */
size_t bd_axis_for_tag(const plain_name *name, const char *tag);

/* Each call gives another way to take a word for x out of the name. `*state` starts as 0. */
bool bd_next_x_tag(const plain_name *name, size_t *state, plain_name *tag);

/* The axis that stands in the name as a word of its own, or AXES. */
size_t bd_axis_word(bd_span cell);

/* Whether it is one of the names that GIS programs give to a column of WKT. */
bool bd_is_geometry_name(bd_span cell);

#endif
