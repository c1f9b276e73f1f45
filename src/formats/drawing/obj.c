/* Wavefront OBJ: its lines, and the outlines of its faces. */
#include "formats/drawing/readers.h"
#include "textio/number.h"
#include "textio/span.h"

#include <math.h>

/* A vertex of a line or face. It may be defined further down, so these wait for the end. */
typedef struct corner {
    uint64_t line;
    uint32_t vertex, feature;
    bool first, closes;
} corner;

typedef struct obj_reader {
    bd_output vertices, corners; /* arrays of bd_vec3 and corner */
    bd_output joined;            /* a statement that runs over several lines */
    uint64_t line;
    bool in_object; /* whether the present feature has begun */
    drawing_builder *builder;
    bd_error *error;
} obj_reader;

static size_t vertex_count(const obj_reader *reader) {
    return reader->vertices.size / sizeof(bd_vec3);
}

/* A weight or a color may follow the coordinates. */
static bd_status read_vertex(obj_reader *reader, bd_span rest) {
    double values[3] = {0};
    for (size_t i = 0; i < 3; i++) {
        bd_span word = take_word(&rest);
        const char *end = word.text + word.size;
        if (word.size == 0 && i < 2) {
            return FAIL_ON_LINE(reader->error, reader->line, "a vertex lacks its %c", "xy"[i]);
        }
        if (word.size > 0 &&
            (bd_parse_number(word.text, end, '.', &values[i]) != end || isinf(values[i]))) {
            return FAIL_ON_LINE(reader->error, reader->line, "\"%s\" is not a finite number",
                                QUOTED(word));
        }
    }
    bd_vec3 vertex = {values[0], values[1], values[2]};
    bd_put_bytes(&reader->vertices, (const char *)&vertex, sizeof vertex);
    return BD_OK;
}

/* "7", "7/2", "7//3", or "-1" for the latest vertex. */
static bd_status read_index(const obj_reader *reader, bd_span word, uint32_t *vertex) {
    bool backwards = word.text[0] == '-';
    uint64_t number = 0;
    size_t at = backwards;
    for (; at < word.size && is_digit(word.text[at]) && number < UINT32_MAX; at++) {
        number = 10 * number + (uint64_t)(word.text[at] - '0');
    }
    uint64_t index = backwards ? vertex_count(reader) - number : number - 1;
    if (number == 0 || index >= NEW_VERTEX || (at < word.size && word.text[at] != '/')) {
        return FAIL_ON_LINE(reader->error, reader->line,
                            "\"%s\" is not the number of a vertex; they count from 1",
                            QUOTED(word));
    }
    *vertex = (uint32_t)index;
    return BD_OK;
}

static bd_status read_element(obj_reader *reader, bd_span rest, bool is_face) {
    size_t count = 0;
    for (bd_span word = take_word(&rest); word.size > 0; word = take_word(&rest)) {
        corner next = {reader->line, 0, reader->builder->feature, count++ == 0,
                       is_face && rest.size == 0};
        TRY(read_index(reader, word, &next.vertex));
        bd_put_bytes(&reader->corners, (const char *)&next, sizeof next);
    }
    if (count < (is_face ? 3U : 2U)) {
        return FAIL_ON_LINE(reader->error, reader->line, "a %s vertices or more",
                            is_face ? "face needs three" : "line needs two");
    }
    reader->in_object = true;
    return BD_OK;
}

