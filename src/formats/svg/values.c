/* Parsing numbers, lengths with their units, transforms and view boxes. */
#include "formats/svg/values.h"

#include "textio/number.h"

bd_span bd_svg_value(const svg_source *source, const char *name) {
    const char *text = bd_svg_attribute(source->tree, source->element, name);
    bd_span value = {text, text ? strlen(text) : 0};
    return text ? trimmed(value) : value;
}

bd_status bd_svg_refuse(const svg_source *source, const char *name, const char *wanted,
                        bd_span rest) {
    rest.size = rest.size < 24 ? rest.size : 24;
    return FAIL_ON_LINE(source->error, source->element->line,
                        rest.size > 0 ? "in \"%s\" of <%s>: expected %s, at \"%s\""
                                      : "in \"%s\" of <%s>: expected %s, but it ends%s",
                        name, EXCERPT(svg_name(source->tree, source->element)), wanted,
                        QUOTED(rest));
}

void bd_svg_skip_separator(bd_span *rest) {
    skip_space(rest);
    *rest = span_from(*rest, starts_with(*rest, ","));
    skip_space(rest);
}

bool bd_svg_take_number(bd_span *rest, double *number) {
    const char *end = bd_parse_number(rest->text, rest->text + rest->size, '.', number);
    if (!end || isinf(*number)) {
        return false;
    }
    *rest = span_from(*rest, (size_t)(end - rest->text));
    bd_svg_skip_separator(rest);
    return true;
}

/* What a percentage in this attribute is a share of. */
static double whole_length(bd_vec2 viewport, const char *name) {
    return strpbrk(name, "xw")   ? viewport.x
           : strpbrk(name, "yh") ? viewport.y
                                 : sqrt(vec2_dot(viewport, viewport) / 2);
}

bd_status bd_svg_length(const svg_source *source, const char *name, double *length) {
    bd_span text = bd_svg_value(source, name), unit = text;
    if (text.size == 0 || is_word(text, "auto")) {
        return BD_OK;
    }
    const struct {
        const char *name;
        double size, parts; /* so many user units for so many of it */
    } units[] = {{"", 1, 1},
                 {"px", 1, 1},
                 {"mm", 960, 254},
                 {"cm", 9600, 254},
                 {"in", 96, 1},
                 {"pt", 4, 3},
                 {"pc", 16, 1},
                 {"q", 240, 254},
                 {"em", 16, 1},
                 {"ex", 8, 1},
                 {"%", whole_length(source->viewport, name), 100}};
    double number = 0;
    bool has_number = bd_svg_take_number(&unit, &number);
    for (size_t i = 0; has_number && i < sizeof units / sizeof *units; i++) {
        if (is_word(unit, units[i].name)) {
            *length = number * units[i].size / units[i].parts;
            return BD_OK;
        }
    }
    return bd_svg_refuse(source, name, "a length", text);
}

bd_status bd_svg_lengths(const svg_source *source, const char *x, const char *y, bd_vec2 *pair) {
    TRY(bd_svg_length(source, x, &pair->x));
    return bd_svg_length(source, y, &pair->y);
}

/* False if there is no such transform with that many numbers. */
static bool make_transform(bd_span name, const double *numbers, size_t count, svg_matrix *made) {
    bd_vec2 first = {numbers[0], numbers[1]}, way = bd_direction(numbers[0]);
    *made = translation(vec2(0, 0));
    if (is_word(name, "matrix") && count == 6) {
        *made = (svg_matrix){{first, {numbers[2], numbers[3]}}, {numbers[4], numbers[5]}};
    } else if (is_word(name, "translate") && count <= 2) {
        made->origin = first;
    } else if (is_word(name, "scale") && count <= 2) {
        made->axes[0].x = numbers[0];
        made->axes[1].y = numbers[count - 1];
    } else if (is_word(name, "rotate") && (count == 1 || count == 3)) {
        bd_vec2 pivot = {numbers[1], numbers[2]};
        *made = compose(&(svg_matrix){{way, vec2_left(way)}, pivot},
                        translation(vec2_scale(pivot, -1)));
    } else if (is_word(name, "skewx") && count == 1) {
        made->axes[1].x = way.y / way.x;
    } else if (is_word(name, "skewy") && count == 1) {
        made->axes[0].y = way.y / way.x;
    } else {
        return false;
    }
    return true;
}

/* CSS writes the same transforms with units. */
static bool take_transform(bd_span *rest, svg_matrix *made) {
    bd_span name = {rest->text, 0};
    while (name.size < rest->size && is_letter(name.text[name.size])) {
        name.size++;
    }
    *rest = span_from(*rest, name.size);
    skip_space(rest);
    if (!starts_with(*rest, "(")) {
        return false;
    }
    *rest = span_from(*rest, 1);
    skip_space(rest);
    double numbers[6] = {0};
    size_t count = 0;
    for (; count < 6 && bd_svg_take_number(rest, &numbers[count]); count++) {
        *rest = span_from(*rest, starts_with(*rest, "px") ? 2 : starts_with(*rest, "deg") ? 3 : 0);
        bd_svg_skip_separator(rest);
    }
    if (count == 0 || !starts_with(*rest, ")")) {
        return false;
    }
    *rest = span_from(*rest, 1);
    bd_svg_skip_separator(rest);
    return make_transform(name, numbers, count, made);
}

bd_status bd_svg_transform(const svg_source *source, bd_span text, svg_matrix *matrix) {
    while (text.size > 0 && !is_word(text, "none")) {
        bd_span start = text;
        svg_matrix next;
        if (!take_transform(&text, &next)) {
            return bd_svg_refuse(source, "transform", "matrix, translate, scale, rotate or a skew",
                                 start);
        }
        *matrix = compose(matrix, next);
    }
    return BD_OK;
}

bd_status bd_svg_view_box(const svg_source *source, bd_vec2 *corner, bd_vec2 *size) {
    bd_span text = bd_svg_value(source, "viewBox"), rest = text;
    if (text.size > 0 &&
        !(bd_svg_take_number(&rest, &corner->x) && bd_svg_take_number(&rest, &corner->y) &&
          bd_svg_take_number(&rest, &size->x) && bd_svg_take_number(&rest, &size->y) &&
          rest.size == 0 && size->x >= 0 && size->y >= 0)) {
        return bd_svg_refuse(source, "viewBox", "x, y, a width and a height", text);
    }
    return BD_OK;
}

svg_matrix bd_svg_fit(const svg_source *source, bd_vec2 corner, bd_vec2 size, bd_vec2 viewport) {
    bd_span how = bd_svg_value(source, "preserveAspectRatio");
    bd_vec2 scale = {viewport.x / size.x, viewport.y / size.y};
    if (!contains(how, "none")) {
        scale.x = scale.y = (contains(how, "slice") ? max_of : min_of)(scale.x, scale.y);
    }
    bd_vec2 share = {contains(how, "xmin")   ? 0
                     : contains(how, "xmax") ? 1
                                             : 0.5,
                     contains(how, "ymin")   ? 0
                     : contains(how, "ymax") ? 1
                                             : 0.5};
    return (svg_matrix){{{scale.x, 0}, {0, scale.y}},
                        {share.x * (viewport.x - size.x * scale.x) - corner.x * scale.x,
                         share.y * (viewport.y - size.y * scale.y) - corner.y * scale.y}};
}
