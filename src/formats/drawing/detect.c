/* Telling the formats apart. */
#include "formats/drawing/readers.h"
#include "formats/json/tokens.h"
#include "textio/number.h"
#include "textio/span.h"

#define FIRST_LOOK 65536

static bd_drawing_format format_of_key(bd_span key) {
    static const char *const geojson[] = {"type",       "features",    "geometry",
                                          "geometries", "coordinates", NULL};
    static const char *const scene[] = {"bidama", "balls", "walls", NULL};
    if (is_one_of(key, geojson)) {
        return BD_DRAWING_GEOJSON;
    }
    return is_one_of(key, scene) ? BD_DRAWING_SCENE : BD_DRAWING_AUTO;
}

/* Leaves the format alone if the text ends or goes wrong before a key that tells. */
static bd_status look_at_keys(bd_span text, bd_drawing_format *format, bd_error *error) {
    bd_input *input = NULL;
    bd_json *json = NULL;
    TRY(bd_input_from_memory(text.text, text.size, &input, error));
    bd_status status = bd_json_open(input, false, 1, &json, error);
    bd_token token;
    while (status == BD_OK && *format == BD_DRAWING_AUTO &&
           bd_json_next(json, &token, NULL) == BD_OK && token.type != BD_TOKEN_END) {
        if (token.type == BD_TOKEN_KEY && bd_json_depth(json) == 1) {
            *format = format_of_key((bd_span){token.text, token.size});
        } else if (token.type == BD_TOKEN_ARRAY && bd_json_depth(json) == 1) {
            *format = BD_DRAWING_GEOJSON;
        }
    }
    bd_json_close(json);
    bd_input_close(input);
    return status;
}

/* What is neither goes to the GeoJSON reader, which says what is wrong with it. */
static bd_status detect_json(bd_input *input, bd_drawing_format *format, bd_error *error) {
    *format = BD_DRAWING_AUTO;
    for (size_t wanted = FIRST_LOOK; *format == BD_DRAWING_AUTO; wanted *= 4) {
        bd_span ahead;
        TRY(bd_input_peek(input, wanted, &ahead, error));
        TRY(look_at_keys(ahead, format, error));
        if (*format == BD_DRAWING_AUTO && ahead.size < wanted) {
            *format = BD_DRAWING_GEOJSON;
        }
    }
    return BD_OK;
}

/* A title may start with a bracket too. */
static bool starts_as_json(bd_span text) {
    skip_space(&text);
    text = span_from(text, starts_with(text, "["));
    skip_space(&text);
    return starts_with(text, "{");
}

static bool starts_with_number(bd_span text) {
    double value;
    return bd_parse_number(text.text, text.text + text.size, '.', &value) != NULL;
}

/* WKT has no titles, so a geometry after one is in a table. */
static bd_drawing_format format_of_lines(bd_span text) {
    bool has_title = false;
    for (skip_space(&text); text.size > 0; skip_space(&text)) {
        if (!has_title && bd_starts_as_wkt(text)) {
            return BD_DRAWING_WKT;
        }
        bd_span line = {text.text, 0};
        while (line.size < text.size && text.text[line.size] != '\n' &&
               text.text[line.size] != '\r') {
            line.size++;
        }
        text = span_from(text, line.size);
        if (starts_with_number(line)) {
            break;
        }
        has_title |= line.text[0] != '#';
        if (is_word(take_word(&line), "v") && starts_with_number(take_word(&line)) &&
            starts_with_number(take_word(&line))) {
            return BD_DRAWING_OBJ;
        }
    }
    return BD_DRAWING_ROWS;
}

bd_status bd_detect_drawing(bd_input *input, const char *path, bd_drawing_format *format,
                            bd_error *error) {
    const char *dot = path ? strrchr(path, '.') : NULL;
    bd_span suffix = {dot, dot ? strlen(dot) : 0};
    if (is_word(suffix, ".obj") || is_word(suffix, ".wkt")) {
        *format = is_word(suffix, ".obj") ? BD_DRAWING_OBJ : BD_DRAWING_WKT;
        return BD_OK;
    }
    bd_span ahead;
    TRY(bd_input_peek(input, FIRST_LOOK, &ahead, error));
    bool is_table = is_word(suffix, ".csv") || is_word(suffix, ".tsv");
    if (is_word(suffix, ".json") || is_word(suffix, ".geojson") ||
        (!is_table && starts_as_json(ahead))) {
        return detect_json(input, format, error);
    }
    *format = format_of_lines(ahead);
    return BD_OK;
}
