/* GeoJSON (RFC 7946): one object, a list of them, or one after another. Members come in any order,
 * so a geometry's positions are held until its type is known. */
#include "formats/drawing/readers.h"
#include "formats/json/tokens.h"
#include "textio/span.h"

#include <math.h>

/* The member that holds an object's content. */
typedef enum content {
    COORDINATES,
    GEOMETRY,
    GEOMETRIES,
    FEATURES,
    CONTENTS
} content;

static const char *const content_names[] = {"coordinates", "geometry", "geometries", "features"};

typedef struct object_type {
    const char *name, *spelling;
    content content;
    int depth; /* of the lists around a position */
    bool has_lines, has_rings;
} object_type;

static const object_type types[] = {
    {"point", "Point", COORDINATES, 0, false, false},
    {"multipoint", "MultiPoint", COORDINATES, 1, false, false},
    {"linestring", "LineString", COORDINATES, 1, true, false},
    {"multilinestring", "MultiLineString", COORDINATES, 2, true, false},
    {"polygon", "Polygon", COORDINATES, 2, true, true},
    {"multipolygon", "MultiPolygon", COORDINATES, 3, true, true},
    {"geometrycollection", "GeometryCollection", GEOMETRIES, 0, false, false},
    {"feature", "Feature", GEOMETRY, 0, false, false},
    {"featurecollection", "FeatureCollection", FEATURES, 0, false, false},
};

typedef struct position {
    bd_vec3 point;
    bool first; /* in its list */
} position;

typedef struct object {
    bd_place place;
    const object_type *type;
    bool has[CONTENTS];
    bd_output positions; /* an array of position */
    int depth;           /* of the lists around each of them */
    bd_place lone;       /* of a list that holds just one, if its line is not 0 */
} object;

typedef struct geojson_reader {
    bd_json *json;
    bd_token token;
    drawing_builder *builder;
    bd_error *error;
} geojson_reader;

static bd_status next(geojson_reader *reader) {
    return bd_json_next(reader->json, &reader->token, reader->error);
}

static bd_status expect(const geojson_reader *reader, bd_token_type type, const char *wanted) {
    if (reader->token.type == type) {
        return BD_OK;
    }
    return FAIL_AT(reader->error, reader->token.place, "expected %s, not %s", wanted,
                   bd_token_description(&reader->token));
}

/* ---- Coordinates ---- */

/* From its first number on. */
static bd_status read_position(geojson_reader *reader, bd_place place, bd_vec3 *point) {
    double values[3] = {0};
    size_t count = 0;
    for (; reader->token.type != BD_TOKEN_CLOSE; count++) {
        if (count < 2 || reader->token.type != BD_TOKEN_NULL) {
            TRY(expect(reader, BD_TOKEN_NUMBER, "a number"));
            if (isinf(reader->token.number)) {
                return FAIL_AT(reader->error, reader->token.place,
                               "this number is too large for a double");
            }
            if (count < 3) {
                values[count] = reader->token.number;
            }
        }
        TRY(next(reader));
    }
    *point = (bd_vec3){values[0], values[1], values[2]};
    return count < 2 ? FAIL_AT(reader->error, place, "a position needs both x and y") : BD_OK;
}

static bd_status read_coordinates(geojson_reader *reader, object *object, int depth, bool first) {
    bd_place place = reader->token.place;
    TRY(expect(reader, BD_TOKEN_ARRAY, "a list of coordinates"));
    TRY(next(reader));
    if (reader->token.type != BD_TOKEN_ARRAY && reader->token.type != BD_TOKEN_CLOSE) {
        position found = {.first = first};
        TRY(read_position(reader, place, &found.point));
        if (object->positions.size > 0 && depth != object->depth) {
            return FAIL_AT(reader->error, place, "this position is nested unlike the others");
        }
        object->depth = depth;
        bd_put_bytes(&object->positions, (const char *)&found, sizeof found);
        return object->positions.failure ? FAIL_NO_MEMORY(reader->error) : BD_OK;
    }
    size_t start = object->positions.size, count = 0;
    for (; reader->token.type != BD_TOKEN_CLOSE; count++) {
        TRY(read_coordinates(reader, object, depth + 1, count == 0));
        TRY(next(reader));
    }
    size_t added = (object->positions.size - start) / sizeof(position);
    if (added > 0 && object->depth == depth + 1) {
        if (added != count) {
            return FAIL_AT(reader->error, place, "a position in this list is empty");
        }
        object->lone = added == 1 ? place : object->lone;
    }
    return BD_OK;
}

static bd_status add_geometry(const geojson_reader *reader, const object *object) {
    const object_type *type = object->type;
    size_t count = object->positions.size / sizeof(position);
    if (count > 0 && object->depth != type->depth) {
        return FAIL_AT(reader->error, object->place,
                       "the numbers of a %s are %d lists deep, but these are %d", type->spelling,
                       type->depth + 1, object->depth + 1);
    }
    if (!type->has_lines) {
        reader->builder->drawing.point_count += count;
        return BD_OK;
    }
    if (object->lone.line) {
        return FAIL_AT(reader->error, object->lone, "a line needs two positions or more");
    }
    for (size_t i = 0; i < count; i++) {
        position at;
        memcpy(&at, object->positions.text + i * sizeof at, sizeof at);
        if (type->has_rings && at.first && i > 0) {
            bd_builder_close_ring(reader->builder);
        }
        bd_builder_add_point(reader->builder, at.point, NEW_VERTEX, at.first);
    }
    if (type->has_rings && count > 0) {
        bd_builder_close_ring(reader->builder);
    }
    return BD_OK;
}

