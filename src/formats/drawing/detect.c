/* Telling the formats apart. */
#include "formats/drawing/readers.h"
#include "formats/json/tokens.h"
#include "formats/table/cells.h"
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
    text = span_from(text,
                     text.size > 0 && (text.text[0] == '[' || text.text[0] == BD_RECORD_SEPARATOR));
    skip_space(&text);
    return starts_with(text, "{");
}

static bool starts_as_svg(bd_span text) {
    skip_space(&text);
    return starts_with(text, "<") && (contains(text, "<svg") || contains(text, ":svg "));
}

static bool starts_with_number(bd_span text) {
    double value;
    return bd_parse_number(text.text, text.text + text.size, '.', &value) != NULL;
}

/* As in `"LINESTRING (0 0, 1 1)",7,road`: a table whose first column is the geometry. */
static bool has_cells_after_wkt(bd_span text) {
    bd_span line = take_line(&text);
    for (const char *separator = CELL_SEPARATORS; *separator != ' '; separator++) {
        bd_span next = bd_cell_at(line, *separator, 1);
        if (bd_is_wkt_with_lines(bd_cell_at(line, *separator, 0)) && next.size > 0 &&
            (is_letter(next.text[0]) || is_digit(next.text[0])) &&
            !memchr(next.text, '(', next.size) && !memchr(next.text, ')', next.size) &&
            !bd_starts_as_wkt(next)) {
            return true;
        }
    }
    return false;
}

/* WKT has no titles, so a geometry after one is in a table. */
static bd_drawing_format format_of_lines(bd_span text) {
    bool has_title = false;
    for (skip_space(&text); text.size > 0; skip_space(&text)) {
        if (!has_title && bd_starts_as_wkt(text)) {
            return has_cells_after_wkt(text) ? BD_DRAWING_ROWS : BD_DRAWING_WKT;
        }
        bd_span line = take_line(&text);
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

#define CONVERT "convert it: ogr2ogr -f GeoJSON out.geojson FILE"

/* The formats that GIS and CAD programs save and that are not read here. */
static bd_status refuse_other_formats(bd_span text, bd_error *error) {
    static const struct {
        const char *start; /* of the file */
        size_t size;
        const char *clue; /* further on, in lower case */
        const char *name, *advice;
    } formats[] = {
        {"SQLite format 3\0", 16, NULL, "a GeoPackage or another SQLite database", CONVERT},
        {"\0\0\x27\x0a", 4, NULL, "a shapefile", CONVERT},
        {"fgb\3", 4, NULL, "FlatGeobuf", CONVERT},
        {"PAR1\x15", 5, NULL, "Parquet", CONVERT},
        {"PK\3\4", 4, NULL, "a ZIP archive, such as KMZ or an Excel workbook",
         "unpack it, or save the sheet as CSV"},
        {"\xd0\xcf\x11\xe0", 4, NULL, "an Excel workbook", "save the sheet as CSV"},
        {"\x1f\x8b", 2, NULL, "compressed", "unpack it: gzip -dc FILE | bidama cross -"},
        {"<", 1, "<kml", "KML", CONVERT},
        {"<", 1, "<gpx", "GPX", CONVERT " tracks"},
        {"<", 1, "<osm", "OpenStreetMap XML", CONVERT " lines"},
        {"<", 1, "opengis.net/gml", "GML", CONVERT},
        {"<?xml", 5, NULL, "XML", "export it as GeoJSON, WKT, OBJ, SVG or CSV"},
        {"0\nSECTION", 9, NULL, "DXF", CONVERT},
        {"0\r\nSECTION", 10, NULL, "DXF", CONVERT},
        {"999", 3, "\nsection", "DXF", CONVERT},
        {"AutoCAD Binary DXF", 18, NULL, "DXF", CONVERT},
        {"%PDF-", 5, NULL, "PDF", "convert it: pdftocairo -svg FILE out.svg"},
    };
    skip_space(&text);
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        if (text.size >= formats[i].size &&
            memcmp(text.text, formats[i].start, formats[i].size) == 0 &&
            (!formats[i].clue || contains(text, formats[i].clue))) {
            return FAIL(error, BD_INVALID, "it is %s, which is not read; %s", formats[i].name,
                        formats[i].advice);
        }
    }
    return BD_OK;
}

bd_status bd_detect_drawing(bd_input *input, const char *path, bd_drawing_format *format,
                            bd_error *error) {
    bd_span ahead;
    TRY(bd_input_peek(input, FIRST_LOOK, &ahead, error));
    const char *dot = path ? strrchr(path, '.') : NULL;
    bd_span suffix = {dot, dot ? strlen(dot) : 0};
    if (starts_as_svg(ahead)) {
        *format = BD_DRAWING_SVG;
        return BD_OK;
    }
    TRY(refuse_other_formats(ahead, error));
    if (is_word(suffix, ".svg")) {
        *format = BD_DRAWING_SVG;
        return BD_OK;
    }
    if (is_word(suffix, ".obj") || is_word(suffix, ".wkt")) {
        *format = is_word(suffix, ".obj") ? BD_DRAWING_OBJ : BD_DRAWING_WKT;
        return BD_OK;
    }
    bool is_table = is_word(suffix, ".csv") || is_word(suffix, ".tsv");
    if (is_word(suffix, ".json") || is_word(suffix, ".geojson") ||
        (!is_table && starts_as_json(ahead))) {
        return detect_json(input, format, error);
    }
    *format = format_of_lines(ahead);
    return BD_OK;
}
