/* Well-known text, of OGC Simple Features, with the SRID prefix of PostGIS. */
#include "formats/drawing/readers.h"
#include "formats/json/tokens.h"
#include "textio/number.h"
#include "textio/span.h"

#include <bidama/io.h>

#include <math.h>

typedef enum shape {
    SHAPE_POINTS,
    SHAPE_LINES,
    SHAPE_RINGS,
    SHAPE_COLLECTION,
    SHAPE_CHAIN, /* a collection whose members join into one line */
    SHAPE_CURVED
} shape;

typedef struct geometry_type {
    const char *name;
    shape shape;
    int lists;          /* how many lists enclose a list of points */
    const char *member; /* in a collection, the type of a member that names none */
} geometry_type;

static const geometry_type types[] = {
    {"point", SHAPE_POINTS, 0, NULL},
    {"multipoint", SHAPE_POINTS, 0, NULL},
    {"linestring", SHAPE_LINES, 0, NULL},
    {"multilinestring", SHAPE_LINES, 1, NULL},
    {"linearring", SHAPE_RINGS, 0, NULL},
    {"polygon", SHAPE_RINGS, 1, NULL},
    {"triangle", SHAPE_RINGS, 1, NULL},
    {"multipolygon", SHAPE_RINGS, 2, NULL},
    {"polyhedralsurface", SHAPE_RINGS, 2, NULL},
    {"tin", SHAPE_RINGS, 2, NULL},
    {"geometrycollection", SHAPE_COLLECTION, 0, NULL},
    {"circularstring", SHAPE_CURVED, 0, NULL},
    {"compoundcurve", SHAPE_CHAIN, 0, "linestring"},
    {"curvepolygon", SHAPE_COLLECTION, 0, "linearring"},
    {"multicurve", SHAPE_COLLECTION, 0, "linestring"},
    {"multisurface", SHAPE_COLLECTION, 0, "polygon"},
};

typedef struct geometry {
    const geometry_type *type;
    size_t dimensions; /* 0 until a tag or the first point tells */
    bool third_is_measure;
    bool continues; /* the line before it, if it starts where that ends */
} geometry;

typedef struct wkt_reader {
    bd_span text, rest;
    uint64_t first_line;
    bool in_cell; /* then a column in the text is not one in the file */
    drawing_builder *builder;
    bd_error *error;
} wkt_reader;

static bool take(bd_span *rest, const char *word) {
    skip_space(rest);
    bool found = starts_with(*rest, word);
    *rest = span_from(*rest, found ? strlen(word) : 0);
    return found;
}

/* Says what is wrong at the next word, or at the last one if the text has ended. */
static bd_status fail(const wkt_reader *reader, const char *problem) {
    bd_span found = reader->rest;
    skip_space(&found);
    const char *at = found.text;
    while (found.size == 0 && at > reader->text.text && is_space(at[-1])) {
        at--;
    }
    bd_place place = {reader->first_line, 1};
    for (const char *byte = reader->text.text; byte < at; byte++) {
        bool ends_line = *byte == '\n' || (*byte == '\r' && byte[1] != '\n');
        place =
            ends_line ? (bd_place){place.line + 1, 1} : (bd_place){place.line, place.column + 1};
    }
    size_t size = 0;
    while (size < found.size && size < 24 && found.text[size] != '\n' && found.text[size] != '\r') {
        size++;
    }
    bd_error whole;
    (void)FAIL(&whole, BD_INVALID, size ? "%s, at \"%s\"" : "%s, but the text ends%s", problem,
               bd_excerpt_of(found.text, size).text);
    return reader->in_cell ? FAIL_ON_LINE(reader->error, place.line, "%s", whole.message)
                           : FAIL_AT(reader->error, place, "%s", whole.message);
}

/* Returns the number, which is empty if there is none. */
static bd_span take_srid(bd_span *rest) {
    bool found = take(rest, "srid=");
    bd_span number = {rest->text, 0};
    while (found && number.size < rest->size &&
           (is_digit(number.text[number.size]) || number.text[number.size] == '-')) {
        number.size++;
    }
    *rest = span_from(*rest, number.size);
    if (found) {
        take(rest, ";");
    }
    return number;
}

