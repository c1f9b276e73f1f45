/* Pieces as GeoJSON and as WKT. */
#include "formats/drawing/overlay.h"
#include "formats/pieces/writer.h"

static void put_point(const piece_writer *writer, const piece *piece, size_t point,
                      const char *separator, bool with_height) {
    bd_put_number(writer->output, writer->pieces->points[point].x);
    bd_put_number_after(writer->output, separator, writer->pieces->points[point].y);
    if (with_height) {
        bd_put_number_after(writer->output, separator,
                            bd_height_and_measure(writer, piece, point).x);
    }
    if (piece->has_measure) {
        bd_put_number_after(writer->output, separator,
                            bd_height_and_measure(writer, piece, point).y);
    }
}

/* Where a format has no properties, the feature's index is all that leads back to the source. */
static void put_properties(const piece_writer *writer, const piece *piece) {
    bd_output *output = writer->output;
    const bd_feature *feature = piece->feature;
    bd_put(output, "\"properties\": {");
    for (size_t i = 0; i < feature->property_count; i++) {
        const bd_property *property = &feature->properties[i];
        bd_put(output, i > 0 ? ", " : "");
        bd_put_json_string(output, property->name, strlen(property->name));
        bd_put(output, ": ");
        bd_put(output, property->json);
    }
    if (feature->property_count == 0 &&
        writer->drawings[piece->file].format != BD_DRAWING_GEOJSON) {
        bd_put_count_after(output, "\"feature\": ", piece->feature_index);
        if (writer->drawing_count > 1) {
            bd_put_count_after(output, ", \"file\": ", piece->file);
        }
    }
    bd_put_char(output, '}');
}

static void put_feature(const piece_writer *writer, const piece *piece) {
    bd_output *output = writer->output;
    bd_put(output, "{\"type\": \"Feature\", ");
    if (piece->feature->id.json) {
        bd_put_format(output, "\"id\": %s, ", piece->feature->id.json);
    }
    put_properties(writer, piece);
    bd_put(output, ", \"geometry\": {\"type\": \"LineString\", \"coordinates\": [[");
    for (size_t point = piece->first; point < piece->end; point++) {
        bd_put(output, point > piece->first ? "], [" : "");
        put_point(writer, piece, point, ", ", piece->has_height || piece->has_measure);
    }
    bd_put(output, "]]}}");
}

void bd_write_geojson(const piece_writer *writer) {
    bd_output *output = writer->output;
    bd_put(output, "{\"type\": \"FeatureCollection\", ");
    for (size_t file = 0; file < writer->drawing_count; file++) {
        if (writer->drawings[file].crs) {
            bd_put_format(output, "\"crs\": %s, ", writer->drawings[file].crs);
            break;
        }
    }
    bd_put(output, "\"features\": [");
    for (size_t i = 0; i < writer->pieces->count && !output->failure; i++) {
        piece piece = bd_piece_at(writer, i);
        bd_put(output, i > 0 ? ",\n" : "\n");
        put_feature(writer, &piece);
    }
    bd_put(output, "\n]}\n");
}

void bd_put_wkt(const piece_writer *writer, const piece *piece) {
    static const char *const tags[] = {"", "Z ", "M ", "ZM "};
    bd_put(writer->output, "LINESTRING ");
    bd_put(writer->output, tags[piece->has_height + 2 * piece->has_measure]);
    for (size_t point = piece->first; point < piece->end; point++) {
        bd_put(writer->output, point > piece->first ? ", " : "(");
        put_point(writer, piece, point, " ", piece->has_height);
    }
    bd_put_char(writer->output, ')');
}

/* Many programs cannot read an SRID, so only WKT that came with one gets it. */
void bd_write_wkt(const piece_writer *writer) {
    for (size_t i = 0; i < writer->pieces->count && !writer->output->failure; i++) {
        piece piece = bd_piece_at(writer, i);
        const bd_drawing *drawing = &writer->drawings[piece.file];
        if (drawing->crs && drawing->format != BD_DRAWING_GEOJSON) {
            bd_span code = bd_crs_identity(drawing);
            bd_put(writer->output, "SRID=");
            bd_put_bytes(writer->output, code.text, code.size);
            bd_put_char(writer->output, ';');
        }
        bd_put_wkt(writer, &piece);
        bd_put_char(writer->output, '\n');
    }
}
