/* Tracing a piece back to its feature and its segments. */
#include "formats/pieces/writer.h"

#include <math.h>

static const bd_segment_details *details_of(const piece_writer *writer, const piece *piece,
                                            size_t point) {
    static const bd_segment_details none = {.heights = {NAN, NAN}, .measures = {NAN, NAN}};
    const bd_drawing_details *details = writer->drawings[piece->file].details;
    return details ? &details->segments[writer->pieces->segments[point] - piece->file_start]
                   : &none;
}

piece bd_piece_at(const piece_writer *writer, size_t index) {
    static const bd_feature bare = {0};
    piece piece = {.first = writer->pieces->starts[index],
                   .end = writer->pieces->starts[index + 1]};
    size_t segment = writer->pieces->segments[piece.first];
    while (segment - piece.file_start >= writer->drawings[piece.file].count) {
        piece.file_start += writer->drawings[piece.file++].count;
    }
    const bd_drawing *drawing = &writer->drawings[piece.file];
    piece.feature_index = drawing->features[segment - piece.file_start];
    piece.feature = drawing->details ? &drawing->details->features[piece.feature_index] : &bare;
    for (size_t point = piece.first; point < piece.end; point++) {
        const bd_segment_details *details = details_of(writer, &piece, point);
        piece.has_height |= !isnan(details->heights[0]) || !isnan(details->heights[1]);
        piece.has_measure |= !isnan(details->measures[0]) || !isnan(details->measures[1]);
    }
    return piece;
}

static double interpolate(const double ends[2], double position) {
    double from = isnan(ends[0]) ? 0 : ends[0], to = isnan(ends[1]) ? 0 : ends[1];
    double value = from + (to - from) * position;
    return position == 1 ? to : isfinite(value) ? value : from * (1 - position) + to * position;
}

bd_vec2 bd_height_and_measure(const piece_writer *writer, const piece *piece, size_t point) {
    const bd_segment_details *details = details_of(writer, piece, point);
    double position = writer->pieces->positions[point];
    return (bd_vec2){interpolate(details->heights, position),
                     interpolate(details->measures, position)};
}
