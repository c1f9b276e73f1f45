/* Finding the x, y, longitude or latitude in a column's name. */
#include "formats/table/names.h"

static const struct {
    const char *word;
    size_t axis;
} axes[] = {{"x", 0},        {"y", 1},       {"z", 2},         {"lon", 0},
            {"lng", 0},      {"long", 0},    {"longitude", 0}, {"lat", 1},
            {"latitude", 1}, {"easting", 0}, {"northing", 1}};

#define AXIS_WORDS (sizeof axes / sizeof *axes)

plain_name bd_plain_name(bd_span cell, name_detail detail) {
    plain_name name = {"", 0};
    for (size_t i = 0; i < cell.size && name.size + 1 < sizeof name.text; i++) {
        char byte = cell.text[i];
        if ((byte == '(' || byte == '[') && detail < NAME_WITH_BRACKETS) {
            break;
        }
        if (is_letter(byte) || is_digit(byte) || (byte & 0x80 && detail > NAME_ASCII)) {
            name.text[name.size++] = lower_case(byte);
        }
    }
    return name;
}

size_t bd_axis_for_tag(const plain_name *name, const char *tag) {
    size_t tag_size = strlen(tag);
    for (size_t i = 0; i < AXIS_WORDS && name->size > tag_size; i++) {
        size_t size = strlen(axes[i].word);
        for (size_t at = 0; name->size == tag_size + size && at <= tag_size; at++) {
            if (memcmp(name->text + at, axes[i].word, size) == 0 &&
                memcmp(name->text, tag, at) == 0 && strcmp(name->text + at + size, tag + at) == 0) {
                return axes[i].axis;
            }
        }
    }
    return AXES;
}

bool bd_next_x_tag(const plain_name *name, size_t *state, plain_name *tag) {
    while (*state < name->size * AXIS_WORDS) {
        size_t at = *state / AXIS_WORDS, i = (*state)++ % AXIS_WORDS;
        if (axes[i].axis == 0 &&
            starts_with((bd_span){name->text + at, name->size - at}, axes[i].word)) {
            size_t size = strlen(axes[i].word);
            *tag = *name;
            tag->size -= size;
            memcpy(tag->text + at, name->text + at + size, tag->size - at + 1);
            return true;
        }
    }
    return false;
}

size_t bd_axis_word(bd_span cell) {
    for (size_t start = 0, end = 0; start < cell.size; start = end + 1) {
        for (end = start; end < cell.size && is_letter(cell.text[end]); end++) {
        }
        for (size_t i = 0; i < AXIS_WORDS; i++) {
            if (is_word((bd_span){cell.text + start, end - start}, axes[i].word)) {
                return axes[i].axis;
            }
        }
    }
    return AXES;
}

bool bd_is_geometry_name(bd_span cell) {
    static const char *const names[] = {"wkt", "geometry", "geom", "thegeom", "wktgeom", NULL};
    plain_name name = bd_plain_name(cell, NAME_ASCII);
    return is_one_of((bd_span){name.text, name.size}, names);
}
