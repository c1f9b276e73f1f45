/* The public calls that write pieces, which hand over to the writer of the format. */
#include "formats/pieces/writer.h"

static void (*const writers[])(const piece_writer *writer) = {
    [BD_DRAWING_AUTO] = bd_write_geojson, [BD_DRAWING_GEOJSON] = bd_write_geojson,
    [BD_DRAWING_ROWS] = bd_write_csv,     [BD_DRAWING_WKT] = bd_write_wkt,
    [BD_DRAWING_OBJ] = bd_write_obj,      [BD_DRAWING_SVG] = bd_write_svg,
};

/* The writers look segments up without checking. */
static bool are_pieces_of(const bd_pieces *pieces, const bd_drawing *drawings, size_t count) {
    size_t piece = 0;
    for (size_t file = 0, start = 0; file < count; start += drawings[file++].count) {
        while (piece < pieces->count && pieces->segments[pieces->starts[piece]] >= start &&
               pieces->segments[pieces->starts[piece + 1] - 1] < start + drawings[file].count) {
            piece++;
        }
    }
    return piece == pieces->count;
}

bd_status bd_pieces_write(const bd_pieces *pieces, const bd_drawing *drawings, size_t count,
                          bd_drawing_format format, bd_text_sink *sink, void *context,
                          bd_error *error) {
    if (!pieces || !drawings || !sink) {
        return FAIL_NULL(error, !pieces ? "pieces" : sink ? "drawings" : "sink");
    }
    if ((size_t)format >= sizeof writers / sizeof *writers || !writers[format]) {
        return FAIL(error, BD_INVALID, "pieces are written as GeoJSON, WKT, OBJ, rows or SVG");
    }
    if (count == 0 || !are_pieces_of(pieces, drawings, count)) {
        return FAIL(error, BD_INVALID, "the pieces are not those of these drawings");
    }
    bd_output output = {.sink = sink, .context = context};
    writers[format](&(piece_writer){&output, pieces, drawings, count});
    return bd_output_close(&output, error);
}
