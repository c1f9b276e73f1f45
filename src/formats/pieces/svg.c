/* Pieces as the paths of an SVG drawing, in the input's own units. */
#include "formats/pieces/writer.h"
#include "math/vec.h"
#include "textio/escape.h"

#define LINES_A_PAGE 800.0 /* stroke widths in the longer side */

/* A drawing is read with y counted from its bottom edge. So that edge is at 0 if it can be, and
 * then the pieces read back exactly. */
static bd_bounds page_of(const piece_writer *writer) {
    const bd_drawing_details *details = writer->drawings[0].details;
    const bd_pieces *pieces = writer->pieces;
    if (details && details->page.max.x > details->page.min.x) {
        return details->page;
    }
    if (pieces->count == 0) {
        return (bd_bounds){{0, 0}, {1, 1}};
    }
    bd_bounds page = {pieces->points[0], pieces->points[0]};
    for (size_t i = 0; i < pieces->starts[pieces->count]; i++) {
        bd_vec2 point = pieces->points[i];
        page.min = vec2(min_of(page.min.x, point.x), min_of(page.min.y, point.y));
        page.max = vec2(max_of(page.max.x, point.x), max_of(page.max.y, point.y));
    }
    double size = max_of(page.max.x - page.min.x, page.max.y - page.min.y), margin = size / 64;
    bool reaches_zero = page.min.y >= 0 && page.min.y <= size;
    return (bd_bounds){{page.min.x - margin, reaches_zero ? 0 : page.min.y - margin},
                       {page.max.x + margin, page.max.y + margin}};
}

static void put_path(const piece_writer *writer, const piece *piece) {
    bd_output *output = writer->output;
    const bd_property *name = bd_feature_property(piece->feature, "name");
    name = name ? name : bd_feature_property(piece->feature, "id");
    bd_put_count_after(output, "<path data-feature=\"", piece->feature_index);
    for (size_t point = piece->first; point < piece->end; point++) {
        bd_vec2 place = writer->pieces->points[point];
        bd_put_number_after(output, point == piece->first ? "\" d=\"M" : "L", place.x);
        bd_put_number_after(output, " ", place.y);
    }
    if (name) {
        bd_put(output, "\"><title>");
        bd_put_xml_text(output, name->text);
    }
    bd_put(output, name ? "</title></path>\n" : "\"/>\n");
}

void bd_write_svg(const piece_writer *writer) {
    bd_output *output = writer->output;
    bd_bounds page = page_of(writer);
    bd_vec2 size = vec2_sub(page.max, page.min);
    double pixel = max_of(size.x, size.y) / LINES_A_PAGE;
    bd_put(output, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    bd_put_number_after(output, "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"", page.min.x);
    bd_put_number_after(output, " 0 ", size.x);
    bd_put_number_after(output, " ", size.y);
    bd_put_number_after(output, "\">\n<g transform=\"matrix(1 0 0 -1 0 ", page.max.y);
    bd_put_number_after(output, ")\" fill=\"none\" stroke=\"#000\" stroke-width=\"", pixel);
    bd_put(output, "\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n");
    for (size_t i = 0; i < writer->pieces->count && !output->failure; i++) {
        piece piece = bd_piece_at(writer, i);
        put_path(writer, &piece);
    }
    bd_put(output, "</g>\n</svg>\n");
}