/* Takes a type's name and its Z and M tags, if there is one. */
static geometry take_type(bd_span *rest) {
    take_srid(rest);
    for (size_t i = 0; i < sizeof types / sizeof types[0]; i++) {
        if (take(rest, types[i].name)) {
            bool has_z = take(rest, "z");
            bool has_m = take(rest, "m");
            size_t extra = (size_t)has_z + has_m;
            return (geometry){&types[i], extra ? 2 + extra : 0, has_m && !has_z, false};
        }
    }
    return (geometry){0};
}

bool bd_starts_as_wkt(bd_span text) {
    take(&text, "\"");
    if (!take_type(&text).type) {
        return false;
    }
    if (!take(&text, "(")) {
        return take(&text, "empty");
    }
    /* "Polygon (draft)" is a title. */
    while (take(&text, "(")) {
    }
    bool has_word = text.size > 0 && is_letter(text.text[0]);
    return !has_word || take(&text, "empty") || take_type(&text).type;
}

bool bd_is_wkt_with_lines(bd_span cell) {
    if (cell.size == 0 || cell.text[cell.size - 1] != ')') {
        return false;
    }
    const geometry_type *type = take_type(&cell).type;
    if (!type || type->shape == SHAPE_POINTS) {
        return false;
    }
    while (take(&cell, "(") || take(&cell, "empty") || take(&cell, ",") || take_type(&cell).type) {
    }
    /* "Polygon (3 sides)" is a note. */
    const char *end = cell.text + cell.size;
    double value;
    const char *after_x = bd_parse_number(cell.text, end, '.', &value);
    bd_span rest = {after_x, after_x ? (size_t)(end - after_x) : 0};
    skip_space(&rest);
    return rest.text != after_x && bd_parse_number(rest.text, end, '.', &value);
}

static bd_status read_point(wkt_reader *reader, geometry *geometry, bd_vec2 *point,
                            ordinates *more) {
    bd_span start = reader->rest;
    const char *limit = start.text + start.size;
    double values[4] = {0, 0, NAN, NAN};
    size_t count = 0;
    for (; count < 4; count++) {
        skip_space(&reader->rest);
        /* A missing measure or height is often written so. */
        if (count >= 2 && take(&reader->rest, "nan")) {
            continue;
        }
        const char *end = bd_parse_number(reader->rest.text, limit, '.', &values[count]);
        if (!end) {
            break;
        }
        if (end < limit && !is_space(*end) && *end != ',' && *end != ')') {
            return fail(reader, "expected a number");
        }
        if (isinf(values[count])) {
            return fail(reader, "a number is too large for a double");
        }
        reader->rest = (bd_span){end, (size_t)(limit - end)};
    }
    if (count < 2) {
        return fail(reader, "expected a number");
    }
    if (geometry->dimensions && count != geometry->dimensions) {
        reader->rest = start;
        return fail(reader, "a point has too many or too few coordinates for its geometry");
    }
    geometry->dimensions = count;
    *point = (bd_vec2){values[0], values[1]};
    *more = geometry->third_is_measure ? (ordinates){NAN, values[2]}
                                       : (ordinates){values[2], values[3]};
    return BD_OK;
}

static bd_status expect(wkt_reader *reader, const char *word, const char *problem) {
    return take(&reader->rest, word) ? BD_OK : fail(reader, problem);
}

static bd_status read_lone_points(wkt_reader *reader, geometry *geometry) {
    do {
        if (take(&reader->rest, "empty")) {
            continue;
        }
        bool enclosed = take(&reader->rest, "(");
        TRY(read_point(reader, geometry, &(bd_vec2){0}, &(ordinates){0}));
        TRY(enclosed ? expect(reader, ")", "expected \")\"") : BD_OK);
        reader->builder->drawing.point_count++;
    } while (take(&reader->rest, ","));
    return BD_OK;
}

static bd_status read_polyline(wkt_reader *reader, geometry *geometry) {
    size_t count = 0;
    do {
        bd_vec2 point = {0};
        ordinates more = {0};
        TRY(read_point(reader, geometry, &point, &more));
        const bd_vec3 *last = &reader->builder->last_point;
        bool joins = geometry->continues && point.x == last->x && point.y == last->y;
        bd_builder_add_position(reader->builder, point, more, count++ == 0 && !joins);
    } while (take(&reader->rest, ","));
    if (count < 2) {
        return fail(reader, "expected a comma and a second point");
    }
    if (geometry->type->shape == SHAPE_RINGS) {
        bd_builder_close_ring(reader->builder);
    }
    return BD_OK;
}