/* ---- Objects ---- */

static bd_status read_object(geojson_reader *reader, bool is_outermost);

static bd_status read_type(geojson_reader *reader, object *object) {
    TRY(next(reader));
    TRY(expect(reader, BD_TOKEN_STRING, "the name of a type"));
    bd_span name = {reader->token.text, reader->token.size};
    for (size_t i = 0; i < sizeof types / sizeof types[0]; i++) {
        if (is_word(name, types[i].name)) {
            object->type = &types[i];
            return BD_OK;
        }
    }
    return FAIL_AT(reader->error, reader->token.place, "\"%s\" is not a type of GeoJSON%s",
                   QUOTED(name), is_word(name, "topology") ? "; convert TopoJSON first" : "");
}

/* Each member of the outermost list is a feature. */
static bd_status read_objects(geojson_reader *reader, bool is_outermost) {
    TRY(expect(reader, BD_TOKEN_ARRAY, "a list"));
    TRY(next(reader));
    while (reader->token.type != BD_TOKEN_CLOSE) {
        TRY(read_object(reader, false));
        reader->builder->feature += is_outermost;
        TRY(next(reader));
    }
    return BD_OK;
}

/* The 2008 specification's member, which GDAL still writes for a projected layer. */
static bd_status read_crs(geojson_reader *reader) {
    char **crs = &reader->builder->drawing.crs;
    TRY(next(reader));
    if (*crs || reader->token.type == BD_TOKEN_NULL) {
        return bd_json_skip(reader->json, &reader->token, NULL, reader->error);
    }
    bd_output copy = {0};
    bd_status status = bd_json_skip(reader->json, &reader->token, &copy, reader->error);
    *crs = bd_output_take(&copy);
    TRY(status);
    return *crs ? BD_OK : FAIL_NO_MEMORY(reader->error);
}

static bd_status read_member(geojson_reader *reader, object *object, bool is_outermost) {
    bd_span key = {reader->token.text, reader->token.size};
    if (is_word(key, "type")) {
        return read_type(reader, object);
    }
    if (is_word(key, "crs")) {
        return read_crs(reader);
    }
    content member = COORDINATES;
    while (member < CONTENTS && !is_word(key, content_names[member])) {
        member++;
    }
    if (member < CONTENTS && object->has[member]) {
        return FAIL_AT(reader->error, reader->token.place, "\"%s\" is repeated", QUOTED(key));
    }
    TRY(next(reader));
    if (member == CONTENTS) {
        return bd_json_skip(reader->json, &reader->token, NULL, reader->error);
    }
    object->has[member] = true;
    if (reader->token.type == BD_TOKEN_NULL) {
        return BD_OK;
    }
    if (member == COORDINATES) {
        return read_coordinates(reader, object, 0, true);
    }
    return member == GEOMETRY ? read_object(reader, false) : read_objects(reader, is_outermost);
}

static bd_status read_members(geojson_reader *reader, object *object, bool is_outermost) {
    TRY(next(reader));
    while (reader->token.type != BD_TOKEN_CLOSE) {
        TRY(read_member(reader, object, is_outermost));
        TRY(next(reader));
    }
    const object_type *type = object->type;
    if (!type) {
        return FAIL_AT(reader->error, object->place, "this object has no \"type\"%s",
                       is_outermost ? " as GeoJSON has, and no \"balls\" as a scene has" : "");
    }
    for (content member = COORDINATES; member < CONTENTS; member++) {
        if (object->has[member] != (member == type->content)) {
            return FAIL_AT(reader->error, object->place, "a %s %s \"%s\"", type->spelling,
                           object->has[member] ? "cannot have" : "needs", content_names[member]);
        }
    }
    TRY(add_geometry(reader, object));
    reader->builder->feature += is_outermost && type->content <= GEOMETRY;
    return BD_OK;
}

static bd_status read_object(geojson_reader *reader, bool is_outermost) {
    TRY(expect(reader, BD_TOKEN_OBJECT, "a GeoJSON object"));
    object object = {.place = reader->token.place};
    bd_status status = read_members(reader, &object, is_outermost);
    bd_output_discard(&object.positions);
    return status;
}

static bd_status read_values(geojson_reader *reader) {
    TRY(next(reader));
    while (reader->token.type != BD_TOKEN_END) {
        TRY(reader->token.type == BD_TOKEN_ARRAY ? read_objects(reader, true)
                                                 : read_object(reader, true));
        TRY(next(reader));
    }
    return BD_OK;
}

bd_status bd_read_geojson(bd_input *input, drawing_builder *builder, bd_error *error) {
    geojson_reader reader = {.builder = builder, .error = error};
    builder->z_is_height = true;
    TRY(bd_json_open(input, true, 1, &reader.json, error));
    bd_status status = read_values(&reader);
    bd_json_close(reader.json);
    return status;
}