static bd_status read_statement(obj_reader *reader, bd_span rest) {
    static const char *const curves[] = {"curv", "curv2", "surf", "cstype", NULL};
    static const char *const ignored[] = {
        "",      "vt",    "vn",       "vp",       "vc",         "g",         "s",
        "mg",    "lod",   "usemtl",   "mtllib",   "usemap",     "maplib",    "ctech",
        "bevel", "stech", "c_interp", "d_interp", "shadow_obj", "trace_obj", NULL};
    bd_span keyword = take_word(&rest);
    if (is_word(keyword, "v")) {
        return read_vertex(reader, rest);
    }
    if (is_word(keyword, "l") || is_word(keyword, "f")) {
        return read_element(reader, rest, is_word(keyword, "f"));
    }
    if (is_word(keyword, "o")) {
        reader->builder->feature += reader->in_object;
        reader->in_object = true;
        if (wants_details(reader->builder) && trimmed(rest).size > 0) {
            bd_details_add_text(&reader->builder->details, reader->builder->feature, "name",
                                trimmed(rest));
        }
    } else if (is_word(keyword, "p")) {
        while (take_word(&rest).size > 0) {
            reader->builder->drawing.point_count++;
        }
    } else if (is_one_of(keyword, curves)) {
        return FAIL_ON_LINE(reader->error, reader->line,
                            "\"%s\" is a free-form curve or surface; export it as a mesh",
                            QUOTED(keyword));
    } else if (!is_one_of(keyword, ignored)) {
        return FAIL_ON_LINE(reader->error, reader->line, "\"%s\" is not an OBJ statement",
                            QUOTED(keyword));
    }
    return BD_OK;
}

/* Only geometry goes on after a backslash: a name in Shift JIS may end in that byte. */
static bool is_continued(const obj_reader *reader, bd_span line) {
    static const char *const geometry[] = {"v", "vt", "vn", "l", "f", "p", NULL};
    return line.size > 0 && line.text[line.size - 1] == '\\' &&
           (reader->joined.size > 0 || is_one_of(take_word(&line), geometry));
}

static bd_status read_statements(obj_reader *reader, bd_input *input) {
    for (bool ended = false; !ended;) {
        bd_span line;
        TRY(bd_input_line(input, &line, reader->error));
        ended = !line.text;
        line.text = ended ? "" : line.text;
        const char *comment = memchr(line.text, '#', line.size);
        line = trimmed((bd_span){line.text, comment ? (size_t)(comment - line.text) : line.size});
        if (reader->joined.size == 0) {
            reader->line = bd_input_line_number(input);
        }
        bool continued = is_continued(reader, line);
        if (continued || reader->joined.size > 0) {
            TRY(bd_check_line_size(reader->joined.size + line.size, reader->line, reader->error));
            bd_put_bytes(&reader->joined, line.text, line.size - continued);
            bd_put_char(&reader->joined, ' ');
            line = (bd_span){reader->joined.text, reader->joined.size};
        }
        if (reader->vertices.failure || reader->corners.failure || reader->joined.failure) {
            return FAIL_NO_MEMORY(reader->error);
        }
        if (!continued) {
            TRY(read_statement(reader, line));
            reader->joined.size = 0;
        }
    }
    return reader->vertices.failure || reader->corners.failure ? FAIL_NO_MEMORY(reader->error)
                                                               : BD_OK;
}

static bd_status add_corners(const obj_reader *reader) {
    for (size_t offset = 0; offset < reader->corners.size; offset += sizeof(corner)) {
        corner next;
        memcpy(&next, reader->corners.text + offset, sizeof next);
        if (next.vertex >= vertex_count(reader)) {
            return FAIL_ON_LINE(reader->error, next.line,
                                "there is no vertex %lu; the file has %zu",
                                (unsigned long)next.vertex + 1, vertex_count(reader));
        }
        bd_vec3 point;
        memcpy(&point, reader->vertices.text + next.vertex * sizeof point, sizeof point);
        reader->builder->feature = next.feature;
        bd_builder_add_point(reader->builder, point, next.vertex, next.first);
        if (next.closes) {
            bd_builder_close_ring(reader->builder);
        }
    }
    return BD_OK;
}

bd_status bd_read_obj(bd_input *input, drawing_builder *builder, bd_error *error) {
    obj_reader reader = {.builder = builder, .error = error};
    bd_status status = read_statements(&reader, input);
    uint32_t feature_count = builder->feature + reader.in_object;
    if (status == BD_OK) {
        status = add_corners(&reader);
    }
    builder->feature = feature_count;
    bd_output_discard(&reader.vertices);
    bd_output_discard(&reader.corners);
    bd_output_discard(&reader.joined);
    return status;
}
