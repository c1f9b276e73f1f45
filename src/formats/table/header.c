/* Matching a header's names to the coordinates of points. */
#include "formats/table/header.h"

#include "formats/table/cells.h"
#include "formats/table/names.h"

#include <stdio.h>

#define ADVICE "name the columns of x1, y1, x2, y2 with --columns"
#define MAX_SEARCHED 8192 /* bytes of a row; the search for tags is quadratic */

/* Tags that also tell the order of the points, best first. With other tags the columns' order does.
 */
static const char *const schemes[][MOST_POINTS] = {
    {"1", "2", "3", "4"},     {"0", "1", "2", "3"}, {"a", "b", "c", "d"},
    {"p1", "p2", "p3", "p4"}, {"start", "end"},     {"from", "to"},
    {"begin", "end"},         {"", "end"},          {"", "2"},
};

/* The first so many name four points. */
#define SCHEMES_OF_FOUR 4

/* How well a row fits one scheme. */
typedef struct match {
    table_layout layout;
    const char *const *tags;
    size_t named;     /* how many coordinates */
    bd_span repeated; /* the name of one that has two columns */
} match;

static match match_row(bd_span row, char separator, name_detail detail, const char *const *tags,
                       size_t points) {
    match found = {.layout = bd_empty_layout(), .tags = tags};
    found.layout.separator = separator;
    cell_cursor cursor = cells_of(row, separator);
    for (bd_span cell; bd_next_cell(&cursor, &cell); found.layout.width++) {
        /* In "x1 (m) y1 (m)", a unit is no column. */
        if (separator == ' ' && (starts_with(cell, "(") || starts_with(cell, "["))) {
            found.layout.width--;
            continue;
        }
        plain_name name = bd_plain_name(cell, detail);
        if (found.layout.geometry == NO_COLUMN && tags == schemes[0] && bd_is_geometry_name(cell)) {
            found.layout.geometry = found.layout.width;
        }
        for (size_t point = 0; point < points; point++) {
            size_t axis = bd_axis_for_tag(&name, tags[point]);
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
static bool find_missing(const match *found, size_t points, plain_name *name) {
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
            (void)snprintf(name->text, sizeof name->text, "%c%.16s", "xyz"[i % AXES],
                           found -> tags[i / AXES]);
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

/* Says which names were taken for which coordinates. */
static void describe_reading(bd_span row, const table_layout *layout, size_t points,
                             bd_error *doubt) {
    char names[sizeof doubt->message] = "";
    for (size_t i = 0, size = 0; i < 2 * points; i++, size = strlen(names)) {
        bd_span name = bd_cell_at(row, layout->separator, layout->columns[i / 2][i % 2]);
        (void)snprintf(names + size, sizeof names - size, "%s\"%s\"", i ? ", " : "", QUOTED(name));
    }
    (void)FAIL(doubt, BD_INVALID,
               "the columns %.350s are taken as x1, y1, x2, y2%s; if they are not, give --columns",
               names, points == 4 ? ", x3, y3, x4, y4" : "");
}

/* ---- Tags that are in no scheme ---- */

/* A tag for which the row has both an x and a y. */
typedef struct named_point {
    plain_name tag;
    bd_span x_name;
} named_point;

/* Stops at `most`. A name that stands twice makes it 0. */
static size_t find_points(bd_span row, char separator, name_detail detail, named_point *points,
                          size_t most) {
    size_t count = 0;
    cell_cursor cursor = cells_of(row, separator);
    for (bd_span cell; count < most && bd_next_cell(&cursor, &cell);) {
        plain_name name = bd_plain_name(cell, detail), tag, missing;
        for (size_t state = 0; bd_next_x_tag(&name, &state, &tag);) {
            const char *tags[] = {tag.text};
            match found = match_row(row, separator, detail, tags, 1);
            if (!find_missing(&found, 1, &missing)) {
                if (found.repeated.text) {
                    return 0;
                }
                points[count++] = (named_point){tag, cell};
                break;
            }
        }
    }
    return count;
}

/* The one letter before the axis, as in "dx" and "o_lon", or 0. */
static char initial_of(const named_point *point) {
    bd_span name = point->x_name;
    size_t end = 2;
    while (end < name.size && is_letter(name.text[end])) {
        end++;
    }
    bool has_one = name.size > 1 && is_letter(name.text[0]) &&
                   bd_axis_word((bd_span){name.text + 1, end - 1}) == 0;
    return (char)(has_one ? lower_case(name.text[0]) : '\0');
}

/* After another initial they may be a destination and a graph's node: ox, oy, dx, dy. */
static bool may_be_offset(const named_point *point) {
    return initial_of(point) == 'd' || initial_of(point) == 'v';
}

static bool is_offset(const named_point *point, const named_point *first) {
    static const char *const words[] = {"delta", "Δ",   "δ",   "diff", "offset",
                                        "size",  "len", "dir", "vel"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        if (strstr(point->tag.text, words[i]) && !strstr(first->tag.text, words[i])) {
            return true;
        }
    }
    return may_be_offset(point) && !initial_of(first);
}

static bd_status match_any_tags(bd_span row, char separator, name_detail detail, size_t points,
                                table_layout *layout, bd_error *doubt, bd_error *error) {
    named_point named[2 * MOST_POINTS];
    size_t count = find_points(row, separator, detail, named, 2 * MOST_POINTS), kept = 0;
    const char *tags[2 * MOST_POINTS];
    const named_point *offset = NULL;
    bool doubtful = false;
    for (size_t i = 0; i < count; i++) {
        if (is_offset(&named[i], &named[i == 0 ? count - 1 : 0])) {
            offset = &named[i];
        } else {
            tags[kept++] = named[i].tag.text;
            /* Beside a bare x and y, the other pair may be anything. */
            doubtful |= named[i].tag.size == 0 || may_be_offset(&named[i]);
        }
    }
    if (kept < points && offset) {
        return FAIL(error, BD_INVALID,
                    "\"%s\" looks like an offset, and a row holds a segment's two ends; add "
                    "columns for the second, or " ADVICE,
                    QUOTED(offset->x_name));
    }
    if (kept > points) {
        return FAIL(error, BD_INVALID, "the header names more than %zu points; " ADVICE, points);
    }
    if (kept == points) {
        *layout = match_row(row, separator, detail, tags, points).layout;
        resolve_z_columns(layout, points);
    }
    if (kept == points && doubtful) {
        describe_reading(row, layout, points, doubt);
    }
    return BD_OK;
}

/* NumPy and gnuplot put the header in a comment. */
static bd_span without_comment_mark(bd_span row) {
    return span_from(row, starts_with(row, "# ") ? 2 : 0);
}

bd_status bd_read_header(bd_span row, size_t points, table_layout *layout, bd_error *doubt,
                         bd_error *error) {
    row = without_comment_mark(row);
    match best = {.layout = bd_empty_layout()};
    table_layout of_geometry = bd_empty_layout();
    plain_name missing;
    for (const char *separator = CELL_SEPARATORS; *separator; separator++) {
        for (size_t i = 0; i < (points > 2 ? SCHEMES_OF_FOUR : sizeof schemes / sizeof *schemes);
             i++) {
            match found = match_row(row, *separator, NAME_ASCII, schemes[i], points);
            if (!find_missing(&found, points, &missing)) {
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
    for (const char *separator = CELL_SEPARATORS; *separator && row.size < MAX_SEARCHED;
         separator++) {
        for (name_detail detail = NAME_ANY_SCRIPT; detail <= NAME_WITH_BRACKETS; detail++) {
            bd_status status =
                match_any_tags(row, *separator, detail, points, layout, doubt, error);
            if (layout->separator || (status != BD_OK && !of_geometry.separator)) {
                return status;
            }
        }
    }
    if (points == 2 && of_geometry.separator) {
        *layout = of_geometry;
    } else if (best.named + 1 >= 2 * points && find_missing(&best, points, &missing)) {
        return FAIL(error, BD_INVALID, "the header has no column %s", missing.text);
    }
    return BD_OK;
}

bd_status bd_check_unknown_header(bd_span row, char separator, size_t points, bd_error *doubt,
                                  bd_error *error) {
    row = without_comment_mark(row);
    if (separator == ' ' && memchr(row.text, '\t', row.size)) {
        separator = '\t'; /* names may hold spaces */
    }
    if (bd_count_cells(row, separator).filled != 2 * points) {
        return BD_OK;
    }
    table_layout layout = {.separator = separator};
    cell_cursor cursor = cells_of(row, separator);
    size_t found = 0;
    for (bd_span cell; bd_next_cell(&cursor, &cell); layout.width++) {
        size_t axis = bd_axis_word(cell);
        if (axis < AXES && (axis > 0) != found % 2) {
            return FAIL(error, BD_INVALID, "the header has \"%s\" where %c%zu would stand; " ADVICE,
                        QUOTED(cell), "xy"[found % 2], found / 2 + 1);
        }
        if (cell.size > 0) {
            layout.columns[found / 2][found % 2] = layout.width;
            found++;
        }
    }
    describe_reading(row, &layout, points, doubt);
    return BD_OK;
}
