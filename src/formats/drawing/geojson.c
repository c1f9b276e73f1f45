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
    bd_vec2 point;
    ordinates more;
    bool first; /* in its list */
} position;

typedef struct object {
    bd_place place;
    const object_type *type;
    bool has[CONTENTS];
    bd_output positions; /* an array of position */
    int depth;           /* of the lists around each of them */
    bd_place lone;       /* of a list that holds just one, if its line is not 0 */
    /* Where its id and its properties begin and end among the attributes. Only a Feature's count.
     */
    size_t attributes[2][2];
} object;

typedef struct geojson_reader {
    bd_json *json;
    bd_token token;
    drawing_builder *builder;
    bd_output name, value; /* of a property */
    size_t inner_lists;    /* how many lists of features are open inside the outermost list */
    bool has_dropped_properties;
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
static bd_status read_position(geojson_reader *reader, bd_place place, position *position) {
    double values[4] = {0, 0, NAN, NAN};
    size_t count = 0;
    for (; reader->token.type != BD_TOKEN_CLOSE; count++) {
        if (count < 2 || reader->token.type != BD_TOKEN_NULL) {
            TRY(expect(reader, BD_TOKEN_NUMBER, "a number"));
            if (isinf(reader->token.number)) {
                return FAIL_AT(reader->error, reader->token.place,
                               "this number is too large for a double");
            }
            if (count < 4) {
                values[count] = reader->token.number;
            }
        }
        TRY(next(reader));
    }
    position->point = (bd_vec2){values[0], values[1]};
    position->more = (ordinates){values[2], values[3]};
    return count < 2 ? FAIL_AT(reader->error, place, "a position needs both x and y") : BD_OK;
}

static bd_status read_coordinates(geojson_reader *reader, object *object, int depth, bool first) {
    bd_place place = reader->token.place;
    TRY(expect(reader, BD_TOKEN_ARRAY, "a list of coordinates"));
    TRY(next(reader));
    if (reader->token.type != BD_TOKEN_ARRAY && reader->token.type != BD_TOKEN_CLOSE) {
        position found = {.first = first};
        TRY(read_position(reader, place, &found));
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
        bd_builder_add_position(reader->builder, at.point, at.more, at.first);
    }
    if (type->has_rings && count > 0) {
        bd_builder_close_ring(reader->builder);
    }
    return BD_OK;
}

/* ---- Ids and properties ---- */

/* Keeps the value after the key in hand, under that key unless it is the id. */
static bd_status read_attribute(geojson_reader *reader, bool is_id) {
    const bd_token *token = &reader->token;
    reader->name.size = reader->value.size = 0;
    bd_put_bytes(&reader->name, token->text, token->size + 1);
    TRY(bd_json_check_text(token, reader->error));
    TRY(next(reader));
    bd_span text = {token->type == BD_TOKEN_STRING ? token->text : NULL, token->size};
    TRY(text.text ? bd_json_check_text(token, reader->error)
                  : bd_json_skip(reader->json, token, &reader->value, reader->error));
    if (reader->name.failure || reader->value.failure) {
        return FAIL_NO_MEMORY(reader->error);
    }
    bd_span name = {is_id ? NULL : reader->name.text, reader->name.size - 1};
    bd_details_add(&reader->builder->details, reader->builder->feature, name,
                   (bd_span){reader->value.text, reader->value.size}, text);
    return BD_OK;
}

static bd_status read_properties(geojson_reader *reader) {
    TRY(next(reader));
    if (reader->token.type != BD_TOKEN_OBJECT) {
        return bd_json_skip(reader->json, &reader->token, NULL, reader->error);
    }
    TRY(next(reader));
    while (reader->token.type != BD_TOKEN_CLOSE) {
        TRY(read_attribute(reader, false));
        TRY(next(reader));
    }
    return BD_OK;
}

/* A repeated member replaces the earlier one. */
static bd_status read_attributes(geojson_reader *reader, object *object, bool is_id) {
    details_builder *details = &reader->builder->details;
    size_t *range = object->attributes[is_id];
    bd_details_revoke(details, range[0], range[1]);
    range[0] = bd_details_attribute_count(details);
    TRY(is_id ? read_attribute(reader, true) : read_properties(reader));
    range[1] = bd_details_attribute_count(details);
    return BD_OK;
}

static void settle_attributes(geojson_reader *reader, const object *object) {
    bool is_feature = object->type->content == GEOMETRY;
    for (size_t i = 0; i < 2 && (!is_feature || reader->inner_lists > 0); i++) {
        const size_t *range = object->attributes[i];
        bd_details_revoke(&reader->builder->details, range[0], range[1]);
        reader->has_dropped_properties |= is_feature && range[0] < range[1];
    }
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
    reader->inner_lists += !is_outermost;
    while (reader->token.type != BD_TOKEN_CLOSE) {
        TRY(read_object(reader, false));
        reader->builder->feature += is_outermost;
        TRY(next(reader));
    }
    reader->inner_lists -= !is_outermost;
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
    if (wants_details(reader->builder) && (is_word(key, "id") || is_word(key, "properties"))) {
        return read_attributes(reader, object, is_word(key, "id"));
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
    settle_attributes(reader, object);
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
    bd_output_discard(&reader.name);
    bd_output_discard(&reader.value);
    if (status == BD_OK && reader.has_dropped_properties) {
        bd_builder_notify(builder, "a collection inside another counts as one feature, so its "
                                   "members' properties are left out");
    }
    return status;
}
