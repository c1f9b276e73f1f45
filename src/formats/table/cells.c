/* Cutting a row into cells, and reading a cell as a number. */
#include "formats/table/cells.h"

#include "textio/number.h"
#include "textio/span.h"

#define NO_BREAK_SPACE "\xc2\xa0"
#define MINUS_SIGN "\xe2\x88\x92"

static size_t find_separator(bd_span text, size_t from, char separator) {
    if (separator != ' ') {
        const char *found = memchr(text.text + from, separator, text.size - from);
        return found ? (size_t)(found - text.text) : text.size;
    }
    while (from < text.size && !is_blank(text.text[from])) {
        from++;
    }
    return from;
}

/* Of text that starts with a quote. Two in a row stand for one. */
static size_t find_closing_quote(bd_span text) {
    size_t at = find_separator(text, 1, '"');
    while (at + 1 < text.size && text.text[at + 1] == '"') {
        at = find_separator(text, at + 2, '"');
    }
    return at;
}

bool bd_next_cell(cell_cursor *cursor, bd_span *cell) {
    bd_span rest = cursor->rest;
    char separator = cursor->separator;
    while (rest.size > 0 && is_blank(rest.text[0]) && (separator != '\t' || rest.text[0] == ' ')) {
        rest = span_from(rest, 1);
    }
    if (cursor->ended || (separator == ' ' && rest.size == 0)) {
        return false;
    }
    bool quoted = rest.size > 0 && rest.text[0] == '"';
    size_t closing = quoted ? find_closing_quote(rest) : 0;
    size_t end = find_separator(rest, closing, separator);
    *cell = trimmed((bd_span){rest.text, end});
    if (quoted && cell->size == closing + 1) {
        *cell = trimmed((bd_span){rest.text + 1, closing - 1});
    }
    cursor->unclosed = quoted && closing == rest.size;
    cursor->ended = end == rest.size;
    cursor->rest = span_from(rest, end + !cursor->ended);
    return true;
}

static bool is_plain_number(bd_span cell, double *value) {
    const char *end = cell.text + cell.size;
    return bd_parse_number(cell.text, end, '.', value) == end ||
           bd_parse_number(cell.text, end, ',', value) == end;
}

bool bd_cell_number(bd_span cell, double *value) {
    if (is_plain_number(cell, value)) {
        return true;
    }
    /* What comes along when a table is pasted from a page. */
    while (starts_with(cell, NO_BREAK_SPACE)) {
        cell = span_from(cell, 2);
    }
    while (cell.size >= 2 && starts_with(span_from(cell, cell.size - 2), NO_BREAK_SPACE)) {
        cell.size -= 2;
    }
    bool negative = starts_with(cell, MINUS_SIGN) && cell.size > 3 && is_digit(cell.text[3]);
    if (!is_plain_number(span_from(cell, negative ? 3 : 0), value)) {
        return false;
    }
    *value = negative ? -*value : *value;
    return true;
}

bool bd_could_be_grouped(bd_span number, char mark) {
    while (number.size > 0 && !is_digit(number.text[0]) && number.text[0] != mark) {
        number = span_from(number, 1);
    }
    if (number.size < 5 || number.size > 7 || number.text[0] == '0') {
        return false;
    }
    const char *group = number.text + number.size - 3;
    return group[-1] == mark && is_digit(group[0]) && is_digit(group[1]) && is_digit(group[2]);
}

bool bd_has_digit_groups(bd_span cell) {
    size_t runs = 0, run = 0;
    bool has_group = false;
    for (size_t i = 0; i <= cell.size; i++) {
        if (i < cell.size && is_letter(cell.text[i])) {
            return false;
        }
        if (i < cell.size && is_digit(cell.text[i])) {
            runs += run++ == 0;
        } else {
            has_group |= runs == 2 && run == 3;
            run = 0;
        }
    }
    return has_group;
}

bool bd_is_failed_number(bd_span cell) {
    static const char *const words[] = {"nan",  "-nan", "inf",     "-inf",    "infinity", "na",
                                        "null", "#n/a", "#div/0!", "#value!", "#ref!",    NULL};
    return is_one_of(cell, words);
}

cell_counts bd_count_cells(bd_span text, char separator) {
    cell_counts count = {.separator = separator};
    cell_cursor cursor = cells_of(text, separator);
    for (bd_span cell; bd_next_cell(&cursor, &cell); count.cells++) {
        double value;
        bool is_number = bd_cell_number(cell, &value) || bd_is_failed_number(cell);
        count.numbers += is_number;
        count.filled += cell.size > 0;
        count.first_filled += count.filled == 0;
        count.first_number += count.numbers == 0;
    }
    return count;
}

bd_span bd_cell_at(bd_span row, char separator, size_t column) {
    cell_cursor cursor = cells_of(row, separator);
    bd_span cell = {"", 0};
    for (size_t i = 0; i <= column; i++) {
        if (!bd_next_cell(&cursor, &cell)) {
            return (bd_span){"", 0};
        }
    }
    return cell;
}

bool bd_has_odd_quotes(bd_span text) {
    bool odd = false;
    for (size_t i = 0; i < text.size; i++) {
        odd ^= text.text[i] == '"';
    }
    return odd;
}

bool bd_ends_inside_quotes(bd_span text, char separator) {
    if (!memchr(text.text, '"', text.size)) {
        return false;
    }
    cell_cursor cursor = cells_of(text, separator);
    for (bd_span cell; bd_next_cell(&cursor, &cell);) {
    }
    return cursor.unclosed;
}
