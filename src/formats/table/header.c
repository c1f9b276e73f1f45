/* Matching a header's names to the coordinates of points. */
#include "formats/table/header.h"

#include "formats/table/cells.h"
#include "textio/span.h"

#include <stdio.h>

enum {
    NAME_SIZE = 24
};

/* The ways to tell the points apart, best first. A name is an axis with one of these before or
 * after it: x1, start_x, xend. */
static const char *const schemes[][MOST_POINTS] = {
    {"1", "2", "3", "4"},     {"0", "1", "2", "3"}, {"a", "b", "c", "d"},
    {"p1", "p2", "p3", "p4"}, {"start", "end"},     {"from", "to"},
    {"begin", "end"},         {"", "end"},          {"", "2"},
};

static const struct {
    const char *name;
    size_t axis;
} axes[] = {{"x", 0},    {"y", 1},         {"z", 2},   {"lon", 0},     {"lng", 0},
            {"long", 0}, {"longitude", 0}, {"lat", 1}, {"latitude", 1}};

table_layout bd_empty_layout(void) {
    table_layout layout = {.geometry = NO_COLUMN};
    for (size_t point = 0; point < MOST_POINTS; point++) {
        for (size_t axis = 0; axis < AXES; axis++) {
            layout.columns[point][axis] = NO_COLUMN;
        }
    }
    return layout;
}

/* Its letters and digits in lower case, up to a unit in brackets: "X_1 (m)" is "x1". */
static bd_span plain_name(bd_span cell, char name[NAME_SIZE]) {
    size_t size = 0;
    for (size_t i = 0; i < cell.size && size < NAME_SIZE; i++) {
        if (cell.text[i] == '(' || cell.text[i] == '[') {
            break;
        }
        if (is_letter(cell.text[i]) || is_digit(cell.text[i])) {
            name[size++] = lower_case(cell.text[i]);
        }
    }
    return (bd_span){name, size};
}

static bool is_joined_from(bd_span name, const char *first, const char *second) {
    return starts_with(name, first) && is_word(span_from(name, strlen(first)), second);
}

/* The axis that a name gives to the point with this tag, or AXES. */
static size_t axis_named(bd_span name, const char *tag) {
    for (size_t i = 0; i < sizeof axes / sizeof axes[0]; i++) {
        if (is_joined_from(name, axes[i].name, tag) || is_joined_from(name, tag, axes[i].name)) {
            return axes[i].axis;
        }
    }
    return AXES;
}

/* How well a row fits one scheme. */
typedef struct match {
    table_layout layout;
    const char *const *tags;
    size_t named;     /* how many coordinates */
    bd_span repeated; /* the name of one that has two columns */
} match;

static match match_row(bd_span row, char separator, const char *const *tags, size_t points) {
    static const char *const geometry[] = {"wkt", "geometry", "geom", "thegeom", "wktgeom", NULL};
    match found = {.layout = bd_empty_layout(), .tags = tags};
    found.layout.separator = separator;
    cell_cursor cursor = cells_of(row, separator);
    for (bd_span cell; bd_next_cell(&cursor, &cell); found.layout.width++) {
        /* In "x1 (m) y1 (m)", a unit is no column. */
        if (separator == ' ' && (starts_with(cell, "(") || starts_with(cell, "["))) {
            found.layout.width--;
            continue;
        }
        char letters[NAME_SIZE];
        bd_span name = plain_name(cell, letters);
        if (found.layout.geometry == NO_COLUMN && is_one_of(name, geometry)) {
            found.layout.geometry = found.layout.width;
        }
        for (size_t point = 0; point < points; point++) {
            size_t axis = axis_named(name, tags[point]);
            if (axis < AXES && found.layout.columns[point][axis] != NO_COLUMN) {
                found.repeated = cell;
            } else if (axis < AXES) {
                found.layout.columns[point][axis] = found.layout.width;
                found.named++;
            }
        }
    }
    return found;
}

/* Every point needs the same two axes or three. Names a column that is lacking, or returns false.
 */
static bool find_missing(const match *found, size_t points, char name[NAME_SIZE]) {
    bool used[AXES] = {true, false, false};
    for (size_t point = 0; point < points; point++) {
        for (size_t axis = 1; axis < AXES; axis++) {
            used[axis] |= found->layout.columns[point][axis] != NO_COLUMN;
        }
    }
    /* A stray z beside whole x and y is just another column. */
    used[2] = used[2] && !used[1];
    used[1] = !used[2];
    for (size_t i = 0; i < points * AXES; i++) {
        if (used[i % AXES] && found->layout.columns[i / AXES][i % AXES] == NO_COLUMN) {
            (void)snprintf(name, NAME_SIZE, "%c%s", "xyz"[i % AXES], found -> tags[i / AXES]);
            return true;
        }
    }
    return false;
}

/* Keeps z only if every point has it. Without y, it takes y's place. */
static void resolve_z_columns(table_layout *layout, size_t points) {
    bool whole = points == 2;
    for (size_t point = 0; point < points; point++) {
        size_t *columns = layout->columns[point];
        if (columns[1] == NO_COLUMN) {
            columns[1] = columns[2];
            columns[2] = NO_COLUMN;
        }
        whole &= columns[2] != NO_COLUMN;
    }
    for (size_t point = 0; point < points && !whole; point++) {
        layout->columns[point][2] = NO_COLUMN;
    }
}

bd_status bd_read_header(bd_span row, size_t points, table_layout *layout, bd_error *error) {
    /* NumPy and gnuplot put the header in a comment. */
    if (starts_with(row, "# ")) {
        row = span_from(row, 2);
    }
    match best = {.layout = bd_empty_layout()};
    table_layout of_geometry = bd_empty_layout();
    char missing[NAME_SIZE] = "";
    for (const char *separator = CELL_SEPARATORS; *separator; separator++) {
        for (size_t i = 0; i < sizeof schemes / sizeof schemes[0] && schemes[i][points - 1]; i++) {
            match found = match_row(row, *separator, schemes[i], points);
            if (!find_missing(&found, points, missing)) {
                if (found.repeated.text) {
                    return FAIL(error, BD_INVALID, "two columns are named \"%s\"",
                                QUOTED(found.repeated));
                }
                *layout = found.layout;
                layout->geometry = NO_COLUMN;
                resolve_z_columns(layout, points);
                return BD_OK;
            }
            best = found.named > best.named ? found : best;
            if (found.layout.geometry != NO_COLUMN && found.layout.width > of_geometry.width &&
                *separator != ' ') {
                of_geometry.separator = *separator;
                of_geometry.width = found.layout.width;
                of_geometry.geometry = found.layout.geometry;
            }
        }
    }
    if (points == 2 && of_geometry.separator) {
        *layout = of_geometry;
    } else if (best.named + 1 >= 2 * points && find_missing(&best, points, missing)) {
        return FAIL(error, BD_INVALID, "the header has no column %s", missing);
    }
    return BD_OK;
}
