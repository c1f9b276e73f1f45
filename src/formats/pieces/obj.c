/* Pieces as the lines of a Wavefront OBJ file, in the plane and the objects that they came from. */
#include "formats/drawing/overlay.h"
#include "formats/pieces/writer.h"
#include "math/vec.h"

#include <errno.h>
#include <stdlib.h>

/* Lines share a vertex where they meet, unless one passes well above the other. */
typedef struct written_vertex {
    size_t number; /* from 1; 0 until it is written */
    double height;
} written_vertex;

typedef struct obj_writer {
    const piece_writer *pieces;
    bd_plane plane;
    double height_tolerance;
    written_vertex *vertices; /* the last one written at each place */
    size_t vertex_count;
    bd_output line; /* an `l` statement, which waits for its vertices */
} obj_writer;

static double size_of(const bd_pieces *pieces) {
    double size = 0;
    for (size_t i = 0; pieces->count > 0 && i < pieces->starts[pieces->count]; i++) {
        size = max_of(size, vec2_l1_norm(vec2_sub(pieces->points[i], pieces->points[0])));
    }
    return size;
}

static size_t put_vertex(obj_writer *writer, const piece *piece, size_t point) {
    const bd_pieces *pieces = writer->pieces->pieces;
    written_vertex *vertex = &writer->vertices[pieces->vertices[point]];
    double height = bd_height_and_measure(writer->pieces, piece, point).x;
    if (vertex->number == 0 || fabs(vertex->height - height) > writer->height_tolerance) {
        *vertex = (written_vertex){++writer->vertex_count, height};
        bd_vec2 at = pieces->points[point];
        bd_vec3 place = writer->plane == BD_PLANE_XZ   ? vec3(at.x, height, at.y)
                        : writer->plane == BD_PLANE_YZ ? vec3(height, at.x, at.y)
                                                       : vec3_at(at, height);
        bd_output *output = writer->pieces->output;
        bd_put_number_after(output, "v ", place.x);
        bd_put_number_after(output, " ", place.y);
        bd_put_number_after(output, " ", place.z);
        bd_put_char(output, '\n');
    }
    return vertex->number;
}

/* A name ends with its line, and must not start a comment or run on into the next. */
static void put_object(const piece_writer *writer, const piece *piece) {
    const bd_property *name = bd_feature_property(piece->feature, "name");
    name = name ? name : bd_feature_property(piece->feature, "id");
    bd_put(writer->output, "o ");
    if (!name || !name->text[0]) {
        bd_put_count_after(writer->output, "feature_", piece->feature_index);
    }
    for (const char *letter = name ? name->text : ""; *letter; letter++) {
        bool is_safe =
            (unsigned char)*letter >= ' ' && *letter != '#' && (*letter != '\\' || letter[1]);
        bd_put_bytes(writer->output, is_safe ? letter : "_", 1);
    }
    bd_put_char(writer->output, '\n');
}

static void put_piece(obj_writer *writer, const piece *piece) {
    writer->line.size = 0;
    bd_put_char(&writer->line, 'l');
    for (size_t point = piece->first; point < piece->end; point++) {
        bd_put_count_after(&writer->line, " ", put_vertex(writer, piece, point));
    }
    bd_put_char(&writer->line, '\n');
    bd_put_bytes(writer->pieces->output, writer->line.text, writer->line.size);
}

void bd_write_obj(const piece_writer *pieces) {
    obj_writer writer = {pieces, pieces->drawings[0].plane, FLATNESS * size_of(pieces->pieces),
                         .vertices =
                             calloc(pieces->pieces->vertex_count + 1, sizeof(written_vertex))};
    piece last = {0};
    for (size_t i = 0; writer.vertices && i < pieces->pieces->count && !pieces->output->failure;
         i++) {
        piece piece = bd_piece_at(pieces, i);
        if (i == 0 || piece.file != last.file || piece.feature_index != last.feature_index) {
            put_object(pieces, &piece);
        }
        put_piece(&writer, &piece);
        last = piece;
    }
    if (!writer.vertices || writer.line.failure) {
        pieces->output->failure = ENOMEM;
    }
    free(writer.vertices);
    bd_output_discard(&writer.line);
}
