/* Any bytes give a sound drawing or a message, both ways to search the drawing agree, and it can be
 * split and written. */
#include "formats/table/table.h"
#include "geometry/all_pairs/crossings.h"
#include "geometry/predicates/orientation.h"

#include <bidama/segment_io.h>

#include <stdlib.h>
#include <string.h>

static void require(bool holds) {
    if (!holds) {
        abort();
    }
}

static void check_drawing(const bd_drawing *drawing) {
    for (size_t i = 0; i < drawing->count; i++) {
        const bd_segment *segment = &drawing->segments[i];
        require(segment_is_finite(segment));
        require(!drawing->joints || !same_point(segment->from, segment->to));
        require(i == 0 || drawing->features[i - 1] <= drawing->features[i]);
    }
    bd_crossing_query query = {.segments = drawing->segments, .joints = drawing->joints};
    query.count = drawing->count < 12 ? drawing->count : 12;
    bd_crossing_counts scanned, swept;
    require(bd_search_crossings(&query, SEARCH_SCAN, NULL, NULL, &scanned, NULL) == BD_OK);
    require(bd_search_crossings(&query, SEARCH_SWEEP, NULL, NULL, &swept, NULL) == BD_OK);
    require(memcmp(&scanned, &swept, sizeof swept) == 0);
}

static bool discard(void *context, const char *text, size_t size) {
    (void)context;
    return text || size == 0;
}

static bool require_split(void *segments, const bd_crossing *pair) {
    bd_segment a = ((bd_segment *)segments)[pair->a], b = ((bd_segment *)segments)[pair->b];
    int shared = same_point(a.from, b.from) + same_point(a.from, b.to) + same_point(a.to, b.from) +
                 same_point(a.to, b.to);
    require(shared == (pair->meeting.kind == BD_MEET_OVERLAP ? 2 : 1));
    return true;
}

static void check_splitting(const bd_drawing *drawing, size_t choice) {
    bd_lines lines = bd_drawing_lines(drawing);
    lines.count = lines.count < 24 ? lines.count : 24;
    bd_network network = {.sets = &lines, .set_count = 1};
    bd_nodes nodes;
    require(bd_find_nodes(&network, &nodes, NULL) == BD_OK);
    bd_nodes_free(&nodes);
    bd_pieces pieces;
    bd_status status =
        bd_split(&network, &(bd_split_options){.grid = choice % 2 ? 0 : 0.3}, &pieces, NULL);
    if (status != BD_OK) {
        require(status == BD_LIMIT);
        return;
    }
    bd_segment *segments = calloc(pieces.starts[pieces.count] + 1, sizeof *segments);
    bd_crossing_query query = {.segments = segments};
    for (size_t piece = 0; segments && piece < pieces.count; piece++) {
        for (size_t i = pieces.starts[piece] + 1; i < pieces.starts[piece + 1]; i++) {
            segments[query.count++] = (bd_segment){pieces.points[i - 1], pieces.points[i]};
        }
    }
    require(bd_find_crossings(&query, require_split, segments, NULL) == BD_OK);
    free(segments);
    bd_drawing_format format = (bd_drawing_format)(choice % 7);
    require((bd_pieces_write(&pieces, drawing, 1, format, discard, NULL, NULL) == BD_OK) ==
            (format != BD_DRAWING_SCENE));
    bd_pieces_free(&pieces);
}

static bd_status check_pair(void *context, const table_row *row, bd_error *error) {
    (void)context;
    (void)error;
    for (size_t i = 0; i < MOST_POINTS; i++) {
        require(!row->geometry.text && isfinite(row->points[i][0]) && isfinite(row->points[i][1]));
    }
    return BD_OK;
}

static void check_notice(void *context, const char *message) {
    (void)context;
    require(message[0] && !strchr(message, '\n'));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const char *text = (const char *)bytes;
    bd_drawing_options options = {.format = size % 4 ? FORMAT : BD_DRAWING_AUTO};
    options.plane = size % 3 ? BD_PLANE_AUTO : BD_PLANE_XZ;
    bd_drawing_extras extras = {.details = size % 5 > 0, .round_walls = size % 5 == 1};
    options.extras = &extras;
    bd_drawing drawing;
    bd_error error = {0};
    bd_status status = bd_drawing_parse(text, size, &options, &drawing, &error);
    if (status == BD_OK) {
        check_drawing(&drawing);
        check_splitting(&drawing, size / 4);
        bd_drawing_free(&drawing);
    } else {
        require(error.status == status && error.message[0] && !strchr(error.message, '\n'));
    }
    bd_input *input = NULL;
    if (options.format == BD_DRAWING_ROWS &&
        bd_input_from_memory(text, size, &input, NULL) == BD_OK) {
        table_request request = {MOST_POINTS, .visit = check_pair, .notify = check_notice};
        (void)bd_read_table(input, &request, NULL);
        bd_input_close(input);
    }
    return 0;
}