static bd_status read_geometry(wkt_reader *reader, const geometry *parent, int depth);

static bd_status read_list(wkt_reader *reader, geometry *geometry, int lists, int depth) {
    if (take(&reader->rest, "empty")) {
        return BD_OK;
    }
    TRY(expect(reader, "(", "expected \"(\" or EMPTY"));
    shape shape = geometry->type->shape;
    if (shape == SHAPE_POINTS) {
        TRY(read_lone_points(reader, geometry));
    } else if (shape != SHAPE_COLLECTION && shape != SHAPE_CHAIN && lists == 0) {
        TRY(read_polyline(reader, geometry));
    } else {
        size_t before = reader->builder->drawing.count;
        do {
            geometry->continues = shape == SHAPE_CHAIN && reader->builder->drawing.count > before;
            TRY(lists ? read_list(reader, geometry, lists - 1, depth)
                      : read_geometry(reader, geometry, depth + 1));
        } while (take(&reader->rest, ","));
    }
    return expect(reader, ")", "expected a comma or \")\"");
}

static bd_status read_geometry(wkt_reader *reader, const geometry *parent, int depth) {
    if (depth > BD_MAX_NESTING) {
        return fail(reader, "the collections are nested too deeply");
    }
    bd_span start = reader->rest;
    geometry geometry = take_type(&reader->rest);
    if (!geometry.type && parent && parent->type->member) {
        bd_span name = {parent->type->member, strlen(parent->type->member)};
        geometry = *parent;
        geometry.type = take_type(&name).type;
    }
    if (!geometry.type ||
        (geometry.type->shape == SHAPE_CURVED && !starts_with(trimmed(reader->rest), "empty"))) {
        reader->rest = start;
        return fail(reader, geometry.type ? "curves must first be turned into straight segments "
                                            "(ogr2ogr -nlt CONVERT_TO_LINEAR)"
                                          : "expected a geometry, such as LINESTRING or POLYGON");
    }
    geometry.continues = parent && parent->continues;
    return read_list(reader, &geometry, geometry.type->lists, depth);
}

/* The first SRID becomes the drawing's crs. In PostGIS, 0 and -1 stand for none. */
static bd_status read_outermost(wkt_reader *reader) {
    bd_drawing *drawing = &reader->builder->drawing;
    bd_span srid = take_srid(&reader->rest);
    if (!drawing->crs && srid.size > 0 && srid.text[0] > '0') {
        bd_output crs = {0};
        bd_excerpt code = bd_excerpt_of(srid.text, srid.size);
        bd_put_format(&crs,
                      "{\"type\": \"name\", \"properties\": {\"name\": \"urn:ogc:def:crs:%s%s\"}}",
                      is_word(srid, "4326") ? "OGC:1.3:CRS84" : "EPSG::",
                      is_word(srid, "4326") ? "" : code.text);
        drawing->crs = bd_output_take(&crs);
        TRY(drawing->crs ? BD_OK : FAIL_NO_MEMORY(reader->error));
    }
    reader->builder->z_is_height = true;
    return read_geometry(reader, NULL, 0);
}

/* Passes over comments, and the quotes and separators that an export puts between geometries. */
static bool find_geometry(bd_span *rest) {
    for (bool in_comment = false; rest->size > 0; *rest = span_from(*rest, 1)) {
        char byte = rest->text[0];
        in_comment = byte == '#' || (in_comment && byte != '\n' && byte != '\r');
        if (!in_comment && !is_space(byte) && byte != '"' && byte != ',' && byte != ';') {
            return true;
        }
    }
    return false;
}

bd_status bd_read_wkt(bd_input *input, drawing_builder *builder, bd_error *error) {
    wkt_reader reader = {.first_line = 1, .builder = builder, .error = error};
    TRY(bd_input_peek(input, SIZE_MAX, &reader.text, error));
    for (reader.rest = reader.text; find_geometry(&reader.rest); builder->feature++) {
        TRY(read_outermost(&reader));
    }
    return BD_OK;
}

bd_status bd_read_wkt_cell(bd_span cell, uint64_t line, drawing_builder *builder, bd_error *error) {
    wkt_reader reader = {cell, cell, line, true, builder, error};
    TRY(read_outermost(&reader));
    skip_space(&reader.rest);
    return reader.rest.size == 0 ? BD_OK : fail(&reader, "expected the end of the geometry");
}
