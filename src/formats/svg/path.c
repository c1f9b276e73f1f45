/* The commands in a path's `d`. */
#include "formats/svg/shapes.h"

#define ROUNDING 1e-12 /* that relative moves gather, as a share of the coordinates */

typedef struct path_reader {
    svg_pen *pen;
    bd_span rest;
    char command, previous; /* in lower case */
    bool is_relative;
    bd_vec2 control; /* the last one of the previous curve */
    double size;     /* of the subpath's largest coordinates so far */
} path_reader;

static bd_status refuse(const path_reader *reader, const char *wanted) {
    return bd_svg_refuse(reader->pen->source, "d", wanted, reader->rest);
}

static bd_status read_number(path_reader *reader, double *number) {
    return bd_svg_take_number(&reader->rest, number) ? BD_OK : refuse(reader, "a number");
}

/* It is one digit, and nothing need follow it: "a5 5 0 0110 0". */
static bd_status read_flag(path_reader *reader, bool *flag) {
    *flag = starts_with(reader->rest, "1");
    if (!*flag && !starts_with(reader->rest, "0")) {
        return refuse(reader, "a flag, 0 or 1");
    }
    reader->rest = span_from(reader->rest, 1);
    bd_svg_skip_separator(&reader->rest);
    return BD_OK;
}

/* Relative moves that add up to nothing in decimals should close the line. */
static bd_vec2 settle(path_reader *reader, bd_vec2 point) {
    bd_vec2 start = reader->pen->start;
    reader->size = max_of(reader->size, vec2_l1_norm(point));
    bool is_back = vec2_l1_norm(vec2_sub(point, start)) <= ROUNDING * reader->size;
    return reader->is_relative && is_back && reader->size < INFINITY ? start : point;
}

static bd_status read_points(path_reader *reader, bd_vec2 *points, size_t count) {
    for (size_t i = 0; i < count; i++) {
        TRY(read_number(reader, &points[i].x));
        TRY(read_number(reader, &points[i].y));
        points[i] = reader->is_relative ? vec2_add(reader->pen->at, points[i]) : points[i];
    }
    points[count - 1] = settle(reader, points[count - 1]);
    return BD_OK;
}

static bd_status read_level_line(path_reader *reader) {
    bd_vec2 to = reader->pen->at;
    double number = 0, *changed = reader->command == 'h' ? &to.x : &to.y;
    TRY(read_number(reader, &number));
    *changed = reader->is_relative ? *changed + number : number;
    return bd_pen_line(reader->pen, settle(reader, to));
}

/* S and T mirror the last control point, if the curve before was of their degree. */
static bd_status read_curve(path_reader *reader) {
    bd_vec2 from = reader->pen->at, points[3];
    bool is_cubic = reader->command == 'c' || reader->command == 's';
    bool is_smooth = reader->command == 's' || reader->command == 't';
    bool follows = strchr(is_cubic ? "cs" : "qt", reader->previous) != NULL;
    points[0] = follows ? vec2_add(from, vec2_sub(from, reader->control)) : from;
    TRY(read_points(reader, points + is_smooth, 2U + is_cubic - is_smooth));
    reader->control = points[is_cubic];
    if (is_cubic) {
        return bd_pen_cubic(reader->pen, points[0], points[1], points[2]);
    }
    return bd_pen_cubic(reader->pen, vec2_lerp(from, points[0], 2.0 / 3),
                        vec2_lerp(points[1], points[0], 2.0 / 3), points[1]);
}

static bd_status read_arc(path_reader *reader) {
    svg_arc arc = {0};
    bd_vec2 to = {0, 0};
    TRY(read_number(reader, &arc.radii.x));
    TRY(read_number(reader, &arc.radii.y));
    TRY(read_number(reader, &arc.turn));
    TRY(read_flag(reader, &arc.is_large));
    TRY(read_flag(reader, &arc.is_positive));
    TRY(read_points(reader, &to, 1));
    return bd_pen_arc(reader->pen, arc, to);
}

static bd_status read_arguments(path_reader *reader) {
    svg_pen *pen = reader->pen;
    bd_vec2 to = {0, 0};
    switch (reader->command) {
    case 'm':
        TRY(read_points(reader, &to, 1));
        bd_pen_move(pen, to);
        reader->size = vec2_l1_norm(to);
        return BD_OK;
    case 'l':
        TRY(read_points(reader, &to, 1));
        return bd_pen_line(pen, to);
    case 'h':
    case 'v':
        return read_level_line(reader);
    case 'a':
        return read_arc(reader);
    case 'z':
        TRY(bd_pen_line(pen, pen->start));
        bd_pen_move(pen, pen->start);
        return BD_OK;
    default:
        return read_curve(reader);
    }
}

/* With no letter the last command goes on, but a move goes on as lines. */
static bd_status read_command(path_reader *reader) {
    char letter = reader->rest.text[0];
    reader->previous = reader->command;
    if (!reader->command && lower_case(letter) != 'm') {
        return refuse(reader, "M to begin with");
    }
    if (!is_letter(letter) && reader->command != 'z') {
        reader->command = (char)(reader->command == 'm' ? 'l' : reader->command);
        return BD_OK;
    }
    if (!strchr("mlhvcsqtaz", lower_case(letter))) {
        return refuse(reader, "a command");
    }
    reader->command = lower_case(letter);
    reader->is_relative = letter == reader->command;
    reader->rest = span_from(reader->rest, 1);
    bd_svg_skip_separator(&reader->rest);
    return BD_OK;
}

bd_status bd_svg_draw_path(svg_pen *pen, bool is_filled) {
    (void)is_filled;
    path_reader reader = {pen, .rest = bd_svg_value(pen->source, "d")};
    while (reader.rest.size > 0 && !is_word(reader.rest, "none")) {
        TRY(read_command(&reader));
        TRY(read_arguments(&reader));
    }
    return BD_OK;
}
