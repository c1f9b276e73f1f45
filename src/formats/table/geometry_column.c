/* Looking through a table's first rows for WKT and WKB. */
#include "formats/table/geometry_column.h"

#include "formats/table/cells.h"
#include "formats/table/names.h"

#define FIRST_LOOK 65536
#define MAX_ROWS 1000   /* that are looked at; the first ones may have no geometry */
#define SHORTEST_WKB 42 /* a point's hexadecimal digits */

static bd_span take_row(bd_span *rest, char separator) {
    bd_span row = take_line(rest);
    for (bool open = bd_ends_inside_quotes(row, separator); open && rest->size > 0;) {
        bd_span line = take_line(rest);
        open = !bd_has_odd_quotes(line);
        row.size = (size_t)(line.text + line.size - row.text);
    }
    return row;
}

/* Of several such columns, one that is named like a geometry wins, and otherwise the first. Returns
 * false if the text ends in a row that may be the one. */
static bool search(bd_span text, bool is_all, bool (*has_lines)(bd_span cell),
                   table_layout *found) {
    size_t named = NO_COLUMN;
    for (int rows = 0; rows < MAX_ROWS && text.size > 0 && found->geometry == NO_COLUMN; rows++) {
        bd_span row = take_row(&text, found->separator), previous = {"", 0};
        if (text.size == 0 && !is_all) {
            return !memchr(row.text, '(', row.size);
        }
        cell_cursor cursor = cells_of(row, found->separator);
        found->width = 0;
        for (bd_span cell; bd_next_cell(&cursor, &cell); found->width++, previous = cell) {
            bool is_wkt = has_lines(cell);
            if (is_wkt && contains(previous, "srid=") && !contains(previous, "(")) {
                found->geometry =
                    NO_COLUMN; /* the semicolon of "SRID=4326;LINESTRING" is no separator */
                return true;
            }
            if (is_wkt && (found->geometry == NO_COLUMN || found->width == named)) {
                found->geometry = found->width;
            } else if (named == NO_COLUMN && bd_is_geometry_name(cell)) {
                named = found->width;
            }
        }
    }
    return true;
}

/* Spares a table of numbers the search: in WKT a number follows a bracket, in a header a unit. */
static bool may_have_wkt(bd_span text) {
    const char *bracket = memchr(text.text, '(', text.size);
    for (; bracket;
         bracket = memchr(bracket + 1, '(', (size_t)(text.text + text.size - bracket - 1))) {
        bd_span rest = span_from(text, (size_t)(bracket + 1 - text.text));
        skip_space(&rest);
        if (rest.size > 0 && !is_letter(rest.text[0])) {
            return true;
        }
    }
    return false;
}

bd_status bd_find_geometry_column(bd_input *input, bool (*has_lines)(bd_span cell),
                                  table_layout *layout, bd_error *error) {
    bool decided = false;
    for (size_t wanted = FIRST_LOOK; !decided; wanted *= 4) {
        bd_span ahead;
        TRY(bd_input_peek(input, wanted, &ahead, error));
        /* No more than was wanted, so that the answer does not depend on how a pipe delivers. */
        bool is_all = ahead.size < wanted;
        ahead.size = is_all ? ahead.size : wanted;
        decided = true;
        for (const char *separator = may_have_wkt(ahead) ? CELL_SEPARATORS : " "; *separator != ' ';
             separator++) {
            table_layout found = bd_empty_layout();
            found.separator = *separator;
            decided &= search(ahead, is_all, has_lines, &found);
            *layout = found.geometry != NO_COLUMN && found.width >= layout->width ? found : *layout;
        }
        decided |= layout->separator != '\0';
    }
    return BD_OK;
}

/* It starts with the byte order, and a type whose high bytes are mostly zero. */
bool bd_has_wkb(bd_span row) {
    for (size_t at = 0, run = 0; at < row.size; at++) {
        run = is_digit(row.text[at]) ||
                      (lower_case(row.text[at]) >= 'a' && lower_case(row.text[at]) <= 'f')
                  ? run + 1
                  : 0;
        const char *digits = row.text + at + 1 - run;
        if (run == SHORTEST_WKB && digits[0] == '0' &&
            (digits[1] == '1' ? digits[4] == '0' && memcmp(digits + 6, "00", 2) == 0
                              : digits[1] == '0' && memcmp(digits + 3, "0000", 4) == 0 &&
                                    memcmp(digits + 8, "00", 2) != 0)) {
            return true;
        }
    }
    return false;
}
