/* What the writers of pieces share: where a piece comes from, and its points' third coordinates. */
#ifndef BD_FORMATS_PIECES_WRITER_H
#define BD_FORMATS_PIECES_WRITER_H

#include "textio/output.h"

#include <bidama/segment_io.h>

typedef struct piece_writer {
    bd_output *output;
    const bd_pieces *pieces;
    const bd_drawing *drawings;
    size_t drawing_count;
} piece_writer;

typedef struct piece {
    size_t first, end; /* of its points */
    size_t file;
    size_t file_start; /* the number of that drawing's first segment */
    uint32_t feature_index;
    const bd_feature *feature; /* never NULL */
    bool has_height, has_measure;
} piece;

piece bd_piece_at(const piece_writer *writer, size_t index);

/* The height as x and the measure as y, interpolated along the source segment. 0 for none. */
bd_vec2 bd_height_and_measure(const piece_writer *writer, const piece *piece, size_t point);

/* A failure is left in the output. */
void bd_write_geojson(const piece_writer *writer);
void bd_write_wkt(const piece_writer *writer);
void bd_write_csv(const piece_writer *writer);
void bd_write_obj(const piece_writer *writer);
void bd_write_svg(const piece_writer *writer);

/* As a LINESTRING, without a line end. */
void bd_put_wkt(const piece_writer *writer, const piece *piece);

#endif
