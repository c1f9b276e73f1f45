/* The cells of one row of a table, and the numbers in them. */
#ifndef BD_FORMATS_TABLE_CELLS_H
#define BD_FORMATS_TABLE_CELLS_H

#include "textio/input.h"

/* In the order to try them. A space stands for any run of spaces and tabs. */
#define CELL_SEPARATORS ";\t,| "

typedef struct cell_cursor {
    bd_span rest;
    char separator;
    bool ended;
    bool unclosed; /* a quote was still open at the end of the row */
} cell_cursor;

static inline cell_cursor cells_of(bd_span row, char separator) {
    return (cell_cursor){.rest = row, .separator = separator};
}

/* The next cell, without its quotes and the blanks around it. False after the last. */
bool bd_next_cell(cell_cursor *cursor, bd_span *cell);

/* Whether the whole cell is a number, with either decimal mark. It may be infinite. */
bool bd_cell_number(bd_span cell, double *value);

/* Whether a number's one mark could as well group thousands, as in 1,234. */
bool bd_could_be_grouped(bd_span number, char mark);

/* Whether a cell that is not a number is one with its thousands set apart, as 1 234,5 is. */
bool bd_has_digit_groups(bd_span cell);

/* What programs write where a number should be. It makes a bad row, not a title. */
bool bd_is_failed_number(bd_span cell);

typedef struct cell_counts {
    char separator;
    size_t first_filled, first_number; /* columns */
    size_t cells, filled, numbers;
} cell_counts;

cell_counts bd_count_cells(bd_span text, char separator);

/* Empty if the row is too short. */
bd_span bd_cell_at(bd_span row, char separator, size_t column);

/* A row that ends inside quotes goes on up to the next line that has an odd number of them. */
bool bd_ends_inside_quotes(bd_span text, char separator);
bool bd_has_odd_quotes(bd_span text);

#endif
